package fours

import (
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/widget/paint"
)

const (
	felt      paint.Color = 0x2F5D50
	glaze     paint.Color = 0xB4D6C0
	pipColor  paint.Color = 0xB8472F
	pipRadius             = 11.5
)

// A tile is drawn in a frame of 100 by 100. Its pips fill as on a die: across first, then the corners left.
var (
	tileFace   = paint.Box(7, 6, 86, 84, 13)
	tileMiddle = paint.Pt(50, 48)
	sockets    = [full]paint.Point{{X: 33, Y: 31}, {X: 67, Y: 65}, {X: 67, Y: 31}, {X: 33, Y: 65}}

	plainTiles = [full]*paint.Picture{plainTile(0), plainTile(1), plainTile(2), plainTile(3)}
	wonTiles   = [...]*paint.Picture{game.First: wonTile(game.First), game.Second: wonTile(game.Second)}
	previews   = [...][full]*paint.Picture{game.First: previewsOf(game.First), game.Second: previewsOf(game.Second)}
	// lastCross lies on the tile that was picked last.
	lastCross = art.Sprite(100, 100, func(p *paint.Picture) {
		p.Stroke(plus(tileMiddle, 6), art.Paper, 7)
		p.Stroke(plus(tileMiddle, 6), art.Ink, 3.4)
	})
)

func plus(at paint.Point, arm float64) paint.Path {
	return paint.Line(-arm, 0, arm, 0).And(paint.Line(0, -arm, 0, arm)).Shift(at.X, at.Y)
}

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

// clover paints the four-leaved glaze of a tile, with a leaf round each socket.
func clover(p *paint.Picture, fill, line paint.Color) {
	leaf := paint.SVG("M48.5 46.5 H33 C11.5 46.5 12 15.5 30 14.5 C40 12.5 48.5 19 48.5 31 Z")
	for quarter := range 4 {
		p.Outlined(leaf.Turn(90*float64(quarter), tileMiddle.X, tileMiddle.Y), fill, line)
	}
}

// plainTile is a square that is still to be won. It grows paler as it fills, so that those near four stand out.
func plainTile(pips int) *paint.Picture {
	return art.Sprite(100, 100, func(p *paint.Picture) {
		face := paint.Color(0xF0E6CC).Mix(0xFFFDF6, float64(pips)/(full-1))
		blank(p, face, 0xA8916A)
		clover(p, glaze.Mix(face, float64(pips)/full), glaze.Darker(0.25))
		for i, at := range sockets {
			if i < pips {
				p.Solid(paint.Circle(at.X, at.Y, pipRadius), pipColor)
			} else {
				p.Fill(paint.Circle(at.X, at.Y, 4), glaze.Darker(0.25))
			}
		}
	})
}

func wonTile(owner game.Player) *paint.Picture {
	return art.Sprite(100, 100, func(p *paint.Picture) {
		color := art.PlayerColor(owner)
		blank(p, color, color.Lighter(0.55))
		clover(p, color.Lighter(0.12), color.Lighter(0.55))
		for _, at := range sockets {
			p.Fill(art.Emblem(owner, at.X, at.Y, 12), art.On(color))
		}
	})
}

// previewsOf returns what to lay over a tile, by its pips, to show that a player's move would add one.
func previewsOf(player game.Player) (overlays [full]*paint.Picture) {
	color := art.PlayerColor(player)
	for pips, at := range sockets {
		overlays[pips] = art.Sprite(100, 100, func(p *paint.Picture) {
			if pips == full-1 {
				p.Fill(tileFace, color.Fade(0.35))
			}
			p.Stroke(tileFace, art.Paper, 8)
			p.Stroke(tileFace, color, 5)
			p.Pen = 1.6
			p.Solid(paint.Circle(at.X, at.Y, pipRadius), color)
			p.Stroke(plus(at, 5.5), art.On(color), 3)
		})
	}
	return overlays
}
