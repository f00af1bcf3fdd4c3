package awari

import (
	"math"
	"strconv"

	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/widget/paint"
)

var boardArea = paint.R(14, 108, base.Width-28, 424)

// pitPitch is the distance from one bowl to the next.
func pitPitch(p *position) float64 { return (boardArea.W - 36) / float64(p.bowls+2) }

func bowlSize(p *position) float64 { return min(132, pitPitch(p)-10) }

// outward is the way down the stage toward a player: 1 for the first, who sits below, and -1 for the second.
func outward(player game.Player) float64 {
	if player == game.First {
		return 1
	}
	return -1
}

// pitArea is where a pit is. Each player's bowls run from their left to their right, and end in their store.
func pitArea(p *position, pit int) paint.Rect {
	owner := p.owner(pit)
	size := bowlSize(p)
	fromMiddle := float64(p.bowl(pit)) - float64(p.bowls-1)/2
	offset := paint.Pt(fromMiddle*pitPitch(p), size/2+12)
	height := size
	if pit == p.store(owner) {
		offset.Y = 0
		height = max(230, 2*size+10)
	}
	return paint.Around(boardArea.Center().Add(offset.Mul(outward(owner))), size, height)
}

// beyond is the place at a distance outside a pit, toward its owner.
func beyond(p *position, pit int, distance float64) paint.Point {
	area := pitArea(p, pit)
	return area.Center().Add(paint.Pt(0, outward(p.owner(pit))*(area.H/2+distance)))
}

// numberArea is where a bowl's digit key is written, on the cloth.
func numberArea(p *position, pit int) paint.Rect {
	y := boardArea.Center().Y + outward(p.owner(pit))*(boardArea.H/2+27)
	return paint.Around(paint.Pt(pitArea(p, pit).Center().X, y), 30, 24)
}

// drawCount writes how many pebbles a pit holds, on a tag in its owner's colour.
func drawCount(c paint.Canvas, p *position, pit int) {
	owner := p.owner(pit)
	color := art.PlayerColor(owner)
	tag := paint.Around(beyond(p, pit, 26), 46, 30)
	c.Box(tag, 15, color)
	c.Border(tag, 15, 2, color.Outline())
	c.Caption(strconv.Itoa(int(p.pits[pit])), art.Figures(20), art.On(color), tag)
}

// drawPebbles lays pebbles out like the seeds of a sunflower, closer as they crowd.
func drawPebbles(c paint.Canvas, area paint.Rect, count, variety int) {
	const goldenAngle = 137.508
	size := area.W * 0.31
	radius := area.W * 0.34 // of the room for the pebbles' middles
	spread := min(size*0.46, radius/math.Sqrt(float64(count)*area.W/area.H))
	stretch := max(1, math.Sqrt(float64(count))*spread/radius) // a heap too wide for a store grows longer
	for i := range count {
		offset := paint.Polar(spread*math.Sqrt(float64(i)+0.4), goldenAngle*float64(i+variety))
		at := area.Center().Add(paint.Pt(offset.X/stretch, offset.Y*stretch))
		c.Draw(pebbles[(i+variety)%len(pebbles)], paint.Around(at, size, size))
	}
}

var pebbles = [...]*paint.Picture{
	pebble(0xF4EBD7, 20), pebble(0x7FC0B4, 75), pebble(0xE99A78, 130), pebble(0xC9D3DC, 165), pebble(0xEBCB72, 100),
}

func pebble(color paint.Color, tilt float64) *paint.Picture {
	shape := paint.SVG("M3 16 C3 9 10 5 18 6 C25 7 29 11 29 16 C29 23 22 26 15 26 C8 26 3 22 3 16 Z").Turn(tilt, 16, 16)
	specks := paint.Circle(20, 13, 1.1).And(paint.Circle(23, 17, 0.9), paint.Circle(18, 19, 1.2)).Turn(tilt, 16, 16)
	return art.Sprite(32, 32, func(p *paint.Picture) {
		p.Fill(shape.Shift(0, 2), art.Shade.Fade(0.3))
		p.Pen = 1.6
		p.Solid(shape, color)
		p.Fill(specks, color.Darker(0.2))
	})
}
