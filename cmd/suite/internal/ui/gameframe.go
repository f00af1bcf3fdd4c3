package ui

import (
	"strings"

	"parlour/cmd/suite/internal/ui/icon"
	"parlour/widget"
	"parlour/widget/paint"
)

// The heights of the footer under a board. It goes by the window alone, so that the board never changes its size.
const (
	usualFooter  = 74
	narrowFooter = 92 // the same words take more lines
	lowFooter    = 52

	narrowFooterBelow = 700 // of the footer's width
	lowFooterBelow    = 440 // of the height under the top bar
)

const (
	topBarHeight = 52
	sideWidth    = 288
	// leastBoard is the width that the board keeps before the side panel folds away.
	leastBoard = 380
)

// FrameParts is what a screen puts in a GameFrame.
type FrameParts struct {
	// Title stands in the top bar.
	Title string
	// Back and Help are what those two buttons, and their keys, do.
	Back, Help func()
	// Menu, if set, is one more button for the top bar.
	Menu *widget.Button
	// Board is as large as fits, with Footer under it and Side in the panel beside it.
	Board, Footer, Side widget.Element
}

// GameFrame is the screen that playing, reviewing and editing share: a top bar,
// the board with a footer under it, and a side panel that folds away in a narrow window.
type GameFrame struct {
	BaseScreen
	// Unfolded shows the side panel even in a narrow window.
	Unfolded bool

	parts   FrameParts
	topBar  *widget.Box
	title   *widget.Label
	summary *figureLine // takes the title's place, and stands for the folded panel
	side    *widget.Panel
	unfold  *widget.Button
}

// NewGameFrame returns a frame round its parts.
func (c *Context) NewGameFrame(parts FrameParts) *GameFrame {
	f := &GameFrame{parts: parts}
	f.side = widget.NewPanel(parts.Side)
	f.side.Padding = 1.5 * widget.Gap
	f.title = widget.Growing(widget.NewHeading(parts.Title, widget.HeadingText))
	f.title.MaxLines = 2
	f.summary = widget.Growing(&figureLine{Label: *widget.NewNote("")})
	f.summary.Tone = widget.Normal
	f.unfold = c.IconButton(icon.Panel, "play.panel", func() { f.Unfolded = !f.Unfolded })

	f.topBar = widget.NewRow(c.IconButton(icon.Back, "play.back", parts.Back), f.title, f.summary)
	if parts.Menu != nil {
		f.topBar.Add(parts.Menu)
	}
	f.topBar.Add(c.CommonButtons(parts.Help)...)
	f.topBar.Add(f.unfold)
	f.topBar.Gap = widget.Gap / 2
	f.Add(parts.Board, parts.Footer, f.side, f.topBar) // in Tab order
	return f
}

// SetHeading changes the title in the top bar.
func (f *GameFrame) SetHeading(title string) { f.title.Text = title }

// SetSummary gives the figures that the top bar shows while the panel is folded away.
func (f *GameFrame) SetSummary(figures []string) { f.summary.figures = figures }

// Unfold shows the side panel at once, so that a control in it can take the focus.
func (f *GameFrame) Unfold() {
	f.Unfolded = true
	f.side.Hidden = false
}

// Layout places the parts, and folds the panel away if it would leave the board too small.
func (f *GameFrame) Layout() {
	top, body := f.Bounds().InsetXY(2*widget.Gap, 0).CutTop(topBarHeight)
	_, body = body.CutBottom(widget.Gap)
	f.topBar.Place(top.InsetXY(-widget.Gap/2, 0))

	side, besidePanel := body.CutRight(sideWidth)
	_, besidePanel = besidePanel.CutRight(2 * widget.Gap)
	_, side = side.CutBottom(widget.Gap)
	folds := besidePanel.W < min(leastBoard, 1.2*(besidePanel.H-usualFooter))
	f.showFolded(folds)
	if !folds {
		body = besidePanel
	}

	footer, board := body.CutBottom(footerHeight(body))
	_, board = board.CutBottom(widget.Gap)
	if folds && f.Unfolded { // the panel must not cover the board, since its buttons act on it
		board.W = besidePanel.W
		side.H = board.H
	}
	f.side.Place(side)
	f.parts.Board.Base().Place(board)
	f.parts.Footer.Base().Place(footer)
}

func footerHeight(body paint.Rect) float64 {
	narrow := body.W < narrowFooterBelow
	low := body.H < lowFooterBelow
	switch {
	case narrow && !low:
		return narrowFooter
	case low && !narrow:
		return lowFooter
	}
	return usualFooter
}

func (f *GameFrame) showFolded(folds bool) {
	f.unfold.Hidden = !folds
	f.side.Hidden = folds && !f.Unfolded
	f.title.Hidden = folds && len(f.summary.figures) > 0
	f.summary.Hidden = !f.title.Hidden
}

// HandleKey takes Alt+Left, F1 and F10.
func (f *GameFrame) HandleKey(e widget.KeyEvent) bool {
	switch {
	case e.Back():
		f.parts.Back()
	case e.Is(widget.KeyF1):
		f.parts.Help()
	case e.Is(widget.KeyF10) && f.parts.Menu != nil && !f.parts.Menu.Hidden:
		f.parts.Menu.OnClick()
	default:
		return false
	}
	return true
}

// figureLines is how many lines the top bar has for figures.
const figureLines = 2

// figureLine shows as many of a game's figures as fit.
type figureLine struct {
	widget.Label
	figures []string
}

func (f *figureLine) Measure(width float64) paint.Point {
	return paint.Pt(width, figureLines*f.Font.Height())
}

func (f *figureLine) Layout() {
	for count := len(f.figures); count > 0; count-- {
		f.Text = strings.Join(f.figures[:count], "\u00a0· ")
		if len(f.Font.Wrap(f.Text, f.Bounds().W)) <= figureLines {
			return
		}
	}
}
