package resulttable

import (
	"strconv"

	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// describe says all that is known of one pupil's work on one task.
func describe(words wording.Words, table results.Table, row, task int) string {
	mark := table.Rows[row].Marks[task]
	name := strconv.Itoa(task+1) + ". " + table.Lesson.Tasks[task].NameWithAnswer(words)
	facts := []game.Message{mark.Outcome.Name()}
	if mark.Score.Exists() {
		facts = append(facts, wording.Score(mark.Score))
	}
	if mark.Score.Exists() && mark.Par > 0 {
		par := mark.Score
		par.Figure = mark.Par
		facts = append(facts, wording.Labelled(game.Say("results.par"), wording.Score(par)))
	}
	if mark.Tries > 0 {
		facts = append(facts, game.Say("results.tries").Counting(mark.Tries))
		facts = append(facts, game.Verbatim(wording.ClockTime(mark.Spent)))
	}
	facts = append(facts, helpIn(mark.Help))
	return wording.Listed(table.Rows[row].Pupil, name) + "\n" + wording.Listed(wording.Each(facts, words.Say)...)
}

// helpIn names the greatest of some aids.
func helpIn(help game.Help) game.Message {
	switch {
	case help&game.UsedSolution != 0:
		return game.Say("results.usedSolution")
	case help&game.UsedHint != 0:
		return game.Say("results.usedHint")
	case help&game.UsedUndo != 0:
		return game.Say("results.usedUndo")
	}
	return game.Message{}
}

// openCell shows the try that the cursor is on.
func (s *Screen) openCell() {
	table := s.shown.Report.Tables[s.shown.Table]
	row := table.Rows[s.shown.Row]
	mark := row.Marks[s.shown.Task]
	if mark.Outcome == results.Untried {
		return
	}
	task := table.Lesson.Tasks[s.shown.Task]
	if task.Kind == lesson.Robot {
		s.ui.Navigator.ShowProgram(ui.LessonProgram{
			Task:    task.Robot,
			Heading: game.Verbatim(row.Pupil),
			Back:    s.Rebuild,
			Source:  mark.Text,
		})
		return
	}
	s.ui.Work(func() func() {
		play, err := savefile.Decode([]byte(mark.Text))
		switch {
		case err != nil:
			return func() { s.ui.CannotStart(err) }
		case !sitting.HasReview(play.Definition):
			return func() { s.ui.Notify(game.Say("results.noReview")) }
		}
		return func() {
			s.ui.Navigator.ShowReview(play, s.Rebuild)
			s.ui.Root.Toast(row.Pupil)
		}
	})
}
