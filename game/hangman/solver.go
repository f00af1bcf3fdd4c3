package hangman

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/levels"
)

// sight is all that the player knows. The adviser gets nothing else, so it cannot peek at the word.
type sight struct {
	board                   []rune
	language, guesses, clue string
}

// advise picks the letter that best splits the listed words that still fit.
func advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	p := rules.Of[position](state)
	seen := sight{[]rune(p.Board()), p.language, p.guesses, p.clue}
	words := p.words()
	if budget.Nodes > 0 {
		words = words[:min(budget.Nodes, len(words))]
	}
	var all, clued tally
	nodes := 0
	for _, word := range words {
		const pollEvery = 512 // more than a built-in list, which is always read to its end
		nodes++
		if nodes%pollEvery == 0 && ctx.Err() != nil {
			break
		}
		letters := []rune(word.Text)
		if seen.fits(letters) {
			all.add(letters)
			if seen.clue != "" && clueTo(word) == seen.clue {
				clued.add(letters)
			}
		}
	}
	if clued.words > 0 {
		all = clued
	}
	return game.Advice{Line: []game.Move{game.Move(seen.choose(all))}, Nodes: nodes}, nil
}

// fits reports whether a word would look like the board after the same guesses.
func (s sight) fits(word []rune) bool {
	return slices.EqualFunc(word, s.board, func(character, seen rune) bool { return shown(character, s.guesses) == seen })
}

// choose takes the letter that leaves the fewest words on average and, of
// equals, the one least likely to miss. Where no word fits, all are equal and the commonest wins.
func (s sight) choose(t tally) rune {
	return slices.MinFunc(s.untried(t), func(a, b rune) int {
		leftByA, missesOfA := t.split(a)
		leftByB, missesOfB := t.split(b)
		return cmp.Or(leftByA-leftByB, missesOfA-missesOfB)
	})
}

// untried lists the letters to choose from, the language's commonest first. It is never empty.
func (s sight) untried(t tally) []rune {
	counts := map[rune]int{}
	for _, word := range levels.Words(s.language) {
		for _, letter := range word.Text {
			counts[letter]++
		}
	}
	known := []rune(alphabets[s.language] + strings.Join(families, ""))
	slices.SortStableFunc(known, func(a, b rune) int { return counts[b] - counts[a] })
	letters := []rune(missingFrom(s.guesses, string(known)+string(t.letters)))
	// A word may hold any letter at all, so once the known ones are spent, go on through Unicode.
	for next := 'a'; len(letters) == 0; next++ {
		if unicode.IsLower(next) && !strings.ContainsRune(s.guesses, next) {
			letters = append(letters, next)
		}
	}
	return letters
}

// tally sorts words by what each guess would show of them.
type tally struct {
	words   int
	letters []rune // in the order met
	// places counts, for a letter, the words that have it at each set of places.
	places map[rune]map[uint64]int
}

func (t *tally) add(word []rune) {
	t.words++
	if t.places == nil {
		t.places = map[rune]map[uint64]int{}
	}
	for first, letter := range word {
		if !unicode.IsLetter(letter) || slices.Index(word, letter) < first {
			continue
		}
		var places uint64
		for i, other := range word {
			if other == letter {
				places |= 1 << i
			}
		}
		if t.places[letter] == nil {
			t.letters = append(t.letters, letter)
			t.places[letter] = map[uint64]int{}
		}
		t.places[letter][places]++
	}
}

// split returns how many words a guess leaves, summed over every word that
// might be the answer, and how many of those it misses.
func (t *tally) split(letter rune) (left, misses int) {
	misses = t.words
	for _, alike := range t.places[letter] {
		left = left + alike*alike
		misses = misses - alike
	}
	return left + misses*misses, misses
}
