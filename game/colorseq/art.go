package colorseq

import (
	"sync"

	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/rules"
	"parlour/widget/paint"
)

const (
	tin     paint.Color = 0xC9CFD3
	plastic paint.Color = 0x33373D
	gold    paint.Color = 0xE3BC5C

	// pitch is the distance between two holes.
	pitch = 22
	// The rows of holes: two rails, a bank of five on each side of the gutter, and two more rails.
	topRail, upperBank, gutter, lowerBank, bottomRail = 234, 300, 416, 444, 576
)

var (
	glass    = paint.R(127, 52, 506, 108)
	knobArea = paint.Around(paint.Pt(column(1), upperBank+8), 76, 76)
)

// knobAngle is how many degrees clockwise from upright a notch of the knob lies.
func knobAngle(notch int) float64 { return 54 * float64(notch-usualContrast) }

// column is the x of a column of holes.
func column(number float64) float64 { return 50 + pitch*number }

// middle is the x of a light's LED and button.
func middle(light rules.Move) float64 { return column(14.5 + 6*float64(light)) }

func ledArea(light rules.Move) paint.Rect {
	return paint.Around(paint.Pt(middle(light), 306), 200, 200)
}

func buttonArea(light rules.Move) paint.Rect {
	return paint.Around(paint.Pt(middle(light), lowerBank+2*pitch), 108, 108)
}

// labelArea is the sticker that bears a button's digit.
func labelArea(light rules.Move) paint.Rect {
	return paint.Around(paint.Pt(middle(light), bottomRail+pitch/2), 36, 30)
}

// breadboard is all that does not change: the mat, the board, and what is wired up on it.
var breadboard = sync.OnceValue(func() *paint.Picture {
	return art.Scenery(base.Width, base.Height, func(p *paint.Picture) {
		art.Bench(p, 0x4F6F7B, 0x3D5964)
		p.Pen = 2
		paintBoard(p)
		paintDisplay(p)
		for light := range lightCount {
			paintCircuit(p, light)
		}
		paintController(p)
		paintKnob(p)
		for i, hue := range [...]int{1, 2, 4, 5, 6, 8} {
			from, to := paint.Pt(172+18*float64(i), 187), paint.Pt(column(4+float64(i)), upperBank+2*pitch)
			lead(p, from, to, art.Hues[hue])
		}
	})
})

func paintBoard(p *paint.Picture) {
	board := paint.Box(20, 210, 720, 412, 12)
	art.Shadow(p, board, 5)
	p.Outlined(board, 0xF1EEE4, 0xB9B4A4)
	p.Fill(paint.Box(21, gutter-9, 718, 18, 0), 0xD9D5C7)
	holes := func(y float64, rows int, rail bool) {
		for i := range 31 {
			for row := range rows {
				if !rail || i%6 != 0 {
					p.Fill(paint.Around(paint.Pt(column(float64(i)), y+pitch*float64(row)), 6.5, 6.5).Rounded(1.5), 0xA29D90)
				}
			}
		}
	}
	holes(upperBank, 5, false)
	holes(lowerBank, 5, false)
	for _, y := range [...]float64{topRail, bottomRail} {
		holes(y, 2, true)
		p.Stroke(paint.Line(44, y-12, 716, y-12), 0x7FA6D4, 2)
		p.Stroke(paint.Line(44, y+pitch+12, 716, y+pitch+12), 0xE08A7E, 2)
	}
}

// paintDisplay paints the LCD's circuit board, its frame and its lit glass.
func paintDisplay(p *paint.Picture) {
	const green paint.Color = 0x2F8158
	module := paint.R(84, 14, 592, 186)
	art.Shadow(p, module.Rounded(10), 5)
	p.Solid(module.Rounded(10), green)
	for _, corner := range art.Corners {
		at := module.Inset(15).At(corner.X, corner.Y)
		p.Fill(paint.Circle(at.X, at.Y, 9), gold)
		p.Fill(paint.Circle(at.X, at.Y, 5), 0x3D5964)
	}
	for pin := range 16 {
		x := 136 + 18*float64(pin)
		p.Fill(paint.Box(x-5, 180, 10, 14, 5), gold)
		p.Fill(paint.Circle(x, 187, 2.5), green.Outline())
	}
	p.Stroke(paint.SVG("M430 187 H560 L570 178 M450 193 H590 L605 178"), green.Lighter(0.2), 2)
	p.Solid(glass.Inset(-15).Rounded(9), plastic)
	p.Gradient(glass.Rounded(7), glass.At(0, 0), glass.At(0, 1), 0xB4D652, 0xC8E566)
}

// paintCircuit wires one light: its LED with a resistor, and its button.
func paintCircuit(p *paint.Picture, light rules.Move) {
	x := middle(light)
	lane := float64(light)
	color := lightColors[light]
	const legs, below = upperBank + 3*pitch, upperBank + 4*pitch
	for _, leg := range [...]float64{x - pitch/2, x + pitch/2} {
		p.Stroke(paint.Line(leg, 335, leg, legs), tin.Darker(0.4), 4)
	}
	resistor(p, x+pitch/2, x+3.5*pitch, below)
	wire(p, paint.Line(x+3.5*pitch, legs, x+3.5*pitch, topRail), plastic.Lighter(0.45))
	y := gutter - 9 + 9*lane
	wire(p, bend(paint.Pt(280, y), paint.Pt(x-pitch/2, below)), color)
	y = lowerBank + 4*pitch + 14 + 7*lane
	pin := column(10 - lane)
	wire(p, bend(paint.Pt(pin+14, y), paint.Pt(pin, lowerBank+2*pitch)).And(bend(paint.Pt(pin+14, y), paint.Pt(x-33, y-20))), color.Lighter(0.3))
	wire(p, paint.Line(x+33, lowerBank+4*pitch, x+33, bottomRail), plastic)
	p.Outlined(labelArea(light).Rounded(6), 0xFFE9A3, 0xC9AE5B)
}

