package widget

import (
	"testing"

	"parlour/widget/paint"
)

func TestTextHasContrastInEveryTheme(t *testing.T) {
	for name, theme := range map[string]Theme{"light": Light(), "dark": Dark(), "high contrast": HighContrast()} {
		pairs := [][2]paint.Color{{theme.OnAccent, theme.Accent}}
		for tone := Normal; tone <= Danger; tone++ {
			pairs = append(
				pairs,
				[2]paint.Color{theme.Ink(tone), theme.Background},
				[2]paint.Color{theme.Ink(tone), theme.Surface},
			)
		}
		for _, pair := range pairs {
			contrast := pair[0].Contrast(pair[1])
			if contrast < 4.5 {
				t.Errorf("%s: %06X on %06X is %.1f:1", name, pair[0], pair[1], contrast)
			}
		}
	}
}

func TestTheEdgesOfControlsHaveContrastInEveryTheme(t *testing.T) {
	const leastContrast = 3
	controls := map[string]Element{
		"button":     NewButton("Go", nil),
		"text field": NewTextField(""),
		"spinner":    NewSpinner(1, 5, 3, nil),
		"selector":   NewSelector([]string{"a", "b"}, 0, nil),
		"list":       NewList(0, nil),
		"toggle":     NewToggle("Sound", false, nil),
	}
	for themeName, theme := range map[string]Theme{"light": Light(), "dark": Dark(), "high contrast": HighContrast()} {
		for name, control := range controls {
			b := newBench(control)
			b.SetTheme(theme)
			edge := topEdgeColor(b, theme.Background)
			contrast := min(edge.Contrast(theme.Surface), edge.Contrast(theme.Background))
			if contrast < leastContrast {
				t.Errorf("%s: the edge of a %s has %.2f:1", themeName, name, contrast)
			}
		}
	}
}

// topEdgeColor goes down the picture, clear of any rounded corner, to the first colour that is not the ground.
func topEdgeColor(b bench, ground paint.Color) paint.Color {
	const x = switchWidth / 2
	picture := b.frame().Image()
	for y := range picture.Rect.Dy() {
		pixel := picture.RGBAAt(x, y)
		color := paint.Color(pixel.R)<<16 | paint.Color(pixel.G)<<8 | paint.Color(pixel.B)
		if color != ground {
			return color
		}
	}
	return ground
}
