package ui

import (
	"parlour/cmd/suite/internal/sitting"
	"parlour/game"
)

// OpenErrand shows a ladder's step or a daily challenge, as a game or as a drill.
func (c *Context) OpenErrand(e sitting.Errand) {
	if !e.IsDrill() {
		c.OpenGame(c.Sitting.BeginErrand(e), c.CannotStart)
		return
	}
	task := DrillTask{
		Code:     e.Code(),
		Level:    e.Rung.Drill,
		Seed:     e.Rung.DrillSeed,
		Heading:  c.ErrandHeading(e),
		OnSolved: func(stars int, helped bool) { c.Sitting.NoteSolved(e, stars, helped) },
		Back:     c.Navigator.ShowLauncher,
	}
	if e.Rung.Idea != "" {
		task.Idea = game.Say(e.Rung.Idea)
	}
	if next, follows := e.NextStep(); follows {
		task.Next = func() { c.OpenErrand(next) }
	}
	c.Navigator.ShowDrill(task)
}

// ErrandHeading names an errand and its game.
func (c *Context) ErrandHeading(e sitting.Errand) game.Message {
	name := c.Words().GameName(e.Game)
	if e.IsStep() {
		return game.Say("ladder.heading").With("Game", name).WithNumber("Number", e.Step)
	}
	return game.Say("daily.heading").With("Game", name)
}
