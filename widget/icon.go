package widget

import "parlour/widget/paint"

// iconSize is the side of an icon in a control.
const iconSize = 20

// NewIcon returns a white line drawing on a grid of 24 by 24, from a path in
// SVG's notation. Controls tint it to suit the theme.
func NewIcon(path string) *paint.Picture {
	const (
		grid     = 24
		penWidth = 2.1
	)
	icon := paint.NewPicture(grid, grid)
	icon.Stroke(paint.SVG(path), paint.White, penWidth)
	return icon
}

// The icons of the toolkit's own controls.
var (
	previousIcon = NewIcon("M14.5 6 L8.5 12 L14.5 18")
	nextIcon     = NewIcon("M9.5 6 L15.5 12 L9.5 18")
	minusIcon    = NewIcon("M6.5 12 H17.5")
	plusIcon     = NewIcon("M6.5 12 H17.5 M12 6.5 V17.5")
)

// drawIcon paints an icon round a point.
func drawIcon(c paint.Canvas, icon *paint.Picture, center paint.Point, ink paint.Color) {
	c.Tint(ink).Draw(icon, paint.Around(center, iconSize, iconSize))
}

// drawIconAtLeft paints an icon at the left end of an area.
func drawIconAtLeft(c paint.Canvas, icon *paint.Picture, area paint.Rect, ink paint.Color) {
	center := paint.Pt(area.X+iconSize/2, area.Center().Y)
	drawIcon(c, icon, center, ink)
}
