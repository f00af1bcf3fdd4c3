package widget

import "parlour/widget/paint"

// Panel puts a margin round its content, and a card under it unless it is only a margin.
type Panel struct {
	Widget
	// Padding is the width of the margin on each side.
	Padding float64

	bare bool // there is no card
}

// NewPanel returns content on a card.
func NewPanel(content Element) *Panel {
	panel := &Panel{Padding: 2 * Gap}
	panel.Add(content)
	return panel
}

// NewMargin returns content with only an empty margin round it.
func NewMargin(padding float64, content Element) *Panel {
	panel := NewPanel(content)
	panel.Padding = padding
	panel.bare = true
	return panel
}

// Measure returns the size of the content with its margin.
func (p *Panel) Measure(width float64) paint.Point {
	margins := 2 * p.Padding
	content := p.Widget.Measure(width - margins)
	return content.Add(paint.Pt(margins, margins))
}

// Layout places the content inside the margin.
func (p *Panel) Layout() {
	for _, child := range p.children {
		child.Base().Place(p.bounds.Inset(p.Padding))
	}
}

// Draw paints the card.
func (p *Panel) Draw(c paint.Canvas) {
	if !p.bare {
		p.Theme().DrawCard(c, p.bounds)
	}
}
