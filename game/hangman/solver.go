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

// knowledge is all that the player knows. The adviser gets nothing else, so it cannot peek at the word.
type knowledge struct {
	board                   []rune
	language, guesses, clue string
}

func (p *position) knowledge() knowledge {
	return knowledge{board: []rune(p.Board()), language: p.language, guesses: p.guesses, clue: p.clue}
}

// advise picks the letter that best splits the listed words that still fit.
func advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	p := rules.Of[position](state)
	seen := p.knowledge()
	words := p.words()
	if budget.Nodes > 0 {
		words = words[:min(budget.Nodes, len(words))]
	}
	fitting, nodes := seen.sift(ctx, words)
	letter := seen.choose(fitting)
	return game.Advice{Line: []game.Move{game.Move(letter)}, Nodes: nodes}, nil
}

// sift tallies the words that fit the board or, if any of those have the clue, only them.
// It also returns how many words it has read.
func (k knowledge) sift(ctx context.Context, words []levels.Word) (tally, int) {
	var fitting tally // the words that fit the board
	var clued tally   // those of them that also have the clue
	nodes := 0
	for _, word := range words {
		const pollEvery = 512 // more than a built-in list, which is always read to its end
		nodes++
		if nodes%pollEvery == 0 && ctx.Err() != nil {
			break
		}
		letters := []rune(word.Text)
		if k.fits(letters) {
			fitting.add(letters)
			if k.clue != "" && clueTo(word) == k.clue {
				clued.add(letters)
			}
		}
	}
	if clued.words > 0 {
		return clued, nodes
	}
	return fitting, nodes
}

// fits reports whether a word would look like the board after the same guesses.
func (k knowledge) fits(word []rune) bool {
	looksLike := func(character, mark rune) bool { return shown(character, k.guesses) == mark }
	return slices.EqualFunc(word, k.board, looksLike)
}

// choose takes the letter that leaves the fewest words on average and, of
// equals, the one least likely to miss. Where no word fits, all are equal and the commonest wins.
func (k knowledge) choose(t tally) rune {
	return slices.MinFunc(k.untried(t), func(a, b rune) int {
		leftByA, missesOfA := t.split(a)
		leftByB, missesOfB := t.split(b)
		return cmp.Or(leftByA-leftByB, missesOfA-missesOfB)
	})
}

// untried lists the letters to choose from, the language's commonest first. It is never empty.
func (k knowledge) untried(t tally) []rune {
	counts := map[rune]int{}
	for _, word := range levels.Words(k.language) {
		for _, letter := range word.Text {
			counts[letter]++
		}
	}
	known := []rune(alphabets[k.language] + strings.Join(families, ""))
	slices.SortStableFunc(known, func(a, b rune) int { return counts[b] - counts[a] })
	letters := []rune(missingFrom(k.guesses, string(known)+string(t.letters)))
	// A word may hold any letter at all, so once the known ones are spent, go on through Unicode.
	for next := 'a'; len(letters) == 0; next++ {
		if unicode.IsLower(next) && !strings.ContainsRune(k.guesses, next) {
			letters = append(letters, next)
		}
	}
	return letters
}
