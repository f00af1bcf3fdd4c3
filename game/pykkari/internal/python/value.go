package python

import (
	"unicode/utf8"

	"parlour/game"
)

// Value is anything that a variable can hold. A nil Value is a variable that has none.
type Value interface {
	// typeName is the name of the value's type in Python.
	typeName() string
}

// Int is a whole number.
type Int int64

// Float is a number with a fraction.
type Float float64

// Bool is True or False. It also counts as 1 or 0.
type Bool bool

type noneType struct{}

// None is the result of a function that returns nothing.
var None Value = noneType{}

// Str is a string.
type Str struct {
	seen
	text string
	// length counts characters.
	length int
	// runes is filled in when a string that is not ASCII is first indexed.
	runes []rune
}

// list is a list or a tuple. The two differ only in that a tuple cannot be changed.
type list struct {
	seen
	items   []Value
	isTuple bool
}

// numberRange is what range() returns.
type numberRange struct{ start, stop, step, length int64 }

func (Int) typeName() string          { return "int" }
func (Float) typeName() string        { return "float" }
func (Bool) typeName() string         { return "bool" }
func (noneType) typeName() string     { return "None" }
func (*Str) typeName() string         { return "str" }
func (*numberRange) typeName() string { return "range" }

func (l *list) typeName() string {
	if l.isTuple {
		return "tuple"
	}
	return "list"
}

// String returns the text itself.
func (s *Str) String() string { return s.text }

// NewStr makes a string.
func (m *Machine) NewStr(text string) *Str {
	const bytesCountedPerUnit = 8
	m.allocate(objectSize + len(text))
	m.Spend(len(text) / bytesCountedPerUnit)
	return &Str{text: text, length: utf8.RuneCountInString(text)}
}

// newList makes an empty list or tuple with room for some items.
func (m *Machine) newList(room int64, isTuple bool) *list {
	m.allocate(objectSize)
	m.allocateMany(room, itemSize)
	m.Spend(int(room))
	return &list{items: make([]Value, 0, room), isTuple: isTuple}
}

// truth tells whether a value counts as true.
func (m *Machine) truth(value Value) bool {
	switch value := value.(type) {
	case Bool:
		return bool(value)
	case Int:
		return value != 0
	case Float:
		return value != 0
	case noneType:
		return false
	case sequence:
		return value.size() > 0
	}
	m.warnIfUncalled(value)
	return true
}

// asInt returns the whole number that a value is, if it is one.
func asInt(value Value) (int64, bool) {
	switch value := value.(type) {
	case Int:
		return int64(value), true
	case Bool:
		if value {
			return 1, true
		}
		return 0, true
	}
	return 0, false
}

// asFloat returns the number that a value is, if it is one.
func asFloat(value Value) (float64, bool) {
	number, isFloat := value.(Float)
	if isFloat {
		return float64(number), true
	}
	whole, isInt := asInt(value)
	return float64(whole), isInt
}

func isNumber(value Value) bool {
	_, is := asFloat(value)
	return is
}

func isStr(value Value) bool {
	_, is := value.(*Str)
	return is
}

// NeedInt returns a value that must be a whole number.
func (m *Machine) NeedInt(value Value) int64 {
	whole, isInt := asInt(value)
	if !isInt {
		panic(m.wrongType(game.Say("python.needInt"), value))
	}
	return whole
}

func (m *Machine) needFloat(value Value) float64 {
	number, is := asFloat(value)
	if !is {
		panic(m.wrongType(game.Say("python.needNumber"), value))
	}
	return number
}

// NeedText returns a value that must be a string, and counts the work of reading it.
func (m *Machine) NeedText(value Value) string {
	const bytesReadPerUnit = 2
	text, is := value.(*Str)
	if !is {
		panic(m.wrongType(game.Say("python.needText"), value))
	}
	m.Spend(len(text.text) / bytesReadPerUnit)
	return text.text
}

// optional returns an argument, or nil if it is absent or None.
func optional(arguments []Value, index int) Value {
	if index >= len(arguments) || arguments[index] == None {
		return nil
	}
	return arguments[index]
}
