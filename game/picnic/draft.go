package picnic

import (
	"parlour/game/internal/art"
	"parlour/game/internal/field"
	"parlour/game/internal/grid"
	"parlour/game/scene"
	"parlour/widget/paint"
)

var drafting = &scene.Drafting{
	Blank: field.BlankBoard("o"),
	Brushes: []scene.Brush{
		{Name: "editor.brush.tree", Marks: "#", Picture: field.Swatch(mownGrass[0], trees[0])},
		{Name: "editor.brush.basket", Marks: "o", Picture: field.Swatch(mownGrass[0], basket)},
		{Name: "editor.brush.ranger", Marks: ">v<^", Picture: field.Swatch(mownGrass[0], rangers[grid.East])},
		{Name: "editor.brush.grass", Marks: ".", Picture: field.Swatch(mownGrass[1])},
	},
	Light: light,
}

// light shows a level at its start, with each ranger's beat and heading.
func light(board string) func(paint.Canvas) {
	draft := field.ReadDraft(board)
	f := survey(draft.Map)
	return func(c paint.Canvas) {
		squares := draft.Visible(c)
		eachRanger := func(draw func(paint.Rect, ranger)) {
			for _, r := range f.rangers {
				draw(draft.Square(r.beat[r.start]), r)
			}
		}
		c.Box(paint.R(0, 0, float64(f.Width), float64(f.Height)), 0, art.Grass)
		drawGrass(c, f.Grid, squares, draft.Square)
		eachRanger(func(area paint.Rect, r ranger) {
			c.Draw(sight, area.Scale(3))
			from, to := draft.Square(r.beat[0]).Center(), draft.Square(r.beat[len(r.beat)-1]).Center()
			span := to.Sub(from)
			c.Box(paint.Around(from.Toward(to, 0.5), max(span.X, -span.X), max(span.Y, -span.Y)).Inset(-0.05), 0.05, uniform.Fade(0.45))
		})
		drawTrees(c, f.Map, squares, draft.Square)
		for _, square := range f.baskets {
			c.Draw(basket, draft.Square(square))
		}
		c.Draw(bear, draft.Square(f.At(0, f.Height-1)))
		eachRanger(func(area paint.Rect, r ranger) {
			dx, dy := r.facing.Offset()
			c.Draw(rangers[r.facing], area)
			c.Draw(headings[r.facing], area.Scale(0.42).Shift(paint.Pt(float64(dx), float64(-dy)).Mul(0.56)))
		})
	}
}

var headings = [...]*paint.Picture{grid.North: heading(-90), grid.East: heading(0), grid.South: heading(90), grid.West: heading(180)}

// heading is an arrowhead, turned clockwise from the right.
func heading(degrees float64) *paint.Picture {
	return art.Sprite(40, 40, func(p *paint.Picture) {
		p.Pen = 3
		p.Outlined(paint.Polygon(10, 6, 34, 20, 10, 34).Turn(degrees, 20, 20), uniform.Darker(0.2), art.Paper)
	})
}
