package awari

import (
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/widget/paint"
)

const (
	cloth  paint.Color = 0xEEDFC0
	timber paint.Color = 0xA9683A
	// boardRadius rounds the board's corners.
	boardRadius = 84
)

// carvedBoard is the board on its woven cloth.
func carvedBoard(board *layout) *paint.Picture {
	return art.Scenery(base.Width, base.Height, func(p *paint.Picture) {
		weave(p, board)
		art.Shadow(p, boardArea.Rounded(boardRadius).Shift(0, 6), 7)
		p.Pen = 2
		p.Solid(boardArea.Rounded(boardRadius).Shift(0, 9), timber.Darker(0.28))
		art.Wood(p, boardArea, boardRadius, timber)
		groove(p, boardArea.Inset(8).Rounded(boardRadius-8))
		for _, player := range [...]game.Player{game.First, game.Second} {
			outward := board.outward(player)
			chipCarving(p, boardArea.Center().Y+outward*(boardArea.H/2-15), -outward)
		}
		for pit := range board.pitCount() {
			hollow(p, board.pitArea(pit))
			owner := board.owner(pit)
			if pit == board.store(owner) {
				p.Place(art.Token(owner), paint.Around(board.beyond(pit, -30), 36, 36))
			}
		}
	})
}

// weave paints the cloth: fine threads, and along each player's edge a band of blocks with that player's emblem.
func weave(p *paint.Picture, board *layout) {
	const block = 40
	p.Fill(paint.Box(0, 0, base.Width, base.Height, 0), cloth)
	for _, player := range [...]game.Player{game.First, game.Second} {
		y := base.Height/2 + board.outward(player)*290
		color := art.PlayerColor(player).Mix(cloth, 0.12)
		p.Fill(paint.Box(0, y-27, base.Width, 54, 0), art.Red.Mix(cloth, 0.25))
		p.Fill(paint.Box(0, y-22, base.Width, 44, 0), cloth)
		p.Fill(paint.Box(0, y-19, base.Width, 38, 0), color)
		for x := float64(block / 2); x < base.Width; x += 2 * block {
			p.Fill(art.Emblem(player, x, y, 12), art.Paper)
			for i, thread := range [...]paint.Color{0x4E8F6A, art.Paper, art.Red, art.Paper, 0x4E8F6A} {
				p.Fill(paint.Box(x+block/2+2+7.6*float64(i), y-19, 5.6, 38, 0), thread.Mix(cloth, 0.15))
			}
		}
	}
	for y := 2.0; y < base.Height; y += 6 {
		if y < boardArea.Y+boardRadius || y > boardArea.Bottom()-boardRadius {
			p.Fill(paint.Box(0, y, base.Width, 1.5, 0), art.Shade.Fade(0.05))
		}
	}
}

// groove cuts a line into the wood.
func groove(p *paint.Picture, line paint.Path) {
	p.Stroke(line.Shift(0, 1.5), timber.Lighter(0.25), 2)
	p.Stroke(line, timber.Darker(0.35), 2)
}

// chipCarving cuts a row of triangles that point up or, if downward is 1, down.
func chipCarving(p *paint.Picture, y, downward float64) {
	const pitch = 26
	for x := boardArea.X + 4*pitch + 2; x < boardArea.Right()-3.5*pitch; x += pitch {
		p.Fill(paint.Polygon(-11, 0, 0, 19*downward, 11, 0).Shift(x, y), timber.Darker(0.34))
		p.Fill(paint.Polygon(0, 6*downward, 0, 19*downward, 11, 0).Shift(x, y), timber.Lighter(0.2))
	}
}

// hollow scoops out a bowl or a store.
func hollow(p *paint.Picture, area paint.Rect) {
	rim := area.Rounded(100)
	p.Fill(area.Inset(-4).Rounded(100), timber.Lighter(0.2))
	p.Fill(rim, art.Walnut.Darker(0.42))
	p.Inside(rim, func() { p.Soft(area.Inset(7).Rounded(100).Shift(0, 9), art.Walnut.Lighter(0.02), 9) })
	p.Stroke(rim, art.Walnut.Darker(0.5), 2)
}
