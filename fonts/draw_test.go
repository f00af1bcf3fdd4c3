package fonts

import (
	"image"
	"testing"
)

func TestOnlyCodesHaveASlashedZero(t *testing.T) {
	names := map[Role]string{Regular: "zero.empty", Medium: "zero.empty", Bold: "zero.empty", Mono: "zero"}
	for role, want := range names {
		font := Font{Role: role, Size: 100}
		name, err := typefaces[role]().outlines.GlyphName(nil, font.glyph(nil, '0'))
		if name != want {
			t.Errorf("role %d draws 0 as %q, %v", role, name, err)
		}
		zero := image.NewRGBA(image.Rect(0, 0, int(font.Width("0")), int(font.Height())))
		font.Draw(zero, image.Point{}, "0")
		slashed := zero.RGBAAt(zero.Rect.Dx()/2, zero.Rect.Dy()/2).A > 0
		if slashed != (role == Mono) {
			t.Errorf("role %d: slashed is %t", role, slashed)
		}
	}
}

func TestAHyphenIsDrawnShorterThanADash(t *testing.T) {
	ink := func(text string) (pixels int) {
		line := image.NewRGBA(image.Rect(0, 0, 100, 135))
		Font{Size: 100}.Draw(line, image.Point{}, text)
		for _, value := range line.Pix {
			pixels += int(value)
		}
		return pixels
	}
	font := Font{Size: 100}
	if font.Width("-") >= font.Width("–") || ink("-") == 0 || ink("-") >= ink("–") {
		t.Errorf("the hyphen has %d of ink, and the dash %d", ink("-"), ink("–"))
	}
}
