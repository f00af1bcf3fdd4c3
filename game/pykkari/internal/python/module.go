package python

import (
	"slices"

	"parlour/game"
	"parlour/game/pykkari/internal/syntax"
)

// Module is something that a program can import.
type Module struct {
	name    string
	members map[string]Value
}

// NewModule makes a module of functions.
func NewModule(name string, functions ...*Builtin) *Module {
	return &Module{name: name, members: members("", functions...)}
}

func (*Module) typeName() string { return "module" }

// has reports whether a module has a member that can be used.
func (module *Module) has(name string) bool {
	return module.members[name] != nil && !isLacking(module.members[name])
}

func (m *Machine) modules() []*Module {
	return append(slices.Clip(m.host.Modules), mathModule, randomModule, timeModule)
}

// module finds a module. Any other may be installed where CPython runs, so it is refused and not called a mistake.
func (m *Machine) module(name string) *Module {
	var names []string
	for _, module := range m.modules() {
		if module.name == name {
			return module
		}
		names = append(names, module.name)
	}
	feature := game.Verbatim("import " + name)
	nearest := syntax.Nearest(name, names)
	if nearest != "" {
		feature = game.Say("python.feature.module").Quoting("Name", name).With("Nearest", nearest)
	}
	panic(m.refusal(feature))
}

func (m *Machine) noMember(kind *class, module *Module, name string) *exception {
	complaint := game.Say("python.noAttribute").With("Owner", module.name)
	return m.exception(kind, m.suggest(complaint, name, supportedNames(module.members)))
}

func (m *Machine) execImport(statement *syntax.Import) {
	m.Spend(slowWork / 4 * (1 + len(statement.Items)))
	if statement.Module == "" {
		for _, item := range statement.Items {
			*m.variable(item.As) = m.module(item.Name)
		}
		return
	}
	module := m.module(statement.Module)
	if statement.Items == nil {
		m.importAll(module)
	}
	for _, item := range statement.Items {
		member := module.members[item.Name]
		if member == nil {
			panic(m.noMember(importError, module, item.Name))
		}
		*m.variable(item.As) = m.supported(member)
	}
}

// importAll is import *. Only the names that the program mentions have slots, and only they can matter.
func (m *Machine) importAll(module *Module) {
	m.Spend(len(m.globals))
	for slot, name := range m.program.Globals {
		if module.members[name] != nil {
			m.globals[slot] = module.members[name]
		}
	}
	if !slices.Contains(m.starred, module) {
		m.starred = append(m.starred, module)
	}
}
