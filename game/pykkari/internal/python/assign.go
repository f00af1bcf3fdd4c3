package python

import (
	"slices"

	"parlour/game"
	"parlour/game/pykkari/internal/syntax"
)

func (m *Machine) assign(target syntax.Expression, value Value) {
	m.Spend(1)
	switch target := target.(type) {
	case *syntax.Name:
		*m.variable(target) = value
	case *syntax.Sequence:
		m.unpack(target, value)
	case *syntax.Index:
		owner := m.eval(target.Owner)
		index := m.eval(target.Index)
		m.at = target.At
		m.setItem(owner, index, value)
	case *syntax.Slice:
		m.setSlice(target, value)
	}
}

func (m *Machine) unpack(targets *syntax.Sequence, value Value) {
	m.at = targets.At
	count := m.needSequence(value).size()
	if count != int64(len(targets.Items)) {
		panic(m.wrongCount(len(targets.Items), count))
	}
	// The copy is safe from the assignments themselves.
	values := m.toList(value)
	m.hold(values)
	for i, target := range targets.Items {
		m.assign(target, values.items[i])
	}
}

func (m *Machine) wrongCount(wanted int, found int64) *exception {
	cause := game.Say("python.unpack").WithNumber("Wanted", wanted).WithNumber("Found", int(found))
	return m.exception(valueError, cause)
}

// changeable returns a list that is about to be changed.
func (m *Machine) changeable(value Value) *list {
	owner, isList := value.(*list)
	if !isList || owner.isTuple {
		panic(m.wrongType(game.Say("python.unchangeable"), value))
	}
	m.effects++
	return owner
}

func (m *Machine) setItem(owner, index, value Value) {
	items := m.changeable(owner).items
	items[m.place(index, int64(len(items)), "list assignment")] = value
}

func (m *Machine) setSlice(target *syntax.Slice, value Value) {
	whole, cut := m.evalCut(target)
	owner := m.changeable(whole)
	items := m.toList(value).items
	if cut.step == 1 {
		m.Spend(len(owner.items))
		owner.items = slices.Replace(owner.items, int(cut.start), int(cut.start+cut.length), items...)
		return
	}
	if int64(len(items)) != cut.length {
		panic(m.wrongCount(int(cut.length), int64(len(items))))
	}
	for i, item := range items {
		owner.items[cut.number(int64(i))] = item
	}
}

// execUpdate carries out += and its like, in which the target is evaluated only once.
func (m *Machine) execUpdate(update *syntax.Update) {
	switch target := update.Target.(type) {
	case *syntax.Name:
		value := m.updated(m.eval(target), update)
		*m.variable(target) = value
	case *syntax.Index:
		owner := m.eval(target.Owner)
		index := m.eval(target.Index)
		m.at = target.At
		m.setItem(owner, index, m.updated(m.getItem(owner, index), update))
	default:
		panic(m.refusalOf("[:] " + string(update.Operator) + "="))
	}
}

// updated returns the new value of an update's target. A list is changed in place.
func (m *Machine) updated(old Value, update *syntax.Update) Value {
	operand := m.eval(update.Value)
	m.at = update.At
	owner, isList := old.(*list)
	if !isList || owner.isTuple {
		return m.arithmetic(update.Operator, old, operand)
	}
	m.effects++
	if update.Operator == "+" {
		owner.items = append(owner.items, m.toList(operand).items...)
	} else {
		owner.items = m.arithmetic(update.Operator, old, operand).(*list).items
	}
	return owner
}
