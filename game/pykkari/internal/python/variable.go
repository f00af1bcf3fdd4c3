package python

import (
	"maps"
	"slices"

	"parlour/game"
	"parlour/game/pykkari/internal/syntax"
)

// variable returns where a name's value is kept.
func (m *Machine) variable(name *syntax.Name) *Value {
	if name.Global {
		return &m.globals[name.Slot]
	}
	owner := m.frame()
	for range name.Outward {
		owner = owner.function.outer
	}
	return &owner.locals[name.Slot]
}

// load returns a name's value.
func (m *Machine) load(name *syntax.Name) Value {
	m.at = name.At
	value := *m.variable(name)
	if value == nil && name.Global {
		value = builtins[name.Text]
	}
	if value == nil && name.Text == "__name__" {
		value = m.NewStr("__main__")
	}
	if value == nil {
		panic(m.undefined(name))
	}
	return m.supported(value)
}

// undefined explains a name that has no value.
func (m *Machine) undefined(name *syntax.Name) *exception {
	if !name.Global {
		kind := unboundLocalError
		if name.Outward > 0 {
			kind = nameError
		}
		return m.exception(kind, game.Say("python.unassigned").Quoting("Name", name.Text))
	}
	return m.worded(nameError, m.explainUnknown(name.Text), "name '"+name.Text+"' is not defined")
}

func (m *Machine) explainUnknown(name string) game.Message {
	for _, module := range m.modules() {
		if name == module.name {
			return game.Say("python.notImported").With("Name", name).With("Import", "import "+name)
		}
		if module.has(name) && len(name) > 1 {
			return game.Say("python.notImported").With("Name", name).With("Import", "from "+module.name+" import *")
		}
	}
	return m.suggest(game.Say("python.unknownName"), name, m.knownNames())
}

// suggest completes a complaint about a name, or offers the nearest right one in its place.
func (m *Machine) suggest(complaint game.Message, name string, known []string) game.Message {
	m.Spend(len(known) * (slowWork + min(len(name), slowWork)*4))
	nearest := syntax.Nearest(name, known)
	if nearest != "" {
		complaint = game.Say("python.misspelt").With("Nearest", nearest)
	}
	return complaint.Quoting("Name", name)
}

// knownNames lists the names that have a value, the program's own first.
func (m *Machine) knownNames() []string {
	var names []string
	for name := range m.assigned {
		names = append(names, name.text)
	}
	for _, module := range m.starred {
		names = append(names, supportedNames(module.members)...)
	}
	names = append(names, "True", "False", "None")
	return append(names, supportedNames(builtins)...)
}

func supportedNames(members map[string]Value) []string {
	names := slices.Sorted(maps.Keys(members))
	return slices.DeleteFunc(names, func(name string) bool { return isLacking(members[name]) })
}

// scopedName is the name of a global variable or of one in the innermost call.
type scopedName struct {
	text    string
	isLocal bool
}

// assigned yields the variables that have a value: those of the innermost call, and then the global ones.
func (m *Machine) assigned(yield func(scopedName, Value) bool) {
	for slot, value := range m.locals() {
		if value != nil && !yield(scopedName{m.frame().function.def.Locals[slot], true}, value) {
			return
		}
	}
	for slot, value := range m.globals {
		if value != nil && !yield(scopedName{m.program.Globals[slot], false}, value) {
			return
		}
	}
}

// Variable is a variable as a pupil is shown it.
type Variable struct {
	Name string
	// Value is as Python would write it, cut short if it is long.
	Value string
	// Function names the function that the variable belongs to. It is empty for a global variable.
	Function string
}

// MostVariables is how many variables are shown.
const MostVariables = 40

// Variables lists the variables of the innermost call, and then the global ones, without functions and modules.
func (m *Machine) Variables() []Variable {
	var variables []Variable
	for name, value := range m.assigned {
		if !isData(value) {
			continue
		}
		variable := Variable{Name: name.text, Value: preview(value)}
		if name.isLocal {
			variable.Function = m.frame().function.def.Name.Text
		}
		variables = append(variables, variable)
		if len(variables) == MostVariables {
			break
		}
	}
	return variables
}

func isData(value Value) bool {
	switch value.(type) {
	case Int, Float, Bool, noneType, sequence, *exception:
		return true
	}
	return false
}
