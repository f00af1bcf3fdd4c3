package widget

import (
	"strings"
	"unicode"
)

// indentStep is one step of indenting, where the text does not use tabs.
var indentStep = strings.Repeat(" ", tabWidth)

// Insert puts text in place of the selection, as pasting does. It can be undone.
func (a *TextArea) Insert(text string) {
	from, to := a.selection()
	a.edit(from, to, lineEnds.Replace(strings.ToValidUTF8(text, "\uFFFD")))
}

// InsertLine puts text on a line of its own, indented as by Enter: the caret's line if that is blank, or else a new
// one under it.
func (a *TextArea) InsertLine(text string) {
	end := a.text.endOf(a.caret.line)
	isBlank := end.column == len(a.text.indentOf(end.line))
	if !isBlank {
		text = a.lineBreakAt(end) + text
	}
	a.edit(end, end, text)
}

// HandleText puts the character in place of the selection.
func (a *TextArea) HandleText(letter rune) bool {
	if !unicode.IsControl(letter) {
		a.Insert(string(letter))
	}
	return true
}

// HandleKey takes the keys that edit, and every key that prints, so that no shortcut sees it.
func (a *TextArea) HandleKey(e KeyEvent) bool {
	switch {
	case e.Modifiers&Alt != 0:
		return e.Prints()
	case e.Key == KeyF6, e.Key == KeyTab && e.Modifiers&Control != 0:
		a.Root().tab(sideOf(e.Modifiers&Shift == 0))
	case e.Key == KeyTab:
		return !a.ReadOnly && a.handleTab(sideOf(e.Modifiers&Shift == 0))
	case e.Key == KeyEnter && e.Modifiers&Control == 0:
		from, _ := a.selection()
		a.Insert(a.lineBreakAt(from))
	case e.Key == KeyBackspace, e.Key == KeyDelete:
		a.erase(sideOf(e.Key == KeyDelete), e.Modifiers&Control != 0)
	default:
		return a.handleCaretKey(e) || a.handleShortcut(e) || e.Prints()
	}
	return true
}

func sideOf(isForward bool) int {
	if isForward {
		return forward
	}
	return backward
}

// handleCaretKey takes the keys that move the caret. With Shift they extend the selection.
func (a *TextArea) handleCaretKey(e KeyEvent) bool {
	extend := e.Modifiers&Shift != 0
	far := e.Modifiers&Control != 0
	rowsInView := max(1, int(a.bar.view.H/areaRowHeight))
	switch e.Key {
	case KeyLeft, KeyRight:
		a.moveCaret(a.placeAlong(sideOf(e.Key == KeyRight), far, extend), extend)
	case KeyUp, KeyDown:
		a.moveDown(sideOf(e.Key == KeyDown), extend)
	case KeyPageUp, KeyPageDown:
		a.moveDown(rowsInView*sideOf(e.Key == KeyPageDown), extend)
	case KeyHome:
		a.moveCaret(a.home(far), extend)
	case KeyEnd:
		end := a.text.endOf(a.caret.line)
		if far {
			end = a.text.end()
		}
		a.moveCaret(end, extend)
	default:
		return false
	}
	return true
}

// placeAlong is where Left or Right leads. An arrow leaves a selection at one of its ends.
func (a *TextArea) placeAlong(side int, byWord, extend bool) textPlace {
	from, to := a.selection()
	switch {
	case byWord:
		return a.text.wordBeside(a.caret, side)
	case extend || from == to:
		return a.text.beside(a.caret, side)
	case side == backward:
		return from
	}
	return to
}

// moveDown moves the caret by some lines. It keeps its aim, so that a short line on the way does not pull it left.
func (a *TextArea) moveDown(lines int, extend bool) {
	aim := a.aim
	a.moveCaret(a.text.placeOf(a.caret.line+lines, aim), extend)
	a.aim = aim
}

