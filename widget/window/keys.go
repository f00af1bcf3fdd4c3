package window

import (
	"runtime"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"parlour/widget"
)

var namedKeys = map[ebiten.Key]widget.Key{
	ebiten.KeyEscape:         widget.KeyEscape,
	ebiten.KeyTab:            widget.KeyTab,
	ebiten.KeySpace:          widget.KeySpace,
	ebiten.KeyEnter:          widget.KeyEnter,
	ebiten.KeyNumpadEnter:    widget.KeyEnter,
	ebiten.KeyBackspace:      widget.KeyBackspace,
	ebiten.KeyDelete:         widget.KeyDelete,
	ebiten.KeyArrowLeft:      widget.KeyLeft,
	ebiten.KeyArrowRight:     widget.KeyRight,
	ebiten.KeyArrowUp:        widget.KeyUp,
	ebiten.KeyArrowDown:      widget.KeyDown,
	ebiten.KeyHome:           widget.KeyHome,
	ebiten.KeyEnd:            widget.KeyEnd,
	ebiten.KeyPageUp:         widget.KeyPageUp,
	ebiten.KeyPageDown:       widget.KeyPageDown,
	ebiten.KeyMinus:          '-',
	ebiten.KeyEqual:          '=',
	ebiten.KeyNumpadSubtract: '-',
	ebiten.KeyNumpadAdd:      '+',
	ebiten.KeyComma:          ',',
	ebiten.KeyPeriod:         '.',
	ebiten.KeySlash:          '/',
	ebiten.KeySemicolon:      ';',
	ebiten.KeyQuote:          '\'',
	ebiten.KeyBackquote:      '`',
	ebiten.KeyBackslash:      '\\',
	ebiten.KeyBracketLeft:    '[',
	ebiten.KeyBracketRight:   ']',
}

// keypadKeys are the keypad's keys while Num Lock is off.
var keypadKeys = map[ebiten.Key]widget.Key{
	ebiten.KeyNumpad1:       widget.KeyEnd,
	ebiten.KeyNumpad2:       widget.KeyDown,
	ebiten.KeyNumpad3:       widget.KeyPageDown,
	ebiten.KeyNumpad4:       widget.KeyLeft,
	ebiten.KeyNumpad6:       widget.KeyRight,
	ebiten.KeyNumpad7:       widget.KeyHome,
	ebiten.KeyNumpad8:       widget.KeyUp,
	ebiten.KeyNumpad9:       widget.KeyPageUp,
	ebiten.KeyNumpadDecimal: widget.KeyDelete,
}

// keyOf translates the engine's key, and reports whether the toolkit has such a key.
func keyOf(key ebiten.Key, numLock bool) (widget.Key, bool) {
	if ours, moves := keypadKeys[key]; moves && !numLock {
		return ours, true
	}
	switch {
	case key >= ebiten.KeyA && key <= ebiten.KeyZ:
		return 'a' + widget.Key(key-ebiten.KeyA), true
	case key >= ebiten.KeyDigit0 && key <= ebiten.KeyDigit9:
		return '0' + widget.Key(key-ebiten.KeyDigit0), true
	case key >= ebiten.KeyNumpad0 && key <= ebiten.KeyNumpad9:
		return '0' + widget.Key(key-ebiten.KeyNumpad0), numLock
	case key >= ebiten.KeyF1 && key <= ebiten.KeyF12:
		return widget.KeyF1 - widget.Key(key-ebiten.KeyF1), true // the toolkit's keys count downward
	}
	ours, known := namedKeys[key]
	return ours, known
}

// letterOn returns what the user's layout writes on a key. Where that is not
// ASCII, as on a Cyrillic keyboard, shortcuts go by the key's place.
func letterOn(name string, place widget.Key) rune {
	if len(name) == 1 {
		return unicode.ToLower(rune(name[0]))
	}
	return rune(place)
}

// heldModifiers returns the modifiers that were down at any time in this tick.
func heldModifiers() widget.Modifiers {
	control := ebiten.KeyControl
	if runtime.GOOS == "darwin" {
		control = ebiten.KeyMeta
	}
	var held widget.Modifiers
	if ebiten.IsKeyPressed(ebiten.KeyShift) {
		held |= widget.Shift
	}
	if ebiten.IsKeyPressed(control) {
		held |= widget.Control
	}
	if ebiten.IsKeyPressed(ebiten.KeyAlt) {
		held |= widget.Alt
	}
	return held
}
