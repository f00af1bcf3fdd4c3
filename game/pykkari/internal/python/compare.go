package python

import (
	"cmp"
	"math"
	"math/big"
	"strings"

	"parlour/game"
	"parlour/game/pykkari/internal/syntax"
)

// compare applies one operator of a comparison.
func (m *Machine) compare(operator syntax.Operator, left, right Value) bool {
	switch operator {
	case "==", "!=":
		m.warnIfNeverEqual(left, right)
		return m.equal(left, right, 0) == (operator == "==")
	case "in", "not in":
		return m.contains(right, left) == (operator == "in")
	case "is", "is not":
		return m.identical(left, right) == (operator == "is")
	default:
		return m.ordered(operator, left, right, 0)
	}
}

// unordered is the order of two numbers of which one is NaN.
const unordered = 2

// orderOfNumbers returns -1, 0, 1 or unordered, if both values are numbers. It rounds neither.
func orderOfNumbers(left, right Value) (order int, areNumbers bool) {
	a, isLeftInt := asInt(left)
	b, isRightInt := asInt(right)
	if isLeftInt && isRightInt {
		return cmp.Compare(a, b), true
	}
	x, isLeftNumber := asFloat(left)
	y, isRightNumber := asFloat(right)
	switch {
	case !isLeftNumber || !isRightNumber:
		return 0, false
	case math.IsNaN(x) || math.IsNaN(y):
		return unordered, true
	case x == y && !fitsFloat(a):
		return new(big.Float).SetInt64(a).Cmp(big.NewFloat(y)), true
	case x == y && !fitsFloat(b):
		return big.NewFloat(x).Cmp(new(big.Float).SetInt64(b)), true
	}
	return cmp.Compare(x, y), true
}

func (m *Machine) orderOfTexts(left, right *Str) int {
	m.Spend(min(len(left.text), len(right.text)) / bytesCopiedPerUnit)
	return strings.Compare(left.text, right.text)
}

// equal is ==. The depth is how many lists the values lie in.
func (m *Machine) equal(left, right Value, depth int) bool {
	order, areNumbers := orderOfNumbers(left, right)
	if areNumbers {
		return order == 0
	}
	if left.typeName() != right.typeName() {
		return false
	}
	switch left := left.(type) {
	case *Str:
		return m.orderOfTexts(left, right.(*Str)) == 0
	case *list:
		other := right.(*list)
		return left.size() == other.size() && m.commonStart(left, other, depth) == len(left.items)
	case *numberRange:
		return left.equals(right.(*numberRange))
	case *method:
		other, isMethod := right.(*method)
		return isMethod && left.Builtin == other.Builtin && m.identical(left.receiver, other.receiver)
	}
	return left == right
}

// sameItem compares items of lists. There Python takes a thing to equal itself, even if it is NaN.
func (m *Machine) sameItem(left, right Value, depth int) bool {
	m.Spend(1)
	if isNaN(left) && isNaN(right) {
		panic(m.refusalOf("[nan] == [nan]"))
	}
	return left == right || m.equal(left, right, depth)
}

func isNaN(value Value) bool {
	number, isFloat := value.(Float)
	return isFloat && math.IsNaN(float64(number))
}

// commonStart counts the equal items with which two lists start.
func (m *Machine) commonStart(left, right *list, depth int) int {
	m.checkDepth(depth)
	shorter := min(len(left.items), len(right.items))
	for i := range shorter {
		if !m.sameItem(left.items[i], right.items[i], depth+1) {
			return i
		}
	}
	return shorter
}

// ordered is <, <=, > or >=.
func (m *Machine) ordered(operator syntax.Operator, left, right Value, depth int) bool {
	order, areNumbers := orderOfNumbers(left, right)
	if areNumbers {
		return satisfies(order, operator)
	}
	if isStr(left) && isStr(right) {
		return satisfies(m.orderOfTexts(left.(*Str), right.(*Str)), operator)
	}
	first, isList := left.(*list)
	if !isList || left.typeName() != right.typeName() {
		panic(m.wrongOperands(operator, left, right))
	}
	second := right.(*list)
	common := m.commonStart(first, second, depth)
	if common < len(first.items) && common < len(second.items) {
		return m.ordered(operator, first.items[common], second.items[common], depth+1)
	}
	return satisfies(cmp.Compare(first.size(), second.size()), operator)
}

func satisfies(order int, operator syntax.Operator) bool {
	switch order {
	case -1:
		return operator == "<" || operator == "<="
	case 0:
		return operator == "<=" || operator == ">="
	case 1:
		return operator == ">" || operator == ">="
	}
	return false
}

// contains is the operator in.
func (m *Machine) contains(container, wanted Value) bool {
	if isStr(container) {
		return strings.Contains(m.NeedText(container), m.NeedText(wanted))
	}
	numbers, isRange := container.(*numberRange)
	whole, isInt := asInt(wanted)
	if isRange && isInt {
		return numbers.has(whole)
	}
	items := m.needSequence(container)
	return m.find(items, wanted, 0, items.size()) >= 0
}

// find returns the first place of a value between two others, or -1.
func (m *Machine) find(items sequence, wanted Value, from, to int64) int64 {
	for i := from; i < to; i++ {
		if m.sameItem(items.item(m, i), wanted, 0) {
			return i
		}
	}
	return -1
}

// identical is the operator is. Whether two equal numbers, strings or tuples are one object depends on how CPython
// happens to store them, so that question is refused. Only the small whole numbers are known to exist once.
func (m *Machine) identical(left, right Value) bool {
	const leastShared, mostShared = -5, 256
	if left.typeName() != right.typeName() {
		return false
	}
	isUncertain := false
	switch value := left.(type) {
	case Int:
		isUncertain = left == right && (value < leastShared || value > mostShared)
	case Float:
		isUncertain = left == right || isNaN(left) && isNaN(right)
	case *Str:
		isUncertain = left != right && m.equal(left, right, 0)
	case *list:
		isUncertain = value.isTuple && left != right && m.equal(left, right, 0)
	}
	if isUncertain {
		panic(m.refusal(game.Say("python.feature.identity")))
	}
	return left == right
}
