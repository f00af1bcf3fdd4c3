package syntax

import (
	"slices"

	"parlour/game"
	"parlour/game/pykkari/internal/fault"
)

func (p *parser) startsExpression() bool {
	switch p.next.kind {
	case nameToken, numberToken, stringToken:
		return true
	default:
		return p.next.is("(", "[", "{", "-", "+", "~", "*", "...", "not", "True", "False", "None", "lambda", "yield")
	}
}

// tupleOf reads one item or, if there are commas, a tuple without brackets.
func (p *parser) tupleOf(item func() Expression) Expression {
	at := p.next.at
	first := p.unstarred(item)
	if !p.next.is(",") {
		return first
	}
	tuple := &Sequence{expression: expressionAt(at), Items: []Expression{first}}
	for p.accept(",") && p.startsExpression() {
		tuple.Items = append(tuple.Items, p.unstarred(item))
	}
	return tuple
}

func (p *parser) unstarred(item func() Expression) Expression {
	p.refuse("*")
	return item()
}

// expression reads a conditional expression, the loosest kind. The methods below it bind ever more tightly.
func (p *parser) expression() Expression {
	p.deepen()
	at := p.next.at
	value := p.disjunction()
	if p.accept("if") {
		conditional := &Conditional{expression: expressionAt(at), Then: value, Condition: p.disjunction()}
		p.expect("else")
		conditional.Else = p.expression()
		value = conditional
	}
	p.depth--
	return value
}

// chain reads operands with any of some operators between them.
func (p *parser) chain(operand func() Expression, operators ...string) Chain {
	chain := Chain{expression: expressionAt(p.next.at)}
	chain.First = operand()
	for p.next.is(operators...) {
		link := p.operator(chain.At)
		link.Operand = operand()
		chain.Links = append(chain.Links, link)
	}
	return chain
}

// operator reads the operator of a link. Like CPython, it puts faults on the line where the chain starts.
func (p *parser) operator(chainAt fault.Position) Link {
	word := p.advance()
	link := Link{At: word.at, Operator: Operator(word.text)}
	if word.at.Line != chainAt.Line {
		link.At = chainAt
	}
	if word.is("not") {
		p.expect("in")
		link.Operator = "not in"
	}
	if word.is("is") && p.accept("not") {
		link.Operator = "is not"
	}
	return link
}

func logic(chain Chain) Expression {
	if chain.Links == nil {
		return chain.First
	}
	return &Logic{chain}
}

func arithmetic(chain Chain) Expression {
	if chain.Links == nil {
		return chain.First
	}
	return &Arithmetic{chain}
}

func (p *parser) disjunction() Expression { return logic(p.chain(p.conjunction, "or")) }

func (p *parser) conjunction() Expression { return logic(p.chain(p.negation, "and")) }

func (p *parser) negation() Expression {
	if p.next.is("not") {
		return p.unary(p.negation)
	}
	chain := p.chain(p.sum, "==", "!=", "<", "<=", ">", ">=", "in", "not", "is")
	if chain.Links == nil {
		return chain.First
	}
	return &Comparison{chain}
}

func (p *parser) sum() Expression { return arithmetic(p.chain(p.product, "+", "-")) }

func (p *parser) product() Expression { return arithmetic(p.chain(p.signed, "*", "/", "//", "%")) }

func (p *parser) signed() Expression {
	if p.next.is("-", "+") {
		return p.unary(p.signed)
	}
	return p.power()
}

func (p *parser) unary(operand func() Expression) Expression {
	p.deepen()
	word := p.advance()
	result := &Unary{expression: expressionAt(word.at), Operator: Operator(word.text), Operand: operand()}
	p.depth--
	return result
}

// power reads a ** b, which groups from the right.
func (p *parser) power() Expression {
	chain := Chain{expression: expressionAt(p.next.at)}
	chain.First = p.primary()
	if p.next.is("**") {
		p.deepen()
		link := p.operator(chain.At)
		link.Operand = p.signed()
		chain.Links = []Link{link}
		p.depth--
	}
	return arithmetic(chain)
}

// primary reads an atom with the calls, indexes and attributes that follow it.
func (p *parser) primary() Expression {
	here := expressionAt(p.next.at)
	value := p.atom()
	depth := p.depth
	for p.next.is("(", "[", ".") {
		switch p.advance().text {
		case "(":
			value = p.call(here, value)
		case "[":
			value = p.subscript(here, value)
		default:
			name := p.name()
			value = &Attribute{expression: here, Owner: value, Name: name.Text, NameAt: name.At}
		}
		p.deepen()
	}
	p.depth = depth
	return value
}

func (p *parser) call(here expression, function Expression) Expression {
	call := &Call{expression: here, Function: function}
	attribute, isMethod := function.(*Attribute)
	if isMethod {
		call.At = attribute.NameAt
	}
	p.items(")", func() {
		p.refuse("**")
		if p.next.kind == nameToken && p.following().is("=") {
			name := p.name()
			if slices.Contains(call.Names, name.Text) {
				panic(mistake(name.At, game.Say("python.givenTwice").Quoting("Name", name.Text)))
			}
			call.Names = append(call.Names, name.Text)
			p.advance()
		} else if call.Names != nil {
			panic(mistake(p.next.at, game.Say("python.namedLast")))
		}
		call.Arguments = append(call.Arguments, p.expression())
	})
	return call
}

// items reads what stands between brackets with commas, and the closing bracket. It reports whether it met a comma.
func (p *parser) items(closing string, item func()) (hasComma bool) {
	for !p.accept(closing) {
		at := p.next.at
		p.refuse("*")
		item()
		switch {
		case p.accept(","):
			hasComma = true
		case p.next.is(closing):
		case p.next.is("for"):
			panic(fault.Refusal(at, game.Say("python.feature.comprehensions")))
		case p.startsExpression():
			panic(mistake(at, game.Say("python.missingComma")))
		default:
			p.refuseFeature()
			panic(p.unexpected())
		}
	}
	return hasComma
}

func (p *parser) subscript(here expression, owner Expression) Expression {
	var first Expression
	if !p.next.is(":") {
		first = p.tupleOf(p.expression)
	}
	if !p.accept(":") {
		p.expect("]")
		return &Index{expression: here, Owner: owner, Index: first}
	}
	slice := &Slice{expression: here, Owner: owner, From: first, To: p.optionalValue()}
	if p.accept(":") {
		slice.Step = p.optionalValue()
	}
	p.expect("]")
	return slice
}

func (p *parser) atom() Expression {
	p.refuse("lambda", "yield", "await", "~", "...")
	here := expressionAt(p.next.at)
	switch {
	case p.next.kind == nameToken:
		return p.name()
	case p.next.kind == numberToken:
		return number(p.advance())
	case p.next.kind == stringToken:
		return p.strings()
	case p.next.is("True", "False"):
		return &Boolean{expression: here, Value: p.advance().is("True")}
	case p.accept("None"):
		return &None{here}
	case p.next.is("(", "["):
		return p.bracketed()
	case p.next.is("{"):
		panic(fault.Refusal(here.At, game.Say("python.feature.dictionaries")))
	}
	panic(p.unexpected())
}

// bracketed reads a list, a tuple, or an expression in round brackets.
func (p *parser) bracketed() Expression {
	open := p.advance()
	sequence := &Sequence{expression: expressionAt(open.at), IsList: open.is("[")}
	hasComma := p.items(closingBracket[open.text], func() {
		sequence.Items = append(sequence.Items, p.expression())
	})
	if !sequence.IsList && !hasComma && len(sequence.Items) == 1 {
		return sequence.Items[0]
	}
	return sequence
}
