package colorseq

import (
	"parlour/game/internal/rules"
	"parlour/widget/paint"
)

// pitch is the distance between two holes of the breadboard.
const pitch = 22

// The y of the rows of holes: two rails, a bank of five on each side of the gutter, and two more rails.
const (
	topRail    = 234
	upperBank  = 300
	gutter     = 416
	lowerBank  = 444
	bottomRail = 576
)

var (
	glass    = paint.R(127, 52, 506, 108)
	knobArea = paint.Around(paint.Pt(column(1), upperBank+8), 76, 76)
)

// knobAngle is how many degrees clockwise from upright a notch of the knob lies.
func knobAngle(notch int) float64 { return 54 * float64(notch-usualContrast) }

// column is the x of a column of holes.
func column(number float64) float64 { return 50 + pitch*number }

// middle is the x of a light's LED and button.
func middle(light rules.Move) float64 { return column(14.5 + 6*float64(light)) }

// lampArea is where a click counts as one on an LED.
func lampArea(light rules.Move) paint.Rect {
	return paint.Around(ledArea(light).Center(), 108, 108)
}

// ledArea is where an LED is drawn, with its glow.
func ledArea(light rules.Move) paint.Rect {
	return paint.Around(paint.Pt(middle(light), 306), 200, 200)
}

func buttonArea(light rules.Move) paint.Rect {
	return paint.Around(paint.Pt(middle(light), lowerBank+2*pitch), 108, 108)
}

// labelArea is the sticker that bears a button's digit.
func labelArea(light rules.Move) paint.Rect {
	return paint.Around(paint.Pt(middle(light), bottomRail+pitch/2), 36, 30)
}
