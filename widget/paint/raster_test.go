package paint

import (
	"math"
	"testing"
)

// area is how many pixels a picture covers when it is drawn 100 by 100.
func area(draw func(*Picture)) float64 {
	p := NewPicture(100, 100)
	draw(p)
	covered := 0.0
	pixels := p.Image(100, 100).Pix
	for i := 3; i < len(pixels); i += 4 {
		covered += float64(pixels[i]) / 255
	}
	return covered
}

func TestShapesCoverTheirArea(t *testing.T) {
	cases := map[string]struct {
		draw func(*Picture)
		want float64
	}{
		"circle": {
			draw: func(p *Picture) { p.Fill(Circle(50, 50, 40), Black) },
			want: math.Pi * 1600,
		},
		"rounded box": {
			draw: func(p *Picture) { p.Fill(Box(10, 10, 80, 60, 10), Black) },
			want: 4800 - 400 + math.Pi*100,
		},
		"hole": {
			draw: func(p *Picture) { p.Fill(Box(10, 10, 80, 80, 0).Without(Circle(50, 50, 20)), Black) },
			want: 6400 - math.Pi*400,
		},
		"line": {
			draw: func(p *Picture) { p.Stroke(Line(20, 20, 80, 20), Black, 10) },
			want: 600 + math.Pi*25,
		},
		"ring": {
			draw: func(p *Picture) { p.Stroke(Circle(50, 50, 30), Black, 6) },
			want: 2 * math.Pi * 30 * 6,
		},
		"dot": {
			draw: func(p *Picture) { p.Stroke(Line(50, 50), Black, 30) },
			want: math.Pi * 225,
		},
		"svg": {
			draw: func(p *Picture) { p.Fill(SVG("m10,10 h40 v20 l-20 20 H10z"), Black) },
			want: 1400,
		},
		"blurred": {
			draw: func(p *Picture) { p.Soft(Box(30, 30, 40, 40, 0), Black, 8) },
			want: 1600,
		},
		"off frame": {
			draw: func(p *Picture) { p.Fill(Box(-50, -50, 100, 100, 0), Black) },
			want: 2500,
		},
		"clipped away": {
			draw: func(p *Picture) { p.Inside(Path{}, func() { p.Fill(Circle(50, 50, 40), Black) }) },
			want: 0,
		},
		"clipped": {
			draw: func(p *Picture) { p.Inside(Box(0, 0, 50, 100, 0), func() { p.Fill(Circle(50, 50, 40), Black) }) },
			want: math.Pi * 800,
		},
		"gradient": {
			draw: func(p *Picture) { p.Gradient(Box(0, 0, 100, 100, 0), Pt(0, 0), Pt(100, 0), Black, Clear) },
			want: 5000,
		},
	}
	for name, c := range cases {
		got := area(c.draw)
		if math.Abs(got-c.want) > 0.02*c.want {
			t.Errorf("%s covers %.0f pixels, want %.0f", name, got, c.want)
		}
	}
}
