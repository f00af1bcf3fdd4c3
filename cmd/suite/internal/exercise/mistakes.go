package exercise

import (
	"context"
	"errors"
	"strings"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/grading"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
)

// maker returns a Maker of an exercise that is already made.
func (e Exercise) maker() Maker { return func(context.Context) (Exercise, error) { return e, nil } }

// Moment returns the maker of an exercise from a review: to better the move of that number.
func Moment(review *grading.Review, number int) Maker {
	play := review.Play.Snapshot()
	play.Seek(number - 1)
	return Exercise{Play: play, Answer: review.Findings[number-1].Best, Played: review.Move(number)}.maker()
}

// KeepMistakes keeps a player's own part of the moments that decided a game, to come back among its drills.
func KeepMistakes(profile *store.Profile, player store.Player, review *grading.Review) {
	d := review.Play.Definition
	if d.Teaching.Drill == nil {
		return
	}
	for _, number := range review.Moments() {
		if isSideOf(player, review.Play, review.Mover(number)) {
			mistake := mistakeAt(review, number)
			profile.ChangeDrilling(d.ID, func(drilling *store.Drilling) { drilling.Keep(mistake) })
		}
	}
}

// isSideOf reports whether a person's side is a player's. One with no name is, unless the other has the player's.
func isSideOf(player store.Player, play *game.Playthrough, side game.Player) bool {
	name := play.Names[side-game.First]
	otherName := play.Names[side.Other()-game.First]
	if name != "" {
		return store.SameName(name, player.Name)
	}
	return otherName == "" || !store.SameName(otherName, player.Name)
}

// mistakeAt writes down the move of that number.
func mistakeAt(review *grading.Review, number int) store.Mistake {
	var moves []string
	for earlier := 1; earlier < number; earlier++ {
		moves = append(moves, string(review.Move(earlier)))
	}
	return store.Mistake{
		Code:   review.Play.Code.String(),
		Moves:  strings.Join(moves, " "),
		Played: review.Move(number),
		Better: review.Findings[number-1].Best,
	}
}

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
