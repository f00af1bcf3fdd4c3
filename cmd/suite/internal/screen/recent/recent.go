// Package recent is the dialog that lists the games that are kept, to resume, review or remove.
package recent

import (
	"context"
	"slices"

	"parlour/cmd/suite/internal/background"
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/filepicker"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	dialogWidth   = 800
	miniatureSide = 240
	detailLines   = 3
	// roomyWidth is the least that has room for the miniature beside the list.
	roomyWidth = 680
)

// browser lists the games, and describes the selected one.
type browser struct {
	*widget.Box
	ui       *ui.Context
	onRemove func()
	entries  []store.Entry
	looking  background.Job // replays the selected game

	list                   *widget.List
	room                   *ui.FittedList
	board                  *ui.Miniature
	listAndBoard           *widget.Box
	details                *widget.Label
	resume, review, remove *widget.Button
}

// Show opens the dialog. It calls onRemove after a game is removed.
func Show(c *ui.Context, onRemove func()) {
	profile := c.Sitting.Profile()
	c.Work(func() func() {
		entries := profile.Recent()
		return func() { show(c, entries, onRemove) }
	})
}

func show(c *ui.Context, entries []store.Entry, onRemove func()) {
	b := &browser{ui: c, onRemove: onRemove, board: &ui.Miniature{Side: miniatureSide}, details: widget.NewNote("")}
	b.list = widget.NewList(0, func(i int) widget.Row { return rowOf(c, b.entries[i]) })
	b.list.OnSelect = func(int) { b.describe() }
	b.list.OnActivate = func(int) { b.resumeSelected() }
	b.room = widget.Growing(ui.NewFittedList(b.list, detailLines*b.details.Font.Height()+widget.Gap))
	b.listAndBoard = widget.NewRow(b.room, b.board)
	b.listAndBoard.Gap = 2 * widget.Gap
	b.Box = widget.NewColumn(b.listAndBoard, b.details)

	b.resume = c.PrimaryButton("play.resume", b.resumeSelected)
	b.review = c.Button("review.title", b.reviewSelected)
	b.remove = c.Button("recent.remove", b.askToRemove)
	fromFile := c.Button("recent.openFile", nil)
	fromFile.Hidden = c.IsYoung()
	b.setEntries(entries)
	dialog := c.Open(c.Text("launcher.recent"), b, b.resume, b.review, b.remove, fromFile)
	dialog.Width = dialogWidth
	fromFile.OnClick = ui.AfterClosing(dialog, func() { filepicker.OpenAny(c) })
}

// dropSelected takes a game that is gone off the list.
func (b *browser) dropSelected() {
	at := b.list.Selected()
	b.setEntries(slices.Delete(b.entries, at, at+1))
}

func (b *browser) setEntries(entries []store.Entry) {
	b.entries = entries
	b.list.Count = len(b.entries)
	none := len(b.entries) == 0
	for _, part := range []widget.Element{b.listAndBoard, b.resume, b.review, b.remove} {
		part.Base().Hidden = none
	}
	if none {
		b.details.Text = b.ui.Text("recent.none")
	} else {
		b.describe()
	}
}

func (b *browser) selected() store.Entry { return b.entries[b.list.Selected()] }

// Measure gives up the miniature in a small window, and keeps one height whatever is selected.
func (b *browser) Measure(width float64) paint.Point {
	if len(b.entries) == 0 {
		return b.Box.Measure(width)
	}
	height := b.room.Measure(width).Y
	b.board.Hidden = width < roomyWidth || height < miniatureSide
	return paint.Pt(width, max(height+b.room.Beside, b.Box.Measure(width).Y))
}

func (b *browser) describe() {
	entry := b.selected()
	g := gameOf(entry)
	b.details.Text = detailsOf(b.ui.Words(), entry)
	b.resume.Text = b.ui.Text("picker.open")
	if entry.Result == game.Playing {
		b.resume.Text = b.ui.Text("play.resume")
	}
	b.review.Disabled = !sitting.HasReview(&g.Definition)
	b.review.Tip = ""
	if !b.review.Disabled && sitting.ReviewIsHelp(&g.Definition, entry.Result) {
		b.review.Tip = b.ui.Text("recent.reviewHelps")
	}
	b.showBoard(entry)
}

// showBoard shows a game's position. A faint sample stands in for one that is paused, or that may cause a panic.
func (b *browser) showBoard(entry store.Entry) {
	b.board.Veiled = isPaused(entry) || b.ui.Sitting.IsSuspect(entry.Settings.Game)
	b.looking.Drop()
	b.board.Show(b.ui, catalog.Sample(gameOf(entry)))
	if b.board.Veiled {
		return
	}
	profile := b.ui.Sitting.Profile()
	b.board.Veiled = true // until the game has been replayed
	b.looking.Hurry(b.ui.Root, b.ui.Patience, func(context.Context) func() {
		play := profile.Look(entry)
		return func() {
			if play != nil {
				b.board.Veiled = false
				b.board.Show(b.ui, play)
			}
		}
	})
}

func (b *browser) resumeSelected() {
	b.ui.OpenGame(b.ui.Sitting.OpenKept(b.selected()), func(error) { b.dropSelected() })
}

func (b *browser) reviewSelected() {
	entry := b.selected()
	b.ui.Work(func() func() {
		play := b.ui.Sitting.ReadForReview(entry)
		if play == nil {
			return b.dropSelected
		}
		return func() { b.ui.Navigator.ShowReview(play, b.ui.Navigator.ShowLauncher) }
	})
}

func (b *browser) askToRemove() {
	entry := b.selected()
	question := game.Say("recent.removeSure").With("Game", b.ui.Words().GameName(entry.Settings.Game))
	b.ui.Confirm("recent.remove", question, func() {
		b.ui.Sitting.Profile().Remove(entry)
		b.dropSelected()
		if len(b.entries) == 0 {
			b.ui.Navigator.ShowLauncher()
		} else {
			b.onRemove()
		}
	})
}

// HandleKey removes the selected game on Delete.
func (b *browser) HandleKey(e widget.KeyEvent) bool {
	removes := e.Is(widget.KeyDelete) && !e.Repeat && len(b.entries) > 0
	if removes {
		b.askToRemove()
	}
	return removes
}
