package python

import (
	"parlour/game/pykkari/internal/syntax"
)

// flow says where the program goes after a statement.
type flow uint8

const (
	onward flow = iota
	breaking
	continuing
	returning
)

func (m *Machine) execBlock(block []syntax.Statement) flow {
	held := len(m.held)
	for _, statement := range block {
		m.begin(statement.Start())
		next := m.exec(statement)
		m.release(held)
		if next != onward {
			return next
		}
	}
	return onward
}

func (m *Machine) exec(statement syntax.Statement) flow {
	switch statement := statement.(type) {
	case *syntax.Evaluate:
		m.warnIfUncalled(m.eval(statement.Value))
	case *syntax.Assign:
		value := m.eval(statement.Value)
		for _, target := range statement.Targets {
			m.assign(target, value)
		}
	case *syntax.Update:
		m.execUpdate(statement)
	case *syntax.If:
		return m.execIf(statement)
	case *syntax.While:
		return m.execWhile(statement)
	case *syntax.For:
		return m.execFor(statement)
	case *syntax.Break:
		return breaking
	case *syntax.Continue:
		return continuing
	case *syntax.Def:
		m.execDef(statement)
	case *syntax.Return:
		m.execReturn(statement)
		return returning
	case *syntax.Try:
		return m.execTry(statement)
	case *syntax.Raise:
		m.execRaise(statement)
	case *syntax.Import:
		m.execImport(statement)
	case *syntax.Pass, *syntax.Global:
	}
	return onward
}

// test evaluates a condition.
func (m *Machine) test(condition syntax.Expression) bool {
	held := len(m.held)
	isTrue := m.truth(m.eval(condition))
	m.release(held)
	return isTrue
}

func (m *Machine) execIf(statement *syntax.If) flow {
	for i, branch := range statement.Branches {
		if i > 0 {
			m.begin(branch.At)
		}
		if m.test(branch.Condition) {
			return m.execBlock(branch.Body)
		}
	}
	return m.execBlock(statement.Else)
}

func (m *Machine) execWhile(loop *syntax.While) flow {
	watch := loopWatch{held: len(m.held)}
	for m.test(loop.Condition) {
		next := m.execBlock(loop.Body)
		if next == breaking {
			return onward
		}
		if next == returning {
			return returning
		}
		m.begin(loop.At)
		m.checkProgress(&watch)
	}
	return m.execBlock(loop.Else)
}

func (m *Machine) execFor(loop *syntax.For) flow {
	value := m.eval(loop.Items)
	m.at = loop.At
	items := m.needSequence(value)
	for i := int64(0); i < items.size(); i++ { //nolint:intrange // the body may change the size of a list
		m.assign(loop.Target, items.item(m, i))
		next := m.execBlock(loop.Body)
		if next == breaking {
			return onward
		}
		if next == returning {
			return returning
		}
		m.begin(loop.At)
	}
	return m.execBlock(loop.Else)
}
