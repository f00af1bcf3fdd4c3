package widget

import (
	"math"
	"strings"

	"parlour/fonts"
	"parlour/widget/paint"
)

// The measures of a text area.
const (
	areaRowHeight   = 21
	areaPadding     = 6
	areaRows        = 8 // what it asks room for
	tabWidth        = 4 // in cells; also one step of indenting
	defaultMaxBytes = 1 << 20
)

var areaFont = fonts.Font{Role: fonts.Mono, Size: 15}

// cellWidth is the width of every character in a text area.
func cellWidth() float64 { return areaFont.Width("0") }

// Span is a part of a line with a colour of its own. It counts characters from 0, and To is the one after its last.
type Span struct {
	From, To int
	Color    paint.Color
}

// Highlighter returns the coloured parts of one line, from left to right. It is given what the line above left
// open, such as the quotes of a long string, and returns what this one does. Above the first line nothing is open.
type Highlighter func(theme Theme, line, open string) (spans []Span, leftOpen string)

// TextArea edits many lines of text in type of one width, such as a program. Lines do not wrap. An edit and a frame
// cost the same however many lines there are.
//
// Tab indents and Shift+Tab takes an indent away, so F6 and Ctrl+Tab are the keys that move the focus on.
type TextArea struct {
	Widget
	// ReadOnly lets the text be selected and copied, and not changed.
	ReadOnly bool
	// LineNumbers shows each line's number at its left.
	LineNumbers bool
	// BlockOpener, if not empty, is the ending of a line after which Enter indents one step further.
	BlockOpener string
	// MaxBytes limits the text. An edit that would pass it is not made, and OnTooLong is called.
	MaxBytes  int
	OnTooLong func()
	// Highlight, if set, colours the text. Set it before the area is first drawn.
	Highlight Highlighter
	// OnChange is called after each edit. It is not given the text, which takes time to put together.
	OnChange func()

	text    textLines
	history textHistory
	caret   textPlace
	anchor  textPlace // the other end of the selection; equal to caret if there is none
	aim     int       // the cell that Up and Down keep to
	mark    textMark
	opens   []string // what is open above each line, for as many lines as that is known of

	bar      scrollbar  // how far it is scrolled down
	scrolled int        // how many cells lie to the left of the view
	wanted   *textPlace // to bring into view at the next layout
}

// textMark is what Mark was last given.
type textMark struct {
	line, column int
	tone         Tone
}

// NewTextArea returns an empty area.
func NewTextArea() *TextArea {
	area := &TextArea{Widget: Widget{Focusable: true}, MaxBytes: defaultMaxBytes}
	area.SetText("")
	return area
}

// Text returns what the area holds, with "\n" between the lines.
func (a *TextArea) Text() string { return a.text.between(textPlace{}, a.text.end()) }

// SetText replaces the text and puts the caret after it. It forgets what could be undone, and does not call OnChange.
func (a *TextArea) SetText(text string) {
	a.text = textLines{lines: [][]rune{nil}}
	a.history = textHistory{}
	a.opens = []string{""}
	a.moveCaret(a.text.replace(textPlace{}, textPlace{}, lineEnds.Replace(text)), false)
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// SelectAll selects the text, so that typing replaces it.
func (a *TextArea) SelectAll() {
	a.anchor = textPlace{}
	a.caret = a.text.end()
}

// MoveCaret puts the caret before a character, and brings it into view. Lines and columns count from 1.
func (a *TextArea) MoveCaret(line, column int) { a.moveCaret(textPlace{line - 1, column - 1}, false) }

// Mark tints one line, underlines one of its characters, and brings them into view if they were not marked already.
// Lines and columns count from 1, and 0 is none.
func (a *TextArea) Mark(line, column int, tone Tone) {
	mark := textMark{line, column, tone}
	if mark != a.mark && line > 0 {
		a.wanted = &textPlace{line - 1, column - 1}
	}
	a.mark = mark
}

// selection returns the places where the selection starts and ends.
func (a *TextArea) selection() (from, to textPlace) {
	if a.caret.before(a.anchor) {
		return a.caret, a.anchor
	}
	return a.anchor, a.caret
}

// moveCaret moves the caret, and either extends the selection to it or selects nothing.
func (a *TextArea) moveCaret(to textPlace, extend bool) {
	to = a.text.nearest(to)
	a.caret = to
	a.aim = a.text.cellOf(to)
	a.wanted = &to
	if !extend {
		a.anchor = to
	}
}

// Measure asks for the full width and room for a few lines.
func (*TextArea) Measure(width float64) paint.Point {
	return paint.Pt(width, areaRows*areaRowHeight+2*areaPadding)
}

// Layout keeps the view within the text.
func (a *TextArea) Layout() {
	a.bar.view = a.bounds.InsetXY(0, areaPadding)
	a.bar.height = float64(len(a.text.lines)) * areaRowHeight
	if a.wanted != nil && !a.bounds.Empty() {
		a.scrollTo(a.text.nearest(*a.wanted))
		a.wanted = nil
	}
	a.bar.scrollTo(a.bar.offset)
}

// scrollTo brings a place into view. It shows the start of the lines too, if it can.
func (a *TextArea) scrollTo(place textPlace) {
	top := float64(place.line) * areaRowHeight
	a.bar.show(top, top+areaRowHeight)
	cell := a.text.cellOf(place)
	if cell < a.cellsInView() {
		a.scrolled = 0
	}
	a.scrolled = clamp(a.scrolled, cell-a.cellsInView(), cell)
}

// page is where the text goes: right of the line numbers, and left of the bar.
func (a *TextArea) page() paint.Rect {
	gutter := float64(Gap)
	if a.LineNumbers {
		digits := max(2, math.Floor(math.Log10(float64(len(a.text.lines))))+1)
		gutter += (digits + 1) * cellWidth()
	}
	_, page := a.bar.view.CutLeft(gutter)
	_, page = page.CutRight(barWidth)
	return page
}

func (a *TextArea) cellsInView() int { return max(1, int(a.page().W/cellWidth())) }

// cells is the area of the window from one cell of a line up to another.
func (a *TextArea) cells(line, from, to int) paint.Rect {
	page := a.page()
	left := page.X + float64(from-a.scrolled)*cellWidth()
	top := page.Y + float64(line)*areaRowHeight - a.bar.offset
	return paint.R(left, top, float64(to-from)*cellWidth(), areaRowHeight)
}

// placeAt returns the place for the caret that is nearest to a point in the window.
func (a *TextArea) placeAt(at paint.Point) textPlace {
	origin := a.cells(0, 0, 0)
	line := int(math.Floor((at.Y - origin.Y) / areaRowHeight))
	cell := int(math.Round((at.X - origin.X) / cellWidth()))
	return a.text.placeOf(line, cell)
}

// HandlePointer scrolls, places the caret on a press, selects by dragging, and selects a word on a double click.
func (a *TextArea) HandlePointer(e PointerEvent) bool {
	if e.Action == Press {
		a.bar.dragging = false
	}
	switch {
	case a.bar.handlePointer(e, a.Pressed()):
		return true
	case e.Action == Press && e.Double:
		a.anchor, a.caret = a.text.wordAt(a.placeAt(e.At))
	case e.Action == Press:
		a.Focus()
		a.moveCaret(a.placeAt(e.At), false)
	case e.Action == Move && a.Pressed() && !a.Root().lastPress.double:
		a.moveCaret(a.placeAt(e.At), true)
	}
	return e.Action != Wheel
}
