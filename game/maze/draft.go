package maze

import (
	"parlour/game/internal/field"
	"parlour/game/scene"
	"parlour/widget/paint"
)

// drafting is what the level editor needs of this game.
var drafting = &scene.Drafting{
	Blank:       field.BlankBoard("."),
	StartsBelow: true,
	Oblong:      true,
	Brushes: []scene.Brush{
		{Name: "editor.brush.wall", Marks: "#", Picture: field.Swatch(wall(0))},
		{Name: "editor.brush.start", Marks: "S", Picture: field.Swatch(flagstones[0], explorer), Unique: true},
		{Name: "editor.brush.exit", Marks: "E", Picture: field.Swatch(flagstones[0], doorway), Unique: true},
		{Name: "editor.brush.floor", Marks: ".", Picture: field.Swatch(flagstones[1])},
	},
	Light: func(board string) func(paint.Canvas) {
		draft := field.ReadDraft(board)
		return func(c paint.Canvas) {
			drawMaze(c, draft.Map, draft.Visible(c), draft.Square)
			c.Draw(doorway, draft.Square(exitOf(&draft.Map)))
			c.Draw(explorer, draft.Square(entranceOf(&draft.Map)))
		}
	},
}
