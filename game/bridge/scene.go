package bridge

import (
	"math"
	"slices"
	"strconv"
	"time"

	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/crossing"
	"parlour/game/internal/ferry"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget/paint"
)

// On screen a crossing takes walkTime, and minuteTime more for each of its minutes.
const (
	walkTime   = 800 * time.Millisecond
	minuteTime = 70 * time.Millisecond
)

// ravine is the scene: the near side is on the left, with a row for each age.
type ravine struct{ ferry.Scene[position] }

func newScene(host scene.Host) scene.Scene { return &ravine{ferry.New[position](host)} }

func (s *ravine) Show(view scene.View) {
	s.Scene.Show(view)
	if _, last := s.Previous(); last != rules.None {
		s.SetPace(walkTime + time.Duration(duration(last))*minuteTime)
	}
	s.Muster(view, s.Position.Journey, ferry.Layout{
		Figure: paint.Pt(ferry.FigureWidth, ferry.FigureHeight).Mul(s.scale()),
		Home:   s.home, Seat: seat, Control: paint.Around(paint.Pt(base.Width/2, 560), 136, 96),
	})
}

// longestRow is the most merchants of one age.
func (s *ravine) longestRow() float64 {
	all := s.Position.All()
	return float64(slices.Max(all[:]))
}

// scale shrinks the figures of a large party.
func (s *ravine) scale() float64 { return min(1, 1.2-0.1*s.longestRow()) }

func (s *ravine) home(f ferry.Figure, side crossing.Side) paint.Point {
	step := min(88, 212/s.longestRow())
	x := 110 + step*((s.longestRow()-1)/2-float64(f.Number()))
	if side == crossing.Far {
		x = base.Width - x
	}
	return paint.Pt(x, 292+116*float64(f.Kind()))
}

// seat is a place on the bridge. The first is in the middle of the group, and all bob as they walk.
func seat(number int, across float64) paint.Point {
	const steps = 4
	x := base.Width/2 + (2*across-1)*62 + [...]float64{0, -1, 1}[number]*56
	return paint.Pt(x, deckY(x)+6-4*math.Abs(math.Sin(across*steps*math.Pi)))
}

// lanternRing returns where the lantern's ring is: on its post, or in a merchant's hand.
func (s *ravine) lanternRing() paint.Point {
	return s.Vessel(hook, func(number int, across float64) paint.Point {
		return seat(number, across).Add(paint.Pt(28, -46).Mul(s.scale()))
	})
}

func (s *ravine) Prompt() game.Message {
	if s.Load().Size() == 0 {
		return game.Say("bridge.choose")
	}
	return game.Say("bridge.ready").Counting(duration(s.Load().Move()))
}

func (s *ravine) Facts() []scene.Fact {
	return []scene.Fact{{Label: game.Say("bridge.minutes"), Value: game.Figure(s.Position.minutes)}}
}

func (s *ravine) Outcome() game.Message { return game.Say("bridge.took").Counting(s.Position.minutes) }

func (s *ravine) Draw(c paint.Canvas) {
	c = s.Enter(c)
	c.Draw(night, s.Frame())
	ring := s.lanternRing()
	c.Draw(lamplight, paint.Around(ring.Add(paint.Pt(0, 24)), 340, 340))
	s.DrawMarks(c)
	for _, f := range s.Figures() {
		c.Draw(merchants()[f.Kind()][f.Number()], f.Area)
		tag := paint.Around(f.Area.At(0.5, tagY/ferry.FigureHeight), f.Area.W*0.32, f.Area.W*0.32)
		c.Caption(strconv.Itoa(paces[f.Kind()]), art.Figures(tag.H*0.76), art.Ink, tag)
	}
	c.Draw(lantern, paint.R(ring.X-30, ring.Y-4, 60, 60))
	s.drawClock(c)
	label := game.Say("bridge.cross")
	load := s.Load()
	if load.Size() > 0 {
		label = game.Say("bridge.more").WithNumber("Minutes", duration(load.Move()))
	}
	s.DrawControl(c, 180*float64(s.Position.Side), label)
}

// drawClock shows the summed time, which runs on while the merchants walk.
func (s *ravine) drawClock(c paint.Canvas) {
	motion := s.Motion()
	minutes := motion.Before.minutes + int(math.Round(float64(motion.After.minutes-motion.Before.minutes)*motion.T))
	plate := paint.Around(paint.Pt(base.Width/2, 52), 176, 54)
	c.Box(plate, 27, nightInk.Fade(0.7))
	c.Border(plate, 27, 2, art.Maple.Fade(0.5))
	icon, text := plate.InsetXY(16, 8).CutLeft(34)
	c.Draw(hourglass, icon.Fit(1, 1))
	c.Caption(s.Say(game.Say("bridge.clock").WithNumber("Minutes", minutes)), art.Figures(26), art.Paper, text)
}
