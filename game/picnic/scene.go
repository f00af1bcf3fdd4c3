package picnic

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/field"
	"parlour/game/internal/grid"
	"parlour/game/scene"
	"parlour/widget/paint"
)

// woods is the scene.
type woods struct{ field.Scene[position] }

func newScene(host scene.Host) scene.Scene { return &woods{field.New[position](host)} }

func (s *woods) Show(view scene.View) {
	s.Scene.Show(view)
	s.SetWalker(s.Position.forest.Grid, s.Position.bear)
}

func (*woods) Prompt() game.Message { return game.Say("picnic.prompt") }

func (s *woods) Facts() []scene.Fact {
	baskets := game.Say("fact.outOf").WithNumber("Part", s.Position.collected).WithNumber("Whole", len(s.Position.forest.baskets))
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
	p, squares := &s.Position, s.Visible()
	drawGrass(c, s.Grid, squares, s.Square)
	s.eachRanger(func(area paint.Rect, _ grid.Direction) { c.Draw(sight, area.Scale(3)) })
	drawTrees(c, p.forest.Map, squares, s.Square)
	for _, square := range squares {
		if p.basketOn(square) {
			c.Draw(basket, s.Square(square))
		}
	}
	s.eachRanger(func(area paint.Rect, facing grid.Direction) { c.Draw(rangers[facing], area.Scale(1.05)) })
	c.Draw(bears[s.Facing], s.Walker().Scale(1.05))
	if watcher := p.forest.watcher(p.bear, p.ticks); watcher >= 0 {
		at, _ := p.forest.rangers[watcher].after(p.ticks)
		area := s.Figure(watcher, at)
		c.Fade(base.Phase(s.Motion().T, 0.5, 1)).Draw(alarm, paint.Around(area.At(0.9, 0.15), area.W*0.6, area.H*0.6))
	}
	for _, square := range s.nearestUnseen() {
		s.DrawSignpost(stage, square, basket)
	}
}

// nearestUnseen lists the few nearest baskets that lie beyond the view.
func (s *woods) nearestUnseen() []grid.Square {
	const most = 3
	p := &s.Position
	unseen := slices.DeleteFunc(p.basketsLeft(), s.InSight)
	slices.SortStableFunc(unseen, func(a, b grid.Square) int { return p.forest.blocks(p.bear, a) - p.forest.blocks(p.bear, b) })
	return unseen[:min(most, len(unseen))]
}

func (s *woods) eachRanger(draw func(paint.Rect, grid.Direction)) {
	for id, r := range s.Position.forest.rangers {
		at, facing := r.after(s.Position.ticks)
		draw(s.Figure(id, at), facing)
	}
}
