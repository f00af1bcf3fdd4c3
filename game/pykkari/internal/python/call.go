package python

import (
	"slices"
	"strings"

	"parlour/game"
	"parlour/game/pykkari/internal/syntax"
)

// function is a function that the program has defined.
type function struct {
	seen
	def      *syntax.Def
	defaults []Value
	// outer is the call in which it was defined, or nil.
	outer *frame
}

// frame is one call of a function.
type frame struct {
	seen
	function *function
	locals   []Value
	result   Value
}

// Builtin is a function that is written in Go.
type Builtin struct {
	// Name is what the function is called in Python.
	Name string
	// Least and Most bound the number of its arguments.
	Least, Most int
	// Do gives the result.
	Do func(m *Machine, arguments []Value) Value
	// options are the arguments that it takes by name. Do gets their values, or None, before the others.
	options []string
}

// Unlimited is the Most of a function that takes any number of arguments.
const Unlimited = 1 << 30

// method is a built-in function together with its first argument, as in text.upper.
type method struct {
	*Builtin
	receiver Value
}

func (*function) typeName() string { return "function" }
func (*Builtin) typeName() string  { return "function" }

func (m *Machine) frame() *frame { return m.frames[len(m.frames)-1] }

// locals returns the variables of the innermost call, if there is one.
func (m *Machine) locals() []Value {
	if len(m.frames) == 0 {
		return nil
	}
	return m.frame().locals
}

// leaveCalls forgets all calls but the first count.
func (m *Machine) leaveCalls(count int) {
	clear(m.frames[count:])
	m.frames = m.frames[:count]
}

func (m *Machine) execDef(def *syntax.Def) {
	m.allocate(objectSize + itemSize*len(def.Defaults))
	defined := &function{def: def, defaults: m.evalAll(def.Defaults)}
	if len(m.frames) > 0 {
		defined.outer = m.frame()
	}
	*m.variable(def.Name) = defined
}

func (m *Machine) execReturn(statement *syntax.Return) {
	result := None
	if statement.Value != nil {
		result = m.eval(statement.Value)
	}
	m.frame().result = result
}

func (m *Machine) evalCall(call *syntax.Call) Value {
	callee := m.eval(call.Function)
	arguments := m.evalAll(call.Arguments)
	m.at = call.At
	switch callee := callee.(type) {
	case *function:
		result := m.callFunction(callee, arguments, call.Names)
		m.at = call.At
		return result
	case *Builtin:
		return callee.Do(m, m.builtinArguments(callee, arguments, call.Names))
	case *method:
		arguments = m.builtinArguments(callee.Builtin, arguments, call.Names)
		return callee.Do(m, append([]Value{callee.receiver}, arguments...))
	case *class:
		if call.Names != nil {
			panic(m.refusalOf(callee.name + "(" + call.Names[0] + "=…)"))
		}
		return m.construct(callee, arguments)
	}
	panic(m.wrongType(game.Say("python.notCallable"), callee))
}

func (m *Machine) callFunction(callee *function, arguments []Value, names []string) Value {
	if len(m.frames) == MostCalls {
		panic(m.limit(game.Say("python.limit.calls").WithNumber("Limit", MostCalls)))
	}
	m.allocate(objectSize + itemSize*len(callee.def.Locals))
	call := &frame{function: callee, locals: make([]Value, len(callee.def.Locals))}
	m.bind(call, arguments, names)
	m.frames = append(m.frames, call)
	if m.execBlock(callee.def.Body) != returning {
		call.result = None
	}
	m.leaveCalls(len(m.frames) - 1)
	return call.result
}

// bind gives the parameters of a call their values. The last arguments have the names.
func (m *Machine) bind(call *frame, arguments []Value, names []string) {
	def := call.function.def
	parameters := def.Locals[:len(def.Parameters)]
	unnamed := len(arguments) - len(names)
	if unnamed > len(parameters) {
		panic(m.tooManyArguments(def.Name.Text, len(parameters)))
	}
	copy(call.locals, arguments[:unnamed])
	for i, name := range names {
		m.Spend(len(parameters))
		slot := slices.Index(parameters, name)
		if slot < 0 {
			panic(m.unknownArgument(def.Name.Text, name))
		}
		if call.locals[slot] != nil {
			panic(m.exception(typeError, game.Say("python.givenTwice").Quoting("Name", name)))
		}
		call.locals[slot] = arguments[unnamed+i]
	}
	required := len(parameters) - len(def.Defaults)
	for slot, name := range parameters {
		switch {
		case call.locals[slot] != nil:
		case slot >= required:
			call.locals[slot] = call.function.defaults[slot-required]
		default:
			cause := game.Say("python.missingArgument").Quoting("Function", def.Name.Text).Quoting("Name", name)
			panic(m.exception(typeError, cause))
		}
	}
}

// lackingOptions are the names of arguments that some of CPython's functions take, and Parlour's do not.
var lackingOptions = strings.Fields(`a b base code default encoding errors exp file key maxsplit mod ndigits number
	object sep seq start step stop text`)

// builtinArguments checks the arguments of a built-in function, and puts its options first.
func (m *Machine) builtinArguments(callee *Builtin, arguments []Value, names []string) []Value {
	unnamed := len(arguments) - len(names)
	options := slices.Repeat([]Value{None}, len(callee.options))
	for i, name := range names {
		option := slices.Index(callee.options, name)
		switch {
		case option >= 0:
			options[option] = arguments[unnamed+i]
		case slices.Contains(lackingOptions, name):
			panic(m.refusalOf(callee.Name + "(" + name + "=…)"))
		default:
			panic(m.unknownArgument(callee.Name, name))
		}
	}
	if unnamed > callee.Most {
		panic(m.tooManyArguments(callee.Name, callee.Most))
	}
	if unnamed < callee.Least {
		cause := game.Say("python.tooFewArguments").With("Function", callee.Name).WithNumber("Least", callee.Least)
		panic(m.exception(typeError, cause))
	}
	if len(options) == 0 {
		return arguments
	}
	return append(options, arguments[:unnamed]...)
}

func (m *Machine) tooManyArguments(function string, most int) *exception {
	cause := game.Say("python.tooManyArguments").WithNumber("Most", most)
	if most == 0 {
		cause = game.Say("python.noArguments")
	}
	return m.exception(typeError, cause.Quoting("Function", function))
}

func (m *Machine) unknownArgument(function, name string) *exception {
	cause := game.Say("python.unknownArgument").Quoting("Function", function).Quoting("Name", name)
	return m.exception(typeError, cause)
}
