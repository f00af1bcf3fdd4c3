package blackhole

import (
	"math"
	"time"

	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/board"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget/paint"
)

const (
	flightTime  = 360 * time.Millisecond
	swallowTime = 720 * time.Millisecond
)

// space is the scene.
type space struct {
	board.Movers[position]
	backdrop *paint.Picture
}

func newScene(host scene.Host) scene.Scene {
	s := &space{}
	s.Scene = board.New[position](host, 32)
	s.AskPiece = "blackhole.pickShip"
	s.AskTarget = "blackhole.pickWay"
	s.NothingToPick = "blackhole.notYours"
	s.NoSuchTarget = "blackhole.straight"
	s.SpotRadius = 12
	s.RingLast = true
	return s
}

func (s *space) Show(view scene.View) {
	s.Movers.Show(view)
	p := &s.Position
	if s.Grid != p.Grid {
		s.SetGrid(p.Grid)
		s.backdrop = s.starField()
	}
	for own := p.ships[p.mover]; !own.Empty(); own = own.Rest() {
		for _, d := range grid.Directions {
			s.bindSlide(own.First(), d)
		}
	}
	if before, last := s.Previous(); last.Real() {
		from, d := rules.SplitHeading(last)
		to := before.stop(from, d)
		if to == p.hole {
			s.MarkLast(base.Spot(from))
			s.SetPace(swallowTime)
		} else {
			s.MarkLast(base.Spot(from), base.Spot(to))
			s.SetPace(flightTime)
		}
	}
}

// bindSlide lets any square that lies that way send a ship off, and shows the one where it stops.
func (s *space) bindSlide(from grid.Square, d grid.Direction) {
	p := &s.Position
	move := rules.Heading(from, d)
	stop := p.stop(from, d)
	if stop != from {
		s.Bind(move, base.Spot(from), base.Spot(stop))
	}
	for to, ok := p.Step(from, d); ok; to, ok = p.Step(to, d) {
		if p.owner(to) != p.Turn() {
			s.Bind(move, base.Spot(from), base.Spot(to))
		}
	}
}

func (s *space) Facts() []scene.Fact {
	p := &s.Position
	facts := []scene.Fact{{Label: game.Say("blackhole.untilDraw"), Value: game.Figure(idleLimit - int(p.idle))}}
	for i, swallowed := range p.Score() {
		value := base.OutOf(swallowed, int(p.goal))
		facts = append(facts, scene.Fact{Of: rules.Side(i).Player(), Value: value})
	}
	return facts
}

func (s *space) Outcome() game.Message {
	if s.Position.Result() == game.Draw {
		return game.Say("blackhole.stalled")
	}
	return game.Say("blackhole.halfIn")
}

func (s *space) Cue() scene.Cue {
	before, _ := s.Previous()
	return base.CaptureIf(before.swallowed != s.Position.swallowed)
}

func (s *space) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, s.backdrop)
	s.DrawCoordinates(c, starlight)
	s.DrawMarks(c)
	motion := s.Motion()
	p := &motion.Before
	aimed := s.Preview()
	flight := motion.T
	sinking := 0.0
	if p.swallowed != motion.After.swallowed {
		flight = base.Phase(motion.T, 0, 0.55)
		sinking = base.Phase(motion.T, 0.4, 1)
	}
	c.Draw(swirl.Turned(360/swirlArms*base.Ease(sinking)), s.Square(p.hole).Scale(swirlScale))
	if aimed != rules.None {
		from, d := rules.SplitHeading(aimed)
		drawCourse(c, s.Square(from), s.Square(s.Position.stop(from, d)))
	}
	s.DrawPieces(c, func(square grid.Square) *paint.Picture {
		ship := ships[p.owner(square)]
		heading := s.restHeading(square)
		if flying, _ := rules.SplitHeading(motion.Move); ship == nil || motion.Move.Real() && square == flying {
			return nil
		}
		if from, d := rules.SplitHeading(aimed); aimed != rules.None && square == from {
			heading = d.Degrees()
		}
		return ship.Turned(heading)
	})
	if motion.Move.Real() {
		s.drawFlight(c, p, motion.Move, flight, sinking)
	}
}

// restHeading points a ship at the hole, in degrees clockwise from north.
func (s *space) restHeading(square grid.Square) float64 {
	return 90 + s.Field.Center().Sub(s.Square(square).Center()).Angle()
}

// drawFlight draws a ship that turns to its heading and flies, and then turns back or spins into the hole.
func (s *space) drawFlight(c paint.Canvas, p *position, move rules.Move, flight, sinking float64) {
	from, d := rules.SplitHeading(move)
	to := p.stop(from, d)
	heading := d.Degrees()
	toward := func(square grid.Square, t float64) float64 {
		return math.Remainder(s.restHeading(square)-d.Degrees(), 360) * t
	}
	if !s.ByHand() { // the player's own ship was aimed before it left
		heading += toward(from, 1-base.Phase(flight, 0, 0.25))
	}
	if to == p.hole {
		heading += 300 * sinking * sinking
	} else {
		heading += toward(to, base.Phase(flight, 0.8, 1))
	}
	area := s.Travel(s.Square(from), s.Square(to), base.Ease(base.Phase(flight, 0.1, 0.85))).Scale(1 - sinking)
	c.Fade(math.Sin(math.Pi*flight)).Draw(exhaust.Turned(heading), area.Scale(2))
	c.Draw(ships[p.Turn()].Turned(heading), area)
}
