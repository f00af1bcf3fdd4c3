package syntax

// Walk visits statements, and those in their blocks, in the order of the text.
func Walk(body []Statement, visit func(Statement)) {
	for _, statement := range body {
		visit(statement)
		for _, block := range blocksOf(statement) {
			Walk(block, visit)
		}
	}
}

func blocksOf(statement Statement) [][]Statement {
	var blocks [][]Statement
	switch statement := statement.(type) {
	case *If:
		for _, branch := range statement.Branches {
			blocks = append(blocks, branch.Body)
		}
		blocks = append(blocks, statement.Else)
	case *While:
		blocks = append(blocks, statement.Body, statement.Else)
	case *For:
		blocks = append(blocks, statement.Body, statement.Else)
	case *Def:
		blocks = append(blocks, statement.Body)
	case *Try:
		blocks = append(blocks, statement.Body)
		for _, handler := range statement.Handlers {
			blocks = append(blocks, handler.Body)
		}
		blocks = append(blocks, statement.Else, statement.Finally)
	}
	return blocks
}

// partsOf returns the expressions that an expression is made of. Some may be nil.
func partsOf(whole Expression) []Expression {
	switch whole := whole.(type) {
	case *Formatted:
		return whole.Parts
	case *Field:
		return []Expression{whole.Value, whole.Format}
	case *Sequence:
		return whole.Items
	case *Unary:
		return []Expression{whole.Operand}
	case *Arithmetic:
		return whole.operands()
	case *Comparison:
		return whole.operands()
	case *Logic:
		return whole.operands()
	case *Conditional:
		return []Expression{whole.Then, whole.Condition, whole.Else}
	case *Call:
		return append([]Expression{whole.Function}, whole.Arguments...)
	case *Attribute:
		return []Expression{whole.Owner}
	case *Index:
		return []Expression{whole.Owner, whole.Index}
	case *Slice:
		return []Expression{whole.Owner, whole.From, whole.To, whole.Step}
	}
	return nil
}

func (c *Chain) operands() []Expression {
	operands := []Expression{c.First}
	for _, link := range c.Links {
		operands = append(operands, link.Operand)
	}
	return operands
}
