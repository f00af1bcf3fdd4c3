package ui

import (
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	cardPadding    = 6
	cardNameHeight = 42
	cardRadius     = 12
	cardMarkSide   = 16

	// How strongly the accent colour tints a card under the pointer.
	hoverTint   = 0.1
	pressedTint = 0.22
)

// Card is a button that shows a game or a level: a miniature of its real scene, its name, and its marks.
type Card struct {
	widget.Button
	// Game is the game that the card shows.
	Game *scene.Game
	// Current marks the level that is being played, or the game that a search would open.
	Current bool

	miniature scene.Scene
	name      *widget.Label
	// The marks lie over the miniature's corners, when there is something to show.
	stars, waiting, caption *tag
}

// NewCard returns a card that shows a game's current position.
func (c *Context) NewCard(play *game.Playthrough, name string, stars int, onClick func()) *Card {
	card := &Card{Game: catalog.Of(play), name: widget.NewLabel(name)}
	card.Focusable = true
	card.OnClick = onClick
	card.miniature = c.StillScene(card.Game)
	card.Show(play)
	card.name.Font = NameFont
	card.name.Align = paint.Center

	card.stars = newTag(&Stars{Earned: stars, Side: cardMarkSide})
	card.stars.Hidden = stars == 0
	card.waiting = newTag(&accentIcon{*NewPicture(icon.Resume, cardMarkSide)})
	card.waiting.Hidden = true
	card.waiting.accented = true
	card.waiting.Tip = c.Text("launcher.waiting")
	card.Add(card.miniature, card.name, card.stars, card.waiting)
	return card
}

// Name is the text under the miniature.
func (c *Card) Name() string { return c.name.Text }

// Show puts another position in the miniature.
func (c *Card) Show(play *game.Playthrough) { c.miniature.Show(ViewOf(play)) }

// ShowStars shows the stars even if none was earned, as the mark of something done.
func (c *Card) ShowStars() { c.stars.Hidden = false }

// SetWaiting shows or hides the mark of a game that can be resumed.
func (c *Card) SetWaiting(waiting bool) { c.waiting.Hidden = !waiting }

// SetCaption shows a few characters on the miniature, such as a record.
func (c *Card) SetCaption(text string) {
	c.caption = newTag(widget.NewHeading(" "+text+" ", widget.SmallText))
	c.caption.Padding = 2
	c.Add(c.caption)
}

// Layout puts the name under the miniature, and the marks in its corners.
func (c *Card) Layout() {
	name, above := c.Bounds().InsetXY(cardPadding, 0).CutBottom(cardNameHeight)
	_, picture := above.CutTop(cardPadding)
	c.miniature.Base().Place(picture)
	c.name.Place(name)

	corners := c.Bounds().Inset(3)
	stars := c.stars.Measure(picture.W)
	c.stars.Place(paint.R(corners.X, corners.Y, stars.X, stars.Y))
	waiting := c.waiting.Measure(picture.W)
	c.waiting.Place(paint.R(corners.Right()-waiting.X, corners.Y, waiting.X, waiting.Y))
	if c.caption != nil {
		caption := c.caption.Measure(picture.W)
		c.caption.Place(paint.R(corners.Right()-caption.X, picture.Bottom()-caption.Y, caption.X, caption.Y))
	}
}

// Draw paints the card under its miniature.
func (c *Card) Draw(canvas paint.Canvas) {
	theme := c.Theme()
	theme.DrawCard(canvas, c.Bounds())
	if c.Current {
		theme.DrawChosen(canvas, c.Bounds(), cardRadius)
		canvas.Border(c.Bounds(), cardRadius, 3, theme.Accent)
	} else if c.Hovered() {
		tint := hoverTint
		if c.Pressed() {
			tint = pressedTint
		}
		canvas.Box(c.Bounds(), cardRadius, theme.Accent.Fade(tint))
		canvas.Border(c.Bounds(), cardRadius, 1, theme.Accent)
	}
	if c.FocusShown() {
		theme.DrawFocus(canvas, c.Bounds(), cardRadius)
	}
}

// tag is a small rounded plate that keeps a mark legible over a picture.
type tag struct {
	widget.Panel
	accented bool
}

func newTag(content widget.Element) *tag {
	t := &tag{Panel: widget.Panel{Padding: 4}}
	t.Add(content)
	return t
}

func (t *tag) Draw(c paint.Canvas) {
	const halo = 1.5
	theme := t.Theme()
	radius := t.Bounds().H / 2
	if t.accented {
		c.Box(t.Bounds().Inset(-halo), radius+halo, theme.Surface)
		c.Box(t.Bounds(), radius, theme.Accent)
		return
	}
	c.Box(t.Bounds(), radius, theme.Surface)
	c.Border(t.Bounds(), radius, 1, theme.Line)
}
