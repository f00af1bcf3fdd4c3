package window

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"parlour/widget"
)

// burstGap is the pause that ends a burst of keys.
const burstGap = 250 * time.Millisecond

// keyState is what the engine knows of one key in one tick.
type keyState struct {
	place widget.Key
	name  string // what the user's layout writes on it
	// pressed and released say that it went down, or up, at least once in the tick.
	pressed, released bool
}

func (k keyState) prints() bool { return k.place >= widget.KeySpace }

// keyTick is all that the engine tells of the keyboard in one tick.
// Only the text keeps its order, and its count.
type keyTick struct {
	keys      []keyState // those that were down at any time in it
	text      []rune
	modifiers widget.Modifiers
	now       time.Time
}

// stroke is one press of a key, with the character that it typed, if any.
type stroke struct {
	key       keyState
	character rune
}

// keyboard turns ticks into key events, in the order in which the keys were pressed.
// Where that order cannot be told it sends nothing, since no move is better than a wrong one.
type keyboard struct {
	down []widget.Key // of which the root has had a KeyDown, and no KeyUp yet
	// burstEnd is when keys count again, after some that came faster than they could be put in order.
	burstEnd time.Time
}

// release tells the root of the keys that are up again, and reports whether there were any.
// It runs before the timers, so that a slow frame repeats no key.
func (b *keyboard) release(root *widget.Root, tick keyTick) bool {
	count := len(b.down)
	b.down = slices.DeleteFunc(b.down, func(place widget.Key) bool {
		stillHeld := slices.ContainsFunc(tick.keys, func(key keyState) bool {
			return key.place == place && !key.pressed
		})
		if !stillHeld {
			root.KeyUp(place)
		}
		return !stillHeld
	})
	return len(b.down) < count
}

// strokesIn lists a tick's presses: those that typed, in order, and those that did not, in none.
func strokesIn(tick keyTick) (typed, silent []stroke) {
	for _, character := range tick.text {
		typed = append(typed, stroke{key: keyThatTyped(character, tick), character: character})
	}
	isShortcut := tick.modifiers&(widget.Control|widget.Alt) != 0
	for _, key := range tick.keys {
		hasTyped := slices.ContainsFunc(typed, func(s stroke) bool { return s.key.place == key.place })
		if key.pressed && !hasTyped && (!key.prints() || isShortcut) {
			silent = append(silent, stroke{key: key})
		}
	}
	return typed, silent
}

// keyThatTyped finds the key of a character, since W A S D go by their places and a held key repeats.
func keyThatTyped(character rune, tick keyTick) keyState {
	letter := unicode.ToLower(character)
	itself := keyState{place: widget.Key(letter), name: string(letter), pressed: true, released: true}
	printing := slices.DeleteFunc(slices.Clone(tick.keys), func(key keyState) bool { return !key.prints() })
	goesByCharacter := character == ' ' || unicode.IsDigit(character)
	for _, key := range printing {
		typedIt := strings.ToLower(key.name) == itself.name
		if goesByCharacter {
			typedIt = key.place == itself.place
		}
		if typedIt {
			return key
		}
	}
	if len(printing) == 1 && len(tick.text) == 1 && !goesByCharacter {
		return printing[0] // with Shift, AltGr or an accent
	}
	return itself
}

// inOrder merges the two kinds of stroke, and reports whether their order can be told.
// A key that is already up again was pressed before one that is still down.
func inOrder(typed, silent []stroke) (all []stroke, known bool) {
	all = slices.Concat(typed, silent)
	if len(silent) == 0 || len(all) == 1 {
		return all, true
	}
	var ended, held []stroke
	for _, s := range all {
		if s.key.released {
			ended = append(ended, s)
		} else {
			held = append(held, s)
		}
	}
	hasOrder := func(group []stroke) bool {
		return len(group) <= 1 || !slices.ContainsFunc(group, func(s stroke) bool { return s.character == 0 })
	}
	return slices.Concat(ended, held), hasOrder(ended) && hasOrder(held)
}

// deliver sends a tick's presses to the root, and reports whether it had to leave any out.
// Esc is always sent. With doubtful set, the tick also holds a click whose turn is unknown.
func (b *keyboard) deliver(root *widget.Root, tick keyTick, doubtful bool) (leftOut bool) {
	typed, silent := strokesIn(tick)
	escape := slices.IndexFunc(silent, func(s stroke) bool { return s.key.place == widget.KeyEscape })
	if escape >= 0 {
		defer b.send(root, silent[escape], tick.modifiers)
		silent = slices.Delete(silent, escape, escape+1)
	}
	strokes, known := inOrder(typed, silent)
	inBurst := tick.now.Before(b.burstEnd)
	switch {
	case len(strokes) == 0:
		return false
	case known && !doubtful && (!inBurst || isTyping(root)):
		b.sendAll(root, strokes, tick.modifiers)
		return false
	case !doubtful && !inBurst && b.deliverAsTyping(root, typed, silent, tick.modifiers):
		return false
	}
	// The keys that follow were meant to build on those that are left out.
	if inBurst || slices.ContainsFunc(strokes, func(s stroke) bool { return s.key.released }) {
		b.burstEnd = tick.now.Add(burstGap)
	}
	return true
}

// deliverAsTyping sends text that goes into a field, where it can be seen and corrected, and then any Enter.
// It reports whether that was all.
func (b *keyboard) deliverAsTyping(root *widget.Root, typed, silent []stroke, modifiers widget.Modifiers) bool {
	onlyEnter := len(silent) == 1 && silent[0].key.place == widget.KeyEnter
	onlyLetters := !slices.ContainsFunc(typed, func(s stroke) bool { return !unicode.IsLetter(s.character) })
	if isTyping(root) || onlyEnter && onlyLetters { // a letter may open a search
		b.sendAll(root, typed, modifiers)
	}
	if !onlyEnter || !isTyping(root) {
		return false
	}
	b.send(root, silent[0], modifiers)
	return true
}

func isTyping(root *widget.Root) bool {
	switch root.FocusedElement().(type) {
	case *widget.TextField, *widget.TextArea, *widget.Spinner:
		return true
	}
	return false
}

func (b *keyboard) sendAll(root *widget.Root, strokes []stroke, modifiers widget.Modifiers) {
	for _, s := range strokes {
		b.send(root, s, modifiers)
	}
}

func (b *keyboard) send(root *widget.Root, s stroke, modifiers widget.Modifiers) {
	place := s.key.place
	wasDown := slices.Contains(b.down, place)
	repeats := wasDown && !s.key.released // the system repeats a held key's text, and the root repeats the key
	if !repeats {
		if wasDown {
			root.KeyUp(place)
		} else {
			b.down = append(b.down, place)
		}
		root.KeyDown(s.event(modifiers))
	}
	if s.character != 0 {
		root.Type(s.character)
	}
}

// event is the stroke as the toolkit sees it. One that typed was no shortcut, whatever else was held in its tick.
func (s stroke) event(modifiers widget.Modifiers) widget.KeyEvent {
	event := widget.KeyEvent{Key: s.key.place, Modifiers: modifiers}
	if s.key.place > widget.KeySpace {
		event.Letter = letterOn(s.key.name, s.key.place)
	}
	switch {
	case s.character == 0:
	case s.character == ' ' || unicode.IsDigit(s.character) || string(s.character) == s.key.name:
		event.Modifiers = 0
	default:
		event.Modifiers &^= widget.Control
	}
	return event
}
