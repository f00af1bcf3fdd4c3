package results

import (
	"context"
	"time"

	"parlour/cmd/suite/internal/coach"
	"parlour/cmd/suite/internal/exercise"
	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/records"
	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// parTime is how long the search for a task's par may take, as in play.
const parTime = time.Second

// Mark is how one pupil did in one task, as replaying shows it. It tells of their best try.
type Mark struct {
	// Outcome is that of the best try.
	Outcome Outcome
	// Score is its figure and its stars, if it has any.
	Score store.Score
	// Par is the best figure known, in the score's unit, or zero.
	Par int
	// Help is the aids that were used in it.
	Help game.Help
	// Text is the try itself: a saved game, or a program.
	Text string
	// Tries and Spent cover all the tries.
	Tries int
	Spent time.Duration
}

// beats reports whether a mark is better than another: by its outcome, its stars, and then its figure.
func (m Mark) beats(other Mark) bool {
	if m.Outcome != other.Outcome {
		return m.Outcome.Beats(other.Outcome)
	}
	if m.Score.Stars != other.Score.Stars {
		return m.Score.Stars > other.Score.Stars
	}
	return m.Score.Beats(other.Score)
}

// marker replays tries. It is safe for concurrent use.
type marker struct {
	pars     memo[game.Advice]
	drills   memo[exercise.Exercise]
	programs memo[Mark]
}

// markSheet marks every task of a sheet. Its error says which try cannot be replayed.
func (m *marker) markSheet(ctx context.Context, sheet Sheet) ([]Mark, error) {
	marks := make([]Mark, len(sheet.Work))
	for i, work := range sheet.Work {
		best := Mark{Outcome: Untried}
		for kept, try := range work.Tries {
			if isSupersededProgram(sheet.Lesson.Tasks[i], work, kept) {
				continue
			}
			earlier := work.Count - len(work.Tries) + kept
			mark, err := m.markTry(ctx, sheet.Lesson.Tasks[i], try, earlier)
			if err != nil {
				return nil, game.Say("results.badTask").WithNumber("Task", i+1).WithMessage("Cause", game.Explain(err))
			}
			if !best.beats(mark) { // of two alike, the later is shown
				best = mark
				best.Text = try.Text
			}
		}
		best.Tries = work.Count
		best.Spent = work.Spent
		marks[i] = best
	}
	return marks, nil
}

var errOtherGame = game.Say("results.otherGame")

// markTry marks one try, which came after some earlier ones.
func (m *marker) markTry(ctx context.Context, task lesson.Task, try Try, earlier int) (Mark, error) {
	switch task.Kind {
	case lesson.Drill:
		return m.markDrill(ctx, task, try.Text, earlier)
	case lesson.Robot:
		return m.markProgram(ctx, task, try)
	}
	return m.markGame(ctx, task, try.Text)
}

func (m *marker) markGame(ctx context.Context, task lesson.Task, text string) (Mark, error) {
	play, err := savefile.Decode([]byte(text))
	if err != nil {
		return Mark{}, err
	}
	if !isStartOf(task, play) || play.Seats != task.Seats() {
		return Mark{}, errOtherGame
	}
	mark := Mark{Outcome: OutcomeOf(task, play), Help: play.Help &^ game.GivenDeal}
	par := m.parOf(ctx, play.Opening)
	mark.Par = par.Value
	if play.Timed() {
		mark.Par = int(records.ParTime(play, par).Milliseconds())
	}
	mark.Score = ScoreOf(task, play, par)
	return mark, nil
}

// ScoreOf gives the figure and the stars of a game that was begun for a task. In a game for two, a win has
// the number of moves that it took.
func ScoreOf(task lesson.Task, play *game.Playthrough, par game.Advice) store.Score {
	if !task.IsAgainstComputer() {
		return records.ScoreOf(play, par)
	}
	if OutcomeOf(task, play) != Won {
		return store.Score{}
	}
	score := store.Score{Figure: wording.MovesMade(play), Unit: store.Moves}
	score.Helped = records.Helped(savefile.Summarize(play))
	if !score.Helped {
		score.Stars = records.StarsAgainst(task.Opponent)
	}
	return score
}

// isStartOf reports whether a game has a task's deal. Play in text has no clock, so it may be calm instead.
func isStartOf(task lesson.Task, play *game.Playthrough) bool {
	set := task.Opening.Code
	if speed, hasSpeed := play.Code.Values[game.Speed]; hasSpeed && !play.Timed() {
		set = set.With(game.Speed, speed)
	}
	return play.Code.String() == set.String()
}

// parOf returns the best solution found from a start. It is empty for a game that has none.
func (m *marker) parOf(ctx context.Context, opening game.Opening) game.Advice {
	if !coach.Solvable(opening.Definition) {
		return game.Advice{}
	}
	par, _ := m.pars.get(opening.Code.String(), func() (game.Advice, error) { // with no solution there is no par
		return coach.Ask(ctx, game.NewPlaythrough(opening), parTime, game.Budget{})
	})
	return par
}
