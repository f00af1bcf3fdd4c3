// Package editor is the screen on which levels are made: a draft with its history,
// the board and the palette that paint it, and the judge that says whether it can be won.
package editor

import (
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/library"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
	"parlour/game/scene"
	"parlour/levels"
	"parlour/widget"
	"parlour/widget/paint"
)

// Screen edits one game's levels.
type Screen struct {
	*ui.GameFrame
	ui    *ui.Context
	game  *scene.Game
	draft *Draft
	board *Board
	judge *Judge

	file    string       // the player's own level file that the draft came from or went to
	saved   levels.Level // what that file holds
	starter levels.Level // what the player last started from

	undo, redo, zoomOut, zoomIn *widget.Button
	saveButton, showFault       *widget.Button
	name                        *widget.TextField
	size                        *sizeFields
	complaint, verdict, usage   *widget.Label
}

// New returns the editor of a game that has Drafting, with the work that was last left in it.
func New(c *ui.Context, id game.ID) *Screen {
	s := &Screen{ui: c, game: catalog.MustFind(id)}
	s.draft = NewDraft(s.game.Drafting, s.lastDraft())
	s.draft.OnChange = func() {
		s.keepDraft()
		s.showDraft()
	}
	s.judge = NewJudge(c.Root, &s.game.Definition, s.draft)
	s.board = NewBoard(s.draft)
	s.board.OnLayout = s.showZoomLimits
	s.BuildControls()
	return s
}

// BuildControls makes the controls afresh, in the present language, round the same draft and its history.
func (s *Screen) BuildControls() {
	c := s.ui
	s.GameFrame = c.NewGameFrame(ui.FrameParts{
		Title:  c.Text("levels.editor"),
		Back:   func() { c.OpenGame(c.Sitting.Choose(s.game.ID), c.CannotStart) },
		Help:   func() { c.Navigator.ShowHelp(ui.HelpTopic{Game: s.game, Editing: true}) },
		Board:  s.board,
		Footer: s.newFooter(),
		Side:   s.newSidePanel(),
	})
}

func (s *Screen) newSidePanel() widget.Element {
	c := s.ui
	s.undo = c.ToolButton(icon.Undo, "play.undo", s.draft.Undo)
	s.redo = c.ToolButton(icon.Redo, "play.redo", s.draft.Redo)
	s.zoomOut = c.ToolButton(icon.ZoomOut, "editor.zoomOut", s.board.ZoomOut)
	s.zoomIn = c.ToolButton(icon.ZoomIn, "editor.zoomIn", s.board.ZoomIn)
	s.size = newSizeFields(s.draft)

	s.name = widget.NewTextField("")
	s.name.MaxLength = levels.LongestName
	s.name.OnChange = s.draft.Rename
	s.name.OnSubmit = func(string) { s.board.Focus() }
	s.complaint = ui.NewComplaint()

	try := widget.Growing(c.PrimaryButton("editor.try", s.try))
	try.Icon = icon.Resume
	s.saveButton = widget.Growing(c.Button("editor.save", s.save))
	s.usage = widget.NewNote("")

	return widget.NewScroll(widget.NewColumn(
		NewPalette(s.board, c.Say),
		widget.NewRow(s.undo, s.redo, s.zoomOut, s.zoomIn),
		s.newSizeRow(),
		s.besideLabel("editor.name", s.name),
		s.complaint,
		widget.NewRow(try, s.saveButton),
		c.Button("editor.startFrom", s.chooseStarter),
		&ui.Rule{},
		s.usage,
	))
}

func (s *Screen) newSizeRow() widget.Element {
	if !s.game.Drafting.Oblong {
		return s.besideLabel("label.size", s.size.width)
	}
	return widget.NewRow(s.underLabel("editor.width", s.size.width), s.underLabel("editor.height", s.size.height))
}

func (s *Screen) underLabel(label game.MessageID, control widget.Element) widget.Element {
	column := widget.NewColumn(s.ui.Note(label), control)
	column.Gap = widget.Gap / 4
	return widget.Growing(column)
}

