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

// Places on the stage.
var (
	crossButton = paint.Around(paint.Pt(base.Width/2, 560), 136, 96)
	clockPlate  = paint.Around(paint.Pt(base.Width/2, 52), 176, 54)
)

// walkingAngle is how the button's arrow is turned while the lantern is on a side.
var walkingAngle = [...]float64{crossing.Near: 0, crossing.Far: 180}

// bridgeScene shows the ravine. The near side is on the left, with a row for each age.
type bridgeScene struct{ ferry.Scene[position] }

func newScene(host scene.Host) scene.Scene {
	s := &bridgeScene{ferry.New[position](host)}
	s.MarkKinds(kindMarks)
	return s
}

func (s *bridgeScene) Show(view scene.View) {
	s.Scene.Show(view)
	_, last := s.Previous()
	if last != rules.None {
		s.SetPace(walkTime + time.Duration(duration(last))*minuteTime)
	}
	s.Arrange(view, s.Position.Journey, ferry.Layout{
		Figure: paint.Pt(ferry.FigureWidth, ferry.FigureHeight).Mul(s.scale()),
		Home:   s.home,
		Seat:   seat,
		Button: crossButton,
	})
}

// longestRow is the most merchants of one age.
func (s *bridgeScene) longestRow() float64 {
	all := s.Position.All()
	return float64(slices.Max(all[:]))
}

// scale shrinks the figures of a large party.
func (s *bridgeScene) scale() float64 { return min(1, 1.2-0.1*s.longestRow()) }

// home is a merchant's place in the row of their age. The first stands nearest to the bridge.
func (s *bridgeScene) home(f ferry.Figure, side crossing.Side) paint.Point {
	const widestStep, rowLength, rowMiddle = 88, 212, 110
	const firstRowY, rowSpacing = 292, 116
	step := min(widestStep, rowLength/s.longestRow())
	middleNumber := (s.longestRow() - 1) / 2
	x := rowMiddle + step*(middleNumber-float64(f.Number()))
	if side == crossing.Far {
		x = base.Width - x
	}
	return paint.Pt(x, firstRowY+rowSpacing*float64(f.Kind()))
}

// seatOffsets says how far each walker is from the middle of the group.
var seatOffsets = [capacity]float64{0, -56, 56}

// seat is a place on the bridge, as across runs from 0 at the near side to 1 at the far one. All bob as they walk.
func seat(number int, across float64) paint.Point {
	const halfWalk, steps, bobHeight, intoPlanks = 62, 4, 4, 6
	groupX := base.Width/2 + (2*across-1)*halfWalk
	x := groupX + seatOffsets[number]
	bob := bobHeight * math.Abs(math.Sin(across*steps*math.Pi))
	return paint.Pt(x, deckY(x)+intoPlanks-bob)
}

// lanternRing returns where the lantern's ring is: on its post, or in a merchant's hand.
func (s *bridgeScene) lanternRing() paint.Point {
	feetToHand := paint.Pt(28, -46).Mul(s.scale())
	inHand := func(number int, across float64) paint.Point { return seat(number, across).Add(feetToHand) }
	return s.Vessel(hook, inHand)
}

func (s *bridgeScene) Prompt() game.Message {
	if s.Load().Size() == 0 {
		return game.Say("bridge.choose")
	}
	return game.Say("bridge.ready").Counting(duration(s.Load().Move()))
}

func (s *bridgeScene) Facts() []scene.Fact {
	return []scene.Fact{{Label: game.Say("bridge.minutes"), Value: game.Figure(s.Position.minutes)}}
}

func (s *bridgeScene) Outcome() game.Message {
	return game.Say("bridge.took").Counting(s.Position.minutes)
}

func (s *bridgeScene) Draw(c paint.Canvas) {
	c = s.Enter(c)
	c.Draw(night, s.Frame())
	ring := s.lanternRing()
	c.Draw(lamplight, paint.Around(ring.Add(paint.Pt(0, 24)), 340, 340))
	s.DrawMarks(c)
	for _, f := range s.Figures() {
		drawMerchant(c, f)
	}
	c.Draw(lantern, paint.R(ring.X-30, ring.Y-4, 60, 60))
	s.drawClock(c)
	s.DrawCrossButton(c, walkingAngle[s.Position.Side], s.buttonLabel())
}

// drawMerchant draws a figure, and writes its minutes on its tag.
func drawMerchant(c paint.Canvas, f ferry.Placed) {
	c.Draw(merchants()[f.Kind()][f.Number()], f.Area)
	side := f.Area.W * 0.32
	tag := paint.Around(f.Area.At(0.5, tagY/ferry.FigureHeight), side, side)
	c.Caption(strconv.Itoa(paces[f.Kind()]), art.Figures(tag.H*0.76), art.Ink, tag)
}

// buttonLabel says what the crossing will cost, once someone is on the bridge.
func (s *bridgeScene) buttonLabel() game.Message {
	load := s.Load()
	if load.Size() == 0 {
		return game.Say("bridge.cross")
	}
	return game.Say("bridge.more").WithNumber("Minutes", duration(load.Move()))
}

// drawClock shows the summed time, which runs on while the merchants walk.
func (s *bridgeScene) drawClock(c paint.Canvas) {
	motion := s.Motion()
	walk := float64(motion.After.minutes - motion.Before.minutes)
	minutes := motion.Before.minutes + int(math.Round(walk*motion.T))
	c.Box(clockPlate, 27, nightInk.Fade(0.7))
	c.Border(clockPlate, 27, 2, art.Maple.Fade(0.5))
	icon, text := clockPlate.InsetXY(16, 8).CutLeft(34)
	c.Draw(hourglass, icon.Fit(1, 1))
	c.Caption(s.Say(game.Say("bridge.clock").WithNumber("Minutes", minutes)), art.Figures(26), art.Paper, text)
}
