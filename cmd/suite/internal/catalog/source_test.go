package catalog_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlour/cmd/suite/internal/catalog"
)

var repository = os.DirFS("../../../..")

// sources parses every source file but the tests, by its path in the repository.
func sources(t *testing.T) map[string]*ast.File {
	t.Helper()
	files := map[string]*ast.File{}
	err := fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && name[0] == '.' {
			return fs.SkipDir
		}
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		text, err := fs.ReadFile(repository, name)
		if err == nil {
			files[name], err = parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func imports(file *ast.File) []string {
	var paths []string
	for _, spec := range file.Imports {
		name, _ := strconv.Unquote(spec.Path.Value)
		paths = append(paths, name)
	}
	return paths
}

func within(name string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return name == folder || strings.HasPrefix(name, folder+"/") })
}

func TestImportsPointOneWay(t *testing.T) {
	for name, file := range sources(t) {
		for _, imported := range imports(file) {
			switch {
			case within(name, "widget", "fonts") && within(imported, "parlour/game", "parlour/levels", "parlour/cmd"),
				within(name, "game", "levels") && within(imported, "parlour/cmd"),
				path.Dir(name) == "game" && (strings.Contains(imported, ".") || within(imported, "parlour")),
				!within(name, "widget/window") && within(imported, "github.com/hajimehoshi/ebiten"):
				t.Errorf("%s imports %s", name, imported)
			}
		}
	}
}

// graphics are the packages that mark a file as part of a game's picture.
var graphics = []string{
	"image", "parlour/widget", "parlour/fonts", "parlour/game/scene",
	"parlour/game/internal/art", "parlour/game/internal/base", "parlour/game/internal/board", "parlour/game/internal/field",
}

func TestRulesAndSolversHaveNoGraphicsClockOrFiles(t *testing.T) {
	for name, file := range sources(t) {
		if !within(name, "game") || within(name, "game/internal/arena") {
			continue
		}
		base := path.Base(name)
		thinks := path.Dir(name) == "game" || base == "rules.go" || strings.HasPrefix(base, "solver") || strings.HasPrefix(base, "eval") ||
			within(name, "game/internal/rules", "game/internal/grid", "game/internal/search", "game/internal/beam", "game/internal/terrain")
		for _, imported := range imports(file) {
			if within(imported, "os", "io/fs", "net") || thinks && within(imported, graphics...) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if selector, ok := node.(*ast.SelectorExpr); ok {
				if from, ok := selector.X.(*ast.Ident); ok && from.Name == "time" && slices.Contains([]string{"Now", "Since", "Until", "Sleep"}, selector.Sel.Name) {
					t.Errorf("%s reads the clock with time.%s", name, selector.Sel.Name)
				}
			}
			return true
		})
	}
}

func TestAGameExportsOneName(t *testing.T) {
	for name, file := range sources(t) {
		for _, g := range catalog.Games() {
			if path.Dir(name) != "game/"+string(g.ID) {
				continue
			}
			ast.FileExports(file)
			for _, declaration := range file.Decls {
				if function, ok := declaration.(*ast.FuncDecl); ok && function.Recv == nil || !ok && path.Base(name) != "game.go" {
					t.Errorf("%s exports something", name)
				}
			}
		}
	}
}
