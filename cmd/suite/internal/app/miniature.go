package app

import (
	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// stillScene returns a scene that is only to be looked at.
func (a *App) stillScene(g *scene.Game) scene.Scene { return g.NewScene(scene.Host{Say: a.words.Say}) }

func viewOf(play *game.Playthrough) scene.View {
	view := scene.View{State: play.Current()}
	if play.Place() > 0 {
		view.Before = play.Step(play.Place() - 1).State
	}
	return view
}

// miniature is a game's real scene in a small square, only to be looked at.
type miniature struct {
	widget.Widget
	side   float64
	veiled bool // it shows only faintly, under a pause sign
}

func (m *miniature) Measure(float64) paint.Point { return paint.Pt(m.side, m.side) }

func (m *miniature) DrawOver(c paint.Canvas) {
	if m.veiled {
		c.Box(m.Bounds(), 0, m.Theme().Surface.Fade(0.75))
		c.Tint(m.Theme().Text).Draw(pauseIcon, paint.Around(m.Bounds().Center(), m.side/3, m.side/3))
	}
}

func (m *miniature) show(a *App, play *game.Playthrough) {
	board := a.stillScene(catalog.Of(play))
	board.Show(viewOf(play))
	m.SetChildren(board)
}
