// Package workshop is the screen on which programs are written: the editor on the left, and on the right the run,
// with its controls, its world, what there is to say of it, and its variables and output.
//
// Data flows one way. The controls command a workbench.Playback, whose view each part is handed before a layout.
package workshop

import (
	"time"

	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/cmd/suite/internal/workbench"
	"parlour/game/scene"
	"parlour/game/workshop"
	"parlour/widget"
)

// keepDelay gathers quick keys into one write, and is short enough that a crash loses next to nothing.
const keepDelay = 300 * time.Millisecond

// Screen shows one task, and the player's program for it.
type Screen struct {
	ui.BaseScreen
	ui       *ui.Context
	task     *workshop.Task
	lesson   *ui.LessonProgram // or nil, outside a lesson
	draft    draft
	playback *workbench.Playback

	topBar     *widget.Box
	stars      *ui.Stars
	tasks      *widget.Button
	menuButton *widget.Button
	statement  *widget.Scroll
	editor     *widget.TextArea
	commands   *commandBar
	transport  *transport
	runSide    *widget.Scroll // holds the three below
	stage      *stage
	status     *status
	inspector  *inspector

	keepTimer *widget.Timer // runs while there is an edit to keep
}

// New returns the screen for a task.
func New(c *ui.Context, task *workshop.Task) *Screen {
	return newScreen(c, task, workbench.OpenDraft(c.Sitting.Profile(), task), nil)
}

func newScreen(c *ui.Context, task *workshop.Task, kept draft, inLesson *ui.LessonProgram) *Screen {
	s := &Screen{ui: c, task: task, draft: kept, lesson: inLesson}
	s.playback = workbench.NewPlayback(ui.Loop{Root: c.Root}, task)
	s.playback.OnVerdict = s.draft.Earn

	s.topBar = s.newTopBar()
	s.statement = widget.NewScroll(widget.NewLabel(c.Say(task.Statement)))
	s.editor = s.newEditor()
	s.commands = newCommandBar(c, task, s.editor)
	s.transport = newTransport(c, s)
	s.stage = newStage(c, task, s.playback.SetTrial)
	s.status = newStatus(c, task, s)
	s.inspector = newInspector(c)
	s.runSide = widget.NewScroll(widget.NewColumn(s.stage, s.status, widget.Growing(s.inspector)))
	s.Add(s.statement, s.editor, s.transport, s.runSide, s.commands, s.topBar) // in Tab order
	return s
}

func (s *Screen) newTopBar() *widget.Box {
	c := s.ui
	title := widget.Growing(widget.NewHeading(s.heading(), widget.HeadingText))
	title.MaxLines = 2
	if s.lesson != nil { // the heading is twice as long
		title.Font.Size = widget.BodyText
	}
	s.stars = &ui.Stars{Side: 22}
	s.stars.Hidden = s.task.Check == nil
	s.tasks = c.IconButton(icon.List, "workshop.tasksTip", s.chooseTask)
	s.tasks.Style = widget.Plain
	s.menuButton = c.IconButton(icon.Menu, "menu.title", s.showMenu)

	bar := widget.NewRow(c.IconButton(icon.Back, "play.back", s.goBack), title, s.stars, s.tasks, s.menuButton)
	bar.Add(c.CommonButtons(s.showHelp)...)
	bar.Gap = widget.Gap / 2
	return bar
}

func (s *Screen) newEditor() *widget.TextArea {
	editor := widget.NewTextArea()
	editor.LineNumbers = true
	editor.BlockOpener = ":"
	editor.MaxBytes = workbench.Kit().MostBytes
	editor.Highlight = workbench.Kit().Highlight
	editor.SetText(s.draft.Source())
	editor.OnChange = s.edited
	editor.OnTooLong = func() {
		s.ui.Notify(workbench.ErrTooLong())
		s.ui.Sound(scene.RefusalCue)
	}
	return editor
}

// edited drops the run, which is no longer this program's, and has the program kept soon.
func (s *Screen) edited() {
	s.playback.Stop()
	if !s.keepTimer.Running() {
		s.keepTimer = s.After(keepDelay, s.keep)
	}
}

func (s *Screen) keep() {
	s.keepTimer.Stop()
	s.draft.Keep(s.editor.Text())
}

// Replace puts another program in the editor. Undo brings back the one that was there, which is also set aside.
func (s *Screen) Replace(source string) {
	s.keep()
	s.editor.SelectAll()
	s.editor.Insert(source)
	s.editor.MoveCaret(1, 1)
	s.editor.Focus()
	s.draft.Replace(s.editor.Text())
}

