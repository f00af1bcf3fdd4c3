package python

import (
	"errors"
	"io"
	"math"

	"parlour/game"
	"parlour/game/pykkari/internal/syntax"
)

// builtins are the names that every program has. They are filled in by init, as the functions refer back to them.
var builtins map[string]Value

// lackingBuiltins are the other names that CPython has.
const lackingBuiltins = `aiter all anext any ascii bin breakpoint bytearray bytes callable chr classmethod compile
	complex copyright credits delattr dict dir divmod enumerate eval exec filter format frozenset getattr globals
	hasattr hash help hex id isinstance issubclass iter license locals map memoryview next object oct open ord
	property repr reversed set setattr slice sorted staticmethod super tuple type vars zip Ellipsis NotImplemented
	__build_class__ __builtins__ __debug__ __doc__ __file__ __import__ __loader__ __package__ __spec__
	BaseExceptionGroup BlockingIOError BrokenPipeError BufferError BytesWarning ChildProcessError
	ConnectionAbortedError ConnectionError ConnectionRefusedError ConnectionResetError DeprecationWarning
	EncodingWarning EnvironmentError ExceptionGroup FileExistsError FileNotFoundError FloatingPointError FutureWarning
	GeneratorExit IOError ImportWarning IndentationError InterruptedError IsADirectoryError MemoryError
	ModuleNotFoundError NotADirectoryError OSError PendingDeprecationWarning PermissionError ProcessLookupError
	RecursionError ReferenceError ResourceWarning RuntimeWarning StopAsyncIteration StopIteration SyntaxError
	SyntaxWarning SystemError TabError TimeoutError UnicodeDecodeError UnicodeEncodeError UnicodeError
	UnicodeTranslateError UnicodeWarning UserWarning Warning`

func init() {
	builtins = members(lackingBuiltins,
		&Builtin{Name: "print", Most: Unlimited, Do: builtinPrint, options: []string{"sep", "end", "flush"}},
		&Builtin{Name: "input", Most: 1, Do: builtinInput},
		&Builtin{Name: "int", Most: 2, Do: builtinInt},
		&Builtin{Name: "float", Most: 1, Do: builtinFloat},
		&Builtin{Name: "str", Most: 1, Do: builtinStr},
		&Builtin{Name: "bool", Most: 1, Do: builtinBool},
		&Builtin{Name: "list", Most: 1, Do: builtinList},
		&Builtin{Name: "len", Least: 1, Most: 1, Do: builtinLen},
		&Builtin{Name: "range", Least: 1, Most: 3, Do: builtinRange},
		&Builtin{Name: "abs", Least: 1, Most: 1, Do: builtinAbs},
		&Builtin{Name: "round", Least: 1, Most: 2, Do: builtinRound},
		&Builtin{Name: "pow", Least: 2, Most: 3, Do: builtinPow},
		&Builtin{Name: "min", Least: 1, Most: Unlimited, Do: extreme("<")},
		&Builtin{Name: "max", Least: 1, Most: Unlimited, Do: extreme(">")},
		&Builtin{Name: "sum", Least: 1, Most: 2, Do: builtinSum},
		&Builtin{Name: "exit", Most: 1, Do: builtinExit},
		&Builtin{Name: "quit", Most: 1, Do: builtinExit},
	)
	for _, kind := range classes {
		builtins[kind.name] = kind
	}
}

func builtinPrint(m *Machine, arguments []Value) Value {
	separator := " "
	if arguments[0] != None {
		separator = m.NeedText(arguments[0])
	}
	end := "\n"
	if arguments[1] != None {
		end = m.NeedText(arguments[1])
	}
	const options = 3
	for i, value := range arguments[options:] {
		if i > 0 {
			m.write(separator)
		}
		m.write(m.str(value))
	}
	m.write(end)
	return None
}

func builtinInput(m *Machine, arguments []Value) Value {
	if len(arguments) > 0 {
		m.write(m.str(arguments[0]))
	}
	line, err := m.host.Input()
	if errors.Is(err, io.EOF) {
		panic(m.worded(eofError, game.Say("python.noInput"), "EOF when reading a line"))
	}
	if err != nil {
		m.Halt(err)
	}
	m.effects++
	return m.NewStr(line)
}

func builtinStr(m *Machine, arguments []Value) Value {
	if len(arguments) == 0 {
		return m.NewStr("")
	}
	return m.NewStr(m.str(arguments[0]))
}

func builtinBool(m *Machine, arguments []Value) Value {
	return Bool(len(arguments) > 0 && m.truth(arguments[0]))
}

func builtinList(m *Machine, arguments []Value) Value {
	if len(arguments) == 0 {
		return m.newList(0, false)
	}
	return m.toList(arguments[0])
}

func builtinLen(m *Machine, arguments []Value) Value { return Int(m.needSequence(arguments[0]).size()) }

func builtinAbs(m *Machine, arguments []Value) Value {
	whole, isInt := asInt(arguments[0])
	switch {
	case !isInt:
		return Float(math.Abs(m.needFloat(arguments[0])))
	case whole < 0:
		return m.negate(Int(whole))
	}
	return Int(whole)
}

func builtinPow(m *Machine, arguments []Value) Value {
	if optional(arguments, 2) != nil {
		panic(m.refusalOf("pow(…, …, …)"))
	}
	return m.arithmetic("**", arguments[0], arguments[1])
}

// extreme returns min or max: the function that finds the first item which no other beats.
func extreme(beats syntax.Operator) func(*Machine, []Value) Value {
	return func(m *Machine, arguments []Value) Value {
		var items sequence = &list{items: arguments}
		if len(arguments) == 1 {
			items = m.needSequence(arguments[0])
		}
		if items.size() == 0 {
			panic(m.exception(valueError, game.Say("python.empty")))
		}
		best := items.item(m, 0)
		for i := int64(1); i < items.size(); i++ {
			m.Spend(2)
			item := items.item(m, i)
			if m.ordered(beats, item, best, 0) {
				best = item
			}
		}
		return best
	}
}

func builtinSum(m *Machine, arguments []Value) Value {
	items := m.needSequence(arguments[0])
	var total Value = Int(0)
	if len(arguments) > 1 {
		total = arguments[1]
	}
	if isStr(total) {
		panic(m.wrongType(game.Say("python.needNumber"), total))
	}
	for i := range items.size() {
		m.Spend(2)
		total = m.arithmetic("+", total, items.item(m, i))
	}
	return total
}

func builtinExit(m *Machine, arguments []Value) Value {
	leaving := m.construct(systemExit, arguments)
	leaving.isWordless = optional(arguments, 0) == nil // it prints differently in a shell and in a script
	panic(leaving)
}
