package conventions

import (
	"go/ast"
	"path"
	"slices"
	"strings"
	"testing"

	"parlour/cmd/suite/internal/catalog"
)

// thinkers are the shared packages of rules and search.
var thinkers = []string{
	"game/internal/rules", "game/internal/grid", "game/internal/search", "game/internal/beam", "game/internal/terrain",
	"game/internal/bitboard", "game/internal/cheapest", "game/internal/crossing", "game/internal/pacing",
	"game/internal/compass", "game/internal/tell",
}

func isGraphics(folder string) bool { return within(folder, "image", "widget", "fonts") }

// A game's rules and its scene share a package, so there the test goes by the names of the files.
func TestRulesAndSolversHaveNoGraphics(t *testing.T) {
	graph := importGraph(t)
	for name, file := range sources(t, withoutTests) {
		base := path.Base(name)
		isRules := strings.HasPrefix(base, "rules") || strings.HasPrefix(base, "solver") ||
			strings.HasPrefix(base, "eval")
		if path.Dir(name) != "game" && !within(name, thinkers...) && (!within(name, "game") || !isRules) {
			continue
		}
		for _, imported := range imports(file) {
			folder := strings.TrimPrefix(imported, "parlour/")
			if isGraphics(folder) || slices.ContainsFunc(reachedFrom(graph, folder), isGraphics) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
	}
}

func TestGamesTouchNoClockOrFile(t *testing.T) {
	clockReaders := []string{"Now", "Since", "Until", "Sleep"}
	for name, file := range sources(t, withoutTests) {
		if !within(name, "game") || within(name, "game/internal/arena") {
			continue
		}
		for _, imported := range imports(file) {
			if within(imported, "os", "io/fs", "net") {
				t.Errorf("%s imports %s", name, imported)
			}
		}
		ast.Inspect(file.File, func(node ast.Node) bool {
			selector, ok := node.(*ast.SelectorExpr)
			if ok && nameOf(selector.X) == "time" && slices.Contains(clockReaders, selector.Sel.Name) {
				t.Errorf("%s reads the clock with time.%s", name, selector.Sel.Name)
			}
			return true
		})
	}
}

func TestAGameExportsOneName(t *testing.T) {
	ids := strings.Fields(catalog.IDs())
	for name, file := range sources(t, withoutTests) {
		if !slices.Contains(ids, strings.TrimPrefix(path.Dir(name), "game/")) {
			continue
		}
		ast.FileExports(file.File)
		for _, declaration := range file.Decls {
			function, isFunction := declaration.(*ast.FuncDecl)
			if isFunction && function.Recv == nil || !isFunction && path.Base(name) != "game.go" {
				t.Errorf("%s exports something", name)
			}
		}
	}
}
