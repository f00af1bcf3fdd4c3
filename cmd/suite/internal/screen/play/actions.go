package play

import (
	"parlour/cmd/suite/internal/coach"
	"parlour/cmd/suite/internal/match"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// actions are the buttons that every game has in its side panel.
type actions struct {
	*widget.Box
	ui                       *ui.Context
	undo, redo, pause        *widget.Button
	hint, showMe, step, stop *widget.Button
	advice                   *widget.Box // the row of the last four
}

func newActions(c *ui.Context, do commands) *actions {
	coachButton := func(picture *paint.Picture, text game.MessageID, onClick func()) *widget.Button {
		button := widget.Growing(c.Button(text, onClick))
		button.Icon = picture
		return button
	}
	a := &actions{
		ui:     c,
		undo:   c.ToolButton(icon.Undo, "play.undo", do.undo),
		redo:   c.ToolButton(icon.Redo, "play.redo", do.redo),
		pause:  c.ToolButton(icon.Pause, "play.pause", do.togglePause),
		hint:   coachButton(icon.Hint, "coach.hint", do.askHint),
		showMe: coachButton(icon.Resume, "coach.showMe", do.showSolution),
		step:   coachButton(icon.Step, "coach.step", do.stepSolution),
		stop:   coachButton(icon.Stop, "coach.stop", do.stopSolution),
	}
	a.hint.Tip = c.Text("coach.hintTip")
	a.showMe.Tip = c.Text("coach.showMeTip")
	restart := c.ToolButton(icon.Restart, "play.restart", do.restart)

	a.advice = widget.NewRow(a.hint, a.showMe, a.step, a.stop)
	a.Box = widget.NewColumn(widget.NewRow(a.undo, a.redo, restart, a.pause), a.advice)
	return a
}

func (a *actions) show(v view) {
	a.undo.Disabled = !v.CanUndo && !v.CanUndoNewGame
	a.redo.Disabled = !v.CanRedo
	a.pause.Disabled = v.Phase == match.Over || v.asking
	a.pause.Hidden = !canRunByItself(v)
	a.pause.Icon = icon.Pause
	if v.Phase.IsPaused() {
		a.pause.Icon = icon.Resume
	}

	a.advice.Hidden = v.Play.Definition.Advise == nil || v.Assignment.HelpOff() || offersItsProgram(v)
	showing := v.Phase.IsShowing()
	a.hint.Disabled = !v.CanAdvise
	a.hint.Hidden = showing
	a.hint.Text = a.ui.Text("coach.hint")
	if v.Hint == "" && !v.Reason.Text.Empty() {
		a.hint.Text = a.ui.Text("coach.whichMove")
	}
	a.showMe.Disabled = !v.CanAdvise
	a.showMe.Hidden = showing || !coach.Solvable(v.Play.Definition)
	a.step.Hidden = !showing
	a.stop.Hidden = !showing
}

// focusStop gives the focus to Stop, if the solution is being shown.
func (a *actions) focusStop() { a.stop.Focus() }

// canRunByItself reports whether there is anything to pause. Elsewhere the button would be one more to look past.
func canRunByItself(v view) bool {
	d := v.Play.Definition
	return d.OnTheClock() || d.Auto != nil || v.Play.Watched() || v.Phase.IsShowing() || v.Phase.IsPaused()
}
