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
	lacquer    paint.Color = 0x3E6E78
	trackColor paint.Color = 0xC9D3D6
)

// casing is a lacquered board with a black plate for the stickers, like the face of the cube,
// and a small cube in each corner.
var casing = art.Sprite(board.Side, board.Side, func(p *paint.Picture) {
	stage := paint.R(0, 0, board.Side, board.Side)
	art.Wood(p, stage.Inset(1), art.Corner, art.Oak)
	top := stage.Inset(9)
	p.Radial(top.Rounded(13), top.Center(), top.W*0.75, lacquer.Lighter(0.16), lacquer.Darker(0.12))
	p.Stroke(top.Rounded(13), lacquer.Darker(0.4), 2)
	plate := stage.Inset(margin - 11)
	p.Fill(plate.Inset(-3).Rounded(29), art.Maple)
	p.Fill(plate.Rounded(26), plastic)
	for i, corner := range art.Corners {
		paintCube(p, stage.Inset(43).At(corner.X, corner.Y), i)
	}
})

// paintCube paints three faces of a small solved cube, from the colour numbered first on.
func paintCube(p *paint.Picture, middle paint.Point, first int) {
	const (
		edge  = 24
		tiles = 3 // along an edge
	)
	for face := range 3 {
		// Each face lies between two of the three edges that meet in the middle.
		across := paint.Polar(edge, 120*float64(face)-150)
		down := paint.Polar(edge, 120*float64(face)-30)
		patch := func(x, y, side float64) paint.Path {
			at := func(dx, dy float64) paint.Point { return middle.Add(across.Mul(x + dx)).Add(down.Mul(y + dy)) }
			return paint.Through(at(0, 0), at(side, 0), at(side, side), at(0, side)).Close()
		}
		p.Outlined(patch(0, 0, 1), plastic, plastic)
		faceColor := stickerColors[(first+face)%len(stickerColors)]
		for i := range tiles * tiles {
			x := (float64(i%tiles) + 0.1) / tiles
			y := (float64(i/tiles) + 0.1) / tiles
			p.Fill(patch(x, y, 0.8/tiles), faceColor)
		}
	}
}

// stickerColors are red, yellow, blue, green, white and orange.
var stickerColors = [maxSize]paint.Color{0xE0604C, 0xF5CB4E, 0x4A8FD6, 0x5DB56F, 0xF7F1E3, 0xF29440}

// The symbols that tell the colours apart without colour.
var (
	heart    = paint.SVG("M50 72 C20 52 25 30 39 30 Q47 30 50 39 Q53 30 61 30 C75 30 80 52 50 72 Z")
	star     = paint.Star(50, 52, 25, 11.5, 5)
	ring     = paint.Circle(50, 50, 21).Without(paint.Circle(50, 50, 11))
	triangle = paint.Polygon(50, 29, 72, 67, 28, 67)
	diamond  = paint.Polygon(50, 27, 69, 50, 50, 73, 31, 50)
	cross    = paint.Box(44, 29, 12, 42, 2).And(paint.Box(29, 44, 42, 12, 2))
)

// stickerPictures has a sticker for each colour.
var stickerPictures = [maxSize]*paint.Picture{
	sticker(stickerColors[0], heart, art.Paper),
	sticker(stickerColors[1], star, 0x8A5A10),
	sticker(stickerColors[2], ring, art.Paper),
	sticker(stickerColors[3], triangle, 0x1C5330),
	sticker(stickerColors[4], diamond, 0x5E6670),
	sticker(stickerColors[5], cross, 0x743408),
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
	fill := art.Maple
	if lit {
		fill = art.Amber
	}
	return art.Sprite(60, 60, func(p *paint.Picture) {
		upward := paint.SVG("M26 12 Q30 7.5 34 12 L51 37 Q55 45 46 45 H14 Q5 45 9 37 Z")
		head := upward.Turn(direction.Degrees(), 30, 30)
		p.Fill(head.Shift(0, 2.5), art.Shade.Fade(0.2))
		p.Pen = 2
		p.Solid(head, fill)
	})
}
