package conventions

import (
	"go/ast"
	"go/token"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/locale"
	"parlour/game"
)

func messages(t *testing.T, language locale.Language) map[string]*i18n.Message {
	t.Helper()
	all := map[string]*i18n.Message{}
	for _, message := range locale.Messages(language) {
		if all[message.ID] != nil {
			t.Errorf("%s: %s is given twice", language, message.ID)
		}
		all[message.ID] = message
	}
	return all
}

// builtIDs lists the ids that are put together from the games' definitions.
// Each entry is alternatives, of which one must exist.
func builtIDs() [][]string {
	var ids [][]string
	for _, g := range catalog.Games() {
		own := string(g.ID) + "."
		for _, topic := range []string{"name", "summary", "rules", "controls"} {
			ids = append(ids, []string{own + topic})
		}
		if g.Narration.Look != nil {
			ids = append(ids, []string{own + "notation"})
		}
		// A game may have a prompt of its own for play in text.
		ids = append(ids, []string{own + "ask", own + "name"})
		for _, option := range g.Options {
			if option.Kind == game.Deal && !option.Typed {
				continue
			}
			topics := []string{"label." + string(option.Key)}
			for _, choice := range option.Choices {
				topics = append(
					topics,
					"choice."+string(option.Key)+"."+strings.ReplaceAll(strings.ToLower(choice), " ", "-"),
				)
			}
			for _, topic := range topics {
				ids = append(ids, []string{own + topic, topic})
			}
		}
	}
	return ids
}

var looksLikeAnID = regexp.MustCompile(`^[a-z]+(\.[a-z][A-Za-z0-9]*)+$`)

var looksLikeAFile = regexp.MustCompile(`\.(txt|json|toml|log|lock|parlour|png|tsv|md)$`)

func TestNoMessageIsMissingOrUnused(t *testing.T) {
	english := messages(t, locale.English)
	unused := messages(t, locale.English)
	wanted := builtIDs()
	for name, file := range sources(t, withoutTests) {
		if within(name, "game/internal/arena") { // its dotted words are flags of the benchmarks
			continue
		}
		ast.Inspect(file.File, func(node ast.Node) bool {
			if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
				if text, _ := strconv.Unquote(literal.Value); looksLikeAnID.MatchString(text) &&
					(english[text] != nil || !looksLikeAFile.MatchString(text)) {
					wanted = append(wanted, []string{text})
				}
			}
			return true
		})
	}
	for _, alternatives := range wanted {
		if at := slices.IndexFunc(alternatives, func(id string) bool { return english[id] != nil }); at < 0 {
			t.Errorf("%s is missing", alternatives[0])
		} else {
			delete(unused, alternatives[at])
		}
	}
	for _, id := range slices.Sorted(maps.Keys(unused)) {
		t.Errorf("%s is unused", id)
	}
}

var blank = regexp.MustCompile(`{{[^}]*}}`)

func blanks(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(blank.FindAllString(text, -1))))
}

func TestEveryLanguageHasEveryMessageWithItsBlanksAndPlurals(t *testing.T) {
	english := messages(t, locale.English)
	for _, language := range locale.Languages() {
		translated := messages(t, language)
		for id := range translated {
			if english[id] == nil {
				t.Errorf("%s: %s is unused", language, id)
			}
		}
		for id, original := range english {
			message := translated[id]
			if message == nil {
				t.Errorf("%s: %s is missing", language, id)
				continue
			}
			got, want := blanks(message.Other), blanks(original.Other)
			if !slices.Equal(got, want) {
				t.Errorf("%s: %s has the blanks %v, want %v", language, id, got, want)
			}
			if strings.Contains(original.Other, "{{.Count}}") &&
				(message.One == "" || language == "ro" && message.Few == "") {
				t.Errorf("%s: %s lacks a plural form", language, id)
			}
		}
	}
}
