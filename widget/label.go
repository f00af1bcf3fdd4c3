package widget

import (
	"strings"

	"parlour/fonts"
	"parlour/widget/paint"
)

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
	return [...]paint.Color{Normal: t.Text, Muted: t.Muted, Accent: t.Accent, Danger: t.Danger}[tone]
}

// Label shows text. It wraps to its width, and where its height runs out the
// last line ends in an ellipsis.
type Label struct {
	Widget
	Text  string
	Font  fonts.Font
	Tone  Tone
	Align paint.Align
	// MaxLines limits the lines that the label asks room for; zero is no limit.
	MaxLines int
}

// NewLabel returns a label in body type.
func NewLabel(text string) *Label { return &Label{Text: text, Font: fonts.Font{Size: BodyText}} }

// NewHeading returns a label in bold type of the given size.
func NewHeading(text string, size float64) *Label {
	return &Label{Text: text, Font: fonts.Font{Role: fonts.Bold, Size: size}}
}

// NewNote returns a label in small, muted type.
func NewNote(text string) *Label {
	return &Label{Text: text, Font: fonts.Font{Size: SmallText}, Tone: Muted}
}

// Measure returns the size of the text, wrapped to width.
func (l *Label) Measure(width float64) paint.Point {
	size := textSize(l.Font, l.lines(width, l.MaxLines))
	return paint.Pt(min(size.X, width), size.Y)
}

// Draw paints as many lines as fit, centred from top to bottom.
func (l *Label) Draw(c paint.Canvas) {
	room := max(1, int(l.bounds.H/l.Font.Height()+0.01))
	drawLines(c, l.lines(l.bounds.W, room), l.Font, l.Theme().Ink(l.Tone), l.bounds, l.Align)
}

// lines wraps the text. Past a limit above zero, the rest stays on the last line.
func (l *Label) lines(width float64, limit int) []string {
	lines := l.Font.Wrap(l.Text, width)
	if limit > 0 && len(lines) > limit {
		lines = append(lines[:limit-1], strings.Join(lines[limit-1:], " "))
	}
	return lines
}

func textSize(font fonts.Font, lines []string) paint.Point {
	size := paint.Pt(0, font.Height()*float64(len(lines)))
	for _, line := range lines {
		size.X = max(size.X, font.Width(line))
	}
	return size
}

func drawLines(c paint.Canvas, lines []string, font fonts.Font, ink paint.Color, area paint.Rect, align paint.Align) {
	row := paint.R(area.X, area.Center().Y-font.Height()*float64(len(lines))/2, area.W, font.Height())
	for _, line := range lines {
		if c.Shows(row) {
			c.Text(line, font, ink, row, align)
		}
		row.Y += row.H
	}
}
