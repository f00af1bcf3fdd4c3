package dialogue

import (
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/sitting"
	"parlour/game"
)

// calmSpeed is the speed at which enemies step after the player's steps, and not by the clock.
const calmSpeed = "calm"

// stepTime is what a step counts for in a timed game that has no calm speed, however long the player thinks.
// It is slower than a held key, so the window can beat any record, and the shortest way still earns every star.
const stepTime = game.StepInterval * 5 / 4

// atCalmSpeed sets a code's speed to calm, if its game has a speed.
func atCalmSpeed(code game.Code) game.Code {
	_, hasSpeed := catalog.MustFind(code.Game).Option(game.Speed)
	if !hasSpeed {
		return code
	}
	return code.With(game.Speed, calmSpeed)
}

// needsClock reports whether a game runs by a real clock, and so can go on only in the window.
func needsClock(play *game.Playthrough) bool {
	return play.Timed() && (game.TickInterval(play.Code) > 0 || !isTimedBySteps(play))
}

// isTimedBySteps reports whether all of a game's times are whole numbers of steps, as no real clock leaves them.
func isTimedBySteps(play *game.Playthrough) bool {
	for place := range play.Length() + 1 {
		if play.Step(place).Time%stepTime != 0 {
			return false
		}
	}
	return play.Elapsed%stepTime == 0
}

// beginAgainCalm replaces a game from a file or a message, which needs the clock, by the same deal without one.
func (d *dialogue) beginAgainCalm(timed *sitting.Game) error {
	code := timed.Playthrough().Code
	if timed.Adopted.Code.Game != "" {
		code = timed.Adopted.Code
	}
	if timed.Playthrough().Place() > 0 {
		d.say(game.Say("dialogue.begunAgain"))
	}
	timed.Close() // so that it does not count as given up
	again := d.sitting.Begin(atCalmSpeed(code), sitting.Seating{})
	if timed.Assignment != nil {
		again = timed.Assignment.BeginAs(atCalmSpeed(code))
	}
	calm, err := again.Now()
	if err != nil {
		return err
	}
	d.takeUp(calm)
	return nil
}
