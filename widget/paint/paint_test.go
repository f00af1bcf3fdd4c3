package paint

import (
	"math"
	"testing"

	"parlour/widget/internal/stamp"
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
	for name, c := range map[string]struct {
		draw func(*Picture)
		want float64
	}{
		"circle":       {func(p *Picture) { p.Fill(Circle(50, 50, 40), Black) }, math.Pi * 1600},
		"rounded box":  {func(p *Picture) { p.Fill(Box(10, 10, 80, 60, 10), Black) }, 4800 - 400 + math.Pi*100},
		"hole":         {func(p *Picture) { p.Fill(Box(10, 10, 80, 80, 0).Without(Circle(50, 50, 20)), Black) }, 6400 - math.Pi*400},
		"line":         {func(p *Picture) { p.Stroke(Line(20, 20, 80, 20), Black, 10) }, 600 + math.Pi*25},
		"ring":         {func(p *Picture) { p.Stroke(Circle(50, 50, 30), Black, 6) }, 2 * math.Pi * 30 * 6},
		"dot":          {func(p *Picture) { p.Stroke(Line(50, 50), Black, 30) }, math.Pi * 225},
		"svg":          {func(p *Picture) { p.Fill(SVG("m10,10 h40 v20 l-20 20 H10z"), Black) }, 1400},
		"blurred":      {func(p *Picture) { p.Soft(Box(30, 30, 40, 40, 0), Black, 8) }, 1600},
		"off frame":    {func(p *Picture) { p.Fill(Box(-50, -50, 100, 100, 0), Black) }, 2500},
		"clipped away": {func(p *Picture) { p.Inside(Path{}, func() { p.Fill(Circle(50, 50, 40), Black) }) }, 0},
		"clipped":      {func(p *Picture) { p.Inside(Box(0, 0, 50, 100, 0), func() { p.Fill(Circle(50, 50, 40), Black) }) }, math.Pi * 800},
		"gradient":     {func(p *Picture) { p.Gradient(Box(0, 0, 100, 100, 0), Pt(0, 0), Pt(100, 0), Black, Clear) }, 5000},
	} {
		if got := area(c.draw); math.Abs(got-c.want) > 0.02*c.want {
			t.Errorf("%s covers %.0f pixels, want %.0f", name, got, c.want)
		}
	}
}

func TestEveryOutlineStandsOutFromALightGround(t *testing.T) {
	for c := Color(0); c < 1<<24; c += 9973 {
		if contrast := c.Outline().Contrast(0x8C8C8C); contrast < 3 {
			t.Fatalf("the outline of %06X has a contrast of %.2f", c, contrast)
		}
	}
}

func TestPicturesAreKnownByContentAndSize(t *testing.T) {
	key := func(color Color, area Rect) uint64 {
		p := NewPicture(10, 10)
		frame := NewFrame(100, 100, 1.5)
		p.Solid(Circle(5, 5, 4), color)
		frame.Canvas().Draw(p, area)
		return stamp.All(frame)[0].Sprite.Key
	}
	first := key(White, R(0, 0, 15, 15))
	if first != key(White, R(20.3, 7.7, 15, 15)) {
		t.Error("a picture that has only moved needs a new bitmap")
	}
	if first == key(Black, R(0, 0, 15, 15)) || first == key(White, R(0, 0, 16, 15)) {
		t.Error("different pictures share a bitmap")
	}
}

func TestRepaintingOnlyTheDamageGivesTheWholeFrame(t *testing.T) {
	draw := func(step int) *Frame {
		frame := NewFrame(120, 120, 1)
		c := frame.Canvas()
		c.Box(R(0, 0, 120, 120), 0, White)
		for i := range 9 {
			i = (i + step/3) % 9 // the order changes too
			c.Box(R(float64(i*12), float64(i*step*7%90), 30, 30), 8, Color(i*0x1C0B33).Fade(0.7))
		}
		return frame
	}
	for step := range 12 {
		before := draw(step)
		after := draw(step + 1)
		damage := stamp.Damage(stamp.All(before), stamp.All(after))
		old := before.Image()
		fresh := after.Image()
		for y := range 120 {
			for x := range 120 {
				repainted := 0
				for _, area := range damage {
					if x >= area.Min.X && x < area.Max.X && y >= area.Min.Y && y < area.Max.Y {
						repainted++
					}
				}
				if repainted > 1 || repainted == 0 && old.At(x, y) != fresh.At(x, y) {
					t.Fatalf("step %d: pixel %d,%d is repainted %d times", step, x, y, repainted)
				}
			}
		}
		if damage := stamp.Damage(stamp.All(after), stamp.All(draw(step+1))); len(damage) > 0 {
			t.Fatalf("step %d: nothing changed, yet %v is repainted", step, damage)
		}
	}
}

func TestABoxThinnerThanAPixelStillShows(t *testing.T) {
	frame := NewFrame(100, 100, 1)
	frame.Canvas().Box(R(10, 10, 20, 0.3), 2, Black)
	if stamps := stamp.All(frame); len(stamps) != 1 || stamps[0].To.Dy() != 1 {
		t.Errorf("got %v", stamps)
	}
}
