package editor

import (
	"image"
	"path/filepath"
	"strconv"
	"strings"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/library"
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
	"parlour/levels"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	startersWidth  = 600
	starterRows    = 6
	largestPreview = 200
)

// starter is a level that the editor can start from. Only the player's own have a path.
type starter struct {
	library.LevelFile
	title string
	// reveal is set if the level is that of a waiting game, which hides it. It marks that game as helped.
	reveal func()
}

func newStarter(title string, level levels.Level) starter {
	return starter{LevelFile: library.LevelFile{Level: level}, title: title}
}

// starters lists an empty level, a generated one, the player's own and the built-in ones. It may be slow.
func (s *Screen) starters(size int) []starter {
	shelf := s.shelf()
	all := []starter{
		newStarter(s.ui.Text("editor.empty"), myLevel(shelf, s.game.Drafting.Blank)),
		newStarter(s.ui.Text("editor.random"), myLevel(shelf, s.generatedBoard(size))),
	}
	for _, file := range shelf.Files {
		all = append(all, starter{LevelFile: file, title: file.Level.Name})
	}
	for _, level := range levels.BuiltIn(s.kind()) {
		title := s.ui.Words().ChoiceName(s.game.ID, game.LevelKey, level.Name)
		name := shelf.FreeName(game.Say("editor.copyOf").With("Name", title))
		all = append(all, newStarter(title, levels.Level{Name: name, Rows: level.Rows}))
	}
	hidden, reveal := s.ui.Sitting.HiddenBoard(s.game.ID)
	for i, choice := range all {
		if hidden != "" && choice.Level.Board() == hidden {
			all[i].reveal = reveal
		}
	}
	return all
}

// generatedBoard deals a level as near to a size as the game allows.
func (s *Screen) generatedBoard(size int) string {
	sizes, _ := s.game.Option(game.SizeKey)
	size = max(sizes.Min, min(size, sizes.Max))
	code := game.Code{Game: s.game.ID}.With(game.SizeKey, strconv.Itoa(size))
	return catalog.MustBegin(code).Code.Values[game.BoardKey]
}

func (s *Screen) rowOf(choice starter) widget.Row {
	if choice.Unreadable != nil {
		return widget.Row{Text: filepath.Base(choice.Path), Detail: s.ui.Text("editor.unreadable"), Tone: widget.Danger}
	}
	return widget.Row{Text: choice.title, Detail: library.SizeOf(choice.Level.Board())}
}

func (s *Screen) chooseStarter() {
	size := max(s.draft.Size().X, s.draft.Size().Y)
	s.ui.Work(func() func() {
		all := s.starters(size)
		return func() { s.offerStarters(all) }
	})
}

// whyNoPicture says why a starter's picture is not shown, if it is not.
func (c starter) whyNoPicture() error {
	if c.reveal != nil {
		return game.Say("levels.beingPlayed")
	}
	return c.Unreadable
}

// offerStarters shows each starter with its picture, or with why it has none.
func (s *Screen) offerStarters(all []starter) {
	list := widget.NewList(len(all), func(i int) widget.Row { return s.rowOf(all[i]) })
	list.Rows = starterRows
	list.Grow = 3
	preview := &levelPreview{}
	preview.Grow = 2
	complaint := ui.NewComplaint()
	complaint.Grow = 2
	open := s.ui.PrimaryButton("editor.open", func() { list.OnActivate(list.Selected()) })

	list.OnSelect = func(i int) {
		s.ui.Complain(complaint, all[i].whyNoPicture())
		open.Disabled = all[i].Unreadable != nil
		preview.Hidden = all[i].whyNoPicture() != nil
		if !preview.Hidden {
			preview.size = sizeOf(all[i].Level)
			preview.draw = s.game.Drafting.Light(all[i].Level.Board())
		}
	}
	list.OnSelect(0)

	title := strings.TrimSuffix(s.ui.Text("editor.startFrom"), "…")
	dialog := s.ui.Ask(title, widget.NewRow(list, preview, complaint), open)
	dialog.Width = startersWidth
	list.OnActivate = func(i int) {
		if all[i].Unreadable == nil {
			dialog.Close()
			s.startFrom(all[i])
		}
	}
}

// startFrom replaces the draft. Unsaved work is set aside as a file, since undo does not outlast the visit.
func (s *Screen) startFrom(chosen starter) {
	work := s.draft.Level()
	if !s.isSaved() && !Same(work, s.starter) && work.Board() != s.game.Drafting.Blank {
		s.attempt(s.shelf().SetAside(work))
		s.ui.Notify(game.Say("editor.replaced"))
	}
	if chosen.reveal != nil {
		chosen.reveal()
	}
	s.starter = chosen.Level
	s.file = chosen.Path
	if s.file != "" {
		s.saved = chosen.Level
	}
	s.draft.Replace(chosen.Level)
	s.board.ShowAll()
	s.board.Focus()
}

// levelPreview is a small picture of a whole level.
type levelPreview struct {
	widget.Widget
	size image.Point // in squares
	draw func(paint.Canvas)
}

func (*levelPreview) Measure(width float64) paint.Point {
	return paint.Pt(width, min(width, largestPreview))
}

func (p *levelPreview) Draw(c paint.Canvas) {
	columns := float64(p.size.X)
	rows := float64(p.size.Y)
	area := p.Bounds().Fit(columns, rows)
	p.draw(c.Clip(area).Fit(area, columns, rows))
}
