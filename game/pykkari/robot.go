package pykkari

import (
	"parlour/game/internal/art"
	"parlour/widget/paint"
)

var (
	calmRobot  = robotPicture(0x58C98B)
	alertRobot = robotPicture(art.Red)

	robotShadow = art.Sprite(100, 100, func(p *paint.Picture) {
		p.Soft(paint.Circle(50, 54, 33), art.Shade.Fade(0.3), 6)
	})
)

// robotFor returns the robot, seen from above, facing south. The lamp on its aerial is its sensor.
func robotFor(wallAhead bool) *paint.Picture {
	if wallAhead {
		return alertRobot
	}
	return calmRobot
}

func robotPicture(lampColor paint.Color) *paint.Picture {
	const glow paint.Color = 0xA8F5E4
	return art.Sprite(100, 100, func(p *paint.Picture) {
		arm := paint.SVG("M31 60 Q31 73 44 71")
		arms := arm.And(arm.Mirror(50))
		aerial := paint.Line(50, 24, 50, 12)
		lamp := paint.Circle(50, 11, 5.5)
		body := paint.Box(24, 21, 52, 44, 15)
		vent := paint.SVG("M43 27.5 H57")
		face := paint.Box(30, 33, 40, 26, 10)
		eyes := paint.Ellipse(41, 43.5, 4, 5).And(paint.Ellipse(59, 43.5, 4, 5))
		smile := paint.SVG("M45 52 Q50 56 55 52")

		p.Pen = 2.2
		paintTrack(p, 15)
		paintTrack(p, 71)
		p.Place(brush, paint.R(30, 57, 40, 40))
		p.Stroke(arms, steel.Outline(), 7.5)
		p.Stroke(arms, steel, 4)
		p.Stroke(aerial, steel.Outline(), 3)
		p.Solid(lamp, lampColor)
		p.Solid(body, art.Amber)
		p.Stroke(vent, art.Amber.Darker(0.25), 2.5)
		p.Fill(face, screenColor)
		p.Fill(eyes, glow)
		p.Stroke(smile, glow, 2)
	})
}

// paintTrack paints one of the two caterpillar tracks.
func paintTrack(p *paint.Picture, x float64) {
	const rubber paint.Color = 0x4A5258
	p.Solid(paint.Box(x, 24, 14, 46, 6), rubber)
	for y := 31.0; y < 66; y += 8 {
		p.Stroke(paint.Line(x+3, y, x+11, y), rubber.Lighter(0.4), 2)
	}
}

// brush points down, and is wet with paint.
var brush = art.Sprite(48, 48, func(p *paint.Picture) {
	handle := paint.SVG("M20.5 5 Q24 0 27.5 5 V15 Q35 16 35 22 H13 Q13 16 20.5 15 Z")
	bristles := paint.SVG("M13 27 H35 L37 43 Q24 47 11 43 Z")
	wetTip := paint.SVG("M12.2 35 Q16 32 20 35 Q24 38 28 34 Q32 32 35.8 35 L37 43 Q24 47 11 43 Z")
	band := paint.Box(12, 21, 24, 7, 2)

	p.Pen = 2.2
	p.Solid(handle, art.Red)
	p.Solid(bristles, art.Maple)
	p.Solid(wetTip, paintColor)
	p.Solid(band, steel)
})
