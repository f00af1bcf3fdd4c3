package hangman

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/levels"
)

const (
	wordKey game.Key = "word"
	clueKey game.Key = "clue"
)

// builtInList is the value of game.ListKey that stands for the language's own list.
const builtInList = "built-in"

func start(setup *game.Setup) (game.State, error) {
	draw, err := strconv.ParseUint(setup.Text(game.DrawKey), 10, 64)
	if err != nil && setup.Has(game.DrawKey) {
		return nil, setup.Wrong(game.DrawKey, game.Say("hangman.badDraw"))
	}
	p := position{language: setup.Text(game.LanguageKey), word: levels.UsualForm(setup.Text(wordKey)), clue: setup.Text(clueKey)}
	if setup.Has(clueKey) && !isClue(p.clue) {
		return nil, setup.Wrong(clueKey, game.Say("hangman.badClue").WithNumber("Max", levels.LongestCategory))
	}
	if !setup.Has(wordKey) {
		p.list, err = readList(setup)
		if err != nil {
			return nil, setup.Wrong(game.ListKey, err)
		}
		words := slices.Clone(p.words())
		game.Shuffle(setup.Random, words)
		dealt := words[draw%uint64(len(words))]
		p.word = dealt.Text
		p.clue = clueTo(dealt)
	} else if err := levels.CheckWord(p.word); err != nil {
		return nil, setup.Wrong(wordKey, err)
	}
	setup.Spell(wordKey, p.word)
	setup.Omit(game.ListKey)
	setup.Drop(game.DrawKey)
	setup.Drop(clueKey)
	if p.clue != "" {
		setup.Spell(clueKey, p.clue)
	}
	return rules.Start(p), nil
}

// readList reads the player's own list. It returns an empty one for the built-in list.
func readList(setup *game.Setup) (levels.WordList, error) {
	switch {
	case strings.EqualFold(setup.Text(game.ListKey), builtInList):
		return levels.WordList{}, nil
	case setup.Files == nil:
		return levels.WordList{}, game.Say("hangman.noFile")
	}
	data, err := setup.Files(setup.Text(game.ListKey))
	if err != nil {
		return levels.WordList{}, err
	}
	return levels.ParseWords(data, setup.Text(game.LanguageKey))
}

func isClue(text string) bool {
	return strings.ContainsFunc(text, isLetterOrDigit) && utf8.RuneCountInString(text) <= levels.LongestCategory
}

func isLetterOrDigit(character rune) bool {
	return unicode.IsLetter(character) || unicode.IsDigit(character)
}

// clueTo gives a word's category as a code can carry it, or nothing if it would give the word away.
func clueTo(word levels.Word) string {
	clue := strings.Map(func(character rune) rune {
		if !unicode.IsPrint(character) || character == '`' || character != '\'' && unicode.Is(unicode.Quotation_Mark, character) {
			return -1
		}
		return character
	}, levels.UsualForm(word.Category))
	spaced := func(text string) string {
		return " " + strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !isLetterOrDigit(r) }), " ")
	}
	if !isClue(clue) || strings.Contains(spaced(clue), spaced(word.Text)) {
		return ""
	}
	return clue
}
