package results

import (
	"context"

	"parlour/cmd/suite/internal/exercise"
	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
)

// OutcomeOfDrill judges a game that has gone through a drill's position by the move that follows it.
func OutcomeOfDrill(drill exercise.Exercise, play *game.Playthrough) Outcome {
	asked := drill.Play.Place()
	switch {
	case play.Place() <= asked:
		return Unfinished
	case play.Step(asked+1).State.Last() == drill.Answer:
		return Won
	}
	return Lost
}

// markDrill marks one answer to a drill, which came after some wrong ones.
func (m *marker) markDrill(ctx context.Context, task lesson.Task, text string, wrongBefore int) (Mark, error) {
	play, err := savefile.Decode([]byte(text))
	if err != nil {
		return Mark{}, err
	}
	drill, err := m.drills.get(task.Line(), func() (exercise.Exercise, error) {
		return exercise.Drill(task.Opening.Code, task.Level, task.Seed)(ctx)
	})
	if err != nil {
		return Mark{}, err
	}
	if !isStartOf(task, play) || !goesThrough(play, drill.Play) {
		return Mark{}, errOtherGame
	}
	mark := Mark{Outcome: OutcomeOfDrill(drill, play), Help: play.Help &^ game.GivenDeal}
	if mark.Outcome == Won {
		hinted := play.Help&game.UsedHint != 0
		shown := play.Help&game.UsedSolution != 0
		mark.Score.Stars = exercise.Outcome{WrongMoves: wrongBefore, Hinted: hinted, Shown: shown}.Stars()
		mark.Score.Helped = hinted || shown
	}
	return mark, nil
}

// goesThrough reports whether a game begins with all the moves of another.
func goesThrough(play, first *game.Playthrough) bool {
	for place := 1; place <= first.Place(); place++ {
		if place > play.Place() || play.Step(place).State.Last() != first.Step(place).State.Last() {
			return false
		}
	}
	return true
}