// home is where Home leads: to the line's first word, and from there to its very start.
func (a *TextArea) home(ofText bool) textPlace {
	firstWord := textPlace{a.caret.line, len(a.text.indentOf(a.caret.line))}
	switch {
	case ofText:
		return textPlace{}
	case a.caret == firstWord:
		return textPlace{a.caret.line, 0}
	}
	return firstWord
}

// handleShortcut takes the shortcuts that select all, undo, redo, paste, copy and cut.
func (a *TextArea) handleShortcut(e KeyEvent) bool {
	root := a.Root()
	selected := a.caret != a.anchor
	switch {
	case e.Shortcut('a'):
		a.SelectAll()
	case e.Shortcut('z'):
		a.reverse(&a.history.done, &a.history.undone)
	case e.Shortcut('y'), e.Letter == 'z' && e.Modifiers == Control|Shift:
		a.reverse(&a.history.undone, &a.history.done)
	case root.Clipboard == nil:
		return false
	case e.Shortcut('v'):
		root.Paste(a.paste)
	case selected && (e.Shortcut('c') || e.Shortcut('x')):
		copied := root.Clipboard.Write(a.text.between(a.selection()))
		if copied && e.Shortcut('x') {
			a.Insert("")
		}
	default:
		return false
	}
	return true
}

// paste drops a text that comes when the user is no longer in the area.
func (a *TextArea) paste(text string) {
	if a.Focused() && a.Enabled() {
		a.Insert(text)
	}
}

// erase removes the selection or, if there is none, a character, a word or a step of indenting beside the caret.
func (a *TextArea) erase(side int, word bool) {
	if a.ReadOnly {
		return
	}
	left := a.text.between(textPlace{a.caret.line, 0}, a.caret)
	afterSpaces := left != "" && strings.Trim(left, " ") == ""
	switch {
	case a.caret != a.anchor:
	case side == backward && afterSpaces:
		lastStop := (len(left) - 1) / tabWidth * tabWidth
		a.moveCaret(textPlace{a.caret.line, lastStop}, true)
	default:
		a.moveCaret(a.placeAlong(side, word, true), true)
	}
	a.Insert("")
}

// lineBreakAt returns a line break, and the indent that the new line should have.
func (a *TextArea) lineBreakAt(place textPlace) string {
	left := a.text.between(textPlace{place.line, 0}, place)
	indent := a.text.indentOf(place.line)
	indent = indent[:min(len(indent), place.column)]
	if a.BlockOpener != "" && strings.HasSuffix(strings.TrimSpace(left), a.BlockOpener) {
		indent += stepAfter(indent)
	}
	return "\n" + indent
}

// stepAfter returns one more step for an indent, so that tabs and spaces are not mixed.
func stepAfter(indent string) string {
	if strings.HasPrefix(indent, "\t") {
		return "\t"
	}
	return indentStep
}

// handleTab indents, or takes an indent away. With none to take, it leaves Shift+Tab to move the focus.
func (a *TextArea) handleTab(side int) bool {
	from, to := a.selection()
	if from == to && side == forward {
		step := stepAfter(a.text.indentOf(from.line))
		if step == indentStep {
			step = step[a.text.cellOf(from)%tabWidth:]
		}
		a.Insert(step)
		return true
	}
	if from == to && a.text.indentOf(from.line) == "" {
		return false
	}
	a.shiftSelectedLines(side)
	return true
}

// shiftSelectedLines moves each line that the selection touches by one step, and leaves them selected.
func (a *TextArea) shiftSelectedLines(side int) {
	from, to := a.selection()
	hadSelection := from != to
	if to.column == 0 && to.line > from.line {
		to.line--
	}
	var shifted []string
	for line := from.line; line <= to.line; line++ {
		text := string(a.text.lines[line])
		indent := a.text.indentOf(line)
		step := stepAfter(indent)
		if side == backward {
			text = text[min(len(step), len(indent)):]
		} else if text != "" {
			text = step + text
		}
		shifted = append(shifted, text)
	}
	start := textPlace{from.line, 0}
	a.edit(start, a.text.endOf(to.line), strings.Join(shifted, "\n"))
	if hadSelection {
		a.anchor = start
	}
}
