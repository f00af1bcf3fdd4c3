package python

import (
	"fmt"
	"math"

	"parlour/game"
	"parlour/game/pykkari/internal/syntax"
)

// eval returns the value of an expression.
func (m *Machine) eval(expression syntax.Expression) Value {
	m.Spend(1)
	value := m.compute(expression)
	m.hold(value)
	return value
}

func (m *Machine) compute(expression syntax.Expression) Value {
	switch expression := expression.(type) {
	case *syntax.Name:
		return m.load(expression)
	case *syntax.Integer:
		return Int(expression.Value)
	case *syntax.Float:
		return Float(expression.Value)
	case *syntax.Boolean:
		return Bool(expression.Value)
	case *syntax.None:
		return None
	case *syntax.String:
		return m.NewStr(expression.Value)
	case *syntax.Formatted:
		return m.concatenate(m.evalAll(expression.Parts), "")
	case *syntax.Field:
		return m.evalField(expression)
	case *syntax.Sequence:
		m.allocate(objectSize + itemSize*len(expression.Items))
		return &list{items: m.evalAll(expression.Items), isTuple: !expression.IsList}
	case *syntax.Unary:
		return m.evalUnary(expression)
	case *syntax.Arithmetic:
		return m.evalArithmetic(expression)
	case *syntax.Comparison:
		return m.evalComparison(expression)
	case *syntax.Logic:
		return m.evalLogic(expression)
	case *syntax.Conditional:
		if m.test(expression.Condition) {
			return m.eval(expression.Then)
		}
		return m.eval(expression.Else)
	case *syntax.Call:
		return m.evalCall(expression)
	case *syntax.Attribute:
		owner := m.eval(expression.Owner)
		m.at = expression.NameAt
		return m.attribute(owner, expression.Name)
	case *syntax.Index:
		owner := m.eval(expression.Owner)
		index := m.eval(expression.Index)
		m.at = expression.At
		return m.getItem(owner, index)
	case *syntax.Slice:
		owner, cut := m.evalCut(expression)
		return owner.slice(m, cut)
	}
	panic(fmt.Sprintf("python: unknown expression %T", expression))
}

func (m *Machine) evalAll(expressions []syntax.Expression) []Value {
	values := make([]Value, len(expressions))
	for i, expression := range expressions {
		values[i] = m.eval(expression)
	}
	return values
}

func (m *Machine) evalUnary(unary *syntax.Unary) Value {
	if unary.Operator == "not" {
		return Bool(!m.test(unary.Operand))
	}
	operand := m.eval(unary.Operand)
	m.at = unary.At
	if unary.Operator == "-" {
		return m.negate(operand)
	}
	whole, isInt := asInt(operand)
	if isInt {
		return Int(whole)
	}
	return Float(m.needFloat(operand))
}

func (m *Machine) negate(value Value) Value {
	whole, isInt := asInt(value)
	if !isInt {
		return Float(-m.needFloat(value))
	}
	if whole == math.MinInt64 {
		panic(m.tooBig())
	}
	return Int(-whole)
}

func (m *Machine) tooBig() halt { return m.refusal(game.Say("python.feature.bigNumbers")) }

func (m *Machine) evalArithmetic(chain *syntax.Arithmetic) Value {
	held := len(m.held)
	result := m.eval(chain.First)
	for _, link := range chain.Links {
		operand := m.eval(link.Operand)
		m.at = link.At
		m.Spend(1)
		result = m.arithmetic(link.Operator, result, operand)
		m.release(held)
		m.hold(result)
	}
	return result
}

func (m *Machine) evalComparison(chain *syntax.Comparison) Value {
	left := m.eval(chain.First)
	for _, link := range chain.Links {
		right := m.eval(link.Operand)
		m.at = link.At
		m.Spend(1)
		if !m.compare(link.Operator, left, right) {
			return Bool(false)
		}
		left = right
	}
	return Bool(true)
}

// evalLogic returns the first operand that settles the matter, and does not evaluate the rest.
func (m *Machine) evalLogic(chain *syntax.Logic) Value {
	result := m.eval(chain.First)
	for _, link := range chain.Links {
		if m.truth(result) == (link.Operator == "or") {
			break
		}
		result = m.eval(link.Operand)
	}
	return result
}
