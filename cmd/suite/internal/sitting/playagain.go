package sitting

import "parlour/game"

// Restart begins the same deal again.
func (g *Game) Restart() *Game {
	play := g.Playthrough()
	again := game.NewPlaythrough(play.Opening)
	again.Seats = play.Seats
	again.Help = play.Help &^ game.UsedUndo
	if play.Definition.Guessing && play.Length() > 0 {
		again.Help |= game.UsedHint // some of the answer is known
	}
	return g.sitting.Open(again)
}

// PlayAgain begins another game like this one. It fails if the word list that this one came from is gone.
func (g *Game) PlayAgain(seats [2]game.Seat) (*Game, error) {
	play := g.Playthrough()
	_, generated := play.Settings.Values[game.SizeKey]
	if play.Definition.Material != game.Levels || generated {
		return g.sitting.Begin(play.Settings, seats)
	}
	// A level is the same each time, and needs no file.
	again := game.NewPlaythrough(play.Opening)
	again.Help = play.Help & game.GivenDeal
	return g.sitting.Open(again), nil
}

// PlayOnFrom begins a game of its own from a place in another, as a review offers. It counts as helped.
func (s *Sitting) PlayOnFrom(source *game.Playthrough, place int) *Game {
	again := game.NewPlaythrough(source.Opening)
	again.Seats = source.Seats
	again.Help = source.Help | game.UsedUndo | game.UsedHint
	for number := 1; number <= place; number++ {
		step := source.Step(number)
		again.Elapsed = step.Time
		if err := again.Play(step.State.Last()); err != nil {
			panic(err) // the move was legal the first time
		}
	}
	return s.Open(again)
}
