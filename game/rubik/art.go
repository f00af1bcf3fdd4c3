package rubik

import (
	"parlour/game/internal/art"
	"parlour/game/internal/board"
	"parlour/game/internal/grid"
	"parlour/widget/paint"
)

// The stickers lie within a margin of the stage's edge, with the arrows in that margin.
const (
	margin     = 84
	arrowSide  = 60
	arrowReach = 46 // from the stickers' edge to an arrow's middle
)

const (
	plastic    paint.Color = 0x23262B
	trackColor paint.Color = 0xC9D3D6
)

// casing is a wooden board with a black plate for the stickers, like the face of the cube.
var casing = art.Sprite(board.Side, board.Side, func(p *paint.Picture) {
	stage := paint.R(0, 0, board.Side, board.Side)
	art.Wood(p, stage.Inset(1), 2*art.Corner, art.Maple.Mix(art.Oak, 0.35))
	plate := stage.Inset(margin - 11)
	p.Fill(plate.Inset(-2).Shift(paint.Pt(0, 4)).Rounded(28), art.Shade.Fade(0.22))
	p.Fill(plate.Rounded(26), plastic)
})

// stickerPictures has a sticker for each colour, each with a symbol of its own.
var stickerPictures = [maxSize]*paint.Picture{
	sticker(0xE0604C, paint.SVG("M50 72 C20 52 25 30 39 30 Q47 30 50 39 Q53 30 61 30 C75 30 80 52 50 72 Z"), art.Paper),
	sticker(0xF5CB4E, paint.Star(50, 52, 25, 11.5, 5), 0x8A5A10),
	sticker(0x4A8FD6, paint.Circle(50, 50, 21).Without(paint.Circle(50, 50, 11)), art.Paper),
	sticker(0x5DB56F, paint.Polygon(50, 29, 72, 67, 28, 67), 0x1C5330),
	sticker(0xF7F1E3, paint.Polygon(50, 27, 69, 50, 50, 73, 31, 50), 0x5E6670),
	sticker(0xF29440, paint.Box(44, 29, 12, 42, 2).And(paint.Box(29, 44, 42, 12, 2)), 0x743408),
}

func sticker(ground paint.Color, symbol paint.Path, ink paint.Color) *paint.Picture {
	return art.Sprite(100, 100, func(p *paint.Picture) {
		p.Pen = 1.5
		p.Outlined(paint.Box(5, 5, 90, 90, 14), ground, ground.Lighter(0.25))
		p.Fill(symbol, ink)
		p.Stroke(symbol, ink, 3)
	})
}

// arrowPicture is the button that shifts a line in a direction.
func arrowPicture(direction grid.Direction, lit bool) *paint.Picture {
	fill := art.Walnut
	if lit {
		fill = 0x17806D
	}
	return art.Sprite(60, 60, func(p *paint.Picture) {
		head := paint.SVG("M26 12 Q30 7.5 34 12 L51 37 Q55 45 46 45 H14 Q5 45 9 37 Z").Turn(90*float64(direction), 30, 30)
		p.Fill(head.Shift(0, 2.5), art.Shade.Fade(0.2))
		p.Pen = 2
		p.Solid(head, fill)
	})
}
