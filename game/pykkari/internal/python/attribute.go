package python

import (
	"slices"
	"strings"

	"parlour/game"
)

// lacking stands for a name that CPython has and Parlour has not. To use it is refused.
type lacking struct{ name string }

func (lacking) typeName() string { return "lacking" }

func isLacking(value Value) bool {
	_, is := value.(lacking)
	return is
}

// supported returns a value, unless it is lacking.
func (m *Machine) supported(value Value) Value {
	missing, is := value.(lacking)
	if is {
		panic(m.refusalOf(missing.name))
	}
	return value
}

// members makes a table of functions, and of the lacking names that a text lists.
func members(lackingNames string, functions ...*Builtin) map[string]Value {
	table := map[string]Value{}
	for _, name := range strings.Fields(lackingNames) {
		table[name] = lacking{name}
	}
	for _, function := range functions {
		table[function.Name] = function
	}
	return table
}

var (
	numberAttributes = members(`as_integer_ratio bit_count bit_length conjugate denominator from_bytes fromhex hex
		imag is_integer numerator real to_bytes`)
	rangeAttributes     = members("count index start step stop")
	exceptionAttributes = members("add_note args code msg name obj path with_traceback")
)

func attributesOf(owner Value) map[string]Value {
	switch owner := owner.(type) {
	case *Module:
		return owner.members
	case *Str:
		return stringMethods
	case *list:
		if owner.isTuple {
			return tupleMethods
		}
		return listMethods
	case Int, Float, Bool:
		return numberAttributes
	case *numberRange:
		return rangeAttributes
	case *exception, *class:
		return exceptionAttributes
	}
	return nil
}

// builtinTypes are the built-in functions that are classes in CPython, and so have attributes.
var builtinTypes = []string{"int", "float", "str", "bool", "list", "range"}

// attribute returns owner.name.
func (m *Machine) attribute(owner Value, name string) Value {
	builtin, isBuiltin := owner.(*Builtin)
	if isBuiltin && slices.Contains(builtinTypes, builtin.Name) {
		panic(m.refusalOf(builtin.Name + "." + name))
	}
	if strings.HasPrefix(name, "__") {
		panic(m.refusalOf(name))
	}
	attributes := attributesOf(owner)
	value := attributes[name]
	module, isModule := owner.(*Module)
	switch {
	case value == nil && isModule:
		panic(m.noMember(attributeError, module, name))
	case value == nil:
		complaint := game.Say("python.noAttribute").With("Owner", owner.typeName())
		cause := m.suggest(complaint, name, supportedNames(attributes))
		panic(m.exception(attributeError, explainUncalled(cause, owner)))
	case isModule:
		return m.supported(value)
	}
	return &method{Builtin: m.supported(value).(*Builtin), receiver: owner}
}
