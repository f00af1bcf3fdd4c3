package widget

import "testing"

type memoryClipboard struct{ text string }

func (m *memoryClipboard) Read() (string, bool) { return m.text, true }

func (m *memoryClipboard) Write(text string) bool {
	m.text = text
	return true
}

// slowClipboard keeps the question, for the test to answer when it likes.
type slowClipboard struct {
	memoryClipboard
	answer func(text string)
}

func (s *slowClipboard) ReadLater(use func(text string)) { s.answer = use }

func TestPasteUsesWhateverClipboardThereIs(t *testing.T) {
	pasted := "nothing"
	use := func(text string) { pasted = text }
	b := newBench()
	b.Paste(use)
	equal(t, "with no clipboard", pasted, "nothing")

	b.Clipboard = &memoryClipboard{text: "at once"}
	b.Paste(use)
	equal(t, "with a plain one", pasted, "at once")

	slow := &slowClipboard{}
	b.Clipboard = slow
	b.Paste(use)
	equal(t, "before a slow one answers", pasted, "at once")
	slow.answer("later")
	equal(t, "after it", pasted, "later")
}
