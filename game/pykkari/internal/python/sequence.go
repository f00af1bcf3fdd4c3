package python

import (
	"strings"

	"parlour/game"
	"parlour/game/pykkari/internal/syntax"
)

// sequence is a string, a list, a tuple or a range: a value that has items in an order.
type sequence interface {
	Value
	size() int64
	// item returns the item at a place that exists.
	item(m *Machine, place int64) Value
	// slice returns the items at some places that exist.
	slice(m *Machine, places *numberRange) Value
}

func (m *Machine) needSequence(value Value) sequence {
	items, isSequence := value.(sequence)
	if !isSequence {
		panic(m.wrongType(game.Say("python.needSequence"), value))
	}
	return items
}

// toList returns a new list of a sequence's items.
func (m *Machine) toList(value Value) *list {
	items := m.needSequence(value)
	result := m.newList(items.size(), false)
	held := len(m.held)
	m.hold(result)
	for i := range items.size() {
		m.Spend(1)
		result.items = append(result.items, items.item(m, i))
	}
	m.release(held)
	return result
}

func (l *list) size() int64 { return int64(len(l.items)) }

func (l *list) item(_ *Machine, place int64) Value { return l.items[place] }

func (l *list) slice(m *Machine, places *numberRange) Value {
	result := m.newList(places.length, l.isTuple)
	for i := range places.length {
		result.items = append(result.items, l.items[places.number(i)])
	}
	return result
}

func (s *Str) size() int64 { return int64(s.length) }

// character returns the character at a place.
func (s *Str) character(m *Machine, place int64) rune {
	if s.length == len(s.text) {
		return rune(s.text[place])
	}
	if s.runes == nil {
		m.allocate(runeSize * s.length)
		m.Spend(s.length)
		s.runes = []rune(s.text)
	}
	return s.runes[place]
}

func (s *Str) item(m *Machine, place int64) Value { return m.NewStr(string(s.character(m, place))) }

func (s *Str) slice(m *Machine, places *numberRange) Value {
	if places.step == 1 && s.length == len(s.text) {
		return m.NewStr(strings.Clone(s.text[places.start : places.start+places.length]))
	}
	var text strings.Builder
	for i := range places.length {
		m.Spend(1)
		text.WriteRune(s.character(m, places.number(i)))
	}
	return m.NewStr(text.String())
}

func (m *Machine) getItem(owner, index Value) Value {
	items := m.needIndexable(owner)
	noun := owner.typeName()
	switch owner.(type) {
	case *Str:
		noun = "string"
	case *numberRange:
		noun = "range object"
	}
	return items.item(m, m.place(index, items.size(), noun))
}

// needIndexable returns what stands before square brackets.
func (m *Machine) needIndexable(owner Value) sequence {
	if owner == builtins["list"] {
		panic(m.refusalOf("list[…]"))
	}
	return m.needSequence(owner)
}

// place checks an index, which counts from the end if it is negative. The noun is for CPython's words.
func (m *Machine) place(index Value, size int64, noun string) int64 {
	place := m.NeedInt(index)
	if place < -size || place >= size {
		cause := game.Say("python.badIndex").WithNumber("Index", int(place)).WithNumber("Length", int(size))
		panic(m.worded(indexError, cause, noun+" index out of range"))
	}
	if place < 0 {
		place += size
	}
	return place
}

// evalCut returns the sequence that a slice is taken from, and the places that it takes.
func (m *Machine) evalCut(slice *syntax.Slice) (sequence, *numberRange) {
	owner := m.eval(slice.Owner)
	from := m.evalBound(slice.From)
	to := m.evalBound(slice.To)
	step := m.evalBound(slice.Step)
	m.at = slice.At
	items := m.needIndexable(owner)
	return items, m.cut(items.size(), from, to, step)
}

func (m *Machine) evalBound(bound syntax.Expression) Value {
	if bound == nil {
		return None
	}
	return m.eval(bound)
}

// cut returns the places that [from:to:by] takes from a sequence of some size.
func (m *Machine) cut(size int64, from, to, by Value) *numberRange {
	step := int64(1)
	if by != None {
		step = m.NeedInt(by)
	}
	if step == 0 {
		panic(m.worded(valueError, game.Say("python.zeroStep"), "slice step cannot be zero"))
	}
	// The whole sequence runs from first up to, but not including, beyond.
	first := int64(0)
	beyond := size
	if step < 0 {
		first = size - 1
		beyond = -1
	}
	bound := func(value Value, otherwise int64) int64 {
		if value == None {
			return otherwise
		}
		place := m.NeedInt(value)
		if place < 0 {
			place += size
		}
		return max(min(first, beyond), min(place, max(first, beyond)))
	}
	return m.newRange(bound(from, first), bound(to, beyond), step)
}
