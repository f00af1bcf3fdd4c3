package picnic

import (
	"parlour/game/internal/art"
	"parlour/game/internal/field"
	"parlour/game/internal/grid"
	"parlour/game/scene"
	"parlour/widget/paint"
)

// drafting is what the level editor needs of this game.
var drafting = &scene.Drafting{
	Blank: field.BlankBoard("o"),
	Brushes: []scene.Brush{
		{Name: "editor.brush.tree", Marks: "#", Picture: field.Swatch(mownGrass[0], trees[0])},
		{Name: "editor.brush.basket", Marks: "o", Picture: field.Swatch(mownGrass[0], basket)},
		{Name: "editor.brush.ranger", Marks: ">v<^", Picture: field.Swatch(mownGrass[0], rangers[grid.East])},
		{Name: "editor.brush.grass", Marks: ".", Picture: field.Swatch(mownGrass[1])},
	},
	Light: drawDraft,
}

// drawDraft shows a level at its start, with each ranger's beat and heading.
func drawDraft(board string) func(paint.Canvas) {
	draft := field.ReadDraft(board)
	f := survey(draft.Map)
	return func(c paint.Canvas) {
		squares := draft.Visible(c)
		eachRanger := func(draw func(paint.Rect, grid.Direction)) {
			for _, r := range f.rangers {
				draw(draft.Square(r.beat[r.start]), r.facing)
			}
		}
		c.Box(paint.R(0, 0, float64(f.Width), float64(f.Height)), 0, art.Grass)
		drawGround(c, f, squares, draft.Square)
		eachRanger(func(area paint.Rect, _ grid.Direction) { c.Draw(sight, area.Scale(sightScale)) })
		drawTrees(c, f.Map, squares, draft.Square)
		for _, square := range f.baskets {
			c.Draw(blanket, draft.Square(square))
			c.Draw(basket, draft.Square(square).Scale(basketScale))
		}
		c.Draw(bear, draft.Square(den(f.Grid)))
		eachRanger(func(area paint.Rect, facing grid.Direction) {
			c.Draw(rangers[facing], area)
			field.DrawHeading(c, area, facing)
		})
	}
}
