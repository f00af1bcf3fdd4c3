package app

import (
	"path/filepath"
	"strconv"
	"strings"

	"parlour/cmd/suite/internal/editor"
	"parlour/game"
	"parlour/levels"
	"parlour/widget"
	"parlour/widget/paint"
)

// starter is a level that the editor can start from. Only the player's own have a path.
type starter struct {
	levelFile
	row widget.Row
}

// starters lists an empty level, a generated one, the player's own and the built-in ones.
func (s *editorScreen) starters() []starter {
	a, own := s.app, s.shelf()
	var all []starter
	add := func(title string, file levelFile) {
		row := widget.Row{Text: title, Detail: sizeOf(file.level.Board())}
		if file.unreadable != nil {
			row = widget.Row{Text: filepath.Base(file.path), Detail: a.text("editor.unreadable"), Tone: widget.Danger}
		}
		all = append(all, starter{file, row})
	}
	add(a.text("editor.empty"), levelFile{level: s.unnamed(own, s.game.Drafting.Blank)})
	size, _ := s.game.Option("size")
	code := game.Code{Game: s.game.ID}.With(size.Key, strconv.Itoa(max(size.Min, min(s.draft.Size(), size.Max))))
	add(a.text("editor.random"), levelFile{level: s.unnamed(own, mustBegin(code).Code.Values[boardKey])})
	for _, file := range own.files {
		add(file.level.Name, file)
	}
	for _, level := range levels.BuiltIn(s.kind()) {
		title := a.choiceName(s.game.ID, levelKey, level.Name)
		add(title, levelFile{level: levels.Level{Name: own.freeName(game.Say("editor.copyOf").With("Name", title)), Rows: level.Rows}})
	}
	return all
}

// chooseStart offers the starters, each with its picture.
func (s *editorScreen) chooseStart() {
	all := s.starters()
	list := widget.NewList(len(all), func(i int) widget.Row { return all[i].row })
	preview, complaint := &levelPreview{}, newComplaint()
	open := widget.NewButton(s.app.text("editor.open"), func() { list.OnActivate(list.Selected()) })
	list.OnSelect = func(i int) {
		chosen := all[i]
		s.app.complainIn(complaint, chosen.unreadable)
		if open.Disabled, preview.Hidden = chosen.unreadable != nil, chosen.unreadable != nil; chosen.unreadable == nil {
			preview.size, preview.draw = float64(len(chosen.level.Rows)), s.game.Drafting.Light(chosen.level.Board())
		}
	}
	list.OnSelect(0)
	list.Rows, list.Grow, preview.Grow, complaint.Grow, open.Style = 6, 3, 2, 2, widget.Primary
	dialog := s.app.ask(strings.TrimSuffix(s.app.text("editor.startFrom"), "…"), widget.NewRow(list, preview, complaint), open)
	dialog.Width = 600
	list.OnActivate = func(i int) {
		if all[i].unreadable == nil {
			dialog.Close()
			s.startFrom(all[i])
		}
	}
}

func (s *editorScreen) startFrom(chosen starter) {
	if work := s.draft.Level(); !s.isSaved() && !editor.Same(work, s.start) && work.Board() != s.game.Drafting.Blank {
		s.setAside(work)
		s.app.Notify(game.Say("editor.replaced"))
	}
	s.start = chosen.level
	if s.file = chosen.path; s.file != "" {
		s.saved = chosen.level
	}
	s.draft.Replace(chosen.level)
	s.board.ShowAll()
	s.board.Focus()
}

// setAside keeps unsaved work as a file, since undo does not outlast the visit.
func (s *editorScreen) setAside(work levels.Level) {
	data, err := levels.Format(s.kind(), work)
	if err != nil { // a draft's name need not be fit for a file
		data = []byte(strings.Join(work.Rows, "\n"))
	}
	s.attempt(s.app.store.Levels(s.game.ID).SetAside(work.Name, data))
}

// levelPreview is a small picture of a whole level.
type levelPreview struct {
	widget.Widget
	size float64
	draw func(paint.Canvas)
}

func (*levelPreview) Measure(width float64) paint.Point { return paint.Pt(width, min(width, 200)) }

func (p *levelPreview) Draw(c paint.Canvas) {
	area := p.Bounds().Fit(1, 1)
	p.draw(c.Clip(area).Fit(area, p.size, p.size))
}
