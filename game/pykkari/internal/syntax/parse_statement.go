package syntax

import (
	"strings"

	"parlour/game"
	"parlour/game/pykkari/internal/fault"
)

// statement reads a compound statement, or a line of simple ones.
func (p *parser) statement() []Statement {
	p.refuse("class", "with", "async", "@")
	switch {
	case p.next.is("if"):
		return []Statement{p.ifStatement()}
	case p.next.is("while"):
		return []Statement{p.whileStatement()}
	case p.next.is("for"):
		return []Statement{p.forStatement()}
	case p.next.is("def"):
		return []Statement{p.defStatement()}
	case p.next.is("try"):
		return []Statement{p.tryStatement()}
	case p.next.kind == nameToken && p.next.text == "match" && p.lineEndsInColon():
		panic(fault.Refusal(p.next.at, game.Verbatim("match")))
	case p.next.kind == nameToken && p.lineEndsInColon():
		checkNotMisspelt(p.next.at, p.next.text, blockKeywords)
	}
	return p.simpleStatements()
}

// checkNotMisspelt stops at a name that stands where it cannot, if it is nearly one of some keywords.
func checkNotMisspelt(at fault.Position, name string, keywords []string) {
	keyword := Nearest(name, keywords)
	if keyword != "" {
		panic(mistake(at, game.Say("python.misspelt").Quoting("Name", name).With("Nearest", keyword)))
	}
}

func (p *parser) lineEndsInColon() bool {
	last := p.next
	for _, word := range p.scanner.tokens[p.offset:] {
		if word.kind == newlineToken {
			break
		}
		last = word
	}
	return last.is(":")
}

// block reads a colon and the statements that belong to it.
func (p *parser) block() []Statement {
	if p.next.kind == newlineToken {
		panic(mistake(p.previous.end, game.Say("python.missingColon")))
	}
	if p.next.is("=") {
		panic(p.unexpected())
	}
	p.expect(":")
	if p.next.kind != newlineToken {
		return p.simpleStatements()
	}
	header := p.advance()
	if p.next.kind != indentToken {
		panic(mistake(p.next.at, game.Say("python.missingIndent").WithNumber("Line", header.at.Line)))
	}
	p.advance()
	var body []Statement
	for p.next.kind != dedentToken {
		body = append(body, p.statement()...)
	}
	p.advance()
	return body
}

// clause reads an else or a finally, if it comes next.
func (p *parser) clause(keyword string) []Statement {
	if !p.accept(keyword) {
		return nil
	}
	if keyword == "else" && !p.next.is(":") && p.next.kind != newlineToken {
		panic(mistake(p.next.at, game.Say("python.elseWithCondition")))
	}
	return p.block()
}

func (p *parser) ifStatement() Statement {
	result := &If{statement: statementAt(p.next.at)}
	for len(result.Branches) == 0 || p.next.is("elif") {
		branch := Branch{Node: Node{p.advance().at}}
		branch.Condition = p.expression()
		branch.Body = p.block()
		result.Branches = append(result.Branches, branch)
	}
	result.Else = p.clause("else")
	return result
}

func (p *parser) whileStatement() Statement {
	loop := &While{statement: statementAt(p.advance().at)}
	loop.Condition = p.expression()
	loop.Body = p.block()
	loop.Else = p.clause("else")
	return loop
}

func (p *parser) forStatement() Statement {
	loop := &For{statement: statementAt(p.advance().at)}
	loop.Target = p.tupleOf(p.primary)
	p.expect("in")
	checkTarget(loop.Target)
	loop.Items = p.tupleOf(p.expression)
	loop.Body = p.block()
	loop.Else = p.clause("else")
	return loop
}

func (p *parser) defStatement() Statement {
	def := &Def{statement: statementAt(p.advance().at)}
	def.Name = p.name()
	p.expect("(")
	for !p.next.is(")") {
		p.parameter(def)
		if !p.accept(",") {
			break
		}
	}
	p.expect(")")
	p.refuseAnnotation("->")
	def.Body = p.block()
	return def
}

func (p *parser) parameter(def *Def) {
	p.refuse("*", "**", "/")
	name := p.name()
	def.Parameters = append(def.Parameters, name)
	p.refuseAnnotation(":")
	if p.accept("=") {
		def.Defaults = append(def.Defaults, p.expression())
	} else if len(def.Defaults) > 0 {
		panic(mistake(name.At, game.Say("python.defaultsLast")))
	}
}

func (p *parser) refuseAnnotation(symbol string) {
	if p.next.is(symbol) && p.following().kind != newlineToken {
		panic(fault.Refusal(p.next.at, game.Say("python.feature.annotations")))
	}
}

