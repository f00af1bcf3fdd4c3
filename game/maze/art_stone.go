package maze

import (
	"sync"

	"parlour/game/internal/art"
	"parlour/game/internal/field"
	"parlour/game/internal/grid"
	"parlour/widget/paint"
)

// stonework is the picture of a column and row. A wall shows a face to each neighbour that is seen to be floor.
func stonework(g grid.Grid, x, y int, floor func(x, y int) bool) *paint.Picture {
	if floor(x, y) {
		return field.Vary(g.At(x, y), flagstones)
	}
	bare := field.SidesWhere(func(d grid.Direction) bool {
		dx, dy := d.Offset()
		return floor(x+dx, y+dy)
	})
	return field.Vary(g.At(x, y), walls()[bare])
}

var flagstones = []*paint.Picture{
	flagstone(0, ""),
	flagstone(0.03, "M70 4 L64 20 L72 29 M64 20 L54 25"),
	flagstone(0.05, ""),
	flagstone(0.025, ""),
	flagstone(0.015, "M24 72 h0.1 M33 79 h3 M72 30 h0.1"),
	flagstone(0.04, "M4 62 L19 67 L27 80 M19 67 L30 62"),
}

func flagstone(shade float64, cracks string) *paint.Picture {
	return art.Sprite(100, 100, func(p *paint.Picture) {
		p.Fill(paint.Box(0, 0, 100, 100, 0), sand.Darker(0.13))
		p.Fill(paint.Box(2, 2, 96, 96, 9), sand.Darker(shade))
		p.Stroke(paint.SVG(cracks), sand.Darker(0.17), 3)
	})
}

// walls holds the pictures to vary among, for each set of bare sides.
var walls = sync.OnceValue(func() (pictures [field.SideSets][]*paint.Picture) {
	for bare := range pictures {
		plain := wall(field.Sides(bare))
		pictures[bare] = []*paint.Picture{plain, plain, plain, plain, overgrown(plain)}
	}
	return pictures
})

// overgrown is a wall with a sprig of ivy.
func overgrown(wall *paint.Picture) *paint.Picture {
	const ivy paint.Color = 0x6C8F4A
	return art.Sprite(100, 100, func(p *paint.Picture) {
		p.Place(wall, paint.R(0, 0, 100, 100))
		p.Stroke(paint.SVG("M30 34 C34 48 26 58 33 76 M30 34 C42 32 52 36 58 52"), ivy.Darker(0.4), 2.5)
		p.Pen = 1.5
		leaf := paint.SVG("M0 9 C-11 1 -7 -9 0 -5 C7 -9 11 1 0 9 Z")
		places := []paint.Point{
			{X: 24, Y: 37}, {X: 42, Y: 31}, {X: 38, Y: 50}, {X: 57, Y: 42},
			{X: 24, Y: 61}, {X: 59, Y: 57}, {X: 35, Y: 76},
		}
		for i, at := range places {
			tilt := float64(i%3-1) * 35
			p.Solid(leaf.Turn(tilt, 0, 0).Shift(at.X, at.Y), ivy.Lighter(float64(i%2)*0.15))
		}
	})
}

// wall is three courses of blocks. Over floor, the lowest is the wall's front and lies in shade.
func wall(bare field.Sides) *paint.Picture {
	return art.Sprite(100, 100, func(p *paint.Picture) {
		const course = 100.0 / 3
		p.Fill(paint.Box(0, 0, 100, 100, 0), mortar)
		for row, joints := range [][]float64{{0, 58, 100}, {-30, 30, 78, 130}, {0, 46, 100}} {
			for i, x := range joints[1:] {
				color := stone.Darker(float64((row+i)%2) * 0.09)
				if row == 2 && bare.Has(grid.South) {
					color = color.Mix(mortar, 0.55)
				}
				block := paint.R(joints[i], float64(row)*course, x-joints[i], course).Inset(1.8)
				p.Fill(block.Rounded(6), color)
				p.Stroke(paint.Line(block.X+7, block.Y+5, block.Right()-7, block.Y+5), color.Lighter(0.16), 3)
			}
		}
		for d, edge := range [...]string{"M0 0 H100", "M100 0 V100", "M0 100 H100", "M0 0 V100"} {
			if bare.Has(grid.Direction(d)) {
				p.Stroke(paint.SVG(edge), mortar.Darker(0.35), 9)
			}
		}
	})
}
