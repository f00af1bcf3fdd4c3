package fonts

import (
	"image"
	"slices"
	"testing"
)

var mono = Font{Role: Mono, Size: 10}

func TestWrap(t *testing.T) {
	for text, want := range map[string][]string{
		"":              {""},
		"one two three": {"one two", "three"},
		"well-known":    {"well-", "known"},
		"one\n\ntwo":    {"one", "", "two"},
		"tűzoltóautó x": {"tűzoltó", "autó x"},
	} {
		if got := mono.Wrap(text, mono.Width("1234567")); !slices.Equal(got, want) {
			t.Errorf("%q wraps as %q, want %q", text, got, want)
		}
	}
	if got := mono.Wrap("ab", 0); !slices.Equal(got, []string{"a", "b"}) {
		t.Errorf("with no room: %q", got)
	}
}

func TestShorten(t *testing.T) {
	for text, want := range map[string]string{"short": "short", "longer": "long…", "one two": "one…"} {
		if got := mono.Shorten(text, mono.Width("12345")); got != want {
			t.Errorf("%q is shortened to %q, want %q", text, got, want)
		}
	}
}

func TestEveryTypefaceHasTheLettersOfOurLanguages(t *testing.T) {
	for role, typeface := range typefaces {
		for _, letter := range "šžõäöüáéíóőúűăâîșțŠŽÕÄÖÜÁÉÍÓŐÚŰĂÂÎȘȚ×·–…←→↑↓•“”„«»" {
			if _, has := typeface().ruler.GlyphAdvance(letter); !has {
				t.Errorf("role %d lacks %c", role, letter)
			}
		}
	}
}

func TestOnlyCodesHaveASlashedZero(t *testing.T) {
	for role, want := range map[Role]string{Regular: "zero.empty", Medium: "zero.empty", Bold: "zero.empty", Mono: "zero"} {
		font := Font{Role: role, Size: 100}
		if name, err := typefaces[role]().outlines.GlyphName(nil, font.glyph(nil, '0')); name != want {
			t.Errorf("role %d draws 0 as %q, %v", role, name, err)
		}
		zero := image.NewRGBA(image.Rect(0, 0, int(font.Width("0")), int(font.Height())))
		font.Draw(zero, image.Point{}, "0")
		if slashed := zero.RGBAAt(zero.Rect.Dx()/2, zero.Rect.Dy()/2).A > 0; slashed != (role == Mono) {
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
	if font := (Font{Size: 100}); font.Width("-") >= font.Width("–") || ink("-") == 0 || ink("-") >= ink("–") {
		t.Errorf("the hyphen has %d of ink, and the dash %d", ink("-"), ink("–"))
	}
}
