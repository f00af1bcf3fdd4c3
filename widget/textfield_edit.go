package widget

import (
	"slices"
	"strings"
	"unicode"
)

// HandleKey takes the keys that edit, and every key that prints, so that no shortcut sees it.
func (f *TextField) HandleKey(e KeyEvent) bool {
	switch {
	case e.Modifiers&Alt != 0:
		return e.Prints()
	case e.Is(KeyEnter) && f.OnSubmit != nil:
		if !e.Repeat {
			f.OnSubmit(f.Text())
		}
	case e.Key == KeyBackspace:
		f.erase(backward)
	case e.Key == KeyDelete:
		f.erase(forward)
	default:
		return f.handleCaretKey(e) || f.handleShortcut(e) || e.Prints()
	}
	return true
}

// handleCaretKey takes Left, Right, Home and End. With Shift they extend the selection.
func (f *TextField) handleCaretKey(e KeyEvent) bool {
	extend := e.Modifiers&Shift != 0
	left, right := f.selection() // an arrow leaves a selection at one of its ends
	if extend || left == right {
		left = f.caret - 1
		right = f.caret + 1
	}
	switch e.Key {
	case KeyLeft:
		f.moveCaret(left, extend)
	case KeyRight:
		f.moveCaret(right, extend)
	case KeyHome:
		f.moveCaret(0, extend)
	case KeyEnd:
		f.moveCaret(len(f.letters), extend)
	default:
		return false
	}
	return true
}

// handleShortcut takes the shortcuts that select all, paste, copy and cut.
func (f *TextField) handleShortcut(e KeyEvent) bool {
	root := f.Root()
	hasSelection := f.caret != f.anchor
	switch {
	case e.Shortcut('a'):
		f.SelectAll()
	case root.Clipboard == nil:
		return false
	case e.Shortcut('v') && !f.ReadOnly:
		root.Paste(f.paste)
	case e.Shortcut('c') && hasSelection:
		f.copySelection()
	case e.Shortcut('x') && hasSelection:
		f.cutSelection()
	default:
		return false
	}
	return true
}

// copySelection reports whether it put the selection on the clipboard.
func (f *TextField) copySelection() bool {
	if f.Masked {
		return false
	}
	from, to := f.selection()
	return f.Root().Clipboard.Write(string(f.letters[from:to]))
}

// cutSelection removes the selection, but only once it is safe on the clipboard.
func (f *TextField) cutSelection() {
	copied := f.copySelection()
	if copied {
		f.insert("")
	}
}

// paste puts text in place of the selection, with one space for each run of line breaks and tabs.
// The text may come late, and is dropped if the user is no longer in the field.
func (f *TextField) paste(text string) {
	if !f.Focused() || !f.Enabled() {
		return
	}
	// Cut first, so that a huge text costs no more than one that fits. The cut is generous, as line breaks shrink.
	const spare = 1024
	mostThatFit := min(f.MaxLength, len(text))
	text = firstLetters(text, 2*mostThatFit+spare)
	lines := strings.FieldsFunc(text, unicode.IsControl)
	f.insert(strings.Join(lines, " "))
}

// firstLetters returns at most count letters from the start of text, without reading the rest.
func firstLetters(text string, count int) string {
	for offset := range text {
		if count <= 0 {
			return text[:offset]
		}
		count--
	}
	return text
}

// HandleText puts the character in place of the selection.
func (f *TextField) HandleText(letter rune) bool {
	f.insert(string(letter))
	return true
}

// selection returns the places where the selection starts and ends.
func (f *TextField) selection() (from, to int) { return min(f.caret, f.anchor), max(f.caret, f.anchor) }

// moveCaret moves the caret, and either extends the selection to it or selects nothing.
func (f *TextField) moveCaret(to int, extend bool) {
	f.caret = clamp(to, 0, len(f.letters))
	if !extend {
		f.anchor = f.caret
	}
}

// erase removes the selection or, if there is none, one character beside the caret.
func (f *TextField) erase(side int) {
	if f.caret == f.anchor {
		f.moveCaret(f.caret+side, true)
	}
	f.insert("")
}

// insert puts as much of text as MaxLength allows in place of the selection.
func (f *TextField) insert(text string) {
	if f.ReadOnly {
		return
	}
	from, to := f.selection()
	added := slices.DeleteFunc([]rune(text), unicode.IsControl)
	kept := len(f.letters) - (to - from)
	room := clamp(f.MaxLength-kept, 0, len(added))
	added = added[:room]
	f.letters = slices.Replace(f.letters, from, to, added...)
	f.moveCaret(from+len(added), false)
	if from != to || len(added) > 0 {
		report(f.OnChange, f.Text())
	}
}
