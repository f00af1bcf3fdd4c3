package slide

import (
	"parlour/game/internal/art"
	"parlour/widget/paint"
)

// side is the width and height of the stage.
const side = 640

// well is the part of the stage that the tiles cover.
var well = paint.R(0, 0, side, side).Inset(42)

// cellArea is where a cell lies on the stage.
func cellArea(cell, size int) paint.Rect {
	width := well.W / float64(size)
	return paint.R(well.X+width*float64(cell%size), well.Y+width*float64(cell/size), width, width)
}

// rowHues picks, for each size of board, one of art.Hues for each row.
var rowHues = [...][]int{
	3: {0, 2, 5},
	4: {0, 2, 4, 6},
	5: {0, 2, 4, 6, 8},
	6: {0, 1, 2, 4, 6, 8},
}

// rowHue is the colour of the tiles that belong in a row. A finished board is a rainbow.
func rowHue(row, size int) paint.Color {
	return art.Hues[rowHues[size][row]]
}

// tileLook is how a tile is painted: plain wood with an edge of its row's
// colour, or at home all in that colour and with an inlaid line.
type tileLook struct {
	tile tile
	hue  paint.Color
	home bool
	lit  bool // a click would slide it
}

func (l tileLook) ink() paint.Color { return l.hue.Darker(0.72) }

func (l tileLook) picture() *paint.Picture {
	face := art.Maple.Lighter(0.5)
	edge := l.hue
	if l.home {
		face = l.hue.Lighter(0.28)
		edge = l.hue.Darker(0.08)
	}
	if l.lit {
		face = face.Lighter(0.45)
	}
	return art.Sprite(100, 100, func(p *paint.Picture) {
		body := paint.Box(2.5, 2.5, 95, 94, 11)
		shadow := body.Shift(0, 2.5)
		top := paint.Box(2.5, 2.5, 95, 85, 11)
		inlay := paint.Box(9.5, 9.5, 81, 71, 6)
		p.Fill(shadow, art.Shade.Fade(0.45))
		p.Fill(body, edge)
		p.Fill(top, face)
		if l.home {
			p.Stroke(inlay, art.Paper.Fade(0.75), 1.6)
		} else {
			l.grain(p)
		}
		p.Pen = 1.2
		p.Outlined(body, paint.Clear, edge.Lighter(0.15))
	})
}

// grain streaks the face, in a way that differs from tile to tile.
func (l tileLook) grain(p *paint.Picture) {
	random := art.NewChance(uint64(l.tile))
	for y := random.Between(9, 16); y < 82; y += random.Between(8, 16) {
		x := random.Between(8, 50)
		streak := art.Grain(random.Between(25, 92-x), random.Between(-4, 4))
		p.Stroke(streak.Shift(x, y), art.Oak.Fade(0.2), random.Between(0.6, 1.3))
	}
}

// frame is a wooden tray with a dark floor, in the shadow of its own rim.
var frame = art.Sprite(side, side, func(p *paint.Picture) {
	const floor paint.Color = 0x4A3020
	art.Wood(p, paint.R(0, 0, side, side).Inset(1), art.Corner+6, art.Cherry)
	inlay := well.Inset(-24).Rounded(18)
	p.Stroke(inlay, art.Maple.Fade(0.55), 2.5)
	hollow := well.Inset(-7)
	litEdge := hollow.Shift(paint.Pt(0, 3))
	p.Fill(litEdge.Rounded(20), art.Cherry.Lighter(0.3))
	p.Fill(hollow.Rounded(20), floor.Darker(0.4))
	p.Fill(paint.Box(hollow.X+4, hollow.Y+12, hollow.W-8, hollow.H-14, 18), floor)
	p.Pen = 1.5
	for _, corner := range art.Corners {
		stud := well.Inset(-19).At(corner.X, corner.Y)
		p.Solid(paint.Circle(stud.X, stud.Y, 7), art.Amber)
	}
})

// chevron shows in the gap which way the tile under the pointer, or that of the hint, would slide. It points right.
var chevron = art.Sprite(40, 40, func(p *paint.Picture) {
	p.Stroke(paint.Line(15, 8, 27, 20, 15, 32), art.Maple.Fade(0.8), 6)
})

// lastPip marks the tile that moved last.
var lastPip = art.Pip(art.Amber)
