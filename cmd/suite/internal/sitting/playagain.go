package sitting

import (
	"parlour/cmd/suite/internal/match"
	"parlour/game"
)

// helpThatLasts is the help that a game's deal keeps when it is begun again.
func helpThatLasts(play *game.Playthrough) game.Help {
	help := play.Help &^ game.UsedUndo
	if play.Definition.Guessing && play.Length() > 0 {
		help |= game.UsedHint // some of the answer is known
	}
	return help
}

// Restart begins the same deal again.
func (g *Game) Restart() *Game {
	play := g.Playthrough()
	if g.Assignment != nil {
		return g.Assignment.tryAfter(play, play.Opening)
	}
	again := game.NewPlaythrough(play.Opening)
	SeatingOf(play).fill(again)
	again.Help = helpThatLasts(play)
	return g.sitting.Open(again)
}

// tryChallengeAgain restarts a challenge. A solution that was shown counts as a hint, so that it can still be done.
func (g *Game) tryChallengeAgain() *Game {
	again := g.Restart()
	play := again.Playthrough()
	if play.Help&game.UsedSolution != 0 {
		play.Help = play.Help&^game.UsedSolution | game.UsedHint
	}
	return again
}

// HasUnnamedLevel reports whether a game is on a level that was given with no name, and so is in no list.
func HasUnnamedLevel(play *game.Playthrough) bool {
	_, named := play.Code.Values[game.LevelKey]
	return play.Definition.Material == game.Levels && !named && play.Help&game.GivenDeal != 0
}

// PlayAgain begins another game like this one. It fails if the word list that this one came from is gone.
func (g *Game) PlayAgain(seating Seating) Opener {
	play := g.Playthrough()
	switch {
	case g.Assignment != nil:
		return func() (Ready, error) { return g.Restart, nil }
	case g.Errand.IsStep() && seating == g.Errand.seating():
		return g.sitting.BeginErrand(g.Errand)
	case g.Errand.IsChallenge() && !g.View().ErrandDone:
		return func() (Ready, error) { return g.tryChallengeAgain, nil }
	}
	_, named := play.Settings.Values[game.LevelKey]
	if !named && !HasUnnamedLevel(play) {
		return g.sitting.Begin(play.Settings, seating)
	}
	// A level is the same each time, and needs no file.
	again := game.NewPlaythrough(play.Opening)
	again.Help = play.Help & game.GivenDeal
	return func() (Ready, error) { return g.sitting.readyAsNew(again), nil }
}

// PlayOnFrom begins a game of its own from a place in another, as a review offers. It counts as helped.
func (s *Sitting) PlayOnFrom(source *game.Playthrough, place int) Opener {
	return func() (Ready, error) {
		again := game.NewPlaythrough(source.Opening)
		SeatingOf(source).fill(again)
		again.Help = source.Help | game.UsedUndo | game.UsedHint
		for number := 1; number <= place; number++ {
			step := source.Step(number)
			again.Elapsed = step.Time
			if err := again.Play(step.State.Last()); err != nil {
				return nil, err
			}
		}
		return s.readyAsNew(again), nil
	}
}

// worthReturningTo returns the game that an undo should bring back once this one is replaced, or nil.
func (g *Game) worthReturningTo() *Game {
	view := g.Match.View()
	switch {
	case view.Untouched:
		return g.former
	case view.Phase == match.Over:
		return nil
	}
	g.former = nil // so that a long run of new games keeps only the last in memory
	return g
}

// UndoNewGame brings back the unfinished game that this one replaced. Call it only if View.CanUndoNewGame.
func (g *Game) UndoNewGame() *Game {
	g.save.SetGivenUp(true)
	g.sitting.rememberChoice(g.former.Playthrough())
	return g.former.Reopen()
}
