package conventions

import (
	"go/ast"
	"go/token"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlour/cmd/suite/internal/catalog"
)

const application = "cmd/suite/internal"

// The layers of the application, from the top. A package may import its own layer and those below.
const (
	waysIn = iota
	router
	screens
	sharedLook
	whatHappens
	whatIsKept
	ground
)

var layers = [...][]string{
	waysIn:     {"cli", "desktop", "dialogue", "engine"},
	router:     {"app"},
	screens:    {"screen"},
	sharedLook: {"ui"},
	whatHappens: {
		"sitting", "match", "records", "library", "brought", "wording", "coach",
		"grading", "exercise", "daily", "demo", "share",
		"lesson", "results", "classlist", "workbench",
	},
	whatIsKept: {"store", "savefile", "disk", "password"},
	ground:     {"catalog", "locale", "background", "about"},
}

// beside holds what only developers and tests use.
var beside = []string{application + "/tools", application + "/testkit", application + "/conventions"}

// importGraph gives what each package imports, on any system. The repository's own go by their folders.
func importGraph(t *testing.T) map[string][]string {
	graph := map[string][]string{}
	for name, file := range sources(t, withoutTests) {
		for _, imported := range imports(file) {
			graph[path.Dir(name)] = append(graph[path.Dir(name)], strings.TrimPrefix(imported, "parlour/"))
		}
	}
	return graph
}

// reachedFrom lists all that a package imports, directly or through others of the repository.
func reachedFrom(graph map[string][]string, start string) []string {
	reached := []string{start}
	for i := 0; i < len(reached); i++ {
		for _, imported := range graph[reached[i]] {
			if !slices.Contains(reached, imported) {
				reached = append(reached, imported)
			}
		}
	}
	return reached[1:]
}

// layerOf returns the layer of one of the application's packages, or -1.
func layerOf(folder string) int {
	return slices.IndexFunc(layers[:], func(names []string) bool {
		return within(strings.TrimPrefix(folder, application+"/"), names...) && within(folder, application)
	})
}

func screenOf(folder string) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(folder, application+"/screen/"), "/")
	return name
}

func TestTheApplicationImportsOnlyDownward(t *testing.T) {
	graph := importGraph(t)
	for folder := range graph {
		if !within(folder, application) || within(folder, beside...) {
			continue
		}
		layer := layerOf(folder)
		if layer < 0 {
			t.Errorf("%s is in no layer", folder)
		}
		for _, imported := range graph[folder] {
			other := layerOf(imported)
			switch {
			case within(imported, beside...), other >= 0 && other < layer:
				t.Errorf("%s imports %s, which is not below it", folder, imported)
			case layer == screens && other == screens && screenOf(folder) != screenOf(imported):
				t.Errorf("%s imports another screen, %s", folder, imported)
			case layer >= whatHappens && within(imported, "widget", "fonts"):
				t.Errorf("%s must know no widget, and imports %s", folder, imported)
			}
		}
	}
}

func TestTheFoldersOfTheRepositoryImportOneWay(t *testing.T) {
	graph := importGraph(t)
	for folder := range graph {
		for _, reached := range reachedFrom(graph, folder) {
			switch {
			case within(folder, "widget", "fonts") && within(reached, "game", "levels", "cmd"),
				within(folder, "game", "levels") && within(reached, "cmd"),
				folder == "game" && (strings.Contains(reached, ".") || graph[reached] != nil),
				reached == "widget/window" && layerOf(folder) != waysIn && !within(folder, "cmd/suite"),
				reached == "widget/window" && layerOf(folder) > waysIn:
				t.Errorf("%s depends on %s", folder, reached)
			}
		}
		for _, imported := range graph[folder] {
			if within(imported, "github.com/hajimehoshi/ebiten") && folder != "widget/window" {
				t.Errorf("%s imports the engine", folder)
			}
		}
	}
}

func TestTheTopOfTheRepositoryHasOnlyTheFoldersOfTheBrief(t *testing.T) {
	for folder := range importGraph(t) {
		if !within(folder, "cmd/suite", "widget", "game", "levels", "fonts", ".ci") {
			t.Errorf("%s is in none of them", folder)
		}
	}
}

func TestTheApplicationNamesNoGame(t *testing.T) {
	ids := strings.Fields(catalog.IDs())
	for name, file := range sources(t, withoutTests) {
		if !within(name, application) || within(name, beside...) || name == application+"/catalog/games.go" {
			continue
		}
		ast.Inspect(file.File, func(node ast.Node) bool {
			literal, ok := node.(*ast.BasicLit)
			if !ok || literal.Kind != token.STRING {
				return true
			}
			text, _ := strconv.Unquote(literal.Value)
			words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ./", r) })
			if slices.ContainsFunc(words, func(word string) bool { return slices.Contains(ids, word) }) {
				t.Errorf("%s: %s names a game", file.where(node), literal.Value)
			}
			return true
		})
	}
}