// bend runs sideways from one place, and round a corner up to another.
func bend(from, to paint.Point) paint.Path {
	const radius = 10
	side := min(1, max(-1, to.X-from.X))
	corner := paint.SVG("M-1 0 Q0 0 0 -1").Scale(radius*side, radius).Shift(to.X, from.Y)
	return paint.Line(from.X, from.Y, to.X-radius*side, from.Y).And(corner, paint.Line(to.X, from.Y-radius, to.X, to.Y))
}

func wire(p *paint.Picture, way paint.Path, color paint.Color) {
	p.Stroke(way.Shift(1, 3), art.Shade.Fade(0.16), 7)
	p.Stroke(way, color.Darker(0.4), 7)
	p.Stroke(way, color, 4.4)
}

// lead is a loose wire with a plug at each end.
func lead(p *paint.Picture, from, to paint.Point, color paint.Color) {
	way := to.Sub(from)
	wire(p, paint.SVG("M0 0 C0 0.55 1 0.4 1 1").Scale(way.X, way.Y).Shift(from.X, from.Y), color)
	p.Fill(paint.Around(from.Add(paint.Pt(0, 3)), 12, 20).Rounded(2).And(paint.Around(to.Sub(paint.Pt(0, 5)), 12, 22).Rounded(2)), plastic)
}

// resistor lies between two holes of a row. Its bands say 220 ohms.
func resistor(p *paint.Picture, left, right, y float64) {
	p.Stroke(paint.Line(left, y, right, y), tin.Darker(0.4), 3.5)
	x := (left + right) / 2
	body := paint.SVG("M-17 -9 C-26 -9 -26 9 -17 9 Q-12 9 -10 7 H10 Q12 9 17 9 C26 9 26 -9 17 -9 Q12 -9 10 -7 H-10 Q-12 -9 -17 -9 Z").Shift(x, y)
	art.Shadow(p, body, 2)
	p.Fill(body, 0xE6C999)
	p.Inside(body, func() {
		for band, color := range [...]paint.Color{art.Red, art.Red, art.Walnut, 0xC79A2E} {
			p.Fill(paint.Box(x+[...]float64{-18, -9, 0, 13}[band], y-10, 5, 20, 0), color)
		}
	})
	p.Outlined(body, paint.Clear, art.Cherry.Darker(0.2))
}

// paintController paints the microcontroller's board, astride the gutter, with its USB cable.
func paintController(p *paint.Picture) {
	const blue paint.Color = 0x1F6F9C
	board := paint.R(58, gutter-62, 228, 124)
	art.Shadow(p, board.Rounded(7), 4)
	p.Solid(board.Rounded(7), blue)
	for pin := 1.0; pin <= 10; pin++ {
		for _, y := range [...]float64{gutter - 50, gutter + 50} {
			p.Fill(paint.Circle(column(pin), y, 7), gold)
			p.Fill(paint.Circle(column(pin), y, 3.6), tin.Darker(0.35))
		}
	}
	p.Stroke(paint.SVG("M112 -14 H130 M112 14 H130 M210 -9 H282 M214 0 H282 M210 9 H282 M150 -28 L140 -38 M194 28 L204 38").Shift(0, gutter), blue.Lighter(0.28), 2)
	for quarter := range 4 {
		for leg := range 6 {
			p.Fill(paint.Box(154+6.4*float64(leg), gutter-31, 3.6, 10, 1).Turn(45+90*float64(quarter), 172, gutter), tin)
		}
	}
	p.Solid(paint.Around(paint.Pt(172, gutter), 48, 48).Rounded(4).Turn(45, 172, gutter), plastic)
	p.Fill(paint.Circle(172, gutter-21, 3), tin.Darker(0.3))
	p.Solid(paint.Box(226, gutter-19, 20, 38, 9), tin)
	p.Glow(264, gutter-26, 14, 0xB8FF9A)
	p.Fill(paint.Box(259, gutter-29, 10, 6, 1.5), 0xE4FFD6)
	p.Stroke(paint.Line(-10, gutter, 20, gutter), plastic.Darker(0.3), 16)
	p.Solid(paint.Box(44, gutter-21, 62, 42, 4), tin)
	p.Fill(paint.Box(80, gutter-13, 12, 7, 1).And(paint.Box(80, gutter+6, 12, 7, 1)), tin.Darker(0.45))
	p.Solid(paint.Box(10, gutter-25, 42, 50, 8), plastic.Lighter(0.08))
}

// paintKnob paints the body of the contrast knob, and its wires.
func paintKnob(p *paint.Picture) {
	at := knobArea.Center()
	wire(p, paint.Line(column(0)+4, at.Y, column(0)+4, topRail+pitch), art.Red)
	lead(p, paint.Pt(136, 187), paint.Pt(at.X+11, at.Y-34), art.Hues[9])
	body := knobArea.Inset(7).Rounded(8)
	art.Shadow(p, body, 3)
	p.Solid(body, 0x3C7FD0)
	for notch := range contrasts {
		tick := at.Add(paint.Polar(26.5, knobAngle(notch)-90))
		p.Fill(paint.Circle(tick.X, tick.Y, 1.8), paint.White)
	}
}
