package widget

import "unicode/utf8"

// mostUndos is how many edits a TextArea can undo.
const mostUndos = 500

// textEdit is one change of a text.
type textEdit struct {
	from, to       textPlace // the ends of what was added
	removed, added string
}

// continues reports whether an edit types one more letter of the word that another began.
func (e textEdit) continues(earlier textEdit) bool {
	letter, size := utf8.DecodeRuneInString(e.added)
	lastLetter, _ := utf8.DecodeLastRuneInString(earlier.added)
	isOneLetter := size == len(e.added) && e.removed == ""
	return isOneLetter && e.from == earlier.to && isInWord(letter) && isInWord(lastLetter)
}

// textHistory is the edits that can be undone and redone, each with the latest last.
type textHistory struct{ done, undone []textEdit }

// note adds an edit. The letters of a word make one.
func (h *textHistory) note(edit textEdit) {
	h.undone = nil
	last := len(h.done) - 1
	if last >= 0 && edit.continues(h.done[last]) {
		h.done[last].added += edit.added
		h.done[last].to = edit.to
		return
	}
	h.done = append(h.done, edit)
	h.done = h.done[max(0, len(h.done)-mostUndos):]
}

// reverse takes back the latest edit of one list, and notes that in the other. It is both undo and redo.
func (a *TextArea) reverse(from, to *[]textEdit) {
	last := len(*from) - 1
	if last < 0 || a.ReadOnly {
		return
	}
	edit := (*from)[last]
	*from = (*from)[:last]
	*to = append(*to, a.apply(edit.from, edit.to, edit.removed))
	notify(a.OnChange)
}

// apply changes the text, and puts the caret after the change.
func (a *TextArea) apply(from, to textPlace, text string) textEdit {
	edit := textEdit{from: from, removed: a.text.between(from, to), added: text}
	edit.to = a.text.replace(from, to, text)
	a.opens = a.opens[:min(len(a.opens), from.line+1)]
	a.moveCaret(edit.to, false)
	return edit
}

// edit makes a change that can be undone, and reports whether it was allowed and changed anything.
func (a *TextArea) edit(from, to textPlace, text string) bool {
	if a.ReadOnly {
		return false
	}
	removed := a.text.between(from, to)
	growth := len(text) - len(removed)
	if growth > 0 && a.text.bytes+growth > a.MaxBytes {
		notify(a.OnTooLong)
		return false
	}
	edit := a.apply(from, to, text)
	if text == removed {
		return false
	}
	a.history.note(edit)
	notify(a.OnChange)
	return true
}
