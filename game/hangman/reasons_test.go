package hangman

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/method/methodtest"
	"parlour/game/internal/rules"
	"parlour/levels"
)

// countFitting counts, by a regular expression, the listed words that fit a position and those that have a letter.
func countFitting(p position, letter game.Move) (fitting, having int) {
	blanks := strings.NewReplacer("_", "[^"+p.guesses+" -]", "-", "[ -]")
	pattern := regexp.MustCompile("^" + blanks.Replace(strings.ToLower(p.Board())) + "$")
	for _, word := range p.words() {
		if !pattern.MatchString(word.Text) || p.clue != "" && clueTo(word) != p.clue {
			continue
		}
		fitting++
		if strings.Contains(word.Text, string(letter)) {
			having++
		}
	}
	return fitting, having
}

func reasonIsTrue(reason game.Reason, p position) bool {
	fitting, having := countFitting(p, reason.Line[0])
	count := methodtest.Blank(reason, game.CountArg)
	switch reason.Kind {
	case "hangman.common":
		return fitting == 0
	case "hangman.oneWord":
		return fitting == 1 && having == 1
	case "hangman.shared":
		return count == fitting && having == fitting
	}
	return count == fitting && having == methodtest.Blank(reason, "Having")
}

// playByHints plays a game to its end, and shows each position and its advice to a function.
func playByHints(t *testing.T, state game.State, see func(game.State, game.Advice)) game.State {
	t.Helper()
	for state.Result() == game.Playing {
		advice, _ := advise(t.Context(), state, game.Budget{})
		see(state, advice)
		state = methodtest.Play(t, state, advice.Line[0])
	}
	return state
}

func TestEachReasonCountsTheWordsThatFit(t *testing.T) {
	const kinds = 4
	seen := map[game.ReasonKind]bool{}
	check := func(state game.State, advice game.Advice) {
		reason := explain(t.Context(), state, advice)
		seen[reason.Kind] = true
		if !reasonIsTrue(reason, rules.Of[position](state)) || reason.Line[0] != advice.Line[0] {
			t.Errorf("%s: %+v", state.Board(), reason)
		}
	}
	for _, options := range []string{"lang=en", "lang=et clues=off", "lang=hu clues=off", "lang=ro", "word=parlour"} {
		for seed := range 8 {
			playByHints(t, arena.Start(t, &Game.Definition, "%s seed=%d", options, seed).State, check)
		}
	}
	if len(seen) != kinds {
		t.Errorf("only these kinds were seen: %v", seen)
	}
}

// effort is what the hints need for some deals, all summed.
type effort struct{ guesses, misses int }

// spell guesses the letters of a game's own word, each of which must be on offer.
func spell(t *testing.T, state game.State) game.State {
	t.Helper()
	for _, letter := range rules.Of[position](state).word {
		if slices.Contains(state.Moves(), game.Move(letter)) {
			state = methodtest.Play(t, state, game.Move(letter))
		}
	}
	return state
}

// climb plays deals of a rung in every language. Each can be won, though the hints may be unlucky.
func climb(t *testing.T, rung game.Rung) effort {
	t.Helper()
	const draws = 15
	var total effort
	for language := range alphabets {
		words := map[string]bool{}
		for draw := range draws {
			start := arena.Start(t, &Game.Definition, "%s lang=%s seed=1 draw=%d", rung.Options, language, draw).State
			p := rules.Of[position](start)
			if spell(t, start).Result() != game.Won || (p.clue == "") != strings.Contains(rung.Options, "clues=off") {
				t.Errorf("%s deals %s, with the clue %q", rung.Options, p.word, p.clue)
			}
			words[p.word] = true
			end := playByHints(t, start, func(game.State, game.Advice) { total.guesses++ })
			total.misses += end.Score()[0]
		}
		if len(words) < draws {
			t.Errorf("%s has only %d words in %s", rung.Options, len(words), language)
		}
	}
	return total
}

func TestTheLadderTakesMoreGuessesAndThenMoreMisses(t *testing.T) {
	var last effort
	for _, rung := range ladder {
		needed := climb(t, rung)
		harder := needed.guesses > last.guesses
		if strings.Contains(rung.Options, "clues=off") {
			harder = needed.misses > last.misses
		}
		if !harder {
			t.Errorf("%s takes %+v, after %+v", rung.Options, needed, last)
		}
		last = needed
	}
}

func TestWrongLimitsOfADealAreRefused(t *testing.T) {
	for options, want := range map[string]game.MessageID{
		"shortest=0":           "hangman.badLongest",
		"shortest=61":          "hangman.badLongest",
		"shortest=six":         "hangman.badLongest",
		"shortest=6 longest=5": "hangman.shortestTooLong",
		"clues=maybe":          "hangman.badClues",
	} {
		code, _ := game.ParseCode("hangman " + options)
		_, err := Game.Begin(code, nil)
		if !errors.Is(err, game.Say(want)) {
			t.Errorf("%s: got %v, want %s", options, err, want)
		}
	}
}

func TestWithNoWordLongEnoughTheLongestAreDealt(t *testing.T) {
	words := longWords([]levels.Word{{Text: "cat"}, {Text: "horse"}, {Text: "mäger"}}, 9)
	if len(words) != 2 || words[0].Text != "horse" {
		t.Errorf("got %v", words)
	}
}

func TestAGameWithoutCluesOpensAgainWithout(t *testing.T) {
	opening := arena.Start(t, &Game.Definition, "shortest=6 clues=off")
	again, err := Game.Begin(opening.Code, nil)
	if err != nil || rules.Of[position](again.State).clue != "" || len(opening.Code.Values) != 2 {
		t.Errorf("%s: %v", opening.Code, err)
	}
}
