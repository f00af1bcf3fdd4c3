package play

import (
	"slices"
	"strconv"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
)

// showLadder deals each step's start in the background, and then shows the steps.
func (s *Screen) showLadder() {
	steps := sitting.Ladder(s.game.ID)
	s.ui.Work(func() func() {
		var starts []*game.Playthrough
		for _, step := range steps {
			starts = append(starts, catalog.MustBegin(step.Code()))
		}
		return func() { s.showSteps(steps, starts) }
	})
}

// showSteps shows a card for each step, with the focus on the first that is not done. None is locked.
func (s *Screen) showSteps(steps []sitting.Errand, starts []*game.Playthrough) {
	sheet := &ui.CardSheet{}
	drills := s.ui.Button("ladder.drills", nil)
	drills.Hidden = s.game.Teaching.Drill == nil
	dialog := s.ui.Open(s.ui.Text("ladder.title"), sheet, drills)
	dialog.Width = ui.CardsDialog
	drills.OnClick = ui.AfterClosing(dialog, func() { s.ui.Navigator.ShowDrills(s.game.ID) })

	isDone := func(step sitting.Errand) bool { return s.ui.Sitting.ScoreIn(step).Exists() }
	for i, step := range steps {
		open := ui.AfterClosing(dialog, func() { s.ui.OpenErrand(step) })
		card := s.ui.NewCard(starts[i], s.stepName(step, starts[i]), s.ui.Sitting.ScoreIn(step).Stars, open)
		card.SetCaption(strconv.Itoa(step.Step))
		card.Tip = s.ui.Words().Options(starts[i].Settings)
		card.Current = step == s.open.Errand
		if isDone(step) {
			card.ShowStars()
		}
		sheet.AddCard(card)
	}
	next := slices.IndexFunc(steps, func(step sitting.Errand) bool { return !isDone(step) })
	sheet.Cards[max(0, next)].Focus()
}

// stepName says what is to be done in a step, where its picture does not.
func (s *Screen) stepName(step sitting.Errand, start *game.Playthrough) string {
	words := s.ui.Words()
	level, named := start.Code.Values[game.LevelKey]
	switch {
	case step.IsDrill():
		return words.Say(game.Say("ladder.drill").WithNumber("Level", step.Rung.Drill))
	case s.game.Players() == 2:
		return words.SeatName(step.Opponent())
	case step.Rung.Goal > 0:
		return words.Say(goalOf(step))
	case named:
		return words.ChoiceName(s.game.ID, game.LevelKey, level)
	}
	return words.Say(game.Say("ladder.step").WithNumber("Number", step.Step))
}

func goalOf(e sitting.Errand) game.Message {
	return game.Say("ladder.goal").WithNumber("Number", e.Rung.Goal)
}

// introduceErrand tells what a step teaches, or else its goal, until the first move.
func (s *Screen) introduceErrand() {
	errand := s.open.Errand
	switch {
	case !s.view.Untouched:
	case errand.Rung.Idea != "":
		s.status.introduce(game.Say(errand.Rung.Idea))
	case errand.Rung.Goal > 0:
		s.status.introduce(goalOf(errand))
	}
}

func (s *Screen) openErrand(e sitting.Errand) { s.ui.OpenErrand(e) }
