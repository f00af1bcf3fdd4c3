package window

import (
	"runtime"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"parlour/widget"
)

var namedKeys = map[ebiten.Key]widget.Key{
	ebiten.KeyEscape: widget.KeyEscape, ebiten.KeyTab: widget.KeyTab, ebiten.KeySpace: widget.KeySpace,
	ebiten.KeyEnter: widget.KeyEnter, ebiten.KeyNumpadEnter: widget.KeyEnter,
	ebiten.KeyBackspace: widget.KeyBackspace, ebiten.KeyDelete: widget.KeyDelete,
	ebiten.KeyArrowLeft: widget.KeyLeft, ebiten.KeyArrowRight: widget.KeyRight,
	ebiten.KeyArrowUp: widget.KeyUp, ebiten.KeyArrowDown: widget.KeyDown,
	ebiten.KeyHome: widget.KeyHome, ebiten.KeyEnd: widget.KeyEnd,
	ebiten.KeyPageUp: widget.KeyPageUp, ebiten.KeyPageDown: widget.KeyPageDown,
	ebiten.KeyMinus: '-', ebiten.KeyEqual: '=', ebiten.KeyNumpadSubtract: '-', ebiten.KeyNumpadAdd: '+',
	ebiten.KeyComma: ',', ebiten.KeyPeriod: '.', ebiten.KeySlash: '/', ebiten.KeySemicolon: ';',
	ebiten.KeyQuote: '\'', ebiten.KeyBackquote: '`', ebiten.KeyBackslash: '\\',
	ebiten.KeyBracketLeft: '[', ebiten.KeyBracketRight: ']',
}

func keyOf(key ebiten.Key) (widget.Key, bool) {
	switch {
	case key >= ebiten.KeyA && key <= ebiten.KeyZ:
		return 'a' + widget.Key(key-ebiten.KeyA), true
	case key >= ebiten.KeyDigit0 && key <= ebiten.KeyDigit9:
		return '0' + widget.Key(key-ebiten.KeyDigit0), true
	case key >= ebiten.KeyNumpad0 && key <= ebiten.KeyNumpad9:
		return '0' + widget.Key(key-ebiten.KeyNumpad0), true
	case key >= ebiten.KeyF1 && key <= ebiten.KeyF12:
		return widget.KeyF1 - widget.Key(key-ebiten.KeyF1), true
	}
	ours, known := namedKeys[key]
	return ours, known
}

func keyEvent(key ebiten.Key) (widget.KeyEvent, bool) {
	ours, known := keyOf(key)
	event := widget.KeyEvent{Key: ours, Modifiers: modifiers()}
	if ours > widget.KeySpace {
		event.Letter = letterOn(ebiten.KeyName(key), ours)
	}
	return event, known
}

// letterOn returns what the user's layout writes on a key. Where that is not
// ASCII, as on a Cyrillic keyboard, shortcuts go by the key's place.
func letterOn(name string, place widget.Key) rune {
	if len(name) == 1 {
		return unicode.ToLower(rune(name[0]))
	}
	return rune(place)
}

func modifiers() widget.Modifiers {
	control := ebiten.KeyControl
	if runtime.GOOS == "darwin" {
		control = ebiten.KeyMeta
	}
	var held widget.Modifiers
	for key, modifier := range map[ebiten.Key]widget.Modifiers{
		ebiten.KeyShift: widget.Shift, control: widget.Control, ebiten.KeyAlt: widget.Alt,
	} {
		if ebiten.IsKeyPressed(key) {
			held |= modifier
		}
	}
	return held
}
