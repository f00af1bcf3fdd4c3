package hanoi

import (
	"strconv"
	"time"

	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget/paint"
)

// towers is the scene. Each rod is a spot.
type towers struct{ base.Scene[position] }

func newScene(host scene.Host) scene.Scene {
	s := &towers{base.New[position](host, base.Width, base.Height)}
	s.Numbered = []base.Spot{0, 1, 2}
	s.NothingToPick = "hanoi.emptyRod"
	s.SpotRadius = 18
	s.SetSpots([]paint.Rect{rodArea(0), rodArea(1), rodArea(2)})
	return s
}

func (s *towers) Show(view scene.View) {
	s.Scene.Show(view)
	s.SetPace(240 * time.Millisecond)
	for from := range rodCount {
		for to := range rodCount {
			if from != to && s.Position.top(from) != noDisc {
				s.Bind(rules.Pair(from, to), base.Spot(from), base.Spot(to))
			}
		}
	}
}

func (s *towers) Prompt() game.Message {
	if s.Selected() == base.NoSpot {
		return game.Say("hanoi.pickRod")
	}
	return game.Say("hanoi.pickTarget")
}

func (s *towers) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, room)
	s.DrawMarks(c)
	c.Draw(stand, standArea)
	for r := range rodCount {
		c.Caption(strconv.Itoa(int(r+1)), art.Figures(24), art.Ink, paint.Around(paint.Pt(rodX(r), plaqueY), 40, 40))
	}
	s.drawDiscs(c)
}

// drawDiscs draws the piles, and then the disc that is lifted or else a pip on the one that moved last.
func (s *towers) drawDiscs(c paint.Canvas) {
	motion := s.Motion()
	lifted := noDisc
	p := motion.After
	if motion.Moving() {
		_, to := rules.Split[rod, rod](motion.Move)
		lifted = p.top(to)
	} else if s.Selected() != base.NoSpot {
		lifted = p.top(rod(s.Selected()))
	}
	for disc := p.discs - 1; disc >= 0; disc-- {
		if disc == lifted {
			continue
		}
		area := discArea(p, disc)
		if disc == p.top(p.rods[disc]) {
			area = area.Shift(s.Offset(base.Spot(p.rods[disc])))
		}
		c.Draw(discPicture(disc, p.discs), area)
	}
	if lifted != noDisc {
		c.Draw(discPicture(lifted, p.discs), s.liftedArea(motion, lifted))
	} else if _, last := s.Previous(); last != rules.None {
		_, to := rules.Split[rod, rod](last)
		c.Draw(lastPip, paint.Around(discArea(p, p.top(to)).Center(), 16, 16).Shift(s.Offset(base.Spot(to))))
	}
}

// liftedArea is where the disc is that has left its pile: held over its rod,
// dragged, or on its way up, across and down.
func (s *towers) liftedArea(motion base.Motion[position], disc int) paint.Rect {
	home := discArea(motion.After, disc)
	above := func(p position) paint.Point { return paint.Pt(rodX(p.rods[disc]), liftY) }
	at := above(motion.After).Add(s.Offset(s.Selected()))
	if dragged, _ := s.Dragged(); dragged != base.NoSpot {
		at = s.Pointer()
	}
	if motion.Moving() {
		from := discArea(motion.Before, disc).Center().Toward(above(motion.Before), base.Phase(motion.T, 0, 0.25))
		if _, dragged := s.Dropped(); dragged {
			from = s.Pointer()
		} else if s.ByHand() {
			from = above(motion.Before)
		}
		at = from.Toward(above(motion.After), base.Ease(base.Phase(motion.T, 0.15, 0.65)))
		at = at.Toward(home.Center(), base.Ease(base.Phase(motion.T, 0.6, 1)))
	}
	return paint.Around(at, home.W, home.H)
}
