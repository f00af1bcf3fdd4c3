package hangman

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/levels"
)

// open starts a game in which every file holds the list given.
func open(options, list string) (game.Opening, error) {
	code, err := game.ParseCode("hangman " + options)
	if err != nil {
		return game.Opening{}, err
	}
	return Game.Begin(code, func(string) ([]byte, error) { return []byte(list), nil })
}

func begin(t *testing.T, options, list string) game.Opening {
	t.Helper()
	opening, err := open(options, list)
	if err != nil {
		t.Fatal(err)
	}
	return opening
}

func play(t *testing.T, state game.State, letters string) game.State {
	t.Helper()
	for _, letter := range letters {
		var err error
		state, err = state.Play(game.Move(letter))
		if err != nil {
			t.Fatal(err)
		}
	}
	return state
}

func hint(ctx context.Context, t *testing.T, state game.State) string {
	t.Helper()
	advice, err := advise(ctx, state, game.Budget{})
	if err != nil || advice.Proven {
		t.Fatalf("%+v, %v", advice, err)
	}
	return string(advice.Line[0])
}

func TestNoWordComesAgainUntilTheListIsUsedUp(t *testing.T) {
	for language := range alphabets {
		count := len(levels.Words(language))
		seen := map[string]bool{}
		for draw := 7; draw < 7+count; draw++ {
			code := begin(t, fmt.Sprintf("lang=%s seed=5 draw=%d", language, draw), "").Code
			seen[code.Values[wordKey]] = true
			if len(code.Values) != 3 || code.Values[clueKey] == "" ||
				missingFrom(alphabets[language], code.Values[wordKey]) != "" {
				t.Errorf("%s should have a language, a word in its alphabet and a clue", code)
			}
		}
		if len(seen) != count {
			t.Errorf("%s: %d different words in %d draws", language, len(seen), count)
		}
	}
}

func TestAYoungPlayerGetsManyShortWordsWithClues(t *testing.T) {
	const draws = 150
	for language := range alphabets {
		seen := map[string]bool{}
		for draw := range draws {
			code := begin(t, fmt.Sprintf("%s lang=%s seed=5 draw=%d", Game.Young, language, draw), "").Code
			word := code.Values[wordKey]
			seen[word] = true
			if len([]rune(word)) > 5 || code.Values[clueKey] == "" || code.Values[longestKey] != "" {
				t.Errorf("%s should have a short word and a clue, and no limit", code)
			}
		}
		if len(seen) != draws {
			t.Errorf("%s: %d different words in %d draws", language, len(seen), draws)
		}
	}
}

func TestAnOwnListGivesItsEasiestWords(t *testing.T) {
	lists := map[string][]string{
		"ox\n[Pets]\ncat\nhamster\n": {"cat"},
		"ox\ncat\nhamster\n":         {"cat", "ox"},
		"badger\nbeaver\nhamster\n":  {"badger", "beaver"},
	}
	for list, want := range lists {
		dealt := map[string]bool{}
		for draw := range 3 {
			code := begin(t, fmt.Sprintf("list=x longest=5 seed=1 draw=%d", draw), list).Code
			dealt[code.Values[wordKey]] = true
		}
		if got := slices.Sorted(maps.Keys(dealt)); !slices.Equal(got, want) {
			t.Errorf("%q dealt %v, want %v", list, got, want)
		}
	}
}

func TestAWrongLimitOfLengthIsRefused(t *testing.T) {
	for _, limit := range []string{"0", "-1", "61", "five"} {
		if _, err := open("longest="+limit, ""); !errors.Is(err, game.Say("hangman.badLongest")) {
			t.Errorf("%s gave %v", limit, err)
		}
	}
}

func TestOwnListIsNotNeededAgain(t *testing.T) {
	opening := begin(t, "list=Class/3B.txt draw=4", "r2d2\n[Cold “Things”]\nIce Cream\n")
	if got := opening.Code.String(); got != `hangman clue="cold things" lang=en word="ice cream"` {
		t.Errorf("the code is %s", got)
	}
	if got := opening.Settings.String(); got != "hangman lang=en list=Class/3B.txt" {
		t.Errorf("the settings are %s", got)
	}
	concealed := Game.Conceal(opening.Code)
	again, err := Game.Begin(concealed, nil)
	if err != nil || again.Code.String() != opening.Code.String() || strings.Contains(concealed.String(), "cream") {
		t.Errorf("%s became %s, %v", concealed, again.Code, err)
	}
	if _, err := open("list=x", "r2d2"); !errors.Is(err, game.Say("level.noUsableWord")) {
		t.Errorf("a list with no word gave %v", err)
	}
}

func TestClueNeverHoldsTheWord(t *testing.T) {
	clues := map[string]string{
		"[Cats and dogs]\ncat":   "",
		"[Ice-cream]\nice cream": "",
		"[?]\ncat":               "",
		"[Plants]\nant":          "plants",
	}
	for list, want := range clues {
		if got := begin(t, "list=x", list).Code.Values[clueKey]; got != want {
			t.Errorf("%q has the clue %q", list, got)
		}
	}
}

func TestKeysDoNotSingleOutAForeignLetter(t *testing.T) {
	keys := func(word string) string {
		p := rules.Of[position](begin(t, "word="+word, "").State)
		return string(p.keys())
	}
	if got := keys("café"); got != keys("jää") || !strings.Contains(got, "é") {
		t.Errorf("café has the keys %s and jää has %s", got, keys("jää"))
	}
	if keys("cat") != alphabets["en"] || keys("猫") != alphabets["en"] {
		t.Errorf("cat has the keys %s and 猫 has %s", keys("cat"), keys("猫"))
	}
}

func TestHintSplitsBest(t *testing.T) {
	for _, c := range []struct{ why, list, guesses, want string }{
		{"o tells all four apart, though l is in all", "lob\nloo\nlab\nlao", "", "o"},
		{"of even splits, the one that cannot miss", "abx\nbax", "", "a"},
		{"a foreign letter of the only word", "ñu", "u", "ñ"},
	} {
		state := play(t, begin(t, "list=x seed=1", c.list+"\n").State, c.guesses)
		if got := hint(t.Context(), t, state); got != c.want {
			t.Errorf("%s: got %s", c.why, got)
		}
	}
}

func TestAnswersThatLookAlikeGetTheSameHint(t *testing.T) {
	for _, options := range []string{"", `clue="wild animals"`} {
		var hints []string
		for _, word := range []string{"tiger", "otter", "quxer", "ñañer"} {
			hints = append(hints, hint(t.Context(), t, play(t, begin(t, options+" word="+word, "").State, "ers")))
		}
		if len(slices.Compact(slices.Clone(hints))) != 1 {
			t.Errorf("___ER has the hints %v", hints)
		}
	}
}

func TestHintWhereNoWordFits(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if got := hint(ended, t, begin(t, "word=zzzzzzzzzzzzzzzzzzzz", "").State); got != "e" {
		t.Errorf("got %s, not the commonest letter", got)
	}
	state := play(t, begin(t, "word="+alphabets["en"]+"é", "").State, alphabets["en"])
	play(t, state, hint(ended, t, state))
}

func TestHintsWinDealtWords(t *testing.T) {
	for language := range alphabets {
		for draw := range 25 {
			state := begin(t, fmt.Sprintf("lang=%s seed=1 draw=%d", language, draw), "").State
			for state.Result() == game.Playing {
				state = play(t, state, hint(t.Context(), t, state))
			}
			if state.Score()[0] > 3 {
				t.Errorf("%s took %d misses", state.Board(), state.Score()[0])
			}
		}
	}
}
