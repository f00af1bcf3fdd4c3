package widget

// Clipboard is the system's clipboard, as text fields need it.
type Clipboard interface {
	// Read returns the text on the clipboard, and reports whether it could be read.
	Read() (string, bool)
	// Write reports whether the text is now on the clipboard.
	Write(text string) bool
}

// laterReader is a Clipboard that may take a while to answer, as when another program holds the text.
type laterReader interface {
	Clipboard
	// ReadLater returns at once. It calls use later, on the root's goroutine, or never if there is no text to be had.
	ReadLater(use func(text string))
}

// Paste gives the text on the clipboard to use. If the clipboard has a method ReadLater(use func(text string)),
// that happens after Paste has returned, so use should check that the text is still wanted.
// If there is no clipboard or it cannot be read, use is not called.
func (r *Root) Paste(use func(text string)) {
	switch clipboard := r.Clipboard.(type) {
	case laterReader:
		clipboard.ReadLater(use)
	case Clipboard:
		text, ok := clipboard.Read()
		if ok {
			use(text)
		}
	}
}
