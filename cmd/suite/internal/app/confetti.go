package app

import (
	"math/rand/v2"
	"time"

	"parlour/widget"
	"parlour/widget/paint"
)

const celebrationTime = 1300 * time.Millisecond

var (
	confettiColors = [...]paint.Color{0xF0B23C, 0xDD5F4B, 0x3FAFA8, 0x4A94D0, 0xD56C9F, 0xFBF3DF}
	confettiShapes = [...]paint.Path{paint.Box(-7, -4, 14, 8, 2), paint.Circle(0, 0, 5), paint.Star(0, 0, 9, 4, 5)}
)

// confetti bursts over the board for a moment after a win. It takes no room from anything and no clicks.
type confetti struct {
	widget.Widget
	thrown time.Time
	area   paint.Rect
}

func (f *confetti) throw() { f.thrown = f.Now() }

func (f *confetti) Layout() {
	f.area = f.Bounds()
	f.Place(paint.Around(f.area.Center(), 0, 0))
}

func (f *confetti) Draw(c paint.Canvas) {
	const pieces, angles = 60, 6
	t := f.Progress(f.thrown, celebrationTime)
	if t == 1 {
		return
	}
	c = c.Clip(f.area).Fade(min(1, 4*(1-t)))
	random, flown := rand.New(rand.NewPCG(0, pieces)), 1-(1-t)*(1-t)*(1-t)
	for i := range pieces {
		flight := paint.Polar((0.15+0.4*random.Float64())*f.area.H, 20-220*random.Float64())
		at := f.area.At(0.5, 0.45).Add(flight.Mul(flown)).Add(paint.Pt(0, t*t*f.area.H*0.3))
		turn := float64((i + int(t*12)) % angles * 180 / angles)
		c.Shift(at).Fill(confettiShapes[i%len(confettiShapes)].Turn(turn, 0, 0), confettiColors[random.IntN(len(confettiColors))])
	}
}