func (s *Screen) besideLabel(label game.MessageID, control widget.Element) widget.Element {
	const controlShare = 3.5
	control.Base().Grow = controlShare
	return widget.NewRow(widget.Growing(s.ui.Note(label)), control)
}

func (s *Screen) newFooter() widget.Element {
	s.verdict = widget.Growing(widget.NewLabel(""))
	s.verdict.Align = paint.Center
	s.showFault = s.ui.IconButton(icon.Target, "editor.showFault", s.goToFault)
	return widget.NewRow(s.verdict, s.showFault)
}

// Title names the editor and its game.
func (s *Screen) Title() string {
	return s.ui.WindowTitle(s.ui.Text("levels.editor") + " – " + s.ui.Words().GameName(s.game.ID))
}

// Enter sets the judge to work.
func (s *Screen) Enter() {
	s.judge.ThinkingTime = s.ui.Sitting.ThinkingTime
	s.showDraft()
	s.board.Focus()
}

// Leave stops the judge.
func (s *Screen) Leave() { s.judge.Stop() }

// Busy reports whether the judge is searching.
func (s *Screen) Busy() bool { return s.judge.Busy() }

// Rebuild shows this editor again.
func (s *Screen) Rebuild() { s.ui.Navigator.ReturnToEditor() }

// Reload opens the draft again.
func (s *Screen) Reload() { s.ui.Navigator.ShowEditor(s.game.ID) }

// showDraft brings the fields up to date with the draft, and has it judged.
func (s *Screen) showDraft() {
	level := s.draft.Level()
	if s.name.Text() != level.Name {
		s.name.SetText(level.Name)
	}
	s.size.show(s.draft.Size())
	s.name.Invalid = false
	s.complaint.Hidden = true
	s.judge.Update()
}

// Refresh shows the verdict, the brush's use, and what the buttons can do.
func (s *Screen) Refresh() {
	verdict := s.judge.Verdict
	s.verdict.Text = s.ui.Sentence(verdict.Text)
	s.verdict.Tone = verdict.Tone
	s.board.Fault = verdict.Fault
	s.showFault.Hidden = verdict.Fault == nil
	s.usage.Text = s.ui.Say(s.board.Usage())

	s.undo.Disabled = !s.draft.CanUndo()
	s.redo.Disabled = !s.draft.CanRedo()
	s.saveButton.Text = s.ui.Text("editor.save")
	if s.isSaved() {
		s.saveButton.Text = s.ui.Text("editor.saved")
	}
	if s.ui.Root.FocusedElement() == nil {
		s.board.Focus()
	}
}

func (s *Screen) showZoomLimits() {
	s.zoomOut.Disabled = !s.board.CanZoomOut()
	s.zoomIn.Disabled = !s.board.CanZoomIn()
}

func (s *Screen) goToFault() {
	if s.judge.Verdict.Fault != nil {
		s.board.GoTo(*s.judge.Verdict.Fault)
		s.board.Focus()
	}
}

// try plays the draft.
func (s *Screen) try() {
	level, fit := s.finished()
	if !fit {
		return
	}
	code := library.BoardCode(s.game.ID, level.Board()).With(game.LevelKey, level.Name)
	s.ui.OpenGame(s.ui.Sitting.Try(code), func(err error) { s.attempt(err) })
}

// attempt shows why something could not be done, and reports whether it could.
func (s *Screen) attempt(err error) bool {
	if err != nil {
		s.ui.Notify(game.Explain(err))
		s.ui.Sound(scene.RefusalCue)
	}
	return err == nil
}

// HandleKey takes the editor's shortcuts.
func (s *Screen) HandleKey(e widget.KeyEvent) bool {
	switch {
	case e.Shortcut('z'):
		s.draft.Undo()
	case ui.IsRedo(e):
		s.draft.Redo()
	case e.Repeat:
		return false
	case e.Shortcut('s'):
		s.save()
	case e.Shortcut('o'):
		s.chooseStarter()
	case e.Is(widget.KeyF2):
		s.try()
	case e.Is(widget.KeyF3):
		s.goToFault()
	default:
		return s.GameFrame.HandleKey(e)
	}
	return true
}
