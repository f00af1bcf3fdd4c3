package boxes

import (
	"math"

	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/board"
	"parlour/widget/paint"
)

const (
	graphite paint.Color = 0x655E53
	ruling   paint.Color = 0xDCE4E2
	// strokeBreadth is the height of a level stroke's picture, as a part of its length.
	strokeBreadth = 0.25
)

var (
	paperArea = paint.R(22, 26, board.Side-44, board.Side-48)
	stamps    = [...]*paint.Picture{game.First: stamp(game.First), game.Second: stamp(game.Second)}
	dot       = art.Sprite(20, 20, func(p *paint.Picture) {
		p.Fill(paint.Circle(10, 10, 9), art.Ink)
	})
)

// pen holds the players' strokes for one distance between dots.
type pen struct {
	width   float64
	strokes [game.Second + 1]strokes
}

type strokes struct{ level, upright *paint.Picture }

func penFor(pitch float64) pen {
	made := pen{width: 4.5 + pitch/20}
	for _, player := range [...]game.Player{game.First, game.Second} {
		breadth := pitch * strokeBreadth
		// A stroke swells a little between the dots, as that of a felt pen does.
		outline := paint.SVG("M0 -0.36 C0.3 -0.62 0.6 -0.44 1 -0.36 V0.36 C0.7 0.62 0.4 0.44 0 0.36 Z")
		level := outline.Scale(pitch, made.width)
		draw := func(shape paint.Path) func(*paint.Picture) {
			return func(p *paint.Picture) {
				p.Pen = 1.5
				p.Solid(shape, art.PlayerColor(player))
			}
		}
		made.strokes[player] = strokes{
			level:   art.Sprite(pitch, breadth, draw(level.Shift(0, breadth/2))),
			upright: art.Sprite(breadth, pitch, draw(level.Turn(90, 0, 0).Shift(breadth/2, 0))),
		}
	}
	return made
}

func washOf(owner game.Player) paint.Color { return art.PlayerColor(owner).Fade(0.3) }

// stamp is the mark of a rubber stamp: a player's emblem in a round or a square border.
func stamp(owner game.Player) *paint.Picture {
	return art.Sprite(100, 100, func(p *paint.Picture) {
		ink := art.Amber.Mix(0x8A4B08, 0.62)
		border := paint.Circle(50, 50, 28)
		if owner == game.Second {
			ink = art.Blue
			border = paint.Box(24, 24, 52, 52, 9)
		}
		p.Fill(border, art.PlayerColor(owner))
		p.Stroke(border, ink, 3)
		p.Fill(art.Emblem(owner, 50, 50, 18), art.On(art.PlayerColor(owner)))
	})
}

// notepad is the backdrop: a spiral pad of squared paper on a desk, ruled so that the dots lie on its lines.
func notepad(field paint.Rect, boxes int) *paint.Picture {
	return art.Scenery(base.Width, base.Height, func(p *paint.Picture) {
		art.Wood(p, paint.R(0, 0, base.Width, base.Height).Inset(1), art.Corner, art.Cherry)
		p.Place(eraser.Turned(-15), paint.R(640, 500, 110, 110))
		pages(p)
		rule(p, field, boxes)
		curledCorner(p)
		spiral(p)
	})
}

// pages paints the top page, and the edges of those under it.
func pages(p *paint.Picture) {
	page := paperArea.Rounded(8)
	p.Fill(paperArea.Inset(-2).Rounded(10).Shift(1, 8), art.Shade.Fade(0.22))
	p.Fill(page.Shift(0, 6), art.Paper.Darker(0.18))
	p.Fill(page.Shift(0, 3), art.Paper.Darker(0.08))
	p.Fill(page, art.Paper)
}

