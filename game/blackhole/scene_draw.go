package blackhole

import (
	"math"

	"parlour/game/internal/base"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/widget/paint"
)

func (s *blackholeScene) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, s.backdrop)
	s.DrawCoordinates(c, starlight)
	s.DrawMarks(c)

	motion := s.Motion()
	flight := motion.T
	sinking := 0.0
	if motion.Before.swallowed != motion.After.swallowed {
		flight = base.Phase(motion.T, 0, flightEnds)
		sinking = base.Phase(motion.T, sinkingStarts, 1)
	}
	swirlTurn := 360 / swirlArms * base.Ease(sinking)
	c.Draw(swirl.Turned(swirlTurn), s.Square(s.Position.hole).Scale(swirlScale))

	aimed := s.Preview()
	if aimed != rules.None {
		from, d := rules.SplitHeading(aimed)
		drawCourse(c, s.Square(from), s.Square(s.Position.stop(from, d)))
	}
	s.drawRestingShips(c, &motion, aimed)
	if motion.Move.Real() {
		s.drawFlight(c, &motion.Before, motion.Move, flight, sinking)
	}
}

// drawRestingShips draws all but a ship in flight. The one that the player is aiming points the way it would go.
func (s *blackholeScene) drawRestingShips(c paint.Canvas, motion *base.Motion[position], aimed rules.Move) {
	flying, _ := rules.SplitHeading(motion.Move)
	aiming, aim := rules.SplitHeading(aimed)
	s.DrawPieces(c, func(square grid.Square) *paint.Picture {
		ship := ships[motion.Before.owner(square)]
		switch {
		case ship == nil, motion.Move.Real() && square == flying:
			return nil
		case aimed != rules.None && square == aiming:
			return ship.Turned(s.OnStage(aim).Degrees())
		}
		return ship.Turned(s.restHeading(square))
	})
}

// restHeading points a ship at the hole, in degrees clockwise from north.
func (s *blackholeScene) restHeading(square grid.Square) float64 {
	return 90 + s.Field.Center().Sub(s.Square(square).Center()).Angle()
}

// drawFlight draws a ship that turns to its heading and flies, and then turns back or spins into the hole.
func (s *blackholeScene) drawFlight(c paint.Canvas, p *position, move rules.Move, flight, sinking float64) {
	// These say how far each part of the flight has come, from 0 to 1.
	aimed := base.Phase(flight, 0, 0.25)
	travelled := base.Ease(base.Phase(flight, 0.1, 0.85))
	parked := base.Phase(flight, 0.8, 1)

	from, d := rules.SplitHeading(move)
	to := p.stop(from, d)
	course := s.OnStage(d).Degrees()
	turnToRest := func(square grid.Square) float64 { return math.Remainder(s.restHeading(square)-course, 360) }
	heading := course
	if !s.ByHand() { // the player's own ship was aimed before it left
		heading += turnToRest(from) * (1 - aimed)
	}
	if to == p.hole {
		heading += sinkingSpin * sinking * sinking
	} else {
		heading += turnToRest(to) * parked
	}

	area := s.Travel(s.Square(from), s.Square(to), travelled).Scale(1 - sinking)
	thrust := math.Sin(math.Pi * flight)
	c.Fade(thrust).Draw(exhaust.Turned(heading), area.Scale(2))
	c.Draw(ships[p.Turn()].Turned(heading), area)
}
