package exercise

import (
	"context"
	"errors"
	"strings"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
)

// maker returns a Maker of an exercise that is already made.
func (e Exercise) maker() Maker { return func(context.Context) (Exercise, error) { return e, nil } }

// replay makes the exercise of a mistake that was kept for a game, or says why the game refuses it.
func replay(id game.ID, mistake store.Mistake) (Exercise, error) {
	play, err := catalog.BeginText(mistake.Code, nil)
	if err != nil {
		return Exercise{}, err
	}
	if play.Definition.ID != id {
		return Exercise{}, game.Say("file.garbled")
	}
	for move := range strings.FieldsSeq(mistake.Moves) {
		if err := play.Play(game.Move(move)); err != nil {
			return Exercise{}, err
		}
	}
	_, playedErr := play.Current().Play(mistake.Played)
	_, betterErr := play.Current().Play(mistake.Better)
	return Exercise{Play: play, Answer: mistake.Better, Played: mistake.Played}, errors.Join(playedErr, betterErr)
}
