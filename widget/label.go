package widget

import (
	"strings"

	"parlour/fonts"
	"parlour/widget/paint"
)

// Label shows text. It wraps to its width, and where its height runs out the
// last line ends in an ellipsis.
type Label struct {
	Widget
	// Text is what the label says. A newline in it starts a new line.
	Text string
	// Font is the type that it is set in.
	Font fonts.Font
	// Tone picks its colour.
	Tone Tone
	// Align sets each line at the left, in the middle or at the right.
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
	return &Label{Text: text, Font: smallFont, Tone: Muted}
}

// Measure returns the size of the text, wrapped to width.
func (l *Label) Measure(width float64) paint.Point {
	size := textSize(l.Font, l.lines(width, l.MaxLines))
	return paint.Pt(min(size.X, width), size.Y)
}

// Draw paints as many lines as fit, centred from top to bottom.
func (l *Label) Draw(c paint.Canvas) {
	linesThatFit := int(l.bounds.H/l.Font.Height() + slack)
	lines := l.lines(l.bounds.W, max(1, linesThatFit))
	ink := l.Theme().Ink(l.Tone)
	drawLines(c, lines, l.Font, ink, l.bounds, l.Align)
}

// lines wraps the text. Past a limit above zero, the rest stays on the last line.
func (l *Label) lines(width float64, limit int) []string {
	lines := l.Font.Wrap(l.Text, width)
	if limit > 0 && len(lines) > limit {
		rest := strings.Join(lines[limit-1:], " ")
		lines = append(lines[:limit-1], rest)
	}
	return lines
}