// rule paints the page's small squares, a whole number of them to a box, and its red margin.
func rule(p *paint.Picture, field paint.Rect, boxes int) {
	const roughStep = 29
	_, ruled := paperArea.CutTop(28)
	pitch := field.W / float64(boxes)
	step := pitch / math.Round(pitch/roughStep)
	for x := ruled.X + math.Mod(field.X-ruled.X, step); x < ruled.Right()-2; x += step {
		p.Fill(paint.Box(x-0.6, ruled.Y, 1.2, ruled.H, 0), ruling)
	}
	for y := ruled.Y + math.Mod(field.Y-ruled.Y, step); y < ruled.Bottom()-2; y += step {
		p.Fill(paint.Box(ruled.X, y-0.6, ruled.W, 1.2, 0), ruling)
	}
	p.Fill(paint.Box(ruled.X+16, ruled.Y, 1.6, ruled.H, 0), art.Red.Fade(0.45))
}

func curledCorner(p *paint.Picture) {
	corner := paperArea.At(1, 1)
	nextPage := paint.SVG("M0 -34 V-8 Q0 0 -8 0 H-34 Z").Shift(corner.X, corner.Y)
	fold := paint.SVG("M0 -34 Q-14 -14 -34 0 Q-28 -16 -29 -29 Q-16 -28 0 -34 Z").Shift(corner.X, corner.Y)
	p.Fill(nextPage, art.Paper.Darker(0.08))
	art.Shadow(p, fold, 1.5)
	p.Fill(fold, paint.White)
}

// spiral paints the holes along the top of the page, and the wire through them.
func spiral(p *paint.Picture) {
	p.Pen = 1.4
	for x := paperArea.X + 32; x < paperArea.Right()-20; x += 38 {
		p.Fill(paint.Circle(x, paperArea.Y+15, 6), art.Walnut)
		p.Solid(paint.Box(x-3, paperArea.Y-15, 6, 32, 3), 0xC4C9CC)
	}
}

var pencils = [...]*paint.Picture{game.First: pencil(game.First), game.Second: pencil(game.Second)}

// pencilArea is where a player's pencil lies on the desk. The mover's is pushed forward.
func pencilArea(player game.Player, toMove bool) paint.Rect {
	area := paint.R(588+52*float64(player), 110, 52, 380)
	if toMove {
		area.Y -= 70
	}
	return area
}

// pencil is a player's coloured pencil, point upward.
func pencil(owner game.Player) *paint.Picture {
	return art.Sprite(52, 380, func(p *paint.Picture) {
		color := art.PlayerColor(owner)
		whole := paint.SVG("M26 6 L42 62 V362 Q42 368 36 368 H16 Q10 368 10 362 V62 Z")
		art.Shadow(p, whole.Shift(2, 0), 3)
		p.Fill(whole, art.Maple)
		p.Inside(whole, func() {
			p.Fill(paint.Circle(26, 6, 21), color) // the lead
			p.Fill(paint.SVG("M10 62 Q15 72 20.5 62 Q26 72 31.5 62 Q37 72 42 62 V370 H10 Z"), color)
			p.Fill(paint.SVG("M31.5 62 Q37 72 42 62 V370 H31.5 Z"), color.Darker(0.16))
			p.Fill(paint.SVG("M10 62 Q15 72 20.5 62 V370 H10 Z"), color.Lighter(0.14))
			p.Fill(paint.Box(8, 330, 36, 7, 0), art.Paper)
		})
		for y := 250.0; y < 320; y += 28 {
			p.Fill(art.Emblem(owner, 26, y, 9), art.On(color))
		}
		p.Pen = 2
		p.Outlined(whole, paint.Clear, color.Outline())
	})
}

var eraser = art.Sprite(110, 110, func(p *paint.Picture) {
	rubber := paint.Box(16, 34, 78, 42, 8)
	art.Shadow(p, rubber, 3)
	p.Pen = 2
	p.Solid(rubber, 0xEFA9A0)
	p.Solid(paint.Box(44, 33, 51, 44, 3), 0x6FB5A6)
	p.Stroke(paint.SVG("M52 48 H87 M52 62 H87"), art.Paper, 3)
})
