// Package share writes a game as one line to send to someone, and reads
// such a line after it has been through a chat or mail program.
package share

import (
	"strings"

	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
)

// Longest is the most bytes that a pasted text may have. It is room for the largest level and some 50,000 moves.
const Longest = 256 << 10

// ErrTooLong refuses a text of more than Longest bytes.
var ErrTooLong = game.Say("code.tooLong").WithNumber("Limit", Longest>>10)

// Code is the text to share for a game's start: its full code, with nothing that the player must not see.
func Code(play *game.Playthrough) string { return play.Definition.Conceal(play.Code).String() }

// Completer fills in what a code may leave to the program, such as a language.
type Completer func(game.Code) game.Code

// Begin starts the game of a pasted line, and reports whether the line was of a game so far. It never reads a file.
func Begin(pasted string, complete Completer) (play *game.Playthrough, begun bool, err error) {
	if len(pasted) > Longest {
		return nil, false, ErrTooLong
	}
	play, begun, err = beginExact(Tidy(pasted), complete)
	if err == nil {
		return play, begun, nil
	}
	// Every break may have fallen inside a value, or a curly quote may be part of a level's name.
	for _, text := range []string{strings.Join(linesOf(pasted), ""), pasted} {
		if play, begun, err := beginExact(text, complete); err == nil {
			return play, begun, nil
		}
	}
	return nil, false, err
}

func beginExact(text string, complete Completer) (play *game.Playthrough, begun bool, err error) {
	code, err := catalog.Parse(text)
	if err != nil {
		return nil, false, err
	}
	if !HasMoves(code) {
		play, err = catalog.Begin(complete(code), nil)
		return play, false, err
	}
	play, err = catalog.Begin(complete(code.Without(courseKeys...)), nil)
	if err == nil {
		err = followCourse(play, code)
	}
	return play, true, err
}
