package art

import "parlour/widget/paint"

// Bench fills a picture with the ruled mat of a workbench, shaded from top to bottom.
func Bench(p *paint.Picture, top, bottom paint.Color) {
	const spacing = 32 // of the ruled lines
	ruling := paint.White.Fade(0.12)
	size := p.Size()
	Wash(p, paint.R(0, 0, size.X, size.Y), top, bottom)
	for at := 8.0; at < max(size.X, size.Y); at += spacing {
		p.Stroke(paint.Line(at, 0, at, size.Y), ruling, 1)
		p.Stroke(paint.Line(0, at, size.X, at), ruling, 1)
	}
}
