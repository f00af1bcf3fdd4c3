package paint

import "testing"

func TestEveryOutlineStandsOutFromALightGround(t *testing.T) {
	for c := Color(0); c < 1<<24; c += 9973 {
		contrast := c.Outline().Contrast(0x8C8C8C)
		if contrast < 3 {
			t.Fatalf("the outline of %06X has a contrast of %.2f", c, contrast)
		}
	}
}
