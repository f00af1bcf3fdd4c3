package field

import (
	"math"
	"slices"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/widget"
)

// walkKeys go by their places, so W A S D stay a cross on every layout.
var walkKeys = map[widget.Key]grid.Direction{
	widget.KeyUp: grid.North, widget.KeyRight: grid.East, widget.KeyDown: grid.South, widget.KeyLeft: grid.West,
	'w': grid.North, 'd': grid.East, 's': grid.South, 'a': grid.West,
}

// HandleKey steps at once on each fresh press, and then at a fixed rate while the key is held. Space waits.
func (s *Scene[P]) HandleKey(e widget.KeyEvent) bool {
	direction, walks := walkKeys[e.Key]
	switch {
	case e.Activates():
		s.wait()
	case !walks || e.Modifiers&^widget.Shift != 0:
		return false
	case !e.Repeat:
		s.keys = slices.DeleteFunc(s.keys, func(key widget.Key) bool { return key == e.Key })
		s.keys = append(s.keys, e.Key)
		s.setOff(direction)
	}
	return true
}

// HandlePointer steps toward the pointer while the button is held. A click on the figure waits.
func (s *Scene[P]) HandlePointer(e widget.PointerEvent) bool {
	s.pointer = e.At
	if e.Action == widget.Press && s.Interactive() {
		s.Focus()
		ways := s.towardPointer()
		if len(ways) > 0 {
			s.setOff(ways...)
		} else {
			s.wait()
			s.keepWalking()
		}
	}
	return s.Interactive() && e.Action != widget.Wheel
}

// wait starts the clock or, in a calm game, lets the enemies step.
func (s *Scene[P]) wait() {
	if s.Active() {
		s.Host.Play(game.Tick)
	}
}

// setOff takes the first step. Only this one complains if the way is blocked.
func (s *Scene[P]) setOff(ways ...grid.Direction) {
	stepped := s.step(ways)
	if !stepped && s.Active() {
		accepted := s.Submit(rules.Move(ways[0])) // so that the host says why not
		if !accepted {
			s.Nudge(0)
		}
	}
	s.keepWalking()
}

// keepWalking steps again after an interval, for as long as a key or the button is held.
func (s *Scene[P]) keepWalking() {
	s.stride.Stop()
	s.stride = s.After(game.StepInterval, func() {
		s.keys = slices.DeleteFunc(s.keys, func(key widget.Key) bool { return !s.Root().Held(key) })
		held := len(s.keys) > 0 || s.Pressed()
		if held && s.Enabled() && s.Active() {
			s.step(s.heldWays())
			s.keepWalking()
		}
	})
}

// heldWays lists the ways of the held keys, the newest first, and then those of the held button.
// If one is blocked the next is tried, so two keys slide the figure round corners.
func (s *Scene[P]) heldWays() []grid.Direction {
	var ways []grid.Direction
	for _, key := range slices.Backward(s.keys) {
		ways = append(ways, walkKeys[key])
	}
	if s.Pressed() {
		ways = append(ways, s.towardPointer()...)
	}
	return ways
}

// step takes the first of the ways that is open.
func (s *Scene[P]) step(ways []grid.Direction) bool {
	d, open := s.firstOpen(ways)
	return open && s.Submit(rules.Move(d))
}

func (s *Scene[P]) firstOpen(ways []grid.Direction) (grid.Direction, bool) {
	for _, d := range ways {
		if s.Legal(rules.Move(d)) {
			return d, true
		}
	}
	return 0, false
}

// towardPointer lists the ways that lead nearer to the pointer's square, the longer leg first.
func (s *Scene[P]) towardPointer() []grid.Direction {
	away := s.ToStage(s.pointer).Sub(s.resting()).Mul(1 / s.Unit())
	var ways []grid.Direction
	const halfSquare = 0.5
	add := func(distance float64, forward grid.Direction) {
		if distance > halfSquare {
			ways = append(ways, forward)
		} else if distance < -halfSquare {
			ways = append(ways, forward.Opposite())
		}
	}
	add(away.X, grid.East)
	add(away.Y, grid.South)
	if math.Abs(away.Y) > math.Abs(away.X) {
		slices.Reverse(ways)
	}
	return ways
}
