package ui

import "parlour/widget/paint"

// Logo is Parlour's icon: a die, a ring, a star and a pawn on a green table.
var Logo = func() *paint.Picture {
	const (
		amber = 0xF0B23C
		blue  = 0x5B9BDD
		ivory = 0xFBF3DF
		green = 0x17685C
	)
	p := paint.NewPicture(64, 64)
	table := paint.Box(2, 2, 60, 60, 14)
	die := paint.Box(10, 10, 20, 20, 5)
	pips := paint.Circle(15.5, 15.5, 2.2).And(paint.Circle(20, 20, 2.2), paint.Circle(24.5, 24.5, 2.2))
	ring := paint.Circle(44, 20, 10.5).Without(paint.Circle(44, 20, 4.5))
	star := paint.Star(20, 44, 12, 7.6, 4)
	pawn := paint.Circle(44, 38, 5).And(paint.SVG("M41.5 40 H46.5 Q47 47 52.5 51 V54 H35.5 V51 Q41 47 41.5 40 Z"))

	p.Gradient(table, paint.Pt(0, 0), paint.Pt(0, 64), 0x1F8272, green)
	p.Fill(die, ivory)
	p.Fill(pips, green)
	p.Fill(ring, amber)
	p.Fill(star, blue)
	p.Fill(pawn, ivory)
	return p
}()
