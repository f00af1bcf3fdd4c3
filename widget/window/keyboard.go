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

// turn is a part of a tick, as far as the engine lets them be told apart.
type turn uint8

const (
	earlier turn = iota // the key was down before the tick, and its text came late or is a repeat
	ended               // it is up again, so it was pressed before any that is still down
	last                // it is still down
)

func (k keyState) turn() turn {
	switch {
	case !k.pressed:
		return earlier
	case k.released:
		return ended
	}
	return last
}

// stroke is one press of a key, with the character that it typed, if any.
type stroke struct {
	key       keyState
	character rune
}

// keyboard turns ticks into key events, in the order in which the keys were pressed.
// Where that order cannot be told it sends nothing, since no move is better than a wrong one.
// Only text for a field is always sent, for there it can be seen and corrected.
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

// merge puts each silent stroke among the typed ones, which keep their order: after all that may have come before it.
func merge(typed, silent []stroke) []stroke {
	all := slices.Clone(typed)
	for _, s := range silent {
		at := len(all)
		for at > 0 && all[at-1].key.turn() > s.key.turn() {
			at--
		}
		all = slices.Insert(all, at, s)
	}
	return all
}

// orderIsKnown reports whether each silent stroke has its turn to itself, so that merge has to guess nothing.
func orderIsKnown(typed, silent []stroke) bool {
	strokesAt := map[turn]int{}
	for _, s := range slices.Concat(typed, silent) {
		strokesAt[s.key.turn()]++
	}
	return !slices.ContainsFunc(silent, func(s stroke) bool { return strokesAt[s.key.turn()] > 1 })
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
	strokes := merge(typed, silent)
	inBurst := tick.now.Before(b.burstEnd)
	switch {
	case len(strokes) == 0:
		return false
	case orderIsKnown(typed, silent) && !doubtful && (!inBurst || isTyping(root)):
		b.sendAll(root, strokes, tick.modifiers)
		return false
	case doubtful && isTyping(root):
		b.sendAll(root, typed, tick.modifiers)
	case !doubtful && (!inBurst || isTyping(root)) && b.deliverAsTyping(root, typed, silent, tick.modifiers):
		return false
	}
	// The keys that follow were meant to build on those that are left out.
	if inBurst || slices.ContainsFunc(strokes, func(s stroke) bool { return s.key.released }) {
		b.burstEnd = tick.now.Add(burstGap)
	}
	return true
}

// deliverAsTyping sends the text that goes into a field, with any Enter at its likeliest place.
// It reports whether that was all.
func (b *keyboard) deliverAsTyping(root *widget.Root, typed, silent []stroke, modifiers widget.Modifiers) bool {
	enter := slices.DeleteFunc(slices.Clone(silent), func(s stroke) bool { return s.key.place != widget.KeyEnter })
	onlyEnter := len(silent) == 1 && len(enter) == 1
	onlyLetters := !slices.ContainsFunc(typed, func(s stroke) bool { return !unicode.IsLetter(s.character) })
	_, inLines := root.FocusedElement().(*widget.TextArea) // where Enter is text, and submits nothing
	switch {
	case inLines || isTyping(root) && onlyEnter:
		b.sendAll(root, merge(typed, enter), modifiers)
		return len(enter) == len(silent)
	case isTyping(root):
		b.sendAll(root, typed, modifiers)
	case onlyEnter && onlyLetters: // a letter may open a search
		b.sendAll(root, typed, modifiers)
		if isTyping(root) {
			b.send(root, enter[0], modifiers)
			return true
		}
	}
	return false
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
