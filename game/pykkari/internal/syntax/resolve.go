package syntax

import (
	"parlour/game"
	"parlour/game/pykkari/internal/fault"
)

// mostLoops is how many loops CPython allows inside each other.
const mostLoops = 20

// scope holds the variables of a function, or the global ones.
type scope struct {
	// outer is the scope round a function, and nil for the global scope.
	outer *scope
	names []string
	slots map[string]int
	// mentioned holds the names met so far, and declared those of them that a global statement names.
	mentioned, declared map[string]bool
	// loops counts the loops that are open.
	loops int
}

func newScope(outer *scope) *scope {
	return &scope{outer: outer, slots: map[string]int{}, mentioned: map[string]bool{}, declared: map[string]bool{}}
}

// slotOf returns the slot of a variable, and makes one if the variable is new.
func (s *scope) slotOf(name string) int {
	slot, exists := s.slots[name]
	if !exists {
		slot = len(s.names)
		s.slots[name] = slot
		s.names = append(s.names, name)
	}
	return slot
}

// mention is a name in the scope where it stands.
type mention struct {
	name  *Name
	scope *scope
}

// resolver finds the variable behind each name. As in Python, a name belongs to a function if the function assigns
// to it anywhere, so the names are first collected, and bound only when all assignments are known.
type resolver struct {
	scope    *scope
	mentions []mention
}

func resolve(body []Statement) *Program {
	globals := newScope(nil)
	r := resolver{scope: globals}
	r.block(body)
	for _, found := range r.mentions {
		found.bind(globals)
	}
	return &Program{Body: body, Globals: globals.names}
}

func (m mention) bind(globals *scope) {
	text := m.name.Text
	for owner := m.scope; owner != globals && !owner.declared[text]; owner = owner.outer {
		slot, isLocal := owner.slots[text]
		if isLocal {
			m.name.Slot = slot
			return
		}
		m.name.Outward++
	}
	m.name.Global = true
	m.name.Slot = globals.slotOf(text)
}

func (r *resolver) block(body []Statement) {
	for _, statement := range body {
		r.statement(statement)
	}
}

func (r *resolver) statement(statement Statement) {
	switch statement := statement.(type) {
	case *Evaluate:
		r.read(statement.Value)
	case *Assign:
		r.write(statement.Targets...)
		r.read(statement.Value)
	case *Update:
		r.write(statement.Target)
		r.read(statement.Value)
	case *If:
		for _, branch := range statement.Branches {
			r.read(branch.Condition)
			r.block(branch.Body)
		}
		r.block(statement.Else)
	case *While:
		r.read(statement.Condition)
		r.loop(statement.At, statement.Body)
		r.block(statement.Else)
	case *For:
		r.write(statement.Target)
		r.read(statement.Items)
		r.loop(statement.At, statement.Body)
		r.block(statement.Else)
	case *Break:
		r.needLoop(statement.At, "break")
	case *Continue:
		r.needLoop(statement.At, "continue")
	case *Def:
		r.function(statement)
	case *Return:
		if r.scope.outer == nil {
			panic(mistake(statement.At, game.Say("python.outsideFunction")))
		}
		r.read(statement.Value)
	case *Global:
		r.declare(statement.Names)
	case *Try:
		r.try(statement)
	case *Raise:
		r.read(statement.Value)
	case *Import:
		if statement.Items == nil && r.scope.outer != nil {
			panic(mistake(statement.At, game.Say("python.importInFunction")))
		}
		for _, item := range statement.Items {
			r.write(item.As)
		}
	}
}

func (r *resolver) loop(at fault.Position, body []Statement) {
	if r.scope.loops == mostLoops {
		panic(mistake(at, game.Say("python.limit.nesting").WithNumber("Limit", mostLoops)))
	}
	r.scope.loops++
	r.block(body)
	r.scope.loops--
}

func (r *resolver) needLoop(at fault.Position, keyword string) {
	if r.scope.loops == 0 {
		panic(mistake(at, game.Say("python.outsideLoop").With("Name", keyword)))
	}
}

func (r *resolver) function(def *Def) {
	r.read(def.Defaults...)
	r.write(def.Name)
	r.scope = newScope(r.scope)
	for _, parameter := range def.Parameters {
		if r.scope.mentioned[parameter.Text] {
			panic(mistake(parameter.At, game.Say("python.givenTwice").Quoting("Name", parameter.Text)))
		}
		r.write(parameter)
	}
	r.block(def.Body)
	def.Locals = r.scope.names
	r.scope = r.scope.outer
}

func (r *resolver) declare(names []*Name) {
	for _, name := range names {
		if r.scope.mentioned[name.Text] {
			panic(mistake(name.At, game.Say("python.lateGlobal").Quoting("Name", name.Text)))
		}
		r.scope.declared[name.Text] = true
	}
}

func (r *resolver) try(try *Try) {
	r.block(try.Body)
	for _, handler := range try.Handlers {
		r.read(handler.Class)
		if handler.Name != nil {
			r.write(handler.Name)
		}
		r.block(handler.Body)
	}
	r.block(try.Else)
	r.block(try.Finally)
}

// read notes the names in some expressions.
func (r *resolver) read(expressions ...Expression) {
	for _, expression := range expressions {
		name, isName := expression.(*Name)
		if isName {
			r.scope.mentioned[name.Text] = true
			r.mentions = append(r.mentions, mention{name, r.scope})
		}
		r.read(partsOf(expression)...)
	}
}

// write notes the names in the targets of an assignment.
func (r *resolver) write(targets ...Expression) {
	for _, target := range targets {
		switch target := target.(type) {
		case *Name:
			if !r.scope.declared[target.Text] {
				r.scope.slotOf(target.Text)
			}
			r.read(target)
		case *Sequence:
			r.write(target.Items...)
		default:
			r.read(target)
		}
	}
}
