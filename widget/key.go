package widget

import "parlour/widget/paint"

// Key is a key by its place on the keyboard. One that prints is the character
// that it has on a US keyboard, in lower case: 'w', '7', ' '.
type Key rune

// The keys that print nothing, and the space bar.
const (
	KeySpace Key = ' '

	KeyEscape Key = -iota
	KeyEnter
	KeyTab
	KeyBackspace
	KeyDelete
	KeyLeft
	KeyRight
	KeyUp
	KeyDown
	KeyHome
	KeyEnd
	KeyPageUp
	KeyPageDown
	KeyF1
	KeyF2
	KeyF3
	KeyF4
	KeyF5
	KeyF6
	KeyF7
	KeyF8
	KeyF9
	KeyF10
	KeyF11
	KeyF12
)

// Modifiers is a set of held modifier keys.
type Modifiers uint8

// The modifiers. Control is Cmd on macOS.
const (
	Shift Modifiers = 1 << iota
	Control
	Alt
)

// KeyEvent is a key going down, or repeating while it is held.
type KeyEvent struct {
	// Key is the key, by its place on the keyboard.
	Key Key
	// Letter is what is written on the key in the user's layout, in lower
	// case. Match shortcuts by it, and directions such as W A S D by Key.
	Letter rune
	// Modifiers are the modifier keys that are held with it.
	Modifiers Modifiers
	// Repeat marks every event after the first. The root sets it.
	Repeat bool
}

// Is reports whether the event is that key with no modifier.
func (e KeyEvent) Is(key Key) bool { return e.Key == key && e.Modifiers == 0 }

// Shortcut reports whether the event is Control with the key that bears the letter.
func (e KeyEvent) Shortcut(letter rune) bool { return e.Letter == letter && e.Modifiers == Control }

// Activates reports whether the event is a fresh press of Enter or Space.
func (e KeyEvent) Activates() bool { return !e.Repeat && (e.Is(KeyEnter) || e.Is(KeySpace)) }

// Back reports whether the event is Alt+Left.
func (e KeyEvent) Back() bool { return e.Key == KeyLeft && e.Modifiers == Alt && !e.Repeat }

// Prints reports whether the key types a character. AltGr arrives as Control with Alt on Windows.
func (e KeyEvent) Prints() bool {
	isShortcut := e.Modifiers&Control != 0 && e.Modifiers&Alt == 0
	return e.Key >= KeySpace && !isShortcut
}

// Arrow returns the direction of an arrow key with no modifier, one unit long.
func (e KeyEvent) Arrow() (direction paint.Point, ok bool) {
	switch {
	case e.Is(KeyLeft):
		return paint.Pt(-1, 0), true
	case e.Is(KeyRight):
		return paint.Pt(1, 0), true
	case e.Is(KeyUp):
		return paint.Pt(0, -1), true
	case e.Is(KeyDown):
		return paint.Pt(0, 1), true
	}
	return paint.Point{}, false
}
