package portrait

import "parlour/widget/paint"

func fox(p *paint.Picture) {
	const fur = 0xE8833A
	shoulders(p, fur)
	p.Fill(paint.Ellipse(50, 96, 12, 20), cream)
	pair(paint.SVG("M22 46 Q17 28 23 14 Q38 18 46 32 Z"), fur, p.Solid)
	pair(paint.SVG("M26 40 Q23 30 26 21 Q35 25 39 33 Z"), 0x5A3524, p.Fill)
	head := paint.SVG("M50 28 Q76 28 80 50 L87 60 Q72 74 50 81 Q28 74 13 60 L20 50 Q24 28 50 28 Z")
	p.Fill(head, fur)
	p.Inside(head, func() { pair(paint.SVG("M10 58 Q38 50 46 70 H51 V84 H10 Z"), cream, p.Fill) })
	p.Stroke(head, paint.Color(fur).Outline(), p.Pen)
	eyes(p, 37, 51, 3.8)
	p.Fill(paint.Ellipse(50, 70, 5.5, 4.2), ink)
}

func owl(p *paint.Picture) {
	const feathers = 0x9A6B48
	body := paint.SVG("M21 17 Q30 24 38 23 Q50 20 62 23 Q70 24 79 17 Q81 27 78 34 " +
		"Q88 60 80 104 H20 Q12 60 22 34 Q19 27 21 17 Z")
	p.Solid(body, feathers)
	p.Fill(paint.Ellipse(50, 94, 22, 24), 0xE9CFA4)
	p.Stroke(paint.SVG("M38 81 q4 5 8 0 M54 81 q4 5 8 0 M46 89 q4 5 8 0"), feathers, 1.8)
	pair(paint.Circle(36, 47, 15.5), cream, p.Fill)
	pair(paint.Circle(37, 47, 9.5), 0xF0B23C, p.Fill)
	eyes(p, 37, 47, 6.2)
	p.Solid(paint.SVG("M44.5 57 Q50 52 55.5 57 Q54 64 50 68 Q46 64 44.5 57 Z"), 0xF0A030)
}

func cat(p *paint.Picture) {
	const fur = 0x9AA3AE
	shoulders(p, fur)
	pair(paint.SVG("M22 48 Q19 30 24 17 Q37 21 45 33 Z"), fur, p.Solid)
	pair(paint.SVG("M27 40 Q25 31 27 24 Q34 27 38 34 Z"), pink, p.Fill)
	p.Solid(paint.Ellipse(50, 55, 31, 26), fur)
	p.Stroke(paint.SVG("M50 32 V41 M42 33 L43.5 39 M58 33 L56.5 39"), 0x626B78, 2.8)
	p.Fill(paint.Ellipse(50, 67, 14, 10.5), cream)
	pair(paint.Circle(37, 52, 6), 0xCDE58A, p.Fill)
	eyes(p, 37, 52, 4)
	snout(p, 62, 0xE07C88)
	whiskers(p, 63)
}

func frog(p *paint.Picture) {
	const skin = 0x72B95A
	shoulders(p, skin)
	p.Fill(paint.Ellipse(50, 98, 16, 18), 0xE4F2B8)
	p.Solid(paint.SVG("M19 46 C12 20 44 15 46 35 H54 C56 15 88 20 81 46 C94 66 76 81 50 81 C24 81 6 66 19 46 Z"), skin)
	pair(paint.Circle(31.5, 37, 9), paint.White, p.Fill)
	eyes(p, 32.5, 37.5, 5)
	cheeks(p, 24, 62)
	pair(paint.Circle(46, 52, 1.3), ink, p.Fill)
	p.Stroke(paint.SVG("M32 60 Q50 75 68 60"), ink, 2.2)
}

func rabbit(p *paint.Picture) {
	const fur = 0xFAF3EA
	shoulders(p, fur)
	pair(paint.Ellipse(38, 27, 8.5, 21).Turn(-9, 38, 45), fur, p.Solid)
	pair(paint.Ellipse(38, 27, 4, 15).Turn(-9, 38, 45), pink, p.Fill)
	p.Solid(paint.Ellipse(50, 62, 27, 23), fur)
	eyes(p, 39, 58, 3.7)
	cheeks(p, 32, 68)
	p.Stroke(paint.SVG("M46.5 75 V80 H53.5 V75 M50 73 V80"), ink, 1.2)
	snout(p, 66, 0xE07C88)
}

func bear(p *paint.Picture) {
	const (
		fur    = 0xA5693A
		muzzle = 0xF0D5A8
	)
	shoulders(p, fur)
	pair(paint.Circle(27, 29, 11), fur, p.Solid)
	pair(paint.Circle(27, 29, 5.5), muzzle, p.Fill)
	p.Solid(paint.Ellipse(50, 54, 30, 28), fur)
	p.Fill(paint.Ellipse(50, 65, 14, 11.5), muzzle)
	eyes(p, 37, 49, 3.7)
	snout(p, 61, ink)
}

