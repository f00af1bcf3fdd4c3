package fours

import (
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/widget/paint"
)

const (
	felt     paint.Color = 0x2F5D50
	glaze    paint.Color = 0xB4D6C0
	cream    paint.Color = 0xFFFDF6
	pipColor paint.Color = 0xB8472F

	pipRadius    = 6.5
	numeralWidth = 7.5 // of its stroke
)

// A tile is drawn in a frame of 100 by 100. It shows its count as a numeral, over a row of as many pips.
var (
	tileFace  = paint.Box(7, 6, 86, 84, 13)
	pipPlaces = [full]paint.Point{{X: 24.5, Y: 75}, {X: 41.5, Y: 75}, {X: 58.5, Y: 75}, {X: 75.5, Y: 75}}
	// numerals are strokes and not type, so that they fade and turn over with their tiles.
	numerals = [full + 1]paint.Path{
		paint.Ellipse(50, 39, 12.5, 20),
		paint.SVG("M41 27 L52 19 V59"),
		paint.SVG("M38 29 C38 16 62 16 62 30 C62 41 44 47 38 59 H63"),
		paint.SVG("M38 26 C42 15 61 17 61 29 C61 36 54 38 48 38 C56 38 63 41 63 48 C63 62 41 63 37 52"),
		paint.SVG("M57 59 V19 L35 48 H65"),
	}

	plainTiles = [full]*paint.Picture{plainTile(0), plainTile(1), plainTile(2), plainTile(3)}
	wonTiles   = [...]*paint.Picture{game.First: wonTile(game.First), game.Second: wonTile(game.Second)}
	previews   = [...][full]*paint.Picture{game.First: previewsOf(game.First), game.Second: previewsOf(game.Second)}
	// lastCross lies in a corner of the tile that was picked last.
	lastCross = art.Sprite(100, 100, func(p *paint.Picture) {
		cross := plus(paint.Pt(21, 20), 6)
		p.Stroke(cross, art.Paper, 7)
		p.Stroke(cross, art.Ink, 3.4)
	})
)

func plus(at paint.Point, arm float64) paint.Path {
	return paint.Line(-arm, 0, arm, 0).And(paint.Line(0, -arm, 0, arm)).Shift(at.X, at.Y)
}

// feltTray is the backdrop.
func feltTray(frame, field paint.Rect) *paint.Picture {
	return art.Sprite(frame.W, frame.H, func(p *paint.Picture) {
		art.Frame(p, frame, field, art.Walnut)
		p.Radial(field.Rounded(2), field.Center(), field.W*0.75, felt.Lighter(0.1), felt.Darker(0.15))
	})
}

// blank paints a tile with nothing on it yet.
func blank(p *paint.Picture, face, rim paint.Color) {
	art.Shadow(p, tileFace.Shift(0, 2), 2.5)
	p.Pen = 1.6
	p.Outlined(tileFace.Shift(0, 4), face.Darker(0.22), rim)
	p.Outlined(tileFace, face, rim)
}

// plainTile is a square that is still to be won. As it fills, it grows paler and
// its numeral darker, so that those near four stand out.
func plainTile(pips int) *paint.Picture {
	filled := float64(pips) / (full - 1)
	return art.Sprite(100, 100, func(p *paint.Picture) {
		blank(p, glaze.Mix(cream, filled), glaze.Darker(0.35))
		p.Stroke(numerals[pips], felt.Mix(art.Ink, filled), numeralWidth)
		for _, at := range pipPlaces[:pips] {
			p.Solid(paint.Circle(at.X, at.Y, pipRadius), pipColor)
		}
	})
}

// wonTile is a full square, in its owner's colour and with their emblem for pips.
func wonTile(owner game.Player) *paint.Picture {
	color := art.PlayerColor(owner)
	return art.Sprite(100, 100, func(p *paint.Picture) {
		blank(p, color, color.Lighter(0.55))
		p.Stroke(numerals[full], art.On(color), numeralWidth)
		for _, at := range pipPlaces {
			p.Fill(art.Emblem(owner, at.X, at.Y, pipRadius), art.On(color))
		}
	})
}

// previewsOf returns what to lay over a tile, by its pips, to show that a player's move would add one.
func previewsOf(player game.Player) (overlays [full]*paint.Picture) {
	color := art.PlayerColor(player)
	for pips, at := range pipPlaces {
		overlays[pips] = art.Sprite(100, 100, func(p *paint.Picture) {
			if pips == full-1 { // the move would win it
				p.Fill(tileFace, color.Fade(0.35))
			}
			p.Stroke(tileFace, art.Paper, 8)
			p.Stroke(tileFace, color, 5)
			p.Pen = 1.6
			p.Solid(paint.Circle(at.X, at.Y, pipRadius+1.5), color)
			p.Stroke(plus(at, 4), art.On(color), 2.4)
		})
	}
	return overlays
}