func (p *parser) tryStatement() Statement {
	try := &Try{statement: statementAt(p.advance().at)}
	try.Body = p.block()
	for p.next.is("except") {
		handler := p.handler()
		if handler.Class == nil && p.next.is("except") {
			panic(mistake(handler.At, game.Say("python.bareExceptLast")))
		}
		try.Handlers = append(try.Handlers, handler)
	}
	if try.Handlers != nil {
		try.Else = p.clause("else")
	}
	try.Finally = p.clause("finally")
	if try.Handlers == nil && try.Finally == nil {
		panic(mistake(p.next.at, game.Say("python.expected").With("Text", "except")))
	}
	return try
}

func (p *parser) handler() Handler {
	handler := Handler{Node: Node{p.advance().at}}
	p.refuse("*")
	if p.startsExpression() {
		handler.Class = p.expression()
		if p.accept("as") {
			handler.Name = p.name()
		}
	}
	handler.Body = p.block()
	return handler
}

// simpleStatements reads a line of statements with semicolons between them.
func (p *parser) simpleStatements() []Statement {
	line := []Statement{p.simpleStatement()}
	for p.accept(";") && p.next.kind != newlineToken {
		line = append(line, p.simpleStatement())
	}
	if p.next.kind != newlineToken {
		p.refuseFeature()
		panic(p.unexpected())
	}
	p.advance()
	return line
}

func (p *parser) simpleStatement() Statement {
	p.refuse("assert", "del", "nonlocal")
	here := statementAt(p.next.at)
	switch {
	case p.accept("pass"):
		return &Pass{here}
	case p.accept("break"):
		return &Break{here}
	case p.accept("continue"):
		return &Continue{here}
	case p.accept("return"):
		return &Return{statement: here, Value: p.optionalValue()}
	case p.accept("raise"):
		raise := &Raise{statement: here, Value: p.optionalValue()}
		p.refuse("from")
		return raise
	case p.accept("global"):
		global := &Global{statement: here, Names: []*Name{p.name()}}
		for p.accept(",") {
			global.Names = append(global.Names, p.name())
		}
		return global
	case p.accept("import"):
		return &Import{statement: here, Items: p.importedItems(p.moduleName)}
	case p.accept("from"):
		return p.fromStatement(here)
	}
	return p.assignment(here)
}

func (p *parser) optionalValue() Expression {
	if !p.startsExpression() {
		return nil
	}
	return p.tupleOf(p.expression)
}

func (p *parser) fromStatement(here statement) Statement {
	p.refuse(".", "...")
	result := &Import{statement: here, Module: p.moduleName().Text}
	p.expect("import")
	switch {
	case p.accept("*"):
	case p.accept("("):
		result.Items = p.importedItems(p.name)
		p.expect(")")
	default:
		result.Items = p.importedItems(p.name)
	}
	return result
}

func (p *parser) moduleName() *Name {
	name := p.name()
	if p.accept(".") {
		panic(fault.Refusal(name.At, game.Verbatim("import "+name.Text+"."+p.name().Text)))
	}
	return name
}

func (p *parser) importedItems(item func() *Name) []Imported {
	var items []Imported
	for {
		name := item()
		imported := Imported{Name: name.Text, As: name}
		if p.accept("as") {
			imported.As = p.name()
		}
		items = append(items, imported)
		if !p.accept(",") || p.next.is(")") {
			return items
		}
	}
}

// assignment reads a statement that starts with an expression.
func (p *parser) assignment(here statement) Statement {
	value := p.tupleOf(p.expression)
	if p.next.is("+=", "-=", "*=", "/=", "//=", "%=", "**=") {
		_, isSequence := value.(*Sequence)
		if isSequence {
			panic(mistake(value.Start(), badTarget))
		}
		checkTarget(value)
		operator := Operator(strings.TrimSuffix(p.advance().text, "="))
		return &Update{statement: here, Target: value, Operator: operator, Value: p.tupleOf(p.expression)}
	}
	var targets []Expression
	for p.accept("=") {
		checkTarget(value)
		targets = append(targets, value)
		value = p.tupleOf(p.expression)
	}
	if targets != nil {
		return &Assign{statement: here, Targets: targets, Value: value}
	}
	name, isName := value.(*Name)
	if isName {
		p.checkLoneName(name)
	}
	return &Evaluate{statement: here, Value: value}
}

// checkLoneName explains a statement that opens with a name and goes on wrongly, as in "print 5" or "While x:".
func (p *parser) checkLoneName(name *Name) {
	p.refuseAnnotation(":")
	if !p.startsExpression() && !p.next.is(":") {
		return
	}
	if name.Text == "print" {
		panic(mistake(name.At, game.Say("python.missingBrackets").With("Name", name.Text)))
	}
	checkNotMisspelt(name.At, name.Text, keywords)
}

var badTarget = game.Say("python.badTarget")

// checkTarget makes sure that an expression can be assigned to.
func checkTarget(target Expression) {
	switch target := target.(type) {
	case *Name, *Index, *Slice:
	case *Sequence:
		for _, item := range target.Items {
			checkTarget(item)
		}
	case *Attribute:
		panic(fault.Refusal(target.At, game.Verbatim("."+target.Name+" =")))
	default:
		panic(mistake(target.Start(), badTarget))
	}
}
