package hunt

import (
	"parlour/game/internal/art"
	"parlour/widget/paint"
)

// hound is a foxhound, standing and looking to the right.
var hound = art.Sprite(100, 100, func(p *paint.Picture) {
	tail := paint.SVG("M19 55 C8 48 6 34 13 22 C16 21 16 24 16 27 C15 37 19 44 27 48 Z")
	farLegs := paint.SVG(`M28 62 L28 76 V83 Q28 85 30 85 H37 Q39 81 35 79 L39 64 Z
		M61 62 L64 83 Q64 85 66 85 H73 Q75 81 70 79 L69 58 Z`)
	body := paint.SVG(`M26 46 C36 45 46 47 53 42 L58 32 L73 40 C75 52 71 61 63 67 L61 82 Q66 84 64 88 H55
		Q53 88 53 86 L51 69 Q40 69 32 65 Q29 72 23 76 V82 Q28 84 26 88 H17 Q15 88 15 86 L14 73 Q18 68 16 61
		C14 53 19 47 26 46 Z`)
	flank := paint.SVG("M10 40 L58 28 L66 44 Q62 62 50 62 Q40 60 32 62 Q24 72 10 68 Z")
	back := paint.SVG("M18 40 H52 Q56 56 44 57 Q30 58 22 53 Z")
	collar := paint.Box(53, 39, 23, 6, 3).Turn(24, 64, 42)
	tongue := paint.SVG("M80 38 Q80 47 85 46 Q89 44 86 37 Z")
	head := paint.SVG(`M55 25 C55 14 66 10 74 14 Q79 17 81 22 L91 25 C95 27 94 37 87 39 C82 40 76 41 70 42
		C61 42 55 35 55 25 Z`)
	cheek := paint.SVG("M50 8 H74 Q80 24 74 31 Q68 36 66 44 H50 Z")
	ear := paint.SVG("M63 16 C55 14 50 24 50 35 C50 45 61 47 64 38 C66 30 67 20 63 16 Z")
	nose := paint.Ellipse(91, 27.5, 3.8, 3.2)
	eye := paint.Circle(73.5, 23.5, 2.4)
	glint := paint.Circle(74.3, 22.7, 0.8)
	mouth := paint.SVG("M76 34 Q80 38 87 37")

	line := saddle.Darker(0.25)
	coat := func(shape paint.Path, patches func()) {
		p.Fill(shape, cream)
		p.Inside(shape, patches)
		p.Outlined(shape, paint.Clear, line)
	}
	art.Footing(p, 47, 87, 35)
	p.Pen = 2.2
	coat(tail, func() { p.Fill(paint.Box(0, 33, 30, 30, 0), saddle) })
	p.Outlined(farLegs, cream.Darker(0.14), line)
	coat(body, func() {
		p.Fill(flank, tan)
		p.Fill(back, saddle)
	})
	p.Solid(collar, art.Blue.Lighter(0.15))
	p.Solid(tongue, 0xE8837F)
	coat(head, func() { p.Fill(cheek, tan) })
	p.Outlined(ear, art.Walnut, line)
	p.Fill(nose.And(eye), art.Ink)
	p.Fill(glint, cream)
	p.Stroke(mouth, line, 1.5)
})

var (
	houndLeftward = hound.Mirrored()
	fox           = foxWith(openEyes)
	foxLeftward   = fox.Mirrored()
	trappedFox    = foxWith(shutEyes)
)

func openEyes(p *paint.Picture) {
	p.Fill(paint.Ellipse(49, 36, 2.3, 3).And(paint.Ellipse(71, 36, 2.3, 3)), art.Ink)
	p.Fill(paint.Circle(49.7, 35, 0.8).And(paint.Circle(71.7, 35, 0.8)), cream)
}

func shutEyes(p *paint.Picture) {
	p.Stroke(paint.SVG("M46 32 L52 36 L46 38 M74 32 L68 36 L74 38"), art.Ink, 2)
}

// foxWith is a sitting fox with its brush raised behind it.
func foxWith(eyes func(*paint.Picture)) *paint.Picture {
	return art.Sprite(100, 100, func(p *paint.Picture) {
		art.Footing(p, 53, 88, 34)
		p.Pen = 2.2
		coat := func(shape, marking paint.Path, color paint.Color) {
			p.Fill(shape, russet)
			p.Inside(shape, func() { p.Fill(marking, color) })
			p.Outlined(shape, paint.Clear, russet.Outline())
		}
		brush := paint.SVG("M46 87 C20 92 4 76 7 56 C8 46 14 40 14 30 C28 36 35 48 33 60 C33 68 38 73 46 74 Z")
		coat(brush, paint.SVG("M0 25 H40 V47 L29 54 L25 48 L19 57 L14 50 L5 58 Z"), cream)
		body := paint.SVG("M49 46 C45 58 37 66 38 79 Q39 88 47 88 H73 Q81 88 82 79 C83 66 75 58 71 46 Z")
		coat(body, paint.SVG("M47 46 H73 Q71 64 60 75 Q49 64 47 46 Z"), cream)
		leg := paint.SVG("M49 69 L51 83 Q47 89 53 89 H57 Q59 89 59 86 V76")
		sock := paint.Box(40, 78, 40, 14, 0)
		p.Inside(sock, func() { p.Fill(leg.Close().And(leg.Mirror(60).Close()), saddle) })
		p.Stroke(leg.And(leg.Mirror(60)), russet.Outline(), 2)
		ear := paint.SVG("M39 31 Q35 17 39 6 Q50 10 56 21 Z")
		hollow := paint.SVG("M30 0 H55 L36 18 Z")
		coat(ear, hollow, saddle)
		coat(ear.Mirror(60), hollow.Mirror(60), saddle)
		lining := paint.SVG("M42 26 Q40 20 42 15 Q47 18 49 22 Z")
		p.Fill(lining.And(lining.Mirror(60)), cream)
		head := paint.SVG(`M60 18 C72 18 80 24 82 33 L88 41 C80 48 69 50 64 55 Q60 58 56 55
			C51 50 40 48 32 41 L38 33 C40 24 48 18 60 18 Z`)
		coat(head, paint.SVG("M30 39 C44 36 54 41 57 51 H63 C66 41 76 36 90 39 V60 H30 Z"), cream)
		p.Fill(paint.Ellipse(60, 51.5, 3.8, 3), art.Ink) // the nose
		eyes(p)
	})
}