func panda(p *paint.Picture) {
	const dark = 0x3A3A42
	shoulders(p, dark)
	pair(paint.Circle(26, 30, 11), dark, p.Solid)
	p.Solid(paint.Ellipse(50, 55, 31, 27.5), 0xFCFAF5)
	pair(paint.Ellipse(36, 53, 8, 10.5).Turn(28, 36, 53), dark, p.Fill)
	pair(paint.Circle(37.5, 51.5, 4.3), paint.White, p.Fill)
	eyes(p, 37.8, 51.7, 2.9)
	cheeks(p, 30, 68)
	snout(p, 64, ink)
}

func lion(p *paint.Picture) {
	const (
		fur  = 0xF3C15F
		mane = 0xC4692F
	)
	shoulders(p, fur)
	for tuft := range 12 {
		p.Solid(paint.Circle(50, 23, 10.5).Turn(30*float64(tuft), 50, 51), mane)
	}
	p.Fill(paint.Circle(50, 51, 34.5), mane)
	pair(paint.Circle(31, 33, 7), fur, p.Solid)
	p.Solid(paint.Ellipse(50, 53, 24, 23.5), fur)
	p.Fill(paint.Ellipse(50, 64, 12.5, 9.5), cream)
	eyes(p, 40, 48, 3.5)
	snout(p, 59, 0x7A4228)
}

func pig(p *paint.Picture) {
	const (
		skin = 0xF7BDB8
		rosy = 0xEE939A
	)
	shoulders(p, skin)
	pair(paint.SVG("M24 44 Q15 32 19 21 Q34 19 43 31 Z"), rosy, p.Solid)
	p.Solid(paint.Ellipse(50, 55, 30, 27), skin)
	eyes(p, 36, 48, 3.6)
	cheeks(p, 28, 60)
	p.Solid(paint.Ellipse(50, 60, 12, 8.5), rosy)
	pair(paint.Ellipse(45.5, 60, 1.9, 3), 0x8A4550, p.Fill)
	p.Stroke(paint.SVG("M44 73 Q50 77 56 73"), ink, 1.8)
}

func penguin(p *paint.Picture) {
	const scarf = 0xD9534A
	p.Solid(paint.SVG("M19 104 Q22 80 21 54 C20 10 80 10 79 54 Q78 80 81 104 Z"), 0x37455A)
	front := paint.SVG("M50 43 C44 28 27 33 27 53 Q27 66 34 74 L31 104 H69 L66 74 Q73 66 73 53 C73 33 56 28 50 43 Z")
	p.Fill(front, 0xFCFAF5)
	eyes(p, 39, 50, 3.7)
	cheeks(p, 34, 60)
	p.Solid(paint.SVG("M43 57 Q50 52 57 57 Q54 63 50 65 Q46 63 43 57 Z"), 0xF4A52E)
	p.Solid(paint.SVG("M59 78 H70 L72 98 H61 Z"), scarf)
	p.Solid(paint.SVG("M20 69 Q50 79 80 69 L81 79 Q50 90 19 79 Z"), scarf)
}

func dog(p *paint.Picture) {
	const (
		fur   = 0xF3DFC0
		brown = 0x96603A
	)
	shoulders(p, fur)
	p.Solid(paint.SVG("M31 77 H69 L71 83 Q50 93 29 83 Z"), 0x3F7FC1)
	p.Solid(paint.Ellipse(50, 52, 26, 29), fur)
	p.Fill(paint.Ellipse(61, 46, 9, 10), 0xD39C63)
	pair(paint.SVG("M37 25 Q20 21 14 44 Q11 63 21 63 Q30 61 31 42 Q32 32 37 25 Z"), brown, p.Solid)
	eyes(p, 40, 47, 3.7)
	p.Fill(paint.SVG("M45.5 68 L50 66 L54.5 68 V72 C54.5 78 45.5 78 45.5 72 Z"), 0xE0707C)
	snout(p, 60, ink)
}

func robot(p *paint.Picture) {
	const (
		metal = 0xB4C5D2
		dark  = 0x7C93A6
		light = 0x8DF0DC
	)
	p.Solid(paint.Box(43, 70, 14, 16, 0), dark)
	p.Solid(paint.Box(25, 83, 50, 30, 10), metal)
	p.Stroke(paint.Line(50, 18, 50, 30), ink, 2.4)
	p.Solid(paint.Circle(50, 16, 5), 0xD9534A)
	p.Solid(paint.Box(15, 44, 70, 18, 5), dark)
	p.Solid(paint.Box(22, 29, 56, 48, 13), metal)
	p.Fill(paint.Box(29, 37, 42, 32, 9), 0x2B3A4A)
	pair(paint.Circle(41, 49, 4.3), light, p.Fill)
	p.Stroke(paint.SVG("M42 59 Q50 65 58 59"), light, 2.4)
}
