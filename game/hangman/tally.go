package hangman

import (
	"slices"
	"unicode"
)

// tally sorts words by what each guess would show of them.
type tally struct {
	words   int
	letters []rune // in the order met
	// places counts, for a letter, the words that have it at each set of places.
	places map[rune]map[placeSet]int
}

func (t *tally) add(word []rune) {
	t.words++
	if t.places == nil {
		t.places = map[rune]map[placeSet]int{}
	}
	for first, letter := range word {
		repeated := slices.Index(word, letter) < first
		if !unicode.IsLetter(letter) || repeated {
			continue
		}
		if t.places[letter] == nil {
			t.letters = append(t.letters, letter)
			t.places[letter] = map[placeSet]int{}
		}
		t.places[letter][placesOf(letter, word)]++
	}
}

// placeSet has a bit for each place in a word.
type placeSet uint64

func placesOf(letter rune, word []rune) placeSet {
	var places placeSet
	for i, other := range word {
		if other == letter {
			places |= 1 << i
		}
	}
	return places
}

// split returns how many words a guess leaves, summed over every word that
// might be the answer, and how many of those it misses.
func (t *tally) split(letter rune) (left, misses int) {
	misses = t.words
	for _, alike := range t.places[letter] {
		left += alike * alike
		misses -= alike
	}
	return left + misses*misses, misses
}
