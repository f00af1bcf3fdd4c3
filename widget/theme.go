package widget

import (
	"parlour/fonts"
	"parlour/widget/paint"
)

// Theme is the set of colours that widgets draw with.
type Theme struct {
	Background, Surface paint.Color // the window, and cards and controls on it
	Text, Muted         paint.Color
	Accent, OnAccent    paint.Color // the one main action and what is chosen, and text on that
	Danger              paint.Color
	Line                paint.Color // the edges of controls
	Dark, HighContrast  bool
}

// Light is the theme of warm paper.
func Light() Theme {
	return Theme{
		Background: 0xF3EEE4, Surface: 0xFFFCF6, Text: 0x25221D, Muted: 0x655E53,
		Accent: 0x17685C, OnAccent: 0xFFFFFF, Danger: 0xB0342C, Line: 0xCFC5B4,
	}
}

// Dark is the theme of a green table at night.
func Dark() Theme {
	return Theme{
		Background: 0x151D1C, Surface: 0x202B29, Text: 0xF1ECE1, Muted: 0xA8B3AD,
		Accent: 0x5FCBB7, OnAccent: 0x0B1F1B, Danger: 0xF2938A, Line: 0x455551, Dark: true,
	}
}

// HighContrast is white and yellow on black, with bolder outlines in pictures.
func HighContrast() Theme {
	return Theme{
		Background: 0x000000, Surface: 0x000000, Text: 0xFFFFFF, Muted: 0xE6E6E6,
		Accent: 0xFFE14D, OnAccent: 0x000000, Danger: 0xFF9E94, Line: 0xFFFFFF, Dark: true, HighContrast: true,
	}
}

// The measures that all widgets share.
const (
	Gap           = 8.0  // the spacing grid
	Radius        = 8.0  // the corners of controls
	ControlHeight = 36.0 // and the least width of a control
)

// The sizes of type.
const (
	SmallText   = 14.0
	BodyText    = 16.0
	HeadingText = 20.0
	TitleText   = 28.0
)

var controlFont = fonts.Font{Role: fonts.Medium, Size: SmallText}

// DrawCard paints a raised surface.
func (t Theme) DrawCard(c paint.Canvas, area paint.Rect) {
	const radius = 12
	if !t.Dark {
		c.Shadow(area.Shift(paint.Pt(0, 2)), radius, 6, paint.Color(0x4A3A20).Fade(0.14))
	}
	c.Box(area, radius, t.Surface)
	if t.Dark {
		c.Border(area, radius, 1, t.Line)
	}
}

// DrawFocus paints the ring that marks the focus, just outside area.
func (t Theme) DrawFocus(c paint.Canvas, area paint.Rect, radius float64) {
	c.Border(area.Inset(-3), radius+3, 2, t.Accent)
}

// DrawChosen marks the one of several things that is chosen.
func (t Theme) DrawChosen(c paint.Canvas, area paint.Rect, radius float64) {
	c.Box(area, radius, t.Accent.Fade(0.14))
	c.Border(area, radius, 1.5, t.Accent)
}

// drawWell paints the ground of a control that holds a value.
func (t Theme) drawWell(c paint.Canvas, area paint.Rect, focused, invalid bool) {
	c.Box(area, Radius, t.Surface)
	switch {
	case invalid:
		c.Border(area, Radius, 2, t.Danger)
	case focused:
		c.Border(area, Radius, 2, t.Accent)
	default:
		c.Border(area, Radius, 1, t.Line)
	}
}

// touched shades a colour for the pointer being over it, or pressing it.
func (t Theme) touched(ground paint.Color, hovered, pressed bool) paint.Color {
	switch {
	case hovered && pressed:
		return ground.Mix(t.Text, 0.22)
	case hovered:
		return ground.Mix(t.Text, 0.1)
	}
	return ground
}
