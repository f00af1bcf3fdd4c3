package app

import (
	"parlour/cmd/suite/internal/exercise"
	"parlour/cmd/suite/internal/screen/drill"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// ShowPractice shows any series of exercises.
func (a *App) ShowPractice(practice ui.Practice) { a.show(drill.New(a.Context, practice)) }

// ShowDrills shows endless drills of a game for two.
func (a *App) ShowDrills(id game.ID) {
	a.ShowPractice(ui.Practice{
		Game:    id,
		Series:  exercise.NewEndless(a.Sitting.Profile(), id),
		Heading: game.Say("drill.heading").WithMessage("Game", game.Say(wording.MessageOf(id, "name"))),
		Back:    a.ShowLauncher,
	})
}

// ShowDrill shows one given drill.
func (a *App) ShowDrill(task ui.DrillTask) {
	series := &exercise.List{Makers: []exercise.Maker{exercise.Drill(task.Code, task.Level, task.Seed)}}
	series.OnOutcome = func(_ int, outcome exercise.Outcome) {
		if task.OnSolved != nil && !outcome.Shown {
			task.OnSolved(outcome.Stars(), outcome.Hinted)
		}
	}
	a.ShowPractice(ui.Practice{
		Game:       task.Code.Game,
		Series:     series,
		Heading:    task.Heading,
		Idea:       task.Idea,
		Next:       task.Next,
		Back:       task.Back,
		Assignment: task.Assignment,
	})
}
