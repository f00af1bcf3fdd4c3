package knights

import (
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/board"
	"parlour/widget/paint"
)

const (
	slate     paint.Color = 0x939EA6
	mortar    paint.Color = 0x5A636B
	sandstone paint.Color = 0xB8A688
)

// courtyard is a castle seen from above. Each corner has a tower in the colour of the knight who starts there.
var courtyard = art.Sprite(board.Side, board.Side, func(p *paint.Picture) {
	whole := paint.R(0, 0, board.Side, board.Side)
	p.Pen = 1.6
	battlements(p, whole.Inset(8))
	p.Solid(whole.Inset(margin-5).Rounded(8), sandstone)
	p.Fill(whole.Inset(margin-1).Rounded(6), mortar)
	for _, corner := range art.Corners {
		owner := game.First
		if corner.X == corner.Y {
			owner = game.Second
		}
		tower(p, whole.Inset(27).At(corner.X, corner.Y), owner)
	}
})

// battlements paints the wall, with a row of stones along each of its four sides.
func battlements(p *paint.Picture, wall paint.Rect) {
	const stones = 17
	middle := wall.Center()
	pitch := (wall.W - 60) / stones
	p.Solid(wall.Rounded(8), sandstone.Darker(0.52))
	for quarter := range 4 {
		for i := range stones {
			stone := paint.Box(wall.X+30+pitch*(float64(i)+0.16), 2, pitch*0.68, 15, 2.5)
			p.Solid(stone.Turn(90*float64(quarter), middle.X, middle.Y), sandstone.Lighter(0.1*float64(i%3)))
		}
	}
}

// tower paints a round tower with its owner's shield on top.
func tower(p *paint.Picture, at paint.Point, owner game.Player) {
	p.Solid(paint.Circle(at.X, at.Y, 25), sandstone.Darker(0.35))
	stone := paint.Box(at.X-6, at.Y-26, 12, 9, 2)
	for angle := 0.0; angle < 360; angle += 45 {
		p.Solid(stone.Turn(angle, at.X, at.Y), sandstone.Lighter(0.15))
	}
	shield := paint.SVG("M-11 -11 H11 V1 Q10 10 0 15 Q-10 10 -11 1 Z").Shift(at.X, at.Y)
	p.Outlined(shield, art.ChessColor(owner), art.Brass)
	p.Fill(art.Emblem(owner, at.X, at.Y, 6.5), art.On(art.ChessColor(owner)))
}

// tiles holds, for each colour, those of the dark squares and the light ones.
var tiles = [...][2]*paint.Picture{
	game.Nobody: {slateTile(slate, 0), slateTile(slate.Lighter(0.13), 180)},
	game.First:  {coloredTile(game.First), coloredTile(game.First)},
	game.Second: {coloredTile(game.Second), coloredTile(game.Second)},
}

var tileShape = paint.Box(2, 2, 96, 96, 7)

func slateTile(color paint.Color, turn float64) *paint.Picture {
	lightFlake := paint.SVG("M0 0 H62 L47 11 L33 14 L22 27 L9 31 L0 42 Z")
	darkFlake := paint.SVG("M100 100 H55 L66 90 L79 87 L88 75 L100 70 Z")
	cracks := paint.SVG("M98 24 L86 29 L80 40 M86 29 L77 26 M24 76 h0.1 M31 70 h0.1")
	return art.Sprite(100, 100, func(p *paint.Picture) {
		p.Fill(tileShape, color)
		p.Inside(tileShape, func() {
			p.Fill(lightFlake.Turn(turn, 50, 50), color.Lighter(0.08))
			p.Fill(darkFlake.Turn(turn, 50, 50), color.Darker(0.05))
			p.Stroke(cracks.Turn(turn, 50, 50), color.Darker(0.16), 1.5)
		})
	})
}

func coloredTile(player game.Player) *paint.Picture {
	color := paint.Color(0xF3E7C9)
	if player == game.Second {
		color = 0x2A2423
	}
	inlay := color.Mix(art.Oak, 0.45)
	return art.Sprite(100, 100, func(p *paint.Picture) {
		p.Fill(tileShape, color)
		p.Stroke(paint.Box(9, 9, 82, 82, 4), inlay.Fade(0.6), 1.4)
		p.Fill(art.Emblem(player, 50, 50, 14), inlay)
	})
}

var knightPictures = [...]*paint.Picture{game.First: knight(game.First), game.Second: knight(game.Second)}

// knight is a chess knight. The black one has a light rim, since it stands on its own colour.
func knight(player game.Player) *paint.Picture {
	color := art.Ivory.Lighter(0.4)
	mane := paint.Color(0xDDC08A)
	rim := art.Ivory.Outline()
	if player == game.Second {
		color = art.Ebony
		mane = 0x6B5D55
		rim = 0xF0E4C8
	}
	picture := art.Sprite(100, 100, func(p *paint.Picture) {
		art.Footing(p, 51, 89, 33)
		p.Pen = 2.6
		// the mane
		p.Outlined(paint.SVG("M50 15 C74 13 86 42 77 77 H60 Z"), mane, rim)
		// its strands
		p.Stroke(paint.SVG("M58 25 L63 19 M63 32 L71 27 M66 42 L76 39 M68 53 L79 52 M68 64 L78 65"), rim, 1.5)
		// the far ear
		p.Outlined(paint.SVG("M37 22 Q35 14 37 8 Q44 12 47 20 Z"), mane, rim)
		// the head and neck
		p.Outlined(paint.SVG(`M31 77 C30 63 45 58 48 45 C44 49 39 49 35 50 C31 52 30 58 25 58 C20 58 14 54 14 49
			C14 45 23 36 27 29 C30 23 36 20 43 18 Q45 11 50 7 Q54 13 54 20 C68 28 72 52 68 77 Z`), color, rim)
		// the jaw and mouth
		p.Stroke(paint.SVG("M48 45 Q52 41 51 35 M20 56 L25 51"), rim, 1.9)
		eye := paint.Ellipse(36, 31, 3.2, 2.2).Turn(-35, 36, 31)
		nostril := paint.Circle(19.5, 47.5, 1.5)
		p.Fill(eye.And(nostril), rim)
		// the collar
		p.Outlined(paint.Box(27, 74, 52, 8, 4), mane, rim)
		// the foot
		p.Outlined(paint.Box(22, 81, 62, 10, 4), color, rim)
	})
	if player == game.First {
		return picture.Mirrored()
	}
	return picture
}

// drawBand runs a gold band through the squares that have won.
func drawBand(c paint.Canvas, from, to paint.Rect) {
	line := paint.Through(from.Center(), to.Center())
	c.Stroke(line, art.Amber.Outline(), from.W*0.2+5)
	c.Stroke(line, art.Amber, from.W*0.2)
}
