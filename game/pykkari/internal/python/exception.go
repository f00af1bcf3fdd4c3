package python

import (
	"parlour/game"
	"parlour/game/pykkari/internal/fault"
	"parlour/game/pykkari/internal/syntax"
)

// class is a kind of exception.
type class struct {
	name   string
	parent *class
}

var (
	baseException     = &class{name: "BaseException"}
	systemExit        = &class{"SystemExit", baseException}
	anyException      = &class{"Exception", baseException}
	arithmeticError   = &class{"ArithmeticError", anyException}
	zeroDivisionError = &class{"ZeroDivisionError", arithmeticError}
	overflowError     = &class{"OverflowError", arithmeticError}
	lookupError       = &class{"LookupError", anyException}
	indexError        = &class{"IndexError", lookupError}
	nameError         = &class{"NameError", anyException}
	unboundLocalError = &class{"UnboundLocalError", nameError}
	attributeError    = &class{"AttributeError", anyException}
	eofError          = &class{"EOFError", anyException}
	importError       = &class{"ImportError", anyException}
	runtimeError      = &class{"RuntimeError", anyException}
	typeError         = &class{"TypeError", anyException}
	valueError        = &class{"ValueError", anyException}

	classes = []*class{
		baseException, systemExit, anyException, arithmeticError, zeroDivisionError, overflowError, lookupError,
		indexError, nameError, unboundLocalError, attributeError, eofError, importError, runtimeError, typeError,
		valueError, {"KeyboardInterrupt", baseException}, {"AssertionError", anyException},
		{"KeyError", lookupError}, {"NotImplementedError", runtimeError},
	}
)

func (*class) typeName() string { return "type" }

func (c *class) isKindOf(other *class) bool {
	return c == other || c.parent != nil && c.parent.isKindOf(other)
}

// exception is an error that a program can catch.
type exception struct {
	class *class
	// at and cause are what the pupil is told if the program does not catch it.
	at    fault.Position
	cause game.Message
	// argument is what CPython would give the exception, and so what a program can print. It may be nil.
	argument Value
	// isWordless marks an exception for which CPython's words are not known, so that printing it is refused.
	isWordless bool
}

func (e *exception) typeName() string { return e.class.name }

// exception returns an exception to panic with.
func (m *Machine) exception(kind *class, cause game.Message) *exception {
	m.Spend(slowWork)
	return &exception{class: kind, at: m.at, cause: cause, isWordless: true}
}

// worded returns an exception to panic with, that has CPython's words as well.
func (m *Machine) worded(kind *class, cause game.Message, words string) *exception {
	result := m.exception(kind, cause)
	result.argument = m.NewStr(words)
	result.isWordless = false
	return result
}

// Raise raises a plain Exception. The words are what a program that catches it can print.
func (m *Machine) Raise(cause game.Message, words string) {
	panic(m.worded(anyException, cause, words))
}

// wrongType returns a TypeError whose cause has a blank for the type of a value.
func (m *Machine) wrongType(cause game.Message, value Value) *exception {
	return m.exception(typeError, explainUncalled(cause.With("Type", value.typeName()), value))
}

func (m *Machine) construct(kind *class, arguments []Value) *exception {
	if len(arguments) > 1 {
		panic(m.refusalOf(kind.name + "(…, …)"))
	}
	m.allocate(2 * objectSize)
	result := &exception{class: kind}
	if len(arguments) == 1 {
		result.argument = arguments[0]
	}
	return result
}

func (m *Machine) execRaise(raise *syntax.Raise) {
	if raise.Value == nil && m.handling != nil {
		panic(m.handling)
	}
	if raise.Value == nil {
		panic(m.worded(runtimeError, game.Say("python.nothingToRaise"), "No active exception to reraise"))
	}
	value := m.eval(raise.Value)
	m.at = raise.At
	kind, isClass := value.(*class)
	if isClass {
		value = m.construct(kind, nil)
	}
	raised, isException := value.(*exception)
	if !isException {
		panic(m.wrongType(game.Say("python.needException"), value))
	}
	// An exception that is raised again keeps the place where it first arose.
	if raised.cause.Empty() {
		raised.at = raise.At
		raised.cause = game.Say("python.raised").With("Text", preview(raised))
	}
	m.Spend(slowWork)
	panic(raised)
}

// attempt does some work, and returns the exception that ended it, if one did.
func (m *Machine) attempt(work func() flow) (flow, *exception) {
	calls := len(m.frames)
	handling := m.handling
	var next flow
	thrown := recovered(func() { next = work() })
	raised, isException := thrown.(*exception)
	if thrown != nil && !isException {
		panic(thrown)
	}
	m.leaveCalls(calls)
	m.handling = handling
	return next, raised
}

// recovered runs some work, and returns what it panicked with.
func recovered(work func()) (thrown any) {
	defer func() { thrown = recover() }()
	work()
	return nil
}

func (m *Machine) execTry(try *syntax.Try) flow {
	if try.Finally == nil {
		return m.execHandled(try)
	}
	next, raised := m.attempt(func() flow { return m.execHandled(try) })
	outer := m.handling
	if raised != nil {
		m.hold(raised)
		m.handling = raised
	}
	last := m.execFinally(try.Finally)
	m.handling = outer
	if last != onward {
		return last
	}
	if raised != nil {
		panic(raised)
	}
	return next
}

// execFinally keeps the result of a return that is on its way out, unless the block returns another.
func (m *Machine) execFinally(block []syntax.Statement) flow {
	if len(m.frames) == 0 {
		return m.execBlock(block)
	}
	result := m.frame().result
	m.hold(result)
	next := m.execBlock(block)
	if next != returning {
		m.frame().result = result
	}
	return next
}

// execHandled carries out a try without its finally.
func (m *Machine) execHandled(try *syntax.Try) flow {
	next, raised := m.attempt(func() flow { return m.execBlock(try.Body) })
	if raised == nil && next == onward {
		return m.execBlock(try.Else)
	}
	if raised == nil {
		return next
	}
	m.hold(raised)
	for _, handler := range try.Handlers {
		m.begin(handler.At)
		if handler.Class == nil || m.catches(m.eval(handler.Class), raised) {
			return m.execHandler(handler, raised)
		}
	}
	panic(raised)
}

// catches reports whether an exception is of a class, or of any in a tuple.
func (m *Machine) catches(wanted Value, raised *exception) bool {
	choices := []Value{wanted}
	tuple, isList := wanted.(*list)
	if isList && tuple.isTuple {
		choices = tuple.items
	}
	m.Spend(len(choices))
	matches := false
	for _, choice := range choices {
		kind, isClass := choice.(*class)
		if !isClass {
			panic(m.wrongType(game.Say("python.needException"), choice))
		}
		matches = matches || raised.class.isKindOf(kind)
	}
	return matches
}

func (m *Machine) execHandler(handler syntax.Handler, raised *exception) flow {
	if handler.Name != nil {
		*m.variable(handler.Name) = raised
	}
	next, failure := m.attempt(func() flow {
		m.handling = raised
		return m.execBlock(handler.Body)
	})
	if handler.Name != nil {
		*m.variable(handler.Name) = nil // Python forgets the name, however the block ends
	}
	if failure != nil {
		panic(failure)
	}
	return next
}
