package conventions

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
)

var repository = os.DirFS("../../../..")

// source is one parsed file.
type source struct {
	*ast.File
	text      string
	positions *token.FileSet
}

func (s source) where(node ast.Node) token.Position { return s.positions.Position(node.Pos()) }

const (
	withoutTests = false
	withTests    = true
)

// sources parses the program's Go files, by their paths in the repository.
func sources(t *testing.T, tests bool) map[string]source {
	t.Helper()
	files := map[string]source{}
	err := fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && name[0] == '.' {
			return fs.SkipDir
		}
		if err != nil || path.Ext(name) != ".go" || isTest(name) && !tests {
			return err
		}
		text, err := fs.ReadFile(repository, name)
		if err != nil {
			return err
		}
		file := source{text: string(text), positions: token.NewFileSet()}
		file.File, err = parser.ParseFile(file.positions, name, text, parser.SkipObjectResolution)
		files[name] = file
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("read %d files: %v", len(files), err)
	}
	return files
}

func isTest(name string) bool { return strings.HasSuffix(name, "_test.go") }

func imports(file source) []string {
	var paths []string
	for _, spec := range file.Imports {
		name, _ := strconv.Unquote(spec.Path.Value)
		paths = append(paths, name)
	}
	return paths
}

// within reports whether a path is one of some folders, or lies in one.
func within(name string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool {
		return name == folder || strings.HasPrefix(name, folder+"/")
	})
}

// nameOf gives the name of a variable or a field, or nothing for any other expression.
func nameOf(expression ast.Expr) string {
	switch expression := expression.(type) {
	case *ast.Ident:
		return expression.Name
	case *ast.SelectorExpr:
		return expression.Sel.Name
	}
	return ""
}
