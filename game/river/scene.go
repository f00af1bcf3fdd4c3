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

// banks is the scene: the near bank lies at the bottom, and the far one at the top.
type banks struct{ ferry.Scene[position] }

func newScene(host scene.Host) scene.Scene { return &banks{ferry.New[position](host)} }

func (s *banks) Show(view scene.View) {
	s.Scene.Show(view)
	s.SetPace(crossingTime)
	s.Muster(view, s.Position.Journey, ferry.Layout{
		Figure: paint.Pt(ferry.FigureWidth, ferry.FigureHeight), Home: s.home, Seat: s.seat, Control: paint.R(630, 318, 112, 96),
	})
}

// home lines the missionaries up to the left of the middle, and the cannibals to the right.
func (s *banks) home(f ferry.Figure, side crossing.Side) paint.Point {
	step := min(92, 355/float64(s.Position.All()[missionary]))
	x := 12 + step*(float64(f.Number())+0.5)
	if f.Kind() == missionary {
		x = -x
	}
	return paint.Pt(base.Width/2+x, [...]float64{crossing.Near: 624, crossing.Far: 218}[side]-6*float64(f.Number()%2))
}

// keel is the middle of the boat's waterline.
func keel(across float64) paint.Point { return paint.Pt(270, 468).Toward(paint.Pt(390, 352), across) }

func (s *banks) seat(seat int, across float64) paint.Point {
	return keel(across).Add(paint.Pt(seatWidth*(float64(seat)-float64(s.Position.Capacity-1)/2), -6))
}

func (s *banks) Prompt() game.Message {
	switch {
	case s.Position.hopeless():
		return game.Say("river.hopeless").WithNumber("Pairs", s.Position.All()[missionary])
	case s.Load().Size() == 0:
		return game.Say("river.board").WithNumber("Most", s.Position.Capacity)
	}
	return game.Say("river.ready")
}

func (s *banks) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, valley)
	s.DrawMarks(c)
	at := s.Vessel(
		func(side crossing.Side) paint.Point { return keel(float64(side)) },
		func(_ int, across float64) paint.Point { return keel(across) })
	boat := rowingBoat(s.Position.Capacity)
	area := paint.Around(at.Sub(paint.Pt(0, waterline-boatHeight/2)), boat.hull.Size().X, boatHeight)
	figures := s.Figures()
	drawWhere := func(wanted func(feet float64) bool) {
		for _, f := range figures {
			if wanted(f.Area.Bottom()) {
				c.Draw(people()[f.Kind()][f.Number()], f.Area)
			}
		}
	}
	// The hull hides the legs of those aboard, and those on the near bank hide the hull.
	c.Draw(boat.inside, area)
	drawWhere(func(feet float64) bool { return feet <= at.Y })
	c.Draw(boat.hull, area)
	drawWhere(func(feet float64) bool { return feet > at.Y })
	s.DrawControl(c, [...]float64{crossing.Near: -90, crossing.Far: 90}[s.Position.Side], game.Say("river.row"))
}
