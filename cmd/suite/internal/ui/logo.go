package ui

import "parlour/widget/paint"

// Logo is Parlour's icon: a die, a pawn's ring and a diamond on a green table.
var Logo = func() *paint.Picture {
	const amber, blue, ivory, green = 0xF0B23C, 0x5B9BDD, 0xFBF3DF, 0x17685C
	p := paint.NewPicture(64, 64)
	p.Gradient(paint.Box(2, 2, 60, 60, 14), paint.Pt(0, 0), paint.Pt(0, 64), 0x1F8272, green)
	p.Fill(paint.Box(10, 10, 20, 20, 5), ivory)
	p.Fill(paint.Circle(15.5, 15.5, 2.2).And(paint.Circle(20, 20, 2.2), paint.Circle(24.5, 24.5, 2.2)), green)
	p.Fill(paint.Circle(44, 20, 10.5).Without(paint.Circle(44, 20, 4.5)), amber)
	p.Fill(paint.Star(20, 44, 12, 7.6, 4), blue)
	p.Fill(paint.Circle(44, 38, 5).And(paint.SVG("M41.5 40 H46.5 Q47 47 52.5 51 V54 H35.5 V51 Q41 47 41.5 40 Z")), ivory)
	return p
}()
