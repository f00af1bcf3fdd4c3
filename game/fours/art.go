package fours

import (
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/widget/paint"
)

const (
	felt      paint.Color = 0x2F5D50
	pipColor  paint.Color = 0xB8472F
	pipRadius             = 11.5
)

// A tile is drawn in a frame of 100 by 100. Its pips fill as on a die: across first, then the corners left.
var (
	tileFace   = paint.Box(7, 6, 86, 84, 13)
	tileMiddle = paint.Pt(50, 48)
	sockets    = [full]paint.Point{{X: 32, Y: 30}, {X: 68, Y: 66}, {X: 68, Y: 30}, {X: 32, Y: 66}}

	plainTiles = [full]*paint.Picture{plainTile(0), plainTile(1), plainTile(2), plainTile(3)}
	wonTiles   = [...]*paint.Picture{wonTile(game.First), wonTile(game.Second)}
	promises   = [...][full]*paint.Picture{promisesOf(game.First), promisesOf(game.Second)}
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
		art.Wood(p, frame.Inset(1), art.Corner, art.Walnut)
		p.Outlined(field.Inset(-4).Rounded(16), felt, art.Walnut.Darker(0.5))
	})
}

func blank(p *paint.Picture, face, rim paint.Color) {
	art.Shadow(p, tileFace.Shift(0, 2), 2.5)
	p.Pen = 1.6
	p.Outlined(tileFace.Shift(0, 4), face.Darker(0.22), rim)
	p.Outlined(tileFace, face, rim)
}

// plainTile is a square that is still to be won. It grows paler as it fills, so that those near four stand out.
func plainTile(pips int) *paint.Picture {
	return art.Sprite(100, 100, func(p *paint.Picture) {
		face := paint.Color(0xDCCBA6).Mix(0xFFFBF0, float64(pips)/(full-1))
		blank(p, face, 0xA8916A)
		for i, at := range sockets {
			if i < pips {
				p.Solid(paint.Circle(at.X, at.Y, pipRadius), pipColor)
				p.Stroke(paint.Arc(at.X, at.Y, 6.5, 200, 260), pipColor.Lighter(0.45), 2.2)
			} else {
				p.Fill(paint.Circle(at.X, at.Y, 8), face.Darker(0.2))
				p.Fill(paint.Circle(at.X, at.Y+1.2, 6.6), face.Darker(0.1))
			}
		}
	})
}

func wonTile(owner game.Player) *paint.Picture {
	return art.Sprite(100, 100, func(p *paint.Picture) {
		color := art.PlayerColor(owner)
		blank(p, color, color.Lighter(0.55))
		for _, at := range sockets {
			p.Fill(art.Emblem(owner, at.X, at.Y, 13), art.On(color))
		}
	})
}

// promisesOf returns what to lay over a tile, by its pips, to show that a player's move would add one.
func promisesOf(player game.Player) (overlays [full]*paint.Picture) {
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
