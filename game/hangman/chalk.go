package hangman

import (
	"parlour/game/internal/art"
	"parlour/widget/paint"
)

const (
	chalk       paint.Color = 0xF4F1E6
	yellowChalk paint.Color = 0xF6DC86
	pinkChalk   paint.Color = 0xF5A99C
	greenChalk  paint.Color = 0xA9D9A0
	blueChalk   paint.Color = 0xA6D3EE
)

// scrawl draws a line as chalk does: in strands that do not quite agree, with dust round them.
func scrawl(p *paint.Picture, path paint.Path, color paint.Color, width float64) {
	p.Stroke(path, color.Fade(0.12), width*1.9)
	random := art.NewChance(uint64(width))
	for range 4 {
		tilt := random.Between(-0.3, 0.3)
		right := random.Between(-0.3, 0.3) * width
		down := random.Between(-0.3, 0.3) * width
		strand := path.Turn(tilt, 150, 200).Shift(right, down)
		p.Stroke(strand, color.Fade(0.72), width*0.5)
	}
}

// hatch shades a shape with slanting strokes.
func hatch(p *paint.Picture, shape paint.Path, within paint.Rect, color paint.Color) {
	var strokes paint.Path
	for y := within.Y; y < within.Bottom()+within.W; y += 9 {
		strokes = strokes.And(paint.Line(within.X, y, within.Right(), y-within.W))
	}
	p.Inside(shape, func() { p.Stroke(strokes, color.Fade(0.5), 2.4) })
}

// cross is an X about a place.
func cross(at paint.Point, arm float64) paint.Path {
	falling := paint.Line(-arm, -arm, arm, arm)
	rising := paint.Line(arm, -arm, -arm, arm)
	return falling.And(rising).Shift(at.X, at.Y)
}
