package colorseq

import (
	"sync"

	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/widget/paint"
)

const (
	tin     paint.Color = 0xC9CFD3
	plastic paint.Color = 0x33373D
	gold    paint.Color = 0xE3BC5C
)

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
		paintDisplayLeads(p)
	})
})

const holeColumns = 31

func paintBoard(p *paint.Picture) {
	board := paint.Box(20, 210, 720, 412, 12)
	art.Shadow(p, board, 5)
	p.Outlined(board, 0xF1EEE4, 0xB9B4A4)
	p.Fill(paint.Box(21, gutter-9, 718, 18, 0), 0xD9D5C7)
	paintBank(p, upperBank)
	paintBank(p, lowerBank)
	paintRails(p, topRail)
	paintRails(p, bottomRail)
}

func paintBank(p *paint.Picture, y float64) {
	for number := range holeColumns {
		paintHoles(p, number, y, 5)
	}
}

// paintRails paints two rows of holes in groups of five, between a blue line and a red one.
func paintRails(p *paint.Picture, y float64) {
	for number := range holeColumns {
		if number%6 != 0 {
			paintHoles(p, number, y, 2)
		}
	}
	p.Stroke(paint.Line(44, y-12, 716, y-12), 0x7FA6D4, 2)
	p.Stroke(paint.Line(44, y+pitch+12, 716, y+pitch+12), 0xE08A7E, 2)
}

// paintHoles paints some holes of the column with that number, from the top one down.
func paintHoles(p *paint.Picture, number int, top float64, count int) {
	for row := range count {
		centre := paint.Pt(column(float64(number)), top+pitch*float64(row))
		p.Fill(paint.Around(centre, 6.5, 6.5).Rounded(1.5), 0xA29D90)
	}
}

// paintDisplay paints the LCD's circuit board, its frame and its lit glass.
func paintDisplay(p *paint.Picture) {
	const green paint.Color = 0x2F8158
	module := paint.R(84, 14, 592, 186)
	art.Shadow(p, module.Rounded(10), 5)
	p.Solid(module.Rounded(10), green)
	for _, corner := range art.Corners {
		screwHole := module.Inset(15).At(corner.X, corner.Y)
		p.Fill(paint.Circle(screwHole.X, screwHole.Y, 9), gold)
		p.Fill(paint.Circle(screwHole.X, screwHole.Y, 5), 0x3D5964)
	}
	for pin := range 16 {
		x := 136 + 18*float64(pin)
		p.Fill(paint.Box(x-5, 180, 10, 14, 5), gold)
		p.Fill(paint.Circle(x, 187, 2.5), green.Outline())
	}
	tracks := paint.SVG("M430 187 H560 L570 178 M450 193 H590 L605 178")
	p.Stroke(tracks, green.Lighter(0.2), 2)
	p.Solid(glass.Inset(-15).Rounded(9), plastic)
	p.Gradient(glass.Rounded(7), glass.At(0, 0), glass.At(0, 1), 0xB4D652, 0xC8E566)
}

// paintDisplayLeads joins the LCD to the microcontroller.
func paintDisplayLeads(p *paint.Picture) {
	hues := [...]int{1, 2, 4, 5, 6, 8}
	for i, hue := range hues {
		from := paint.Pt(172+18*float64(i), 187)
		to := paint.Pt(column(4+float64(i)), upperBank+2*pitch)
		paintLead(p, from, to, art.Hues[hue])
	}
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
	tracks := paint.SVG("M112 -14 H130 M112 14 H130 M210 -9 H282 M214 0 H282 M210 9 H282 " +
		"M150 -28 L140 -38 M194 28 L204 38")
	p.Stroke(tracks.Shift(0, gutter), blue.Lighter(0.28), 2)
	paintChip(p)

	crystal := paint.Box(226, gutter-19, 20, 38, 9)
	powerLight := paint.Box(259, gutter-29, 10, 6, 1.5)
	p.Solid(crystal, tin)
	p.Glow(264, gutter-26, 14, 0xB8FF9A)
	p.Fill(powerLight, 0xE4FFD6)
	paintUSB(p)
}

// paintChip paints a square chip that stands on one corner.
func paintChip(p *paint.Picture) {
	const x = 172
	for side := range 4 {
		for number := range 6 {
			leg := paint.Box(154+6.4*float64(number), gutter-31, 3.6, 10, 1)
			p.Fill(leg.Turn(45+90*float64(side), x, gutter), tin)
		}
	}
	body := paint.Around(paint.Pt(x, gutter), 48, 48).Rounded(4)
	dimple := paint.Circle(x, gutter-21, 3)
	p.Solid(body.Turn(45, x, gutter), plastic)
	p.Fill(dimple, tin.Darker(0.3))
}

func paintUSB(p *paint.Picture) {
	cable := paint.Line(-10, gutter, 20, gutter)
	socket := paint.Box(44, gutter-21, 62, 42, 4)
	slots := paint.Box(80, gutter-13, 12, 7, 1).And(paint.Box(80, gutter+6, 12, 7, 1))
	plug := paint.Box(10, gutter-25, 42, 50, 8)
	p.Stroke(cable, plastic.Darker(0.3), 16)
	p.Solid(socket, tin)
	p.Fill(slots, tin.Darker(0.45))
	p.Solid(plug, plastic.Lighter(0.08))
}

// paintKnob paints the body of the contrast knob, and its wires.
func paintKnob(p *paint.Picture) {
	at := knobArea.Center()
	paintWire(p, paint.Line(column(0)+4, at.Y, column(0)+4, topRail+pitch), art.Red)
	paintLead(p, paint.Pt(136, 187), paint.Pt(at.X+11, at.Y-34), art.Hues[9])
	body := knobArea.Inset(7).Rounded(8)
	art.Shadow(p, body, 3)
	p.Solid(body, 0x3C7FD0)
	for notch := range contrasts {
		tick := at.Add(paint.Polar(26.5, knobAngle(notch)-90))
		p.Fill(paint.Circle(tick.X, tick.Y, 1.8), paint.White)
	}
}
