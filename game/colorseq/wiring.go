package colorseq

import (
	"parlour/game/internal/art"
	"parlour/game/internal/rules"
	"parlour/widget/paint"
)

// paintCircuit wires one light: its LED with a resistor, and its button.
func paintCircuit(p *paint.Picture, light rules.Move) {
	paintLEDWires(p, light)
	paintButtonWires(p, light)
	p.Outlined(labelArea(light).Rounded(6), 0xFFE9A3, 0xC9AE5B)
}

func paintLEDWires(p *paint.Picture, light rules.Move) {
	const legRow, resistorRow = upperBank + 3*pitch, upperBank + 4*pitch
	x := middle(light)
	leftLeg := x - pitch/2
	rightLeg := x + pitch/2
	for _, leg := range [...]float64{leftLeg, rightLeg} {
		p.Stroke(paint.Line(leg, 335, leg, legRow), tin.Darker(0.4), 4)
	}

	resistorEnd := x + 3.5*pitch
	paintResistor(p, rightLeg, resistorEnd, resistorRow)
	toRail := paint.Line(resistorEnd, legRow, resistorEnd, topRail)
	paintWire(p, toRail, plastic.Lighter(0.45))

	lane := gutter - 9 + 9*float64(light)
	fromController := bend(paint.Pt(280, lane), paint.Pt(leftLeg, resistorRow))
	paintWire(p, fromController, lightColors[light])
}

func paintButtonWires(p *paint.Picture, light rules.Move) {
	const legRow, toLeg = lowerBank + 4*pitch, 33
	x := middle(light)
	lane := legRow + 14 + 7*float64(light)
	pin := column(10 - float64(light))
	joint := paint.Pt(pin+14, lane)
	toController := bend(joint, paint.Pt(pin, lowerBank+2*pitch))
	toButton := bend(joint, paint.Pt(x-toLeg, lane-20))
	paintWire(p, toController.And(toButton), lightColors[light].Lighter(0.3))

	toRail := paint.Line(x+toLeg, legRow, x+toLeg, bottomRail)
	paintWire(p, toRail, plastic)
}

// bend runs sideways from one place, and round a corner up to another.
func bend(from, to paint.Point) paint.Path {
	const radius = 10
	side := min(1, max(-1, to.X-from.X))
	level := paint.Line(from.X, from.Y, to.X-radius*side, from.Y)
	corner := paint.SVG("M-1 0 Q0 0 0 -1").Scale(radius*side, radius).Shift(to.X, from.Y)
	upright := paint.Line(to.X, from.Y-radius, to.X, to.Y)
	return level.And(corner, upright)
}

func paintWire(p *paint.Picture, way paint.Path, color paint.Color) {
	p.Stroke(way.Shift(1, 3), art.Shade.Fade(0.16), 7)
	p.Stroke(way, color.Darker(0.4), 7)
	p.Stroke(way, color, 4.4)
}

// paintLead paints a loose wire with a plug at each end.
func paintLead(p *paint.Picture, from, to paint.Point, color paint.Color) {
	span := to.Sub(from)
	curve := paint.SVG("M0 0 C0 0.55 1 0.4 1 1").Scale(span.X, span.Y).Shift(from.X, from.Y)
	upperPlug := paint.Around(from.Add(paint.Pt(0, 3)), 12, 20).Rounded(2)
	lowerPlug := paint.Around(to.Sub(paint.Pt(0, 5)), 12, 22).Rounded(2)
	paintWire(p, curve, color)
	p.Fill(upperPlug.And(lowerPlug), plastic)
}

// resistorBands say 220 ohms. Each has its distance from the resistor's middle.
var resistorBands = [...]struct {
	offset float64
	color  paint.Color
}{{-18, art.Red}, {-9, art.Red}, {0, art.Walnut}, {13, 0xC79A2E}}

// paintResistor paints one that lies between two holes of a row.
func paintResistor(p *paint.Picture, left, right, y float64) {
	p.Stroke(paint.Line(left, y, right, y), tin.Darker(0.4), 3.5)
	x := (left + right) / 2
	body := paint.SVG("M-17 -9 C-26 -9 -26 9 -17 9 Q-12 9 -10 7 H10 Q12 9 17 9 "+
		"C26 9 26 -9 17 -9 Q12 -9 10 -7 H-10 Q-12 -9 -17 -9 Z").Shift(x, y)
	art.Shadow(p, body, 2)
	p.Fill(body, 0xE6C999)
	p.Inside(body, func() {
		for _, band := range resistorBands {
			p.Fill(paint.Box(x+band.offset, y-10, 5, 20, 0), band.color)
		}
	})
	p.Outlined(body, paint.Clear, art.Cherry.Darker(0.2))
}
