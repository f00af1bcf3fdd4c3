package river

import (
	"parlour/game/internal/art"
	"parlour/widget/paint"
)

const (
	// boatHeight is the height of a boat's pictures, in which it floats at the waterline.
	boatHeight = 100
	waterline  = 76
	// bowLength is the length of each end of the boat, beyond its seats.
	bowLength = 55
)

// boat is in two parts, for its passengers to sit between.
type boat struct{ inside, hull *paint.Picture }

func rowingBoat(seats int) boat {
	width := seatWidth*float64(seats) + 2*bowLength
	return boat{inside: insidePicture(width, seats), hull: hullPicture(width)}
}

func insidePicture(width float64, seats int) *paint.Picture {
	return art.Sprite(width, boatHeight, func(p *paint.Picture) {
		shadow := paint.Ellipse(width/2, waterline+4, width/2-14, 14)
		floor := paint.SVG("M0 22 Q0.5 8 1 22 Q0.5 90 0 22 Z").Scale(width-36, 1).Shift(18, 0)
		p.Fill(shadow, paint.Color(0x2F7BA3).Fade(0.45))
		p.Solid(floor, art.Walnut)
		for seat := range seats {
			middle := bowLength + seatWidth*(float64(seat)+0.5)
			p.Solid(paint.Box(middle-19, 27, 38, 22, 4), art.Oak)
		}
	})
}

func hullPicture(width float64) *paint.Picture {
	// stretched makes a path whose x runs from 0 to 1 as long as the boat.
	stretched := func(data string) paint.Path { return paint.SVG(data).Scale(width-24, 1).Shift(12, 0) }
	return art.Sprite(width, boatHeight, func(p *paint.Picture) {
		const topEdge = "M0 18 C0.1 46 0.25 42 0.5 42 C0.75 42 0.9 46 1 18"
		rim := stretched(topEdge)
		body := stretched(topEdge + " C0.98 60 0.93 80 0.82 81 H0.18 C0.07 80 0.02 60 0 18 Z")
		waves := stretched("M0.06 80 Q0.12 88 0.2 83 Q0.3 89 0.4 83 Q0.5 89 0.6 83 Q0.7 89 0.8 83 Q0.88 88 0.94 80")
		oar := paint.SVG("M-2.5 -16 H2.5 V28 Q8 32 7 56 H-7 Q-8 32 -2.5 28 Z").Turn(42, 0, 0).Shift(width/2, 46)

		p.Fill(body, art.Cherry)
		p.Inside(body, func() {
			p.Stroke(rim.Shift(0, 9), art.Paper, 8)
			p.Stroke(rim.Shift(0, 26), art.Cherry.Darker(0.25), 2)
		})
		p.Outlined(body, paint.Clear, art.Cherry.Outline())
		p.Stroke(rim, art.Cherry.Outline(), 10)
		p.Stroke(rim, art.Oak, 5.5)
		p.Stroke(waves, foam, 3.5)
		p.Pen = 2
		p.Solid(oar, art.Maple)
	})
}
