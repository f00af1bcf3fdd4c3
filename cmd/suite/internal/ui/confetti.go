package ui

import (
	"math/rand/v2"
	"time"

	"parlour/widget"
	"parlour/widget/paint"
)

const (
	celebrationTime = 1300 * time.Millisecond
	confettiPieces  = 60
	// confettiAngles is how many ways a piece can lie. With few, their pictures can be cached.
	confettiAngles = 6
)

var (
	confettiColors = [...]paint.Color{0xF0B23C, 0xDD5F4B, 0x3FAFA8, 0x4A94D0, 0xD56C9F, 0xFBF3DF}
	confettiShapes = [...]paint.Path{paint.Box(-7, -4, 14, 8, 2), paint.Circle(0, 0, 5), paint.Star(0, 0, 9, 4, 5)}
)

// Confetti bursts over the board for a moment after a win.
type Confetti struct {
	widget.Widget
	thrown time.Time
	area   paint.Rect
}

// Throw starts the burst.
func (f *Confetti) Throw() { f.thrown = f.Now() }

// Layout notes the area to fly in, and then shrinks to nothing, so as to take no clicks.
func (f *Confetti) Layout() {
	f.area = f.Bounds()
	f.Place(paint.Around(f.area.Center(), 0, 0))
}

// Draw shows the pieces in flight.
func (f *Confetti) Draw(c paint.Canvas) {
	t := f.Progress(f.thrown, celebrationTime)
	if t == 1 {
		return
	}
	left := 1 - t
	c = c.Clip(f.area).Fade(min(1, 4*left))
	flown := 1 - left*left*left
	fallen := paint.Pt(0, t*t*f.area.H*0.3)
	random := rand.New(rand.NewPCG(0, confettiPieces)) // the same in every frame, so each piece keeps its course
	for i := range confettiPieces {
		reach := (0.15 + 0.4*random.Float64()) * f.area.H
		flight := paint.Polar(reach, 20-220*random.Float64())
		at := f.area.At(0.5, 0.45).Add(flight.Mul(flown)).Add(fallen)
		angle := float64((i + int(t*12)) % confettiAngles * 180 / confettiAngles)
		shape := confettiShapes[i%len(confettiShapes)].Turn(angle, 0, 0)
		c.Shift(at).Fill(shape, confettiColors[random.IntN(len(confettiColors))])
	}
}
