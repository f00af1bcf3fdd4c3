package hangman

import (
	"context"
	"unicode/utf8"

	"parlour/game"
	"parlour/game/internal/rules"
)

// explain says how many listed words still fit, and how many of them have the hint's letter.
// Like the hint, it knows only what the player does. It marks nothing, as that would show the letter.
func explain(ctx context.Context, state game.State, advice game.Advice) game.Reason {
	p := rules.Of[position](state)
	fitting, _ := p.knowledge().sift(context.WithoutCancel(ctx), p.words()) // a count of part of the list is untrue
	letter, _ := utf8.DecodeRuneInString(string(advice.Line[0]))
	_, lacking := fitting.split(letter)

	var text game.Message
	switch {
	case fitting.words == 0:
		text = game.Say("hangman.common")
	case lacking > 0:
		text = game.Say("hangman.splits").Counting(fitting.words).WithNumber("Having", fitting.words-lacking)
	case fitting.words == 1:
		text = game.Say("hangman.oneWord")
	default:
		text = game.Say("hangman.shared").Counting(fitting.words)
	}
	return game.Reason{Kind: game.ReasonKind(text.ID), Line: advice.Line[:1], Text: text}
}
