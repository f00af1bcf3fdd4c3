package queens

import (
	"math"

	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/board"
	"parlour/widget/paint"
)

// Both kinds of attacked square are darker than both kinds of free one, so the free ones stand out.
const (
	lightSquare   paint.Color = 0xFBF3DF
	darkSquare    paint.Color = 0xDECBE0
	lightAttacked paint.Color = 0xB093B8
	darkAttacked  paint.Color = 0x9A7AA6
	attackColor   paint.Color = 0x452552
	velvet        paint.Color = 0x5A2D63
)

// queen is an ebony chess queen with a golden coronet of five points.
var queen = art.Sprite(100, 100, func(p *paint.Picture) {
	crown := paint.SVG("M31 70 C29 56 21 44 16 30 L33 50 L32 20 L44 47 L50 15 " +
		"L56 47 L68 20 L67 50 L84 30 C79 44 71 56 69 70 Z")
	litSide := paint.SVG("M38 44 Q37 60 42 72 H10 V10 H30 Z")
	tips := [...]paint.Point{{X: 15, Y: 28}, {X: 31.5, Y: 18}, {X: 50, Y: 13}, {X: 68.5, Y: 18}, {X: 85, Y: 28}}
	waist := paint.SVG("M32 70 H68 C67 76 70 79 73 82 H27 C30 79 33 76 32 70 Z")
	collar := paint.SVG("M29 64 Q50 58 71 64 Q74 68 70 72 Q50 67 30 72 Q26 68 29 64 Z")
	foot := paint.SVG("M26 81 Q50 77 74 81 Q80 83 79 88 Q79 90 76 90 H24 Q21 90 21 88 Q20 83 26 81 Z")
	footTrim := paint.SVG("M28 85.5 Q50 82.5 72 85.5")
	jewel := paint.Polygon(50, 44.5, 54.5, 51, 50, 57.5, 45.5, 51)

	body := art.Ebony.Lighter(0.06)
	rim := art.Ebony.Darker(0.55)
	art.Footing(p, 50, 89, 34)
	p.Pen = 2.6
	p.Fill(crown, body)
	p.Inside(crown, func() { p.Fill(litSide, body.Lighter(0.2)) })
	p.Outlined(crown, paint.Clear, rim)
	for _, tip := range tips {
		p.Outlined(paint.Circle(tip.X, tip.Y, 5), art.Amber, rim)
	}
	p.Outlined(waist, body, rim)
	p.Outlined(collar, art.Amber, rim)
	p.Outlined(foot, body, rim)
	p.Stroke(footTrim, art.Amber, 1.6)
	p.Fill(jewel, art.Amber)
})

// plate lies under a given queen: brass, and screwed to the board.
var plate = art.Sprite(100, 100, func(p *paint.Picture) {
	area := paint.R(4, 4, 92, 92)
	p.Pen = 2.6
	p.Solid(area.Rounded(9), art.Brass)
	p.Pen = 1.8
	for _, corner := range art.Corners {
		screw := area.Inset(9.5).At(corner.X, corner.Y)
		slot := paint.Line(screw.X-3, screw.Y+3, screw.X+3, screw.Y-3)
		p.Outlined(paint.Circle(screw.X, screw.Y, 5), art.Ivory, art.Brass.Outline())
		p.Stroke(slot, art.Brass.Outline(), 1.8)
	}
})

// caseArea holds the queens that are still to be placed, beside the board.
var caseArea = paint.R(board.Side+10, 0, base.Width-board.Side-10, board.Side)

// niche is the place in the case of one of so many queens, from the top.
func niche(index, queens int) paint.Rect {
	pitch := min(caseArea.W-6, (caseArea.H-36)/float64(queens))
	side := min(pitch-3, caseArea.W-30)
	belowMiddle := pitch * (float64(index) - float64(queens-1)/2)
	return paint.Around(caseArea.Center().Add(paint.Pt(0, belowMiddle)), side, side)
}

// backdrop is the chessboard, and the case with its arched niches.
func backdrop(chessboard *paint.Picture, queens int) *paint.Picture {
	return art.Sprite(base.Width, base.Height, func(p *paint.Picture) {
		p.Place(chessboard, paint.R(0, 0, board.Side, board.Side))
		art.Wood(p, caseArea.Inset(1), art.Corner, art.Walnut)
		lining := caseArea.Inset(9)
		p.Gradient(lining.Rounded(13), lining.At(0, 0), lining.At(0, 1), velvet.Lighter(0.08), velvet.Darker(0.2))
		for index := range queens {
			area := niche(index, queens)
			arch := paint.SVG("M0 1 V0.42 C0 -0.14 1 -0.14 1 0.42 V1 Z").Scale(area.W, area.H).Shift(area.X, area.Y)
			p.Radial(arch, area.At(0.5, 0.6), area.W*0.7, lightSquare, darkSquare.Darker(0.08))
			p.Stroke(arch, art.Brass, 2)
		}
	})
}

// An attacked square has a shade and a dot, and one that a new queen would attack has a ring.
var (
	shades = [2]*paint.Picture{shade(darkAttacked), shade(lightAttacked)}
	dot    = art.Sprite(100, 100, func(p *paint.Picture) { p.Fill(paint.Circle(50, 50, 8), attackColor) })
	ring   = art.Sprite(100, 100, func(p *paint.Picture) {
		p.Stroke(paint.Circle(50, 50, 8), attackColor.Fade(0.8), 3)
	})
)

func shade(color paint.Color) *paint.Picture {
	return art.Sprite(100, 100, func(p *paint.Picture) { p.Fill(paint.Box(0, 0, 100, 100, 0), color) })
}

// drawAttack strings beads from a queen to a square, on a board whose squares are of that width.
func drawAttack(c paint.Canvas, from, to paint.Point, width float64) {
	const beadsPerSquare = 5
	way := to.Sub(from)
	squares := max(math.Abs(way.X), math.Abs(way.Y)) / width
	beads := int(math.Round(beadsPerSquare * squares))
	for bead := range beads {
		at := from.Toward(to, float64(bead)/float64(beads))
		c.Draw(dot, paint.Around(at, width/2, width/2))
	}
}
