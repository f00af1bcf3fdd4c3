package hangman

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/levels"
)

// fatalMisses is the number of misses that loses.
const fatalMisses = 7

// The board's marks for what it does not spell out.
const (
	hiddenMark = '_' // a letter that is yet to be guessed
	gapMark    = '-' // a hyphen or a space
)

// position holds its letters in their usual form. A move is a letter.
type position struct {
	rules.Solo
	language string
	word     string
	clue     string // the word's own clue, its category, or nothing
	guesses  string // in the order in which they were made
	// list is the player's own list, if the word was dealt from one.
	list levels.WordList
}

// words is the list that the word is taken to come from.
func (p *position) words() []levels.Word {
	if len(p.list.Words) > 0 {
		return p.list.Words
	}
	return levels.Words(p.language)
}

func (p *position) tried(letter rune) bool { return strings.ContainsRune(p.guesses, letter) }

func (p *position) holds(letter rune) bool { return strings.ContainsRune(p.word, letter) }

func (p *position) hidden(character rune) bool {
	return unicode.IsLetter(character) && !p.tried(character)
}

func (p *position) misses() int {
	misses := 0
	for _, letter := range p.guesses {
		if !p.holds(letter) {
			misses++
		}
	}
	return misses
}

func (p *position) Score() []int { return []int{p.misses()} }

func (p *position) Result() game.Result {
	if p.misses() >= fatalMisses {
		return game.Lost
	}
	return rules.WonIf(!strings.ContainsFunc(p.word, p.hidden))
}

func (p *position) Board() string {
	return strings.Map(func(character rune) rune { return shown(character, p.guesses) }, p.word)
}

// shown is what the board has for a character of the word, after some guesses.
func shown(character rune, guesses string) rune {
	switch {
	case !unicode.IsLetter(character):
		return gapMark
	case strings.ContainsRune(guesses, character):
		return unicode.ToUpper(character)
	}
	return hiddenMark
}

func (p *position) Moves(moves []rules.Move) []rules.Move {
	const notLetters = " -"
	untried := missingFrom(p.guesses+notLetters, alphabets[p.language]+p.word)
	for _, letter := range untried {
		moves = append(moves, rules.Move(letter))
	}
	return moves
}

func (p *position) Check(move rules.Move) error {
	if p.tried(rune(move)) {
		return game.Say("hangman.repeated").With("Letter", capital(rune(move)))
	}
	return nil
}

func (p *position) Apply(move rules.Move) { p.guesses += string(rune(move)) }

func (*position) Parse(text string) (rules.Move, bool) {
	text = levels.UsualForm(text)
	letter, size := utf8.DecodeRuneInString(text)
	return rules.Move(letter), size == len(text) && unicode.IsLetter(letter)
}

func (*position) Format(move rules.Move) string { return string(rune(move)) }

func capital(letter rune) string { return string(unicode.ToUpper(letter)) }
