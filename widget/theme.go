package widget

import (
	"parlour/fonts"
	"parlour/widget/paint"
)

// Theme is the set of colours that widgets draw with.
type Theme struct {
	Background   paint.Color // the window
	Surface      paint.Color // cards and controls on it
	Text         paint.Color // most text
	Muted        paint.Color // text that matters less
	Accent       paint.Color // the one main action, and what is chosen
	OnAccent     paint.Color // text on the accent colour
	Danger       paint.Color // what is wrong, or cannot be undone
	Line         paint.Color // dividers and the edges of cards; the edges of controls are a stronger shade of it
	Dark         bool        // the text is lighter than its ground
	HighContrast bool        // pictures get bolder outlines
}

// Light is the theme of warm paper.
func Light() Theme {
	return Theme{
		Background: 0xF3EEE4,
		Surface:    0xFFFCF6,
		Text:       0x25221D,
		Muted:      0x655E53,
		Accent:     0x17685C,
		OnAccent:   0xFFFFFF,
		Danger:     0xB0342C,
		Line:       0xCFC5B4,
	}
}

// Dark is the theme of a green table at night.
func Dark() Theme {
	return Theme{
		Background: 0x151D1C,
		Surface:    0x202B29,
		Text:       0xF1ECE1,
		Muted:      0xA8B3AD,
		Accent:     0x5FCBB7,
		OnAccent:   0x0B1F1B,
		Danger:     0xF2938A,
		Line:       0x455551,
		Dark:       true,
	}
}

// HighContrast is white and yellow on black, with bolder outlines in pictures.
func HighContrast() Theme {
	return Theme{
		Background:   0x000000,
		Surface:      0x000000,
		Text:         0xFFFFFF,
		Muted:        0xE6E6E6,
		Accent:       0xFFE14D,
		OnAccent:     0x000000,
		Danger:       0xFF9E94,
		Line:         0xFFFFFF,
		Dark:         true,
		HighContrast: true,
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

// The fonts that the widgets share.
var (
	controlFont = fonts.Font{Role: fonts.Medium, Size: SmallText}
	smallFont   = fonts.Font{Size: SmallText}
)

// innerRadius is for the corners of something that lies just inside a control.
const innerRadius = Radius - 2

// DrawCard paints a raised surface.
func (t Theme) DrawCard(c paint.Canvas, area paint.Rect) {
	const (
		radius                    = 12
		shadowDrop                = 2
		shadowBlur                = 6
		shadowColor   paint.Color = 0x4A3A20
		shadowOpacity             = 0.14
	)
	if !t.Dark { // on a dark ground a shadow cannot be seen, and the card gets an edge instead
		below := area.Shift(paint.Pt(0, shadowDrop))
		c.Shadow(below, radius, shadowBlur, shadowColor.Fade(shadowOpacity))
	}
	c.Box(area, radius, t.Surface)
	if t.Dark {
		c.Border(area, radius, 1, t.Line)
	}
}

// DrawFocus paints the ring that marks the focus, just outside area.
func (t Theme) DrawFocus(c paint.Canvas, area paint.Rect, radius float64) {
	const (
		reach = 3
		width = 2
	)
	c.Border(area.Inset(-reach), radius+reach, width, t.Accent)
}

// DrawChosen marks the one of several things that is chosen.
func (t Theme) DrawChosen(c paint.Canvas, area paint.Rect, radius float64) {
	const (
		tint      = 0.14
		edgeWidth = 1.5
	)
	c.Box(area, radius, t.Accent.Fade(tint))
	c.Border(area, radius, edgeWidth, t.Accent)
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
		c.Border(area, Radius, 1, t.controlEdge())
	}
}

// touched shades a colour for the pointer being over it, or pressing it.
func (t Theme) touched(ground paint.Color, hovered, pressed bool) paint.Color {
	const (
		hoverShade = 0.1
		pressShade = 0.22
	)
	switch {
	case hovered && pressed:
		return ground.Mix(t.Text, pressShade)
	case hovered:
		return ground.Mix(t.Text, hoverShade)
	}
	return ground
}

// Tone picks a text colour from the theme.
type Tone uint8

// The tones of text.
const (
	Normal Tone = iota
	Muted
	Accent
	Danger
)

// Ink returns the colour of a tone.
func (t Theme) Ink(tone Tone) paint.Color {
	switch tone {
	case Muted:
		return t.Muted
	case Accent:
		return t.Accent
	case Danger:
		return t.Danger
	default:
		return t.Text
	}
}

// controlEdge is the colour of the line round a control. It has a contrast of 3:1 or more on both Surface and
// Background, so that people with weak sight can find the control.
func (t Theme) controlEdge() paint.Color {
	const towardMuted = 0.62
	return t.Line.Mix(t.Muted, towardMuted)
}

// bare is the ground of a control that shows none until it is touched.
func (t Theme) bare() paint.Color { return t.Text.Fade(0) }
