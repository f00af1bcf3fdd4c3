package hangman

import (
	"slices"
	"strconv"
	"strings"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/levels"
	"parlour/levels/wordfile"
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
	limits, err := readLimits(setup)
	if err != nil {
		return nil, err
	}
	p := position{
		language: setup.Text(game.LanguageKey),
		word:     levels.UsualForm(setup.Text(wordKey)),
		clue:     setup.Text(clueKey),
	}
	if setup.Has(clueKey) && !isClue(p.clue) {
		return nil, setup.Wrong(clueKey, game.Say("hangman.badClue").WithNumber("Max", wordfile.LongestClue))
	}
	if setup.Has(wordKey) {
		if err := levels.CheckWord(p.word); err != nil {
			return nil, setup.Wrong(wordKey, err)
		}
	} else {
		var clues ownClues
		p.list, clues, err = readList(setup)
		if err != nil {
			return nil, setup.Wrong(game.ListKey, err)
		}
		dealt := deal(limits.keep(p.words(), clues), setup.Random, draw)
		p.word = dealt.Text
		p.clue = clues.to(dealt)
	}
	if limits.noClue {
		p.clue = ""
	}
	spellOut(setup, &p)
	return rules.Start(p), nil
}

// deal shuffles the words, and takes the one at the place of the draw.
// With the same seed, no word comes again until all have been drawn.
func deal(words []levels.Word, random *game.Random, draw uint64) levels.Word {
	shuffled := slices.Clone(words)
	game.Shuffle(random, shuffled)
	return shuffled[draw%uint64(len(shuffled))]
}

// spellOut writes the word and its clue into the full code, in place of what dealt them.
func spellOut(setup *game.Setup, p *position) {
	setup.Spell(wordKey, p.word)
	setup.Omit(game.ListKey)
	setup.Drop(game.DrawKey)
	setup.Drop(longestKey)
	setup.Drop(shortestKey)
	setup.Drop(cluesKey)
	setup.Drop(clueKey)
	if p.clue != "" {
		setup.Spell(clueKey, p.clue)
	}
}

// readList reads the player's own list. It returns an empty one for the built-in list.
func readList(setup *game.Setup) (levels.WordList, ownClues, error) {
	switch {
	case strings.EqualFold(setup.Text(game.ListKey), builtInList):
		return levels.WordList{}, nil, nil
	case setup.Files == nil:
		return levels.WordList{}, nil, game.Say("hangman.noFile")
	}
	data, err := setup.Files(setup.Text(game.ListKey))
	if err != nil {
		return levels.WordList{}, nil, err
	}
	return levels.ParseWordsAndClues(data, setup.Text(game.LanguageKey))
}
