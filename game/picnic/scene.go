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
	basketScale      = 0.9
	rangerScale      = 1.1
	sightScale       = 2*sightRange + 1
	emptyBlanketFade = 0.3
	mostSignposts    = 3
	signpostSide     = 56
	gatherTime       = 400 * time.Millisecond
)

// picnicScene shows the forest from above.
type picnicScene struct {
	field.Scene[position]
	nearest []grid.Square // the baskets that are left, the nearest first
	marked  []grid.Square // those of them that the coach speaks of
	// The last basket to be gathered, and when. It rises for longer than the moves that follow take.
	gathered   grid.Square
	gatheredAt time.Time
}

func newScene(host scene.Host) scene.Scene {
	s := &picnicScene{Scene: field.New[position](host)}
	s.WholeMiniature = true
	s.SignpostSide = signpostSide
	return s
}

func (s *picnicScene) Show(view scene.View) {
	shown := s.Position
	s.Scene.Show(view)
	p := &s.Position
	s.SetWalker(p.forest.Grid, p.bear)
	if view.Animate && shown.forest == p.forest && p.collected > shown.collected {
		s.gathered = p.bear
		s.gatheredAt = s.Now()
	}
	s.nearest = p.viewpoint().NearestSquares(len(p.forest.baskets), p.basketsLeft())
	s.marked = nil
	for _, mark := range s.CoachMarks() {
		square, found := s.Marked(mark)
		if found && p.basketOn(square) {
			s.marked = append(s.marked, square)
		}
	}
}

func (*picnicScene) Prompt() game.Message { return game.Say("picnic.prompt") }

func (s *picnicScene) Facts() []scene.Fact {
	baskets := base.OutOf(s.Position.collected, len(s.Position.forest.baskets))
	return []scene.Fact{{Label: game.Say("picnic.baskets"), Value: baskets}}
}

func (s *picnicScene) Outcome() game.Message {
	if s.Position.Result() == game.Lost {
		return game.Say("picnic.seen")
	}
	return game.Say("picnic.fed")
}

func (s *picnicScene) Cue() scene.Cue {
	before, _ := s.Previous()
	if before.collected < s.Position.collected {
		return scene.CaptureCue
	}
	return s.Scene.Cue()
}

func (s *picnicScene) Draw(c paint.Canvas) {
	stage := s.Enter(c)
	s.Backdrop(stage, meadow)
	c = s.Look(stage)
	p := &s.Position
	squares := s.Visible()
	drawGround(c, p.forest, squares, s.Square)
	s.eachRanger(func(area paint.Rect, _ ranger) { c.Draw(sight, area.Scale(sightScale)) })
	drawTrees(c, p.forest.Map, squares, s.Square)
	for _, square := range squares {
		if p.basketOn(square) {
			c.Draw(blanket, s.Square(square))
			c.Draw(basket, s.Square(square).Scale(basketScale))
		} else if p.forest.Marks[square] == basketMark {
			c.Fade(emptyBlanketFade).Draw(blanket, s.Square(square))
		}
	}
	s.drawRangers(c)
	over := s.Overlook(stage) // these may reach over the fence
	s.drawBear(over)
	s.drawRisingBasket(over)
	s.drawAlarm(over)
	s.drawSignposts(stage)
}

// drawRangers draws each ranger, with an arrow for his next step.
func (s *picnicScene) drawRangers(c paint.Canvas) {
	ticks := s.Position.ticks
	s.eachRanger(func(area paint.Rect, r ranger) {
		if len(r.beat) > 1 {
			_, next := r.after(ticks + 1)
			field.DrawHeading(c, area, next)
		}
		_, facing := r.after(ticks)
		c.Draw(rangers[facing], s.Hopping(area).Scale(rangerScale))
	})
}

// drawBear draws him larger than his square, and more so on a large board, to be found at a glance.
func (s *picnicScene) drawBear(c paint.Canvas) {
	growth := min(0.3, 9/s.Unit())
	c.Draw(bears[s.Facing], s.Hopping(s.Walker()).Scale(1+growth))
}

// drawRisingBasket lets the basket that was just gathered float up and fade.
func (s *picnicScene) drawRisingBasket(c paint.Canvas) {
	t := s.Progress(s.gatheredAt, gatherTime)
	if t < 1 {
		area := s.Square(s.gathered)
		rise := paint.Pt(0, -area.H*base.Ease(t))
		c.Fade(1-t*t).Draw(basket, area.Scale(basketScale).Shift(rise))
	}
}

// drawAlarm marks the ranger who has seen the bear, if any.
func (s *picnicScene) drawAlarm(c paint.Canvas) {
	p := &s.Position
	watcher := p.forest.watcher(p.bear, p.ticks)
	if watcher < 0 {
		return
	}
	at, _ := p.forest.rangers[watcher].after(p.ticks)
	overHat := s.Figure(watcher, at).At(0.9, 0.15)
	side := max(32, 0.6*s.Unit())
	appeared := base.Phase(s.Motion().T, 0.5, 1)
	c.Fade(appeared).Draw(alarm, paint.Around(overHat, side, side))
}

// drawSignposts points to the nearest baskets once none is left in view, and to any that the coach speaks of.
func (s *picnicScene) drawSignposts(stage paint.Canvas) {
	if !slices.ContainsFunc(s.nearest, s.InSight) {
		for _, square := range s.nearest[:min(mostSignposts, len(s.nearest))] {
			s.DrawSignpost(stage, square, basket)
		}
	}
	for _, square := range s.marked {
		s.DrawSignpost(stage, square, basket)
	}
}

func (s *picnicScene) eachRanger(draw func(paint.Rect, ranger)) {
	for id, r := range s.Position.forest.rangers {
		at, _ := r.after(s.Position.ticks)
		draw(s.Figure(id, at), r)
	}
}
