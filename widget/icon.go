package widget

import "parlour/widget/paint"

// iconSize is the side of an icon in a control.
const iconSize = 20

// NewIcon returns a white line drawing on a grid of 24 by 24, from a path in
// SVG's notation. Controls tint it to suit the theme.
func NewIcon(path string) *paint.Picture {
	icon := paint.NewPicture(24, 24)
	icon.Stroke(paint.SVG(path), paint.White, 2.1)
	return icon
}

var (
	previousIcon = NewIcon("M14.5 6 L8.5 12 L14.5 18")
	nextIcon     = NewIcon("M9.5 6 L15.5 12 L9.5 18")
	minusIcon    = NewIcon("M6.5 12 H17.5")
	plusIcon     = NewIcon("M6.5 12 H17.5 M12 6.5 V17.5")
)

func drawIcon(c paint.Canvas, icon *paint.Picture, center paint.Point, ink paint.Color) {
	c.Tint(ink).Draw(icon, paint.Around(center, iconSize, iconSize))
}
