package art

import (
	"parlour/widget/paint"
)

// Tree is a broad tree seen from the side, in a frame of 100 by 100.
func Tree(leaves paint.Color) *paint.Picture {
	return Sprite(100, 100, func(p *paint.Picture) {
		Footing(p, 50, 89, 30)
		p.Pen = 3
		trunk := paint.SVG("M43 62 L42 85 Q41 89 37 91 H63 Q59 89 58 85 L57 62 Z")
		p.Solid(trunk, Cherry)
		crown := paint.SVG("M27 69 C9 70 3 48 17 39 C13 23 28 13 38 17 C45 3 66 6 69 19 " +
			"C85 17 93 33 85 43 C98 53 89 72 73 69 C62 77 38 77 27 69 Z")
		p.Solid(crown, leaves)
		sunlit := paint.SVG("M25 39 C22 27 33 21 41 25 C46 14 60 15 62 24 C60 40 38 48 25 39 Z")
		p.Fill(sunlit, leaves.Lighter(0.2))
		folds := paint.SVG("M30 57 q6 6 13 2 M57 54 q7 5 14 -1 M68 35 q5 2 8 -1")
		p.Stroke(folds, leaves.Darker(0.25), 2.6)
	})
}

// Fir is a pointed tree seen from the side, in a frame of 100 by 100.
func Fir(needles paint.Color) *paint.Picture {
	return Sprite(100, 100, func(p *paint.Picture) {
		Footing(p, 50, 90, 30)
		p.Pen = 3
		trunk := paint.Box(44, 70, 12, 22, 3)
		p.Solid(trunk, Cherry)
		// Three tiers of branches, from the lowest up.
		p.Solid(paint.SVG("M50 30 Q66 62 89 74 Q50 88 11 74 Q34 62 50 30 Z"), needles.Darker(0.08))
		p.Solid(paint.SVG("M50 18 Q62 44 80 54 Q50 65 20 54 Q38 44 50 18 Z"), needles)
		p.Solid(paint.SVG("M50 4 Q58 24 71 34 Q50 42 29 34 Q42 24 50 4 Z"), needles.Lighter(0.12))
	})
}

// Cloud is the outline of a cloud whose flat underside is centred on x, y.
func Cloud(x, y, width float64) paint.Path {
	outline := paint.SVG("M-40 0 C-54 0 -54 -19 -39 -19 C-38 -33 -20 -37 -12 -28 " +
		"C-6 -46 22 -44 25 -25 C36 -28 42 -22 42 -17 C54 -15 52 0 41 0 Z")
	return outline.Scale(width/100, width/100).Shift(x, y)
}

// Tuft is three blades of grass that grow from the origin.
func Tuft(height float64) paint.Path {
	return paint.SVG("M-3 0 Q-4 -5 -7 -7 M0 0 V-10 M3 0 Q4 -5 7 -7").Scale(height/10, height/10)
}

// Tufts scatters small tufts of grass over an area.
func Tufts(p *paint.Picture, area paint.Rect, count int, size float64, color paint.Color) {
	random := NewChance(uint64(count))
	tuft := Tuft(size)
	for range count {
		at := area.At(random.Between(0, 1), random.Between(0, 1))
		p.Stroke(tuft.Shift(at.X, at.Y), color, size/5)
	}
}

// Stars scatters specks of light over an area.
func Stars(p *paint.Picture, area paint.Rect, count int) {
	const twinkleEvery = 9
	random := NewChance(uint64(count))
	for i := range count {
		at := area.At(random.Between(0, 1), random.Between(0, 1))
		size := random.Between(0.8, 2)
		speck := paint.Circle(at.X, at.Y, size)
		if i%twinkleEvery == 0 {
			speck = paint.Star(at.X, at.Y, 4*size, size, 4)
		}
		p.Fill(speck, Paper.Fade(random.Between(0.35, 0.9)))
	}
}
