package art

import (
	"parlour/widget/paint"
)

// Grain is one streak in wood: a wave that runs to the right from the origin.
func Grain(length, sway float64) paint.Path {
	return paint.SVG("M0 0 C0.3 -1 0.6 1 1 0").Scale(length, sway)
}

// Wood paints a rounded plank with its grain running from left to right.
func Wood(p *paint.Picture, area paint.Rect, radius float64, color paint.Color) {
	plank := area.Rounded(radius)
	p.Fill(plank, color)
	random := NewChance(uint64(area.W + area.H))
	inner := area.InsetXY(min(radius, area.W/4), 2)
	for y := inner.Y + random.Between(3, 9); y < inner.Bottom()-3; y += random.Between(7, 17) {
		x := random.Between(0, inner.W/2)
		length := random.Between(inner.W/4, inner.W/2)
		grain := Grain(length, random.Between(-6, 6)).Shift(inner.X+x, y)
		p.Stroke(grain, color.Darker(0.35).Fade(0.16), random.Between(1, 2.2))
	}
	p.Stroke(plank, color.Darker(0.4), 2)
}

// Frame paints the wooden frame of a board: four mitred rails, a pale inlay and a brass stud in each corner.
// The opening in it is dark, for the board to cover.
func Frame(p *paint.Picture, outer, opening paint.Rect, wood paint.Color) {
	outer = outer.Inset(1)
	edge := outer.Rounded(Corner)
	rail := opening.X - outer.X
	p.Gradient(edge, outer.At(0, 0), outer.At(0.3, 1), wood.Lighter(0.08), wood.Darker(0.1))
	random := NewChance(uint64(rail))
	for inset := 3.0; inset < rail-3; inset += random.Between(2.5, 5) {
		grain := outer.Inset(inset).Rounded(max(0, Corner-2*inset))
		color := wood.Darker(0.4).Fade(random.Between(0.05, 0.2))
		p.Stroke(grain, color, random.Between(0.6, 1.4))
	}
	inlay := opening.Inset(-5.5).Rounded(5)
	p.Stroke(inlay, Maple.Mix(wood, 0.25), 1.6)
	p.Pen = 1.2
	for _, corner := range Corners {
		mitre := paint.Through(outer.Inset(Corner*0.3).At(corner.X, corner.Y), opening.At(corner.X, corner.Y))
		p.Stroke(mitre, wood.Darker(0.45).Fade(0.6), 1.2)
		stud := outer.Inset(rail*0.52).At(corner.X, corner.Y)
		p.Solid(paint.Star(stud.X, stud.Y, 8.5, 4.6, 4), Brass)
	}
	p.Stroke(edge, wood.Darker(0.45), 2)
	p.Fill(opening.Inset(-3).Rounded(4), wood.Darker(0.5))
}

// Veneer paints a square of inlaid wood, with its grain level or upright.
func Veneer(p *paint.Picture, area paint.Rect, color paint.Color, upright bool) {
	p.Fill(area.Rounded(0), color)
	random := NewChance(uint64(area.X*7 + area.Y*13))
	middle := area.Center()
	for y := random.Between(0.08, 0.2); y < 0.92; y += random.Between(0.1, 0.24) {
		from := area.At(random.Between(0.03, 0.3), y)
		length := area.W * random.Between(0.4, 0.67)
		sway := area.H * random.Between(-0.08, 0.08)
		grain := Grain(length, sway).Shift(from.X, from.Y)
		if upright {
			grain = grain.Turn(90, middle.X, middle.Y)
		}
		p.Stroke(grain, color.Darker(0.35).Fade(0.13), 1.3)
	}
}
