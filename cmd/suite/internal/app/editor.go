package app

import (
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/editor"
	"parlour/game"
	"parlour/game/scene"
	"parlour/levels"
	"parlour/widget"
	"parlour/widget/paint"
)

var (
	zoomInIcon  = widget.NewIcon(lens + " M10.5 7.5 V13.5")
	zoomOutIcon = widget.NewIcon(lens)
	targetIcon  = widget.NewIcon("M12 5.5 C20.6 5.5 20.6 18.5 12 18.5 C3.4 18.5 3.4 5.5 12 5.5 M12 2 V8 M12 16 V22 M2 12 H8 M16 12 H22")
)

const lens = "M10.5 3.5 C19.8 3.5 19.8 17.5 10.5 17.5 C1.2 17.5 1.2 3.5 10.5 3.5 M15.6 15.6 L20.5 20.5 M7.5 10.5 H13.5"

// editorScreen is where levels are made.
type editorScreen struct {
	*gameLayout
	app   *App
	game  *scene.Game
	draft *editor.Draft
	board *editor.Board
	judge *editor.Judge
	// file is the player's own level file that the draft came from or went to, and saved is what it holds.
	file  string
	saved levels.Level
	start levels.Level // what the player last started from
	speed string       // of the last trial

	undo, redo, zoomOut, zoomIn *widget.Button
	saveButton, showFault       *widget.Button
	name                        *widget.TextField
	size                        *widget.Spinner
	complaint, verdict, usage   *widget.Label
}

// OpenEditor shows the level editor of a game that has one, with the work that was last left in it.
func (a *App) OpenEditor(id game.ID) {
	g, err := catalog.Find(id)
	if err != nil || g.Drafting == nil {
		return
	}
	s := &editorScreen{app: a, game: g}
	s.draft = editor.NewDraft(g.Drafting, s.lastDraft())
	s.board, s.judge = editor.NewBoard(s.draft), editor.NewJudge(a.Root, &g.Definition, s.draft)
	s.draft.OnChange = func() {
		s.keepDraft()
		s.update()
	}
	s.reopen()
}

// reopen builds the controls afresh round the same draft, with its history.
func (s *editorScreen) reopen() {
	a := s.app
	s.gameLayout = newGameLayout(a, s.game, func() { a.choose(s.game.ID) }, s.board, s.newFooter(), widget.NewScroll(s.newPanel()))
	s.title.Text = a.text("levels.editor")
	a.show(s, s.title.Text+" – "+a.gameName(s.game.ID)+" – "+a.text("app.name"))
}

func (s *editorScreen) newPanel() widget.Element {
	a := s.app
	button := func(text game.MessageID, onClick func()) *widget.Button {
		return widget.Growing(widget.NewButton(a.text(text), onClick))
	}
	beside := func(label game.MessageID, control widget.Element) widget.Element {
		note := widget.Growing(widget.NewNote(a.text(label)))
		control.Base().Grow = 3.5
		return widget.NewRow(note, control)
	}
	s.undo, s.redo = a.toolButton(undoIcon, "play.undo", s.draft.Undo), a.toolButton(redoIcon, "play.redo", s.draft.Redo)
	s.zoomOut, s.zoomIn = a.toolButton(zoomOutIcon, "editor.zoomOut", s.board.ZoomOut), a.toolButton(zoomInIcon, "editor.zoomIn", s.board.ZoomIn)
	s.size = widget.NewSpinner(levels.MinSize, levels.MaxSize, s.draft.Size(), s.draft.Resize)
	s.name, s.complaint = widget.NewTextField(""), newComplaint()
	s.name.MaxLength, s.name.OnChange, s.name.OnSubmit = levels.LongestName, s.draft.Rename, func(string) { s.board.Focus() }
	s.saveButton, s.usage = button("editor.save", s.save), widget.NewNote("")
	try := button("editor.try", s.try)
	try.Style, try.Icon = widget.Primary, resumeIcon
	return widget.NewColumn(
		editor.NewPalette(s.board, a.words.Say),
		widget.NewRow(s.undo, s.redo, s.zoomOut, s.zoomIn),
		beside("label.size", s.size), beside("editor.name", s.name), s.complaint,
		widget.NewRow(try, s.saveButton),
		widget.NewButton(a.text("editor.startFrom"), s.chooseStart),
		&rule{}, s.usage,
	)
}

// steadyFooter keeps its height whatever it says, or the board would move under the brush.
type steadyFooter struct{ *widget.Box }

func (steadyFooter) Measure(width float64) paint.Point { return paint.Pt(width, footerHeight) }

func (s *editorScreen) newFooter() widget.Element {
	s.verdict = widget.Growing(widget.NewLabel(""))
	s.verdict.Align = paint.Center
	s.showFault = widget.NewIconButton(targetIcon, s.app.text("editor.showFault"), s.goToFault)
	return steadyFooter{widget.NewRow(s.verdict, s.showFault)}
}

func (s *editorScreen) enter() {
	s.judge.ThinkingTime = s.app.ThinkingTime
	s.update()
	s.board.Focus()
}

func (s *editorScreen) leave() { s.judge.Stop() }

func (s *editorScreen) busy() bool { return s.judge.Busy() }

// update brings the controls up to date with the draft.
func (s *editorScreen) update() {
	level := s.draft.Level()
	if s.name.Text() != level.Name {
		s.name.SetText(level.Name)
	}
	if s.size.Value() != s.draft.Size() {
		s.size.SetValue(s.draft.Size())
	}
	s.name.Invalid, s.complaint.Hidden = false, true
	s.judge.Update()
}

// Layout also refreshes what changes without the draft: the verdict, and what the buttons can do.
func (s *editorScreen) Layout() {
	s.gameLayout.Layout()
	s.board.Layout()
	verdict := s.judge.Verdict
	s.verdict.Text, s.verdict.Tone = s.app.words.Sentence(verdict.Text), verdict.Tone
	s.usage.Text = s.app.words.Say(s.board.Usage())
	s.board.Fault, s.showFault.Hidden = verdict.Fault, verdict.Fault == nil
	s.undo.Disabled, s.redo.Disabled = !s.draft.CanUndo(), !s.draft.CanRedo()
	s.zoomOut.Disabled, s.zoomIn.Disabled = !s.board.CanZoomOut(), !s.board.CanZoomIn()
	if s.saveButton.Text = s.app.text("editor.save"); s.isSaved() {
		s.saveButton.Text = s.app.text("editor.saved")
	}
	if s.Root().FocusedElement() == nil {
		s.board.Focus()
	}
}

func (s *editorScreen) goToFault() {
	if fault := s.judge.Verdict.Fault; fault != nil {
		s.board.GoTo(*fault)
		s.board.Focus()
	}
}

// attempt shows why something could not be done, and reports whether it could.
func (s *editorScreen) attempt(err error) bool {
	if err != nil {
		s.app.Notify(game.Explain(err))
		s.app.sound(scene.RefusalCue)
	}
	return err == nil
}

func (s *editorScreen) HandleKey(e widget.KeyEvent) bool {
	switch {
	case e.Shortcut('z'):
		s.draft.Undo()
	case isRedo(e):
		s.draft.Redo()
	case e.Repeat:
		return false
	case e.Shortcut('s'):
		s.save()
	case e.Shortcut('o'):
		s.chooseStart()
	case e.Is(widget.KeyF2):
		s.try()
	case e.Is(widget.KeyF3):
		s.goToFault()
	default:
		return s.gameLayout.HandleKey(e)
	}
	return true
}
