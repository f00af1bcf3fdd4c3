package catalog_test

import (
	"flag"
	"go/ast"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

var promise = flag.Bool("promise", false, "add what is newly exported to "+promisedFile)

const promisedFile = "testdata/promised.txt"

// The file only ever grows: each line is something that other programs may rely on.
func TestWhatIsExportedIsWhatWasPromised(t *testing.T) {
	text, err := os.ReadFile(promisedFile)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	var exported []string
	folders := map[string]bool{}
	for name, file := range sources(t) {
		if !strings.Contains(name, "/internal/") && file.Name.Name != "main" {
			folders[path.Dir(name)] = true
			for _, line := range exports(file) {
				exported = append(exported, path.Dir(name)+": "+line)
			}
		}
	}
	exported = append(exported, values(t, slices.Collect(maps.Keys(folders)))...)
	slices.Sort(exported)
	for _, line := range promised {
		if !slices.Contains(exported, line) {
			t.Errorf("the promise of %s is broken", line)
		}
	}
	if *promise && !t.Failed() {
		if err := os.WriteFile(promisedFile, []byte(strings.Join(exported, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, line := range exported {
		if !slices.Contains(promised, line) {
			t.Errorf("%s is new: unexport it, or keep it for good with go test -promise", line)
		}
	}
}

// values describes the exported constants and variables of some packages, as the compiler sees them.
func values(t *testing.T, folders []string) (lines []string) {
	t.Helper()
	arguments := []string{"list", "-export", "-f", "{{.Export}}"}
	for _, folder := range folders {
		arguments = append(arguments, "parlour/"+folder)
	}
	listing, err := exec.Command("go", arguments...).Output()
	if err != nil {
		t.Fatal(err)
	}
	for i, compiled := range strings.Split(strings.TrimSpace(string(listing)), "\n") {
		open := func(string) (io.ReadCloser, error) { return os.Open(compiled) }
		imported, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import("parlour/" + folders[i])
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range imported.Scope().Names() {
			object := imported.Scope().Lookup(name)
			line := folders[i] + ": " + types.ObjectString(object, types.RelativeTo(imported))
			if constant, ok := object.(*types.Const); ok && object.Exported() {
				lines = append(lines, line+" = "+constant.Val().String())
			} else if _, ok := object.(*types.Var); ok && object.Exported() {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// exports describes each exported function and type of a file.
func exports(file *ast.File) (lines []string) {
	ast.FileExports(file)
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Recv == nil {
				lines = append(lines, node.Name.Name+" "+signature(node.Type))
			} else if receiver := types.ExprString(node.Recv.List[0].Type); ast.IsExported(strings.TrimPrefix(receiver, "*")) {
				lines = append(lines, "("+receiver+")."+node.Name.Name+" "+signature(node.Type))
			}
		case *ast.ValueSpec:
		case *ast.TypeSpec:
			lines = append(lines, members(node)...)
		default:
			return true
		}
		return false
	})
	return lines
}

// members describes a type. An interface takes one line, since one more method would break whatever implements it.
func members(spec *ast.TypeSpec) []string {
	name := spec.Name.Name
	structure, isStruct := spec.Type.(*ast.StructType)
	if !isStruct {
		return []string{"type " + name + " " + signature(spec.Type)}
	}
	lines := []string{"type " + name + " struct"}
	for _, field := range structure.Fields.List {
		if field.Names == nil {
			lines = append(lines, name+" embeds "+signature(field.Type))
		}
		for _, member := range field.Names {
			lines = append(lines, name+"."+member.Name+" "+signature(field.Type))
		}
	}
	return lines
}

// signature writes a type without the names of parameters, which are free to change.
func signature(expression ast.Expr) string {
	unnamed := func(list *ast.FieldList) *ast.FieldList {
		if list == nil {
			return nil
		}
		var fields []*ast.Field
		for _, field := range list.List {
			fields = append(fields, slices.Repeat([]*ast.Field{{Type: field.Type}}, max(1, len(field.Names)))...)
		}
		return &ast.FieldList{List: fields}
	}
	ast.Inspect(expression, func(node ast.Node) bool {
		if function, ok := node.(*ast.FuncType); ok {
			function.Params, function.Results = unnamed(function.Params), unnamed(function.Results)
		}
		return true
	})
	return types.ExprString(expression)
}
