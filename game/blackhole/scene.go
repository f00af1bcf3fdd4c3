package blackhole

import (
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
	margin      = 32 // round the squares
	flightTime  = 360 * time.Millisecond
	swallowTime = 720 * time.Millisecond
	// The parts of swallowTime at which the ship begins to sink, and at which it has arrived.
	sinkingStarts, flightEnds = 0.4, 0.55
	// sinkingSpin is how many degrees a ship turns as it sinks.
	sinkingSpin = 300
)

// blackholeScene shows the ships among the stars.
type blackholeScene struct {
	board.Movers[position]
	backdrop *paint.Picture
}

func newScene(host scene.Host) scene.Scene {
	s := &blackholeScene{}
	s.Scene = board.New[position](host, margin)
	s.AreasOf = s.SquareAreas
	s.AskPiece = "blackhole.pickShip"
	s.AskTarget = "blackhole.pickWay"
	s.NothingToPick = "blackhole.notYours"
	s.NoSuchTarget = "blackhole.straight"
	s.SpotRadius = 12
	s.RingLast = true
	s.Reach = s.reach
	return s
}

func (s *blackholeScene) Show(view scene.View) {
	s.Movers.Show(view)
	p := &s.Position
	if s.Arrange(p.Grid, view.Turned) {
		s.backdrop = s.starField()
	}
	for own := p.ships[p.mover]; !own.Empty(); own = own.Rest() {
		for _, d := range grid.Directions {
			s.bindSlide(own.First(), d)
		}
	}
	s.markFlight()
}

// reach lets a ship be dragged as far as it would fly.
// One that is blocked goes a square, so that the rules say why not.
func (s *blackholeScene) reach(from grid.Square, d grid.Direction) int {
	return max(1, s.Grid.Manhattan(from, s.Position.stop(from, d)))
}

// markFlight marks the last move, and gives it its time.
func (s *blackholeScene) markFlight() {
	before, last := s.Previous()
	if !last.Real() {
		return
	}
	from, d := rules.SplitHeading(last)
	to := before.stop(from, d)
	if to == before.hole {
		s.MarkLast(base.Spot(from))
		s.SetPace(swallowTime)
	} else {
		s.MarkLast(base.Spot(from), base.Spot(to))
		s.SetPace(flightTime)
	}
}

// bindSlide lets any square that lies that way send a ship off, and shows the one where it stops.
func (s *blackholeScene) bindSlide(from grid.Square, d grid.Direction) {
	p := &s.Position
	move := rules.Heading(from, d)
	stop := p.stop(from, d)
	if stop != from {
		s.Bind(move, base.Spot(from), base.Spot(stop))
	}
	to, inside := p.Step(from, d)
	for inside {
		if p.owner(to) != p.Turn() {
			s.Bind(move, base.Spot(from), base.Spot(to))
		}
		to, inside = p.Step(to, d)
	}
}

func (s *blackholeScene) Facts() []scene.Fact {
	p := &s.Position
	facts := []scene.Fact{{Label: game.Say("blackhole.untilDraw"), Value: game.Figure(idleLimit - int(p.idle))}}
	for i, swallowed := range p.Score() {
		value := base.OutOf(swallowed, int(p.goal))
		facts = append(facts, scene.Fact{Of: rules.Side(i).Player(), Value: value})
	}
	return facts
}

func (s *blackholeScene) Outcome() game.Message {
	if s.Position.Result() == game.Draw {
		return game.Say("blackhole.stalled")
	}
	return game.Say("blackhole.halfIn")
}

func (s *blackholeScene) Cue() scene.Cue {
	before, _ := s.Previous()
	return base.CaptureIf(before.swallowed != s.Position.swallowed)
}
