package app

import (
	"parlour/cmd/suite/internal/coach"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// actions are the buttons that every game has in its side panel.
type actions struct {
	*widget.Box
	screen                   *playScreen
	undo, redo, pause        *widget.Button
	hint, showMe, step, stop *widget.Button
}

func newActions(s *playScreen) *actions {
	button := func(icon *paint.Picture, text game.MessageID, onClick func()) *widget.Button {
		b := widget.Growing(widget.NewButton(s.app.text(text), onClick))
		b.Icon = icon
		return b
	}
	tool := s.app.toolButton
	x := &actions{screen: s}
	x.undo, x.redo = tool(undoIcon, "play.undo", s.undo), tool(redoIcon, "play.redo", s.redo)
	x.pause = tool(pauseIcon, "play.pause", s.togglePause)
	x.hint = button(hintIcon, "coach.hint", x.askHint)
	x.showMe = button(resumeIcon, "coach.showMe", func() { s.match.ShowSolution(true) })
	x.step = button(stepIcon, "coach.step", s.match.StepSolution)
	x.stop = button(stopIcon, "coach.stop", func() { s.match.ShowSolution(false) })
	x.hint.Tip, x.showMe.Tip = s.app.text("coach.hintTip"), s.app.text("coach.showMeTip")
	advice := widget.NewRow(x.hint, x.showMe, x.step, x.stop)
	advice.Hidden = s.game.Advise == nil || s.match.Watched()
	x.Box = widget.NewColumn(widget.NewRow(x.undo, x.redo, tool(restartIcon, "play.restart", s.restart), x.pause), advice)
	return x
}

func (x *actions) askHint() {
	if x.screen.game.Advise == nil {
		x.screen.refuse(game.Say("advice.none"))
		return
	}
	x.screen.status.forget()
	if x.screen.match.AskHint() {
		x.screen.focusBoard() // the next key is meant for the hinted move
	}
}

func (x *actions) update() {
	m := x.screen.match
	x.undo.Disabled, x.redo.Disabled, x.pause.Disabled = !m.CanUndo(), !m.CanRedo(), m.Over()
	if x.pause.Icon = pauseIcon; m.Paused() {
		x.pause.Icon = resumeIcon
	}
	x.hint.Disabled, x.showMe.Disabled = !m.CanAdvise(), !m.CanAdvise()
	x.hint.Hidden, x.showMe.Hidden = m.Showing(), m.Showing() || !coach.Solvable(m.Play.Definition)
	x.step.Hidden, x.stop.Hidden = !m.Showing(), !m.Showing()
}

// toolButton returns a button with only an icon, to share a row with others.
func (a *App) toolButton(icon *paint.Picture, tip game.MessageID, onClick func()) *widget.Button {
	button := widget.Growing(widget.NewIconButton(icon, a.text(tip), onClick))
	button.Style = widget.Plain
	return button
}

func isRedo(e widget.KeyEvent) bool {
	return e.Shortcut('y') || e.Letter == 'z' && e.Modifiers == widget.Control|widget.Shift
}
