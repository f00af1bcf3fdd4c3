package conventions

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

const (
	widestLine = 120
	tabWidth   = 4
)

func TestNoLineIsTooWide(t *testing.T) {
	for name, file := range sources(t, withTests) {
		spaced := strings.ReplaceAll(file.text, "\t", strings.Repeat(" ", tabWidth))
		for i, line := range strings.Split(spaced, "\n") {
			if utf8.RuneCountInString(line) > widestLine {
				t.Errorf("%s:%d: wider than %d columns", name, i+1, widestLine)
			}
		}
	}
}

// An if may fetch what it asks about, as in "if err := save(); err != nil", but must change nothing else.
func TestNoIfHeaderDoesWork(t *testing.T) {
	for _, file := range sources(t, withoutTests) {
		ast.Inspect(file.File, func(node ast.Node) bool {
			statement, isIf := node.(*ast.IfStmt)
			if !isIf || statement.Init == nil {
				return true
			}
			assignment, isAssignment := statement.Init.(*ast.AssignStmt)
			if !isAssignment || assignment.Tok != token.DEFINE {
				t.Errorf("%s: the header does work", file.where(node))
			}
			return true
		})
	}
}

// Several values may be assigned at once only where they depend on each other, as in a swap.
func TestAStatementAssignsOneThing(t *testing.T) {
	for _, file := range sources(t, withoutTests) {
		ast.Inspect(file.File, func(node ast.Node) bool {
			assignment, isAssignment := node.(*ast.AssignStmt)
			if isAssignment && len(assignment.Rhs) > 1 && !readsWhatItSets(file, assignment) {
				t.Errorf("%s: several assignments in one statement", file.where(node))
			}
			return true
		})
	}
}

// readsWhatItSets reports whether a later value is made from something that an earlier part replaces.
func readsWhatItSets(file source, assignment *ast.AssignStmt) bool {
	textOf := func(node ast.Node) string { return file.text[file.where(node).Offset:][:node.End()-node.Pos()] }
	for i, target := range assignment.Lhs {
		readsTarget := func(value ast.Expr) bool { return strings.Contains(textOf(value), textOf(target)) }
		if assignment.Tok == token.ASSIGN && slices.ContainsFunc(assignment.Rhs[i+1:], readsTarget) {
			return true
		}
	}
	return false
}
