package hangman

import (
	"math"

	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/widget/paint"
)

// The colours of a key that has been tried.
const (
	foundKeyColor  paint.Color = 0x9CCB8E
	missedKeyColor paint.Color = 0xB9A484
)

// keyAreas lays the letter keys out in centred rows.
func keyAreas(count int) []paint.Rect {
	const fewestRows, mostInRow, widestKey = 3, 18, 72
	rows := max(fewestRows, math.Ceil(float64(count)/mostInRow))
	columns := int(math.Ceil(float64(count) / rows))
	width := min(widestKey, keyboardArea.W/float64(columns))
	height := keyboardArea.H / rows
	areas := make([]paint.Rect, count)
	for i := range areas {
		row := i / columns
		column := i % columns
		inRow := min(columns, count-row*columns)
		left := keyboardArea.Center().X - width*float64(inRow)/2
		areas[i] = paint.R(left+width*float64(column), keyboardArea.Y+height*float64(row), width, height)
	}
	return areas
}

func (s *hangmanScene) drawKeys(c paint.Canvas, p *position) {
	for i, letter := range s.keys {
		spot := base.Spot(i)
		area := s.Area(spot).Inset(3).Shift(s.Offset(spot))
		ground := art.Maple
		switch {
		case p.tried(letter) && p.holds(letter):
			ground = foundKeyColor
		case p.tried(letter):
			ground = missedKeyColor
		case s.Held() == spot:
			ground = art.Oak
		case s.Pointed() == spot:
			ground = art.Paper
		}
		c.Draw(keyPicture(area, ground, p.tried(letter), p.holds(letter)), area)
		c.Caption(capital(letter), art.Figures(area.H*0.5), art.Ink, area.Shift(paint.Pt(0, -2)))
	}
}

// keyPicture is a wooden letter block. Once tried it lies flat, ticked or crossed.
func keyPicture(area paint.Rect, ground paint.Color, tried, found bool) *paint.Picture {
	return art.Sprite(area.W, area.H, func(p *paint.Picture) {
		edge := paint.Box(1, 4, area.W-2, area.H-5, 9)
		face := paint.Box(1, 1, area.W-2, area.H-6, 9)
		tick := paint.Line(area.W-17, 12, area.W-13, 16, area.W-7, 8)
		p.Pen = 2
		if !tried {
			p.Solid(edge, ground.Darker(0.2))
		}
		p.Solid(face, ground)
		if tried && found {
			p.Stroke(tick, ground.Outline(), 2.4)
		} else if tried {
			p.Stroke(cross(paint.Pt(area.W-11, 12), 4), art.Red.Darker(0.35), 2.6)
		}
	})
}
