package awari

import (
	"math"
	"strconv"

	"parlour/game/internal/art"
	"parlour/widget/paint"
)

// drawCount writes how many pebbles a pit holds, on a tag in its owner's colour.
func drawCount(c paint.Canvas, l *layout, pit, count int) {
	owner := l.owner(pit)
	color := art.PlayerColor(owner)
	tag := paint.Around(l.beyond(pit, 26), 46, 30)
	c.Box(tag, 15, color)
	c.Border(tag, 15, 2, color.Outline())
	c.Caption(strconv.Itoa(count), art.Figures(20), art.On(color), tag)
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
