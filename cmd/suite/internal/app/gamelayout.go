package app

import (
	"strings"

	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	topBarHeight = 52
	sideWidth    = 288
	footerHeight = 60
	// leastBoard is the width that the board keeps before the side panel folds away.
	leastBoard = 380
)

// gameLayout is the frame that playing and reviewing share: a top bar, the
// board with a footer under it, and a side panel that folds away in a narrow window.
type gameLayout struct {
	widget.Widget
	// summary takes the title's place in the top bar, and stands for the folded panel.
	summary  *figureLine
	title    *widget.Label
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
	l.summary = widget.Growing(&figureLine{Label: *widget.NewNote("")})
	l.unfold = widget.NewIconButton(panelIcon, a.text("play.panel"), func() { l.unfolded = !l.unfolded })
	l.title = widget.Growing(widget.NewHeading(a.gameName(g.ID), widget.HeadingText))
	l.title.MaxLines, l.summary.Tone = 2, widget.Normal
	l.topBar = widget.NewRow(
		widget.NewIconButton(backIcon, a.text("play.back"), back), l.title, l.summary, a.playerButton(), a.settingsButton(),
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
	l.unfold.Hidden, l.side.Hidden = !folds, folds && !l.unfolded
	l.title.Hidden = folds && len(l.summary.figures) > 0
	l.summary.Hidden = !l.title.Hidden
	if !folds {
		body = rest
	}
	footer, board := body.CutBottom(max(min(footerHeight, body.H/8), l.footer.Measure(body.W).Y))
	_, board = board.CutBottom(widget.Gap)
	_, side = side.CutBottom(widget.Gap)
	if folds && l.unfolded { // the panel covers nothing, since its buttons act on what the board shows
		board.W, side.H = rest.W, board.H
	}
	l.side.Place(side)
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

// figureLine shows as many of a game's figures as fit on two lines.
type figureLine struct {
	widget.Label
	figures []string
}

func (f *figureLine) Measure(width float64) paint.Point { return paint.Pt(width, 2*f.Font.Height()) }

func (f *figureLine) Layout() {
	for count := len(f.figures); count > 0; count-- {
		if f.Text = strings.Join(f.figures[:count], "\u00a0· "); len(f.Font.Wrap(f.Text, f.Bounds().W)) <= 2 {
			return
		}
	}
}
