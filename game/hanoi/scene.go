package hanoi

import (
	"time"

	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget/paint"
)

// moveTime is a little longer than in other games, since a disc goes up, across and down.
const moveTime = 240 * time.Millisecond

// hanoiScene shows the game and takes the player's moves.
//
// It handles no click or key itself. It names the spots that can be pointed at,
// one for each rod, and binds moves to them. The base does the rest: hover,
// dragging, the keyboard's cursor, and the marks for targets and hints.
type hanoiScene struct {
	base.Scene[position]
	coached bool // the coach is speaking of discs by their numbers, so those are shown
}

// spotOf is the spot of a rod. They have the same numbers.
func spotOf(r rod) base.Spot { return base.Spot(r) }

// newScene sets up what stays the same for the whole game.
func newScene(host scene.Host) scene.Scene {
	s := &hanoiScene{Scene: base.New[position](host, base.Width, base.Height)}
	s.NothingToPick = "hanoi.emptyRod"
	s.SpotRadius = rodAreaRadius
	s.AreasOf = s.areasOf

	var areas []paint.Rect
	for r := range rodCount {
		areas = append(areas, rodArea(r))
		s.Numbered = append(s.Numbered, spotOf(r)) // for the keys 1, 2 and 3
	}
	s.SetSpots(areas)
	return s
}

// Show is called with each new position, and binds its moves: first the rod to take from, then the rod to put on.
// A move onto a smaller disc is bound too, so that the rules get to say why it is refused.
func (s *hanoiScene) Show(view scene.View) {
	s.Scene.Show(view)
	s.SetPace(moveTime)
	s.coached = len(s.CoachMarks()) > 0
	for from := range rodCount {
		if s.Position.top(from) == noDisc {
			continue
		}
		for to := range rodCount {
			if to != from {
				s.Bind(moveOf(from, to), spotOf(from), spotOf(to))
			}
		}
	}
}

// areasOf says where the rod or the disc is that the coach is speaking of. A disc's mark goes with it.
func (s *hanoiScene) areasOf(mark string) []paint.Rect {
	for r := range rodCount {
		if mark == r.mark() {
			return []paint.Rect{plaqueArea(r).Inset(-markMargin)}
		}
	}
	motion := s.Motion()
	for d := range s.Position.discCount {
		if mark == d.mark() {
			return []paint.Rect{s.shownArea(motion, d)}
		}
	}
	return nil
}

// shownArea is where a disc is drawn now, in its pile or in the air.
func (s *hanoiScene) shownArea(motion base.Motion[position], d disc) paint.Rect {
	if d == s.liftedDisc(motion) {
		return s.liftedArea(motion, d)
	}
	return s.restingArea(&motion.After, d)
}

// Prompt is the line under the board that says what to do next.
func (s *hanoiScene) Prompt() game.Message {
	if s.Selected() == base.NoSpot {
		return game.Say("hanoi.pickRod")
	}
	return game.Say("hanoi.pickTarget")
}

// Draw paints one frame, from the back to the front.
func (s *hanoiScene) Draw(c paint.Canvas) {
	c = s.Enter(c) // from here on the units are the stage's, whatever the size of the window
	s.Backdrop(c, room)
	s.DrawMarks(c)
	c.Draw(stand, standArea)
	for r := range rodCount {
		c.Caption(r.String(), art.Figures(24), art.Ink, plaqueArea(r))
	}

	motion := s.Motion()
	lifted := s.liftedDisc(motion)
	s.drawPiles(c, &motion.After, lifted)
	if lifted != noDisc {
		s.drawDisc(c, lifted, s.liftedArea(motion, lifted))
	} else if !s.coached { // the pip would hide a number
		s.markLastMove(c)
	}
}

// drawDisc draws one disc, with its number if the coach needs that.
func (s *hanoiScene) drawDisc(c paint.Canvas, d disc, area paint.Rect) {
	c.Draw(discPicture(d, s.Position.discCount), area)
	if s.coached {
		badge := paint.Around(area.Center(), badgeSide, badgeSide)
		c.Box(badge, badgeSide/2, art.Paper)
		c.Caption(d.String(), art.Figures(17), art.Ink, badge)
	}
}

// drawPiles draws every disc but the lifted one, the largest first.
func (s *hanoiScene) drawPiles(c paint.Canvas, p *position, lifted disc) {
	for d := p.discCount - 1; d >= 0; d-- {
		if d != lifted {
			s.drawDisc(c, d, s.restingArea(p, d))
		}
	}
}

// restingArea is where to draw a disc that lies in its pile. The top one shakes when its move is refused.
func (s *hanoiScene) restingArea(p *position, d disc) paint.Rect {
	area := discArea(p, d)
	r := p.rodOf[d]
	if d == p.top(r) {
		return area.Shift(s.Offset(spotOf(r)))
	}
	return area
}

// markLastMove puts a pip on the disc that moved last.
func (s *hanoiScene) markLastMove(c paint.Canvas) {
	_, last := s.Previous()
	if last == rules.None {
		return
	}
	_, to := rodsOf(last)
	moved := s.restingArea(&s.Position, s.Position.top(to))
	c.Draw(lastPip, paint.Around(moved.Center(), pipSide, pipSide))
}
