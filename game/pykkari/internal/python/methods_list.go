package python

import (
	"slices"

	"parlour/game"
)

var (
	indexMethod = &Builtin{Name: "index", Least: 1, Most: 3, Do: listIndex}
	countMethod = &Builtin{Name: "count", Least: 1, Most: 1, Do: listCount}

	tupleMethods = members("", indexMethod, countMethod)
	listMethods  = members("clear copy extend insert remove reverse sort", indexMethod, countMethod,
		&Builtin{Name: "append", Least: 1, Most: 1, Do: listAppend},
		&Builtin{Name: "pop", Most: 1, Do: listPop},
	)
)

func (m *Machine) appendTo(owner *list, value Value) {
	m.allocate(itemSize)
	owner.items = append(owner.items, value)
}

func listAppend(m *Machine, arguments []Value) Value {
	m.appendTo(m.changeable(arguments[0]), arguments[1])
	return None
}

func listPop(m *Machine, arguments []Value) Value {
	const itemsMovedPerUnit = 16
	owner := m.changeable(arguments[0])
	index := int64(-1)
	if len(arguments) > 1 {
		index = m.NeedInt(arguments[1])
	}
	if len(owner.items) == 0 {
		panic(m.worded(indexError, game.Say("python.empty"), "pop from empty list"))
	}
	place := int(m.place(Int(index), owner.size(), "pop"))
	item := owner.items[place]
	m.Spend((len(owner.items) - place) / itemsMovedPerUnit)
	owner.items = slices.Delete(owner.items, place, place+1)
	return item
}

func listIndex(m *Machine, arguments []Value) Value {
	owner := arguments[0].(*list)
	bounds := []Value{None, None}
	for i, bound := range arguments[2:] {
		bounds[i] = Int(m.NeedInt(bound))
	}
	places := m.cut(owner.size(), bounds[0], bounds[1], None)
	place := m.find(owner, arguments[1], places.start, places.stop)
	if place >= 0 {
		return Int(place)
	}
	cause := game.Say("python.notInList").With("Text", preview(arguments[1]))
	if owner.isTuple || !isNumber(arguments[1]) && !isStr(arguments[1]) {
		panic(m.exception(valueError, cause))
	}
	panic(m.worded(valueError, cause, m.repr(arguments[1])+" is not in list"))
}

func listCount(m *Machine, arguments []Value) Value {
	var count Int
	for _, item := range arguments[0].(*list).items {
		if m.sameItem(item, arguments[1], 0) {
			count++
		}
	}
	return count
}
