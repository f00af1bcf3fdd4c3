package colorseq

import (
	"sync"

	"parlour/game/internal/art"
	"parlour/game/internal/rules"
	"parlour/widget/paint"
)

var lightColors = [lightCount]paint.Color{red: 0xF04E3E, green: 0x35C463, blue: 0x3A8DF5}

// emblem is the shape that tells a light without its colour. It is on the LED and on its button.
func emblem(light rules.Move, x, y, radius float64) paint.Path {
	switch light {
	case red:
		return paint.Circle(x, y, radius*0.9)
	case green:
		return paint.Polygon(0, -1.05, 1.05, 0.8, -1.05, 0.8).Scale(radius, radius).Shift(x, y)
	default:
		return paint.Around(paint.Pt(x, y), 1.6*radius, 1.6*radius).Rounded(1.5)
	}
}

// part is the pictures of one light's LED and button.
type part struct{ dark, lit, up, down *paint.Picture }

func (p part) button(pressed bool) *paint.Picture {
	if pressed {
		return p.down
	}
	return p.up
}

var parts = sync.OnceValue(func() (all [lightCount]part) {
	for light := range lightCount {
		all[light] = part{
			dark: led(light, false),
			lit:  led(light, true),
			up:   pushButton(light, false),
			down: pushButton(light, true),
		}
	}
	return all
})

// led is a dome, with room round it for its glow.
// Lit, it is far brighter and has rays, so that it shows in grey too.
func led(light rules.Move, lit bool) *paint.Picture {
	color := lightColors[light]
	return art.Sprite(200, 200, func(p *paint.Picture) {
		p.Pen = 2.5
		dome := paint.SVG("M72 130 V94 C72 56 128 56 128 94 V130 Z")
		rim := paint.Box(66, 127, 68, 10, 3)
		if !lit {
			art.Shadow(p, dome.And(rim), 4)
			p.Solid(dome, color.Darker(0.55))
			p.Solid(rim, color.Darker(0.6))
			p.Fill(emblem(light, 100, 100, 13), color.Darker(0.15))
			return
		}
		p.Glow(100, 98, 98, color.Fade(0.85))
		for degrees := 200.0; degrees <= 340; degrees += 35 {
			centre := paint.Pt(100, 96)
			ray := paint.Through(centre.Add(paint.Polar(41, degrees)), centre.Add(paint.Polar(54, degrees)))
			p.Stroke(ray, color.Darker(0.25), 8)
			p.Stroke(ray, paint.White, 4)
		}
		p.Radial(dome, paint.Pt(100, 100), 44, paint.White, color.Lighter(0.2))
		p.Outlined(dome, paint.Clear, color.Darker(0.3))
		p.Outlined(rim, color.Lighter(0.15), color.Darker(0.3))
		p.Fill(emblem(light, 100, 100, 13), color.Darker(0.1))
	})
}

func pushButton(light rules.Move, pressed bool) *paint.Picture {
	color := lightColors[light].Darker(0.1)
	lift := 5.0
	if pressed {
		color = color.Darker(0.15)
		lift = 0
	}
	return art.Sprite(108, 108, func(p *paint.Picture) {
		p.Pen = 2
		for _, x := range [...]float64{21, 87} {
			legs := paint.Box(x-4, 3, 8, 102, 3)
			p.Solid(legs, tin)
		}
		housing := paint.Box(11, 11, 86, 86, 10)
		plate := paint.Box(16, 16, 76, 76, 7)
		rivet := paint.Circle(24, 24, 3.6)
		art.Shadow(p, housing, 3)
		p.Solid(housing, plastic)
		p.Fill(plate, tin)
		for quarter := range 4 {
			p.Fill(rivet.Turn(90*float64(quarter), 54, 54), plastic)
		}
		p.Solid(paint.Circle(54, 56, 32), color.Darker(0.35))
		p.Solid(paint.Circle(54, 56-lift, 32), color)
		p.Fill(emblem(light, 54, 56-lift, 14), paint.White)
	})
}

// knobCap is the part of the contrast knob that turns.
var knobCap = art.Sprite(76, 76, func(p *paint.Picture) {
	p.Pen = 2
	const navy paint.Color = 0x173A66
	wheel := paint.Star(38, 38, 22, 20, 18)
	arrow := paint.Polygon(38, 21, 46, 32, 41, 32, 41, 52, 35, 52, 35, 32, 30, 32)
	p.Outlined(wheel, art.Paper, navy)
	p.Fill(arrow, navy)
})

// wrongMark crosses out the button that was pressed by mistake.
var wrongMark = art.Sprite(108, 108, func(p *paint.Picture) {
	cross := paint.SVG("M22 22 L86 86 M86 22 L22 86")
	p.Stroke(cross, paint.White, 19)
	p.Stroke(cross, art.Ink, 11)
})
