// Package portrait draws the pictures that players choose among.
package portrait

import (
	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/widget/paint"
)

// Portrait is a round picture in a square frame.
type Portrait struct {
	Name    game.MessageID
	Picture *paint.Picture
}

// All lists the portraits. A player's is stored as its place here, so new ones go at the end.
var All = []Portrait{
	{"portrait.fox", medallion(0xBFDDB8, fox)},
	{"portrait.owl", medallion(0xB9C6EA, owl)},
	{"portrait.cat", medallion(0xF6D9A0, cat)},
	{"portrait.frog", medallion(0xBFE3EE, frog)},
	{"portrait.rabbit", medallion(0xD5C2EA, rabbit)},
	{"portrait.bear", medallion(0xF3CDB5, bear)},
	{"portrait.panda", medallion(0xCBE3A4, panda)},
	{"portrait.lion", medallion(0xA9DAD2, lion)},
	{"portrait.pig", medallion(0xF5E6A3, pig)},
	{"portrait.penguin", medallion(0xAFD5F2, penguin)},
	{"portrait.dog", medallion(0xF4C3CB, dog)},
	{"portrait.robot", medallion(0xF5BE8E, robot)},
}

// Of returns a player's picture.
func Of(player store.Player) *paint.Picture {
	if player.Guest() {
		return guest
	}
	return All[player.Picture%len(All)].Picture
}

// guest is the picture of nobody in particular.
var guest = medallion(0xDDD4C2, func(p *paint.Picture) {
	p.Fill(paint.Circle(50, 39, 17).And(paint.Ellipse(50, 92, 33, 31)), 0x8A8070)
})

const (
	ink   paint.Color = 0x2E2622
	cream paint.Color = 0xFFF6E6
	pink  paint.Color = 0xF2A3A8
)

// medallion frames a drawing of 100 by 100, whose middle line is at 50.
func medallion(ground paint.Color, draw func(*paint.Picture)) *paint.Picture {
	p := paint.NewPicture(100, 100)
	disc := paint.Circle(50, 50, 48.5)
	p.Pen = 2
	p.Fill(disc, ground)
	p.Inside(disc, func() { draw(p) })
	p.Stroke(disc, ground.Darker(0.22), 2)
	return p
}

// pair paints a shape on the left, and its mirror image on the right.
func pair(left paint.Path, c paint.Color, brush func(paint.Path, paint.Color)) {
	brush(left, c)
	brush(left.Mirror(50), c)
}

func shoulders(p *paint.Picture, c paint.Color) { p.Solid(paint.Ellipse(50, 102, 27, 28), c) }

// eyes draws the left eye at a place, and the right one opposite, each with a glint.
func eyes(p *paint.Picture, x, y, radius float64) {
	for _, x := range [...]float64{x, 100 - x} {
		p.Fill(paint.Circle(x, y, radius), ink)
		p.Fill(paint.Circle(x+radius/3, y-radius/3, radius/3), paint.White)
	}
}

func cheeks(p *paint.Picture, x, y float64) {
	pair(paint.Ellipse(x, y, 5, 3.4), pink.Fade(0.75), p.Fill)
}

// snout draws a nose at a height, with a smile under it.
func snout(p *paint.Picture, y float64, nose paint.Color) {
	left := paint.SVG("M50 2 V6 Q47 11 42.5 7.5").Shift(0, y)
	p.Stroke(left.And(left.Mirror(50)), ink, 1.8)
	p.Fill(paint.SVG("M45 -2 Q50 -4.5 55 -2 Q55 2 50 4 Q45 2 45 -2 Z").Shift(0, y), nose)
}

func whiskers(p *paint.Picture, y float64) {
	left := paint.SVG("M30 0 L14 -3 M30 4 L15 7").Shift(0, y)
	p.Stroke(left.And(left.Mirror(50)), ink.Fade(0.7), 1.3)
}
