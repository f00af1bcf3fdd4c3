package hangman

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"parlour/game"
	"parlour/levels"
)

// The options that make a deal easier or harder, for a young player and for the ladder.
const (
	shortestKey game.Key = "shortest"
	longestKey  game.Key = "longest"
	// cluesKey is "on" or "off".
	cluesKey game.Key = "clues"
)

// limits holds those options. A length of zero is no limit.
type limits struct {
	shortest, longest int
	noClue            bool
}

func readLimits(setup *game.Setup) (limits, error) {
	shortest, err := readLength(setup, shortestKey)
	if err != nil {
		return limits{}, err
	}
	longest, err := readLength(setup, longestKey)
	if err != nil {
		return limits{}, err
	}
	if longest > 0 && shortest > longest {
		return limits{}, setup.Wrong(shortestKey, game.Say("hangman.shortestTooLong").WithNumber("Max", longest))
	}
	clues := setup.Text(cluesKey)
	if setup.Has(cluesKey) && clues != "on" && clues != "off" {
		return limits{}, setup.Wrong(cluesKey, game.Say("hangman.badClues"))
	}
	return limits{shortest: shortest, longest: longest, noClue: clues == "off"}, nil
}

// readLength reads an option that is the length of a word. It is zero if left out.
func readLength(setup *game.Setup, key game.Key) (int, error) {
	length, err := strconv.Atoi(setup.Text(key))
	if setup.Has(key) && (err != nil || length < 1 || length > levels.LongestWord) {
		return 0, setup.Wrong(key, game.Say("hangman.badLongest").WithNumber("Max", levels.LongestWord))
	}
	return length, nil
}

// keep returns the words that may be dealt. There is always at least one.
func (l limits) keep(words []levels.Word, clues ownClues) []levels.Word {
	if l.shortest > 0 {
		words = longWords(words, l.shortest)
	}
	if l.longest > 0 {
		words = easyWords(words, clues, l.longest)
	}
	return words
}

// longWords keeps the words of at least that length or, if there are none, the longest.
func longWords(words []levels.Word, shortest int) []levels.Word {
	longest := 0
	for _, word := range words {
		longest = max(longest, utf8.RuneCountInString(word.Text))
	}
	limit := min(shortest, longest)
	tooShort := func(word levels.Word) bool { return utf8.RuneCountInString(word.Text) < limit }
	return slices.DeleteFunc(slices.Clone(words), tooShort)
}

// easyWords keeps the words of at most that length or, if there are none, the shortest.
// Of those it keeps the ones that have a clue, if any has.
func easyWords(words []levels.Word, clues ownClues, longest int) []levels.Word {
	shortest := levels.LongestWord
	for _, word := range words {
		shortest = min(shortest, utf8.RuneCountInString(word.Text))
	}
	limit := max(longest, shortest)

	var short, clued []levels.Word
	for _, word := range words {
		if utf8.RuneCountInString(word.Text) > limit {
			continue
		}
		short = append(short, word)
		if clues.to(word) != "" {
			clued = append(clued, word)
		}
	}
	if len(clued) > 0 {
		return clued
	}
	return short
}
