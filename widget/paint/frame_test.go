package paint

import (
	"image"
	"testing"

	"parlour/widget/internal/stamp"
)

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
					if image.Pt(x, y).In(area) {
						repainted++
					}
				}
				if repainted > 1 || repainted == 0 && old.At(x, y) != fresh.At(x, y) {
					t.Fatalf("step %d: pixel %d,%d is repainted %d times", step, x, y, repainted)
				}
			}
		}
		damage = stamp.Damage(stamp.All(after), stamp.All(draw(step+1)))
		if len(damage) > 0 {
			t.Fatalf("step %d: nothing changed, yet %v is repainted", step, damage)
		}
	}
}
