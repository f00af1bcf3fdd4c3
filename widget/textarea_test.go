package widget

import (
	"math/rand/v2"
	"strings"
	"testing"

	"parlour/widget/paint"
)

type areaClipboard struct{ text string }

func (c *areaClipboard) Read() (string, bool) { return c.text, true }

func (c *areaClipboard) Write(text string) bool {
	c.text = text
	return true
}

func newAreaBench(text string) (bench, *TextArea) {
	area := Growing(NewTextArea())
	area.BlockOpener = ":"
	area.LineNumbers = true
	area.SetText(text)
	b := newBench(area, NewButton("next", nil))
	b.Clipboard = &areaClipboard{}
	area.Focus()
	return b, area
}

func TestAnAreaIndentsAsItIsTyped(t *testing.T) {
	b, area := newAreaBench("if a:")
	b.press(0, KeyEnter)
	b.write("b")
	b.press(0, KeyEnter)
	equal(t, "after Enter", area.Text(), "if a:\n    b\n    ")
	b.press(0, KeyBackspace)
	area.InsertLine("while c:")
	area.InsertLine("d")
	equal(t, "after two lines", area.Text(), "if a:\n    b\nwhile c:\n    d")

	area.SetText("\tif a:")
	b.press(0, KeyEnter, KeyTab)
	equal(t, "among tabs", area.Text(), "\tif a:\n\t\t\t")
}

func TestTabShiftsTheSelectedLinesAndIsNoTrap(t *testing.T) {
	b, area := newAreaBench("a\r\n\r\n  b\r\n")
	b.press(Control, 'a')
	b.press(0, KeyTab)
	equal(t, "indented", area.Text(), "    a\n\n      b\n")
	b.press(Shift, KeyTab, KeyTab)
	equal(t, "unindented", area.Text(), "a\n\nb\n")
	b.press(0, KeyF6)
	equal(t, "focused after F6", area.Focused(), false)
}

func TestAnAreaCutsPastesAndUndoesByTheWord(t *testing.T) {
	b, area := newAreaBench("")
	b.write("üks kaks")
	b.press(Control|Shift, KeyLeft)
	b.press(Control, 'x', KeyHome, 'v')
	equal(t, "moved", area.Text(), "kaksüks ")
	b.press(Control, 'z', 'z', 'z')
	equal(t, "undone", area.Text(), "üks ")
	b.press(Control, 'y')
	equal(t, "redone", area.Text(), "üks kaks")
}

func TestTheCaretKeepsItsAimPastAShortLine(t *testing.T) {
	b, area := newAreaBench("\tabc\n\n123456")
	b.press(0, KeyUp, KeyUp)
	b.write("!")
	equal(t, "text", area.Text(), "\tab!c\n\n123456")
}

func TestTheMouseSelectsInAnArea(t *testing.T) {
	b, area := newAreaBench("one two\nthree")
	at := func(line, cell int) paint.Point { return area.cells(line, cell, cell).Center() }
	b.point(Press, at(0, 4))
	b.point(Move, at(1, 2))
	b.point(Release, at(1, 2))
	b.write("f")
	equal(t, "after a drag", area.Text(), "one free")
	b.click(at(0, 1))
	b.point(Press, at(0, 1))
	b.write("be")
	equal(t, "after a double click", area.Text(), "be free")
}

func TestAnAreaRefusesWhatWouldNotFitAndAnyEditWhenReadOnly(t *testing.T) {
	b, area := newAreaBench("ab")
	refusals := 0
	area.MaxBytes = 3
	area.OnTooLong = func() { refusals++ }
	b.write("õc")
	equal(t, "refusals", refusals, 1)
	area.ReadOnly = true
	b.press(0, KeyBackspace, KeyEnter)
	b.press(Control, 'z')
	equal(t, "text", area.Text(), "abc")
}

func TestUndoTakesBackAnyEdits(t *testing.T) {
	const start = "def f():\n\tõ = 1\n\n  end"
	keys := []Key{
		KeyLeft, KeyRight, KeyUp, KeyDown, KeyHome, KeyEnd, KeyEnter, KeyTab, KeyBackspace, KeyDelete, KeyPageUp,
		'x', 'v', 'z', 'y', 'a',
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		b, area := newAreaBench(start)
		for range 200 {
			area.Focus()
			b.press(Modifiers(random.IntN(4)), keys[random.IntN(len(keys))])
			b.write([]string{"", "", "", "ä", ":"}[random.IntN(5)])
			equal(t, "size", area.text.bytes, len(area.Text()))
		}
		b.frame()
		area.Focus()
		for range mostUndos {
			b.press(Control, 'z')
		}
		equal(t, "undone", area.Text(), start)
	}
}

func TestTypingColoursOnlyTheLinesInView(t *testing.T) {
	b, area := newAreaBench("open\n" + strings.Repeat("line\n", 2000))
	coloured := 0
	lastOpen := ""
	area.Highlight = func(_ Theme, line, open string) ([]Span, string) {
		coloured++
		lastOpen = open
		if line == "open" {
			return nil, "quote"
		}
		return nil, open
	}
	b.frame()
	coloured = 0
	b.write("x")
	b.frame()
	equal(t, "what is open at the end", lastOpen, "quote")
	if coloured > 20 {
		t.Errorf("a letter had %d lines coloured", coloured)
	}
}
