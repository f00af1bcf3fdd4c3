package river

import (
	"time"

	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/crossing"
	"parlour/game/internal/ferry"
	"parlour/game/scene"
	"parlour/widget/paint"
)

const (
	crossingTime = 1100 * time.Millisecond
	seatWidth    = 68
)

// Places on the stage.
var (
	bankY       = [...]float64{crossing.Near: 624, crossing.Far: 218}
	nearMooring = paint.Pt(270, 468)
	farMooring  = paint.Pt(390, 352)
	rowButton   = paint.R(630, 318, 112, 96)
)

// rowingAngle is how the button's arrow is turned while the boat lies at a bank.
var rowingAngle = [...]float64{crossing.Near: -90, crossing.Far: 90}

// riverScene shows the river. The near bank lies at the bottom, and the far one at the top.
type riverScene struct{ ferry.Scene[position] }

func newScene(host scene.Host) scene.Scene {
	s := &riverScene{ferry.New[position](host)}
	s.MarkKinds(kindMarks)
	return s
}

func (s *riverScene) Show(view scene.View) {
	s.Scene.Show(view)
	s.SetPace(crossingTime)
	s.Arrange(view, s.Position.Journey, ferry.Layout{
		Figure: paint.Pt(ferry.FigureWidth, ferry.FigureHeight),
		Home:   s.home,
		Seat:   s.seat,
		Button: rowButton,
	})
}

// home lines the missionaries up to the left of the middle, and the cannibals to the right.
func (s *riverScene) home(f ferry.Figure, side crossing.Side) paint.Point {
	const widestStep, lineLength, gap, stagger = 92, 355, 12, 6
	pairs := s.Position.All()[missionary]
	step := min(widestStep, lineLength/float64(pairs))
	fromMiddle := gap + step*(float64(f.Number())+0.5)
	if f.Kind() == missionary {
		fromMiddle = -fromMiddle
	}
	y := bankY[side] - stagger*float64(f.Number()%2)
	return paint.Pt(base.Width/2+fromMiddle, y)
}

// keel is the middle of the boat's waterline, as across runs from 0 at the near bank to 1 at the far one.
func keel(across float64) paint.Point { return nearMooring.Toward(farMooring, across) }

func (s *riverScene) seat(seat int, across float64) paint.Point {
	const aboveWater = 6
	middleSeat := float64(s.Position.Capacity-1) / 2
	fromMiddle := seatWidth * (float64(seat) - middleSeat)
	return keel(across).Add(paint.Pt(fromMiddle, -aboveWater))
}

func (s *riverScene) Prompt() game.Message {
	switch {
	case s.Position.hopeless():
		return s.Position.warning()
	case s.Load().Size() == 0:
		return game.Say("river.board").WithNumber("Most", s.Position.Capacity)
	}
	return game.Say("river.ready")
}

func (s *riverScene) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, valley)
	s.DrawMarks(c)
	s.drawBoatAndPeople(c)
	s.DrawCrossButton(c, rowingAngle[s.Position.Side], game.Say("river.row"))
}

// drawBoatAndPeople goes from back to front: the hull hides the legs of those aboard,
// and those on the near bank hide the hull.
func (s *riverScene) drawBoatAndPeople(c paint.Canvas) {
	moored := func(side crossing.Side) paint.Point { return keel(float64(side)) }
	afloat := func(_ int, across float64) paint.Point { return keel(across) }
	at := s.Vessel(moored, afloat)
	boat := rowingBoat(s.Position.Capacity)
	centre := at.Sub(paint.Pt(0, waterline-boatHeight/2))
	area := paint.Around(centre, boat.hull.Size().X, boatHeight)

	var behindHull, beforeHull []ferry.Placed
	for _, f := range s.Figures() {
		if f.Area.Bottom() <= at.Y {
			behindHull = append(behindHull, f)
		} else {
			beforeHull = append(beforeHull, f)
		}
	}
	c.Draw(boat.inside, area)
	drawPeople(c, behindHull)
	c.Draw(boat.hull, area)
	drawPeople(c, beforeHull)
}

func drawPeople(c paint.Canvas, figures []ferry.Placed) {
	for _, f := range figures {
		c.Draw(people()[f.Kind()][f.Number()], f.Area)
	}
}
