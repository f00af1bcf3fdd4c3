package ui

import (
	"parlour/widget"
	"parlour/widget/paint"
)

// The measures of a grid of cards.
const (
	NarrowestCard = 118
	CardGap       = 10
)

// Placer gives a widget its area. Layout passes PlaceWidget, and Measure passes OnlyMeasure.
type Placer func(*widget.Widget, paint.Rect)

// PlaceWidget is the Placer that really places.
func PlaceWidget(w *widget.Widget, area paint.Rect) { w.Place(area) }

// OnlyMeasure is the Placer that does nothing.
func OnlyMeasure(*widget.Widget, paint.Rect) {}

// CardGrid is a number of columns of cards.
type CardGrid struct {
	// Columns is the number of cards in a row.
	Columns int
	// CardWidth is the width of each.
	CardWidth float64
}

// CardGridIn divides a width among as many of the narrowest cards as fit.
func CardGridIn(room float64) CardGrid {
	columns := max(1, int((room+CardGap)/(NarrowestCard+CardGap)))
	return CardGrid{Columns: columns, CardWidth: (room+CardGap)/float64(columns) - CardGap}
}

// CardWidthFor is the width of a card of some height. Its miniature is square.
func CardWidthFor(height float64) float64 { return height + cardPadding - cardNameHeight }

// Width is that of a full row.
func (g CardGrid) Width() float64 { return (g.CardWidth+CardGap)*float64(g.Columns) - CardGap }

// Arrange sets cards in rows from a corner, and returns the y of their bottom.
func (g CardGrid) Arrange(cards []*Card, corner paint.Point, place Placer) float64 {
	height := g.CardWidth - cardPadding + cardNameHeight
	bottom := corner.Y
	for i, card := range cards {
		x := corner.X + (g.CardWidth+CardGap)*float64(i%g.Columns)
		y := corner.Y + (height+CardGap)*float64(i/g.Columns)
		place(card.Base(), paint.R(x, y, g.CardWidth, height))
		bottom = y + height
	}
	return bottom
}

// CardsDialog is the width of a dialog that holds a CardSheet.
const CardsDialog = 920

// CardSheet sets cards in as many columns as fit. The arrows move among them.
type CardSheet struct {
	widget.Widget
	// Cards are in the order in which they were added.
	Cards []*Card
}

// AddCard puts a card after the others.
func (s *CardSheet) AddCard(card *Card) {
	s.OneStop = true
	s.Cards = append(s.Cards, card)
	s.Add(card)
}

// Measure asks for the height of all the rows.
func (s *CardSheet) Measure(width float64) paint.Point {
	return paint.Pt(width, CardGridIn(width).Arrange(s.Cards, paint.Point{}, OnlyMeasure))
}

// Layout places the cards.
func (s *CardSheet) Layout() {
	CardGridIn(s.Bounds().W).Arrange(s.Cards, s.Bounds().At(0, 0), PlaceWidget)
}

// HandleKey moves the focus among the cards.
func (s *CardSheet) HandleKey(e widget.KeyEvent) bool { return FollowFocusKey(s.Cards, e) }
