package app

import (
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	topBarHeight = 52
	sideWidth    = 288
	footerHeight = 60
	// leastBoard is the width that the board keeps before the side panel folds away.
	leastBoard = 440
)

// gameLayout is the frame that playing and reviewing share: a top bar, the
// board with a footer under it, and a side panel that folds away in a narrow window.
type gameLayout struct {
	widget.Widget
	// summary stands in the top bar for the folded panel.
	summary  *widget.Label
	unfolded bool

	back, help    func()
	topBar        *widget.Box
	board, footer widget.Element
	side          *widget.Panel
	unfold        *widget.Button
}

func newGameLayout(a *App, g *scene.Game, back func(), board, footer, side widget.Element) *gameLayout {
	l := &gameLayout{back: back, help: func() { a.showHelp(g) }, board: board, footer: footer}
	l.side = widget.NewPanel(side)
	l.side.Padding = 1.5 * widget.Gap
	l.summary = widget.Growing(widget.NewNote(""))
	l.summary.Align, l.summary.MaxLines = paint.Right, 2
	l.unfold = widget.NewIconButton(panelIcon, a.text("play.panel"), func() { l.unfolded = !l.unfolded })
	title := widget.Growing(widget.NewHeading(a.text(about(g.ID, "name")), widget.HeadingText))
	title.MaxLines = 1
	l.topBar = widget.NewRow(
		widget.NewIconButton(backIcon, a.text("play.back"), back), title, l.summary, a.playerButton(), a.settingsButton(),
		widget.NewIconButton(helpIcon, a.text("help.button"), l.help), l.unfold)
	l.topBar.Gap = widget.Gap / 2
	l.Add(board, footer, l.side, l.topBar) // in Tab order
	return l
}

func (l *gameLayout) Layout() {
	top, body := l.Bounds().InsetXY(2*widget.Gap, 0).CutTop(topBarHeight)
	_, body = body.CutBottom(widget.Gap)
	l.topBar.Place(top.InsetXY(-widget.Gap/2, 0))
	side, rest := body.CutRight(sideWidth)
	_, rest = rest.CutRight(2 * widget.Gap)
	folds := rest.W < min(leastBoard, 1.2*(rest.H-footerHeight))
	l.unfold.Hidden, l.summary.Hidden, l.side.Hidden = !folds, !folds, folds && !l.unfolded
	if !folds {
		body = rest
	}
	_, side = side.CutBottom(widget.Gap)
	l.side.Place(side)
	footer, board := body.CutBottom(max(min(footerHeight, body.H/8), l.footer.Measure(body.W).Y))
	_, board = board.CutBottom(widget.Gap)
	l.board.Base().Place(board)
	l.footer.Base().Place(footer)
}

func (l *gameLayout) HandleKey(e widget.KeyEvent) bool {
	switch {
	case e.Back():
		l.back()
	case e.Is(widget.KeyF1):
		l.help()
	default:
		return false
	}
	return true
}
