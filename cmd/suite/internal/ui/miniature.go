package ui

import (
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// StillScene returns a scene that is only to be looked at.
func (c *Context) StillScene(g *scene.Game) scene.Scene { return g.NewScene(scene.Host{Say: c.Say}) }

// ViewOf is what a scene needs to show a game's current position.
func ViewOf(play *game.Playthrough) scene.View {
	view := scene.View{State: play.Current()}
	if play.Place() > 0 {
		view.Before = play.Step(play.Place() - 1).State
	}
	return view
}

// Miniature is a game's real scene in a small square, only to be looked at.
type Miniature struct {
	widget.Widget
	// Side is the size of the square.
	Side float64
	// Veiled shows the scene only faintly, under a pause sign.
	Veiled bool
}

// Show puts a game's current position in the square.
func (m *Miniature) Show(c *Context, play *game.Playthrough) {
	board := c.StillScene(catalog.Of(play))
	board.Show(ViewOf(play))
	m.SetChildren(board)
}

// Measure asks for the square.
func (m *Miniature) Measure(float64) paint.Point { return paint.Pt(m.Side, m.Side) }

// DrawOver paints the veil.
func (m *Miniature) DrawOver(c paint.Canvas) {
	if m.Veiled {
		c.Box(m.Bounds(), 0, m.Theme().Surface.Fade(0.75))
		c.Tint(m.Theme().Text).Draw(icon.Pause, paint.Around(m.Bounds().Center(), m.Side/3, m.Side/3))
	}
}
