package picnic

import (
	"slices"
	"time"

	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/field"
	"parlour/game/internal/grid"
	"parlour/game/scene"
	"parlour/widget/paint"
)

const (
	basketScale   = 0.9
	mostSignposts = 3
	signpostSide  = 56
	gatherTime    = 400 * time.Millisecond
)

// woods is the scene.
type woods struct {
	field.Scene[position]
	nearest []grid.Square // the baskets that are left, the nearest first
	// The last basket to be gathered, and when. It rises for longer than the moves that follow take.
	gathered   grid.Square
	gatheredAt time.Time
}

func newScene(host scene.Host) scene.Scene {
	s := &woods{Scene: field.New[position](host)}
	s.WholeMiniature = true
	return s
}

func (s *woods) Show(view scene.View) {
	shown := s.Position
	s.Scene.Show(view)
	p := &s.Position
	s.SetWalker(p.forest.Grid, p.bear)
	if view.Animate && shown.forest == p.forest && p.collected > shown.collected {
		s.gathered, s.gatheredAt = p.bear, s.Now()
	}
	s.nearest = p.basketsLeft()
	slices.SortStableFunc(s.nearest, func(a, b grid.Square) int { return p.forest.Manhattan(p.bear, a) - p.forest.Manhattan(p.bear, b) })
}

func (*woods) Prompt() game.Message { return game.Say("picnic.prompt") }

func (s *woods) Facts() []scene.Fact {
	baskets := base.OutOf(s.Position.collected, len(s.Position.forest.baskets))
	return []scene.Fact{{Label: game.Say("picnic.baskets"), Value: baskets}}
}

func (s *woods) Outcome() game.Message {
	if s.Position.Result() == game.Lost {
		return game.Say("picnic.seen")
	}
	return game.Say("picnic.fed")
}

func (s *woods) Cue() scene.Cue {
	if before, _ := s.Previous(); before.collected < s.Position.collected {
		return scene.CaptureCue
	}
	return s.Scene.Cue()
}

func (s *woods) Draw(c paint.Canvas) {
	stage := s.Enter(c)
	s.Backdrop(stage, meadow)
	c = s.Look(stage)
	p := &s.Position
	squares := s.Visible()
	drawGround(c, p.forest, squares, s.Square)
	s.eachRanger(func(area paint.Rect, _ ranger) { c.Draw(sight, area.Scale(3)) })
	drawTrees(c, p.forest.Map, squares, s.Square)
	for _, square := range squares {
		if p.basketOn(square) {
			c.Draw(blanket, s.Square(square))
			c.Draw(basket, s.Square(square).Scale(basketScale))
		} else if p.forest.Marks[square] == 'o' {
			c.Fade(0.3).Draw(blanket, s.Square(square))
		}
	}
	s.drawFigures(c, s.Overlook(stage))
	s.drawSignposts(stage)
}

// drawFigures draws the rangers on the squares' canvas, and the bear on one that lets him reach over the fence.
func (s *woods) drawFigures(c, over paint.Canvas) {
	p := &s.Position
	s.eachRanger(func(area paint.Rect, r ranger) {
		_, facing := r.after(p.ticks)
		if _, next := r.after(p.ticks + 1); len(r.beat) > 1 {
			field.DrawHeading(c, area, next)
		}
		c.Draw(rangers[facing], s.Hopping(area).Scale(1.1))
	})
	// On a large board he is drawn larger than his square, to be found at a glance.
	over.Draw(bears[s.Facing], s.Hopping(s.Walker()).Scale(1+min(0.3, 9/s.Unit())))
	t := s.Progress(s.gatheredAt, gatherTime)
	if t < 1 {
		area := s.Square(s.gathered)
		over.Fade(1-t*t).Draw(basket, area.Scale(basketScale).Shift(paint.Pt(0, -area.H*base.Ease(t))))
	}
	watcher := p.forest.watcher(p.bear, p.ticks)
	if watcher >= 0 {
		at, _ := p.forest.rangers[watcher].after(p.ticks)
		area := s.Figure(watcher, at)
		side := max(32, 0.6*s.Unit())
		over.Fade(base.Phase(s.Motion().T, 0.5, 1)).Draw(alarm, paint.Around(area.At(0.9, 0.15), side, side))
	}
}

// drawSignposts points to the nearest baskets once none is left in view.
func (s *woods) drawSignposts(stage paint.Canvas) {
	if !slices.ContainsFunc(s.nearest, s.InSight) {
		for _, square := range s.nearest[:min(mostSignposts, len(s.nearest))] {
			s.DrawSignpost(stage, square, basket, signpostSide)
		}
	}
}

func (s *woods) eachRanger(draw func(paint.Rect, ranger)) {
	for id, r := range s.Position.forest.rangers {
		at, _ := r.after(s.Position.ticks)
		draw(s.Figure(id, at), r)
	}
}
