package app

import (
	"parlour/fonts"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	cardPadding    = 6
	cardNameHeight = 42
)

// A card's miniature is square.
func cardHeightFor(width float64) float64 { return width - cardPadding + cardNameHeight }

func cardWidthFor(height float64) float64 { return height + cardPadding - cardNameHeight }

// card is a button that shows a game or a level: a miniature of its real scene, its name, and its marks.
type card struct {
	widget.Button
	game      *scene.Game
	miniature scene.Scene
	name      *widget.Label
	// The marks lie over the miniature's corners, when there is something to show.
	stars, waiting, caption *tag
	// current marks the level that is being played, or the game that a search would open.
	current bool
}

func newCard(a *App, g *scene.Game, play *game.Playthrough, name string, stars int, onClick func()) *card {
	c := &card{game: g, miniature: a.stillScene(g), name: widget.NewLabel(name)}
	c.miniature.Show(viewOf(play))
	c.Focusable, c.OnClick = true, onClick
	c.name.Font, c.name.Align = fonts.Font{Role: fonts.Medium, Size: widget.SmallText}, paint.Center
	c.stars, c.waiting = newTag(&starRow{earned: stars, side: 16}), newTag(&pictureView{picture: resumeIcon, side: 16, icon: true})
	c.stars.Hidden, c.waiting.Hidden, c.waiting.accented = stars == 0, true, true
	c.Add(c.miniature, c.name, c.stars, c.waiting)
	return c
}

// setCaption shows a few characters on the miniature, such as a record.
func (c *card) setCaption(text string) {
	c.caption = newTag(widget.NewHeading(" "+text+" ", widget.SmallText))
	c.caption.Padding = 2
	c.Add(c.caption)
}

func (c *card) Layout() {
	name, above := c.Bounds().InsetXY(cardPadding, 0).CutBottom(cardNameHeight)
	_, picture := above.CutTop(cardPadding)
	c.miniature.Base().Place(picture)
	c.name.Place(name)
	corners, stars, waiting := c.Bounds().Inset(3), c.stars.Measure(picture.W), c.waiting.Measure(picture.W)
	c.stars.Place(paint.R(corners.X, corners.Y, stars.X, stars.Y))
	c.waiting.Place(paint.R(corners.Right()-waiting.X, corners.Y, waiting.X, waiting.Y))
	if c.caption != nil {
		size := c.caption.Measure(picture.W)
		c.caption.Place(paint.R(corners.Right()-size.X, picture.Bottom()-size.Y, size.X, size.Y))
	}
}

func (c *card) Draw(canvas paint.Canvas) {
	const radius = 12
	theme := c.Theme()
	theme.DrawCard(canvas, c.Bounds())
	if c.current {
		theme.DrawChosen(canvas, c.Bounds(), radius)
		canvas.Border(c.Bounds(), radius, 3, theme.Accent)
	} else if c.Hovered() {
		canvas.Box(c.Bounds(), radius, theme.Accent.Fade(map[bool]float64{false: 0.1, true: 0.22}[c.Pressed()]))
		canvas.Border(c.Bounds(), radius, 1, theme.Accent)
	}
	if c.FocusShown() {
		theme.DrawFocus(canvas, c.Bounds(), radius)
	}
}

// columnsIn divides a width among as many of the narrowest cards as fit.
func columnsIn(room float64) (columns int, width float64) {
	columns = max(1, int((room+cardGap)/(narrowestCard+cardGap)))
	return columns, (room+cardGap)/float64(columns) - cardGap
}

// placeCards sets cards in rows from a corner, and returns the y of their bottom.
func placeCards(cards []*card, corner paint.Point, columns int, width float64, place func(*widget.Widget, paint.Rect)) float64 {
	area, height := paint.R(corner.X, corner.Y, 0, 0), cardHeightFor(width)
	for i, c := range cards {
		area = paint.R(corner.X+(width+cardGap)*float64(i%columns), corner.Y+(height+cardGap)*float64(i/columns), width, height)
		place(c.Base(), area)
	}
	return area.Bottom()
}
