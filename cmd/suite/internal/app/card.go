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
	miniatureShape = 640.0 / 760 // height over width
)

func cardHeightFor(width float64) float64 {
	return (width-2*cardPadding)*miniatureShape + cardPadding + cardNameHeight
}

func cardWidthFor(height float64) float64 {
	return (height-cardPadding-cardNameHeight)/miniatureShape + 2*cardPadding
}

// card is a button that shows a game: a miniature of its real scene, and its name.
type card struct {
	widget.Button
	game      *scene.Game
	miniature scene.Scene
	name      *widget.Label
}

func newCard(a *App, g *scene.Game) *card {
	c := &card{game: g, miniature: a.stillScene(g, a.showing(g.ID)), name: widget.NewLabel(a.text(about(g.ID, "name")))}
	c.Focusable, c.Tip, c.OnClick = true, a.text(about(g.ID, "summary")), func() { a.choose(g.ID) }
	c.name.Font, c.name.Align = fonts.Font{Role: fonts.Medium, Size: widget.SmallText}, paint.Center
	c.Add(c.miniature, c.name)
	return c
}

// stillScene returns a scene that only shows a game's current position.
func (a *App) stillScene(g *scene.Game, play *game.Playthrough) scene.Scene {
	still := g.NewScene(scene.Host{Say: a.words.Say})
	still.Show(viewOf(play))
	return still
}

func viewOf(play *game.Playthrough) scene.View {
	view := scene.View{State: play.Current()}
	if play.Place() > 0 {
		view.Before = play.Step(play.Place() - 1).State
	}
	return view
}

func (c *card) open() { c.OnClick() }

func (c *card) Layout() {
	name, above := c.Bounds().InsetXY(cardPadding, 0).CutBottom(cardNameHeight)
	_, picture := above.CutTop(cardPadding)
	c.miniature.Base().Place(picture)
	c.name.Place(name)
}

func (c *card) Draw(canvas paint.Canvas) {
	const radius = 12
	theme := c.Theme()
	theme.DrawCard(canvas, c.Bounds())
	if c.Hovered() {
		canvas.Box(c.Bounds(), radius, theme.Accent.Fade(map[bool]float64{false: 0.1, true: 0.22}[c.Pressed()]))
		canvas.Border(c.Bounds(), radius, 1.5, theme.Accent)
	}
	if c.FocusShown() {
		theme.DrawFocus(canvas, c.Bounds(), radius)
	}
}
