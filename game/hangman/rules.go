package hangman

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/levels"
)

const (
	fatalMisses = 7
	longestWord = 60
)

// alphabets are in each language's own order.
var alphabets = map[string]string{
	"en": "abcdefghijklmnopqrstuvwxyz",
	"et": "abcdefghijklmnopqrsšzžtuvwõäöüxy",
	"hu": "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz",
	"ro": "aăâbcdefghiîjklmnopqrsștțuvwxyz",
}

// position holds its letters in their usual form. A move is a letter.
type position struct {
	rules.Solo
	language, word, guesses string
}

func start(setup *game.Setup) (game.State, error) {
	language, word := setup.Text("lang"), usualForm(setup.Text("word"))
	if !setup.Has("word") {
		words := levels.Words(language)
		word = usualForm(words[setup.Random.Below(len(words))].Text)
	}
	if err := checkWord(word); err != nil {
		return nil, setup.Wrong("word", err)
	}
	setup.Spell("word", word)
	return rules.Start(position{language: language, word: word}), nil
}

// commaBelow mends the cedillas that older Romanian keyboards type.
var commaBelow = strings.NewReplacer("ş", "ș", "ţ", "ț")

// usualForm makes every way of encoding a letter the same one, in lower case.
func usualForm(text string) string { return commaBelow.Replace(norm.NFC.String(strings.ToLower(text))) }

func checkWord(word string) error {
	for _, character := range word {
		if !unicode.IsLetter(character) && character != '-' && character != ' ' {
			return game.Say("hangman.badCharacter").Quoting("Character", string(character))
		}
	}
	switch {
	case !strings.ContainsFunc(word, unicode.IsLetter):
		return game.Say("hangman.noLetter")
	case utf8.RuneCountInString(word) > longestWord:
		return game.Say("hangman.tooLong").WithNumber("Max", longestWord)
	}
	return nil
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

// letters is the language's alphabet, followed by any other letters of the word.
func (p *position) letters() string {
	letters := alphabets[p.language]
	for _, character := range p.word {
		if unicode.IsLetter(character) && !strings.ContainsRune(letters, character) {
			letters += string(character)
		}
	}
	return letters
}

func (p *position) Score() []int { return []int{p.misses()} }

func (p *position) Result() game.Result {
	if p.misses() >= fatalMisses {
		return game.Lost
	}
	return rules.WonIf(!strings.ContainsFunc(p.word, p.hidden))
}

func (p *position) Board() string {
	return strings.Map(func(character rune) rune {
		switch {
		case p.hidden(character):
			return '_'
		case character == ' ':
			return '-'
		}
		return unicode.ToUpper(character)
	}, p.word)
}

func (p *position) Moves(moves []rules.Move) []rules.Move {
	for _, letter := range p.letters() {
		if !p.tried(letter) {
			moves = append(moves, rules.Move(letter))
		}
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
	text = usualForm(text)
	letter, size := utf8.DecodeRuneInString(text)
	return rules.Move(letter), size == len(text) && unicode.IsLetter(letter)
}

func (*position) Format(move rules.Move) string { return string(rune(move)) }

func capital(letter rune) string { return string(unicode.ToUpper(letter)) }