// Layout puts the statement across the top, and under it the program beside its run.
func (s *Screen) Layout() {
	const (
		topBarHeight   = 52
		statementShare = 0.2 // of the height, at most; a longer statement scrolls
		editorShare    = 0.46
		stageShare     = 0.55
		reach          = widget.Gap / 2 // of a scrolling view past its content
	)
	top, body := s.Bounds().InsetXY(2*widget.Gap, 0).CutTop(topBarHeight)
	s.tasks.Text = ""
	if s.Bounds().W >= ui.RoomyWindow {
		s.tasks.Text = s.ui.Text("workshop.tasks")
	}
	s.topBar.Place(top.InsetXY(-reach, 0))
	_, body = body.CutBottom(1.5 * widget.Gap)

	wanted := s.statement.Measure(body.W + 2*reach).Y
	statement, body := body.CutTop(min(wanted, statementShare*body.H))
	s.statement.Place(statement.InsetXY(-reach, 0))
	s.statement.Focusable = wanted > statement.H
	_, body = body.CutTop(widget.Gap)

	program, run := body.CutLeft(editorShare * body.W)
	commands, editor := program.CutBottom(widget.ControlHeight)
	_, editor = editor.CutBottom(widget.Gap)
	s.editor.Place(editor)
	s.commands.Place(commands)

	_, run = run.CutLeft(1.5 * widget.Gap)
	transport, run := run.CutTop(s.transport.Measure(run.W).Y)
	s.transport.Place(transport)
	_, run = run.CutTop(reach)
	s.stage.height = stageShare * run.H
	s.runSide.Place(run.Inset(-reach))
}

// Refresh shows the playback as it is now.
func (s *Screen) Refresh() {
	view := s.playback.View()
	s.transport.show(view)
	s.stage.show(view)
	s.status.show(view)
	s.inspector.show(view)
	s.markLine(view)
	if !view.Started || view.AtEnd { // no sooner, or the stars would give the end away
		s.stars.Earned = s.draft.Stars()
	}
	if s.ui.Root.FocusedElement() == nil {
		s.transport.run.Focus() // not the editor, where keys meant for something else would change the program
	}
}

// markLine marks the line that is next or, at the end, the one that there is something to say of.
func (s *Screen) markLine(view workbench.View) {
	switch {
	case !view.AtEnd || view.Result.Outcome == workshop.Waiting:
		s.editor.Mark(view.Line, 0, widget.Accent)
	case view.Result.Failure.Line > 0 || len(view.Result.Warnings) == 0:
		s.editor.Mark(view.Result.Failure.Line, view.Result.Failure.Column, widget.Danger)
	default:
		s.editor.Mark(view.Result.Warnings[0].Line, view.Result.Warnings[0].Column, widget.Muted)
	}
}

// HandleKey takes the workshop's shortcuts.
func (s *Screen) HandleKey(e widget.KeyEvent) bool {
	switch {
	case e.Is(widget.KeyF7):
		s.stepBack()
	case e.Is(widget.KeyF8):
		s.step()
	case e.Repeat:
		return false
	case e.Is(widget.KeyF5), e.Key == widget.KeyEnter && e.Modifiers == widget.Control:
		s.runOrPause()
	case e.Key == widget.KeyF5 && e.Modifiers == widget.Shift:
		s.stop()
	case e.Is(widget.KeyF6):
		s.editor.Focus()
	case e.Is(widget.KeyF1):
		s.showHelp()
	case e.Is(widget.KeyF2) && s.lesson == nil:
		s.chooseTask()
	case e.Is(widget.KeyF10):
		s.showMenu()
	case e.Shortcut('s'):
		s.saveAs()
	case e.Shortcut('o'):
		s.openFile()
	case e.Back():
		s.goBack()
	default:
		return false
	}
	return true
}

func (s *Screen) goBack() {
	if s.lesson != nil {
		s.lesson.Back()
		return
	}
	s.ui.OpenGame(s.ui.Sitting.Choose(workbench.Game().ID), s.ui.CannotStart)
}

// Title names the task.
func (s *Screen) Title() string {
	return s.ui.WindowTitle(s.heading() + " – " + s.ui.Text("workshop.title"))
}

// Enter gives the focus to the editor.
func (s *Screen) Enter() { s.editor.Focus() }

// Leave keeps the program, and ends its run.
func (s *Screen) Leave() {
	s.keep()
	s.playback.Stop()
}

// LookAway pauses a run that is under way. One that waits for input is standing still already.
func (s *Screen) LookAway() {
	if !s.playback.View().AtEnd {
		s.playback.Pause()
	}
}

// Busy reports whether a program is being run or checked.
func (s *Screen) Busy() bool { return s.playback.Busy() }

// Rebuild shows the same task in a new screen.
func (s *Screen) Rebuild() {
	if s.lesson != nil {
		s.ui.Navigator.ShowProgram(*s.lesson)
		return
	}
	s.ui.Navigator.ShowWorkshop(s.task)
}

// Reload opens the task again. A lesson is opened from the launcher, since its file has moved.
func (s *Screen) Reload() {
	if s.lesson == nil {
		s.Rebuild()
	}
}
