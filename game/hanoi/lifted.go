package hanoi

import (
	"parlour/game/internal/base"
	"parlour/widget/paint"
)

// A move has three phases, given here as fractions of its time. They overlap, which rounds the corners of the way.
const (
	riseStart, riseEnd   = 0, 0.25
	crossStart, crossEnd = 0.15, 0.65
	dropStart, dropEnd   = 0.6, 1
)

// liftedDisc returns the disc that has left its pile, because it is moving or the player has picked it; or noDisc.
func (s *hanoiScene) liftedDisc(motion base.Motion[position]) disc {
	switch {
	case motion.Moving():
		_, to := rodsOf(motion.Move)
		return motion.After.top(to)
	case s.Selected() != base.NoSpot:
		return motion.After.top(rod(s.Selected()))
	}
	return noDisc
}

// liftedArea is where to draw the lifted disc.
func (s *hanoiScene) liftedArea(motion base.Motion[position], d disc) paint.Rect {
	width, height := discSize(d, s.Position.discCount)
	if motion.Moving() {
		return paint.Around(s.movingPlace(motion, d), width, height)
	}
	return paint.Around(s.heldPlace(d), width, height)
}

// heldPlace is the middle of a picked disc: at the pointer while it is dragged, or else above its rod.
func (s *hanoiScene) heldPlace(d disc) paint.Point {
	dragged, _ := s.Dragged()
	if dragged != base.NoSpot {
		return s.Pointer()
	}
	shake := s.Offset(s.Selected())
	return aboveRod(s.Position.rodOf[d]).Add(shake)
}

// movingPlace is the middle of a disc on its way up, across and down.
func (s *hanoiScene) movingPlace(motion base.Motion[position], d disc) paint.Point {
	crossed := base.Ease(base.Phase(motion.T, crossStart, crossEnd))
	dropped := base.Ease(base.Phase(motion.T, dropStart, dropEnd))

	place := s.risingPlace(motion, d)
	place = place.Toward(aboveRod(motion.After.rodOf[d]), crossed)
	return place.Toward(discArea(&motion.After, d).Center(), dropped)
}

// risingPlace is where a moving disc sets off across from. One that the player has lifted need not rise again.
func (s *hanoiScene) risingPlace(motion base.Motion[position], d disc) paint.Point {
	raised := aboveRod(motion.Before.rodOf[d])
	_, wasDragged := s.Dropped()
	switch {
	case wasDragged:
		return s.Pointer()
	case s.ByHand():
		return raised
	}
	risen := base.Phase(motion.T, riseStart, riseEnd)
	return discArea(&motion.Before, d).Center().Toward(raised, risen)
}
