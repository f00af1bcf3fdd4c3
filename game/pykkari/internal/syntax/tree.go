package syntax

import "parlour/game/pykkari/internal/fault"

// Node is embedded in every part of the tree.
type Node struct {
	// At is where the part starts.
	At fault.Position
}

// Start returns where the part starts.
func (n *Node) Start() fault.Position { return n.At }

// Expression is a part of the tree that has a value.
type Expression interface {
	Start() fault.Position
	isExpression()
}

// Statement is a part of the tree that is carried out.
type Statement interface {
	Start() fault.Position
	isStatement()
}

type expression struct{ Node }

func (*expression) isExpression() {}

type statement struct{ Node }

func (*statement) isStatement() {}

func expressionAt(at fault.Position) expression { return expression{Node{at}} }

func statementAt(at fault.Position) statement { return statement{Node{at}} }

// Operator is an operator as it is written.
type Operator string

// The expressions.
type (
	// Name is a variable. The resolver fills in where it is kept.
	Name struct {
		expression
		Text string
		// Global tells a global variable from one of a function.
		Global bool
		// Outward is 0 for a variable of the innermost function, 1 for one of the function round it, and so on.
		Outward int
		Slot    int
	}
	// Integer is a whole number.
	Integer struct {
		expression
		Value int64
	}
	// Float is a number with a point or an exponent.
	Float struct {
		expression
		Value float64
	}
	// Boolean is True or False.
	Boolean struct {
		expression
		Value bool
	}
	// None is None.
	None struct{ expression }
	// String is a plain string, with its escapes decoded.
	String struct {
		expression
		Value string
	}
	// Formatted is an f-string. Its parts are Strings and Fields.
	Formatted struct {
		expression
		Parts []Expression
	}
	// Field is {Value!r:Format} in an f-string.
	Field struct {
		expression
		Value Expression
		// Conversion is 'r', 's' or 0.
		Conversion rune
		// Format may be nil.
		Format Expression
	}
	// Sequence is a list [a, b] or a tuple (a, b).
	Sequence struct {
		expression
		IsList bool
		Items  []Expression
	}
	// Unary is -x, +x or not x.
	Unary struct {
		expression
		Operator Operator
		Operand  Expression
	}
	// Arithmetic is a + b - c, which is worked out from the left.
	Arithmetic struct{ Chain }
	// Comparison is a < b <= c.
	Comparison struct{ Chain }
	// Logic is a and b and c, or the same with or.
	Logic struct{ Chain }
	// Conditional is Then if Condition else Else.
	Conditional struct {
		expression
		Then, Condition, Else Expression
	}
	// Call is Function(Arguments).
	Call struct {
		expression
		Function  Expression
		Arguments []Expression
		// Names are the names of the last arguments, as in sep="".
		Names []string
	}
	// Attribute is Owner.Name.
	Attribute struct {
		expression
		Owner  Expression
		Name   string
		NameAt fault.Position
	}
	// Index is Owner[Index].
	Index struct {
		expression
		Owner, Index Expression
	}
	// Slice is Owner[From:To:Step]. Any of the three may be nil.
	Slice struct {
		expression
		Owner, From, To, Step Expression
	}
)

// Chain is operands with operators of one precedence between them.
type Chain struct {
	expression
	First Expression
	Links []Link
}

// Link is an operator and the operand on its right.
type Link struct {
	// At is where a fault of the operator is reported.
	At       fault.Position
	Operator Operator
	Operand  Expression
}

// The statements.
type (
	// Evaluate is an expression on its own, most often a call.
	Evaluate struct {
		statement
		Value Expression
	}
	// Assign is a = b = Value.
	Assign struct {
		statement
		Targets []Expression
		Value   Expression
	}
	// Update is Target += Value, or the same with another operator.
	Update struct {
		statement
		Target   Expression
		Operator Operator
		Value    Expression
	}
	// If is an if with its elifs and its else.
	If struct {
		statement
		Branches []Branch
		Else     []Statement
	}
	// While is a while loop.
	While struct {
		statement
		Condition  Expression
		Body, Else []Statement
	}
	// For is for Target in Items.
	For struct {
		statement
		Target, Items Expression
		Body, Else    []Statement
	}
	// Break is break.
	Break struct{ statement }
	// Continue is continue.
	Continue struct{ statement }
	// Pass is pass.
	Pass struct{ statement }
	// Def defines a function.
	Def struct {
		statement
		Name       *Name
		Parameters []*Name
		// Defaults belong to the last parameters.
		Defaults []Expression
		Body     []Statement
		// Locals names the function's variables by slot, the parameters first. The resolver fills it in.
		Locals []string
	}
	// Return leaves a function. Its Value may be nil.
	Return struct {
		statement
		Value Expression
	}
	// Global is global a, b.
	Global struct {
		statement
		Names []*Name
	}
	// Try is a try with its excepts, its else and its finally.
	Try struct {
		statement
		Body          []Statement
		Handlers      []Handler
		Else, Finally []Statement
	}
	// Raise raises an exception or, with a nil Value, the one that is being handled.
	Raise struct {
		statement
		Value Expression
	}
	// Import is import Items or, if it has a Module, from Module import Items. No items stand for *.
	Import struct {
		statement
		Module string
		Items  []Imported
	}
)

// Branch is an if or an elif.
type Branch struct {
	Node
	Condition Expression
	Body      []Statement
}

// Handler is except Class as Name. Either may be nil.
type Handler struct {
	Node
	Class Expression
	Name  *Name
	Body  []Statement
}

// Imported is a module or one of its members, and the variable that it is put in.
type Imported struct {
	Name string
	As   *Name
}
