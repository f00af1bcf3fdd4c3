package escape

import (
	"time"

	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/field"
	"parlour/game/internal/grid"
	"parlour/game/scene"
	"parlour/widget/paint"
)

const (
	burstTime = 650 * time.Millisecond
	// figureScale lets the figures stand taller than their squares.
	figureScale = 1.4
	// The sizes of other things, in squares.
	mineScale   = 1.08
	craterScale = 1.7
	wreckScale  = 1.9
	lossScale   = 2.2
)

// escapeScene shows the minefield from above.
type escapeScene struct {
	field.Scene[position]
	// blasts holds when each chaser met its mine. A burst outlasts the moves that follow it.
	blasts [2]time.Time
}

func newScene(host scene.Host) scene.Scene { return &escapeScene{Scene: field.New[position](host)} }

func (s *escapeScene) Show(view scene.View) {
	shown := s.Position
	s.Scene.Show(view)
	s.SetWalker(s.Position.field.Grid, s.Position.runner)
	for chaser := range s.blasts {
		if !s.Position.gone(chaser) {
			s.blasts[chaser] = time.Time{}
		} else if view.Animate && shown.field != nil && !shown.gone(chaser) {
			s.blasts[chaser] = s.Now()
		}
	}
	if s.Position.Result() != game.Playing {
		s.SetPace(burstTime)
	}
}

func (*escapeScene) Prompt() game.Message { return game.Say("escape.prompt") }

func (s *escapeScene) Facts() []scene.Fact {
	return []scene.Fact{{Label: game.Say("escape.chasers"), Value: game.Figure(s.Position.chasersLeft())}}
}

func (s *escapeScene) Outcome() game.Message {
	p := &s.Position
	switch {
	case p.field.mined[p.runner]:
		return game.Say("escape.trodOnMine")
	case p.deadly(p.runner):
		return game.Say("escape.caught")
	}
	return game.Say("escape.free")
}

func (s *escapeScene) Cue() scene.Cue {
	before, _ := s.Previous()
	if before.chasersLeft() > s.Position.chasersLeft() {
		return scene.CaptureCue
	}
	return s.Scene.Cue()
}

func (s *escapeScene) Draw(c paint.Canvas) {
	stage := s.Enter(c)
	s.Backdrop(stage, yard)
	c = s.Look(stage)
	p := &s.Position
	squares := s.Visible()
	field.Chequer(c, s.Grid, squares, s.Square, rakedSand)
	for chaser, square := range p.chasers {
		if p.gone(chaser) {
			appeared := base.Phase(s.blast(chaser), 0.2, 0.5)
			c.Fade(appeared).Draw(wreck, s.Square(square).Scale(wreckScale))
		}
	}
	for _, square := range squares {
		if p.field.mined[square] {
			c.Draw(crater, s.Square(square).Scale(craterScale))
			c.Draw(mine, s.Square(square).Scale(mineScale))
		}
	}
	s.drawFigures(s.Overlook(stage))
}

// blast is how far a chaser's burst has come, from 0 to 1.
func (s *escapeScene) blast(chaser int) float64 { return s.Progress(s.blasts[chaser], burstTime) }

func (s *escapeScene) drawFigures(c paint.Canvas) {
	p := &s.Position
	runner := s.Walker()
	if p.Result() == game.Lost { // the mark stays, to show what went wrong
		c.Fade(base.Phase(s.Motion().T, 0.15, 0.3)).Draw(burst, runner.Scale(lossScale))
	}
	c.Draw(runners[s.Facing], standing(s.Hopping(runner)))
	for chaser := range p.chasers {
		s.drawChaser(c, chaser, runner)
	}
	if p.field.mined[p.runner] {
		drawBurst(c, s.Square(p.runner), s.Motion().T)
	}
}

// drawChaser draws a chaser facing the runner, with an arrow for its next step; or its burst, if it has just gone.
func (s *escapeScene) drawChaser(c paint.Canvas, chaser int, runner paint.Rect) {
	p := &s.Position
	square := p.chasers[chaser]
	area := s.Figure(chaser, square)
	robot := robots[grid.East]
	if area.X > runner.X {
		robot = robots[grid.West]
	}
	way, steps := p.field.heading(square, p.runner)
	if steps && p.Result() == game.Playing {
		field.DrawHeading(c, area.Scale(1.25), way)
	}
	if square == p.chasers[1-chaser] || square == p.runner { // it stands aside, so that both can be seen
		area.X += area.W * 0.44 * (float64(chaser) - 0.5)
	}
	if !p.gone(chaser) {
		c.Draw(robot, standing(area))
		return
	}
	t := s.blast(chaser)
	if t < 1 {
		vanished := base.Phase(t, 0.25, 0.35)
		c.Fade(1-vanished).Draw(robot, standing(area))
		drawBurst(c, s.Square(square), t)
	}
}

// standing is the area of a figure whose feet are on a square.
func standing(square paint.Rect) paint.Rect {
	return square.Scale(figureScale).Shift(paint.Pt(0, -square.H*0.1))
}
