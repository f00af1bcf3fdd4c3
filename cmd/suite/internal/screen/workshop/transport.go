package workshop

import (
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/cmd/suite/internal/workbench"
	"parlour/widget"
)

var stepBackIcon = icon.Step.Mirrored()

// transport is the controls that move through a run.
type transport struct {
	*widget.Box
	ui                    *ui.Context
	run, back, step, stop *widget.Button
	place, pace           *slider
}

func newTransport(c *ui.Context, do commands) *transport {
	const mainShare = 3 // of a row, against 1 for each of the lesser controls
	t := &transport{
		ui:    c,
		run:   c.PrimaryButton("workshop.run.button", do.runOrPause),
		back:  c.ToolButton(stepBackIcon, "workshop.stepBack", do.stepBack),
		step:  c.ToolButton(icon.Step, "workshop.step", do.step),
		stop:  c.ToolButton(icon.Stop, "workshop.stop", do.stop),
		place: newSlider(c.Text("workshop.place"), do.seek),
		pace:  newSlider(c.Text("workshop.pace"), do.setPace),
	}
	t.run.Tip = c.Text("workshop.run.tip")
	t.run.Grow = mainShare
	t.back.Repeats = true
	t.step.Repeats = true
	t.place.Grow = mainShare - 1
	t.pace.low = workbench.SlowestPace
	t.pace.high = workbench.FastestPace

	buttons := widget.NewRow(t.run, t.back, t.step, t.stop)
	buttons.Gap = widget.Gap / 2
	t.Box = widget.NewColumn(buttons, widget.NewRow(t.place, c.Note("workshop.pace"), widget.Growing(t.pace)))
	t.Gap = widget.Gap / 2
	return t
}

func (t *transport) show(v workbench.View) {
	t.run.Text = t.ui.Text("workshop.run.button")
	t.run.Icon = icon.Resume
	if v.Playing && !v.AtEnd {
		t.run.Text = t.ui.Text("workshop.pause")
		t.run.Icon = icon.Pause
	}
	t.back.Disabled = !v.Started
	t.stop.Disabled = !v.Started
	t.place.Disabled = v.Last == 0
	t.place.high = v.Last
	t.place.value = v.Number
	t.pace.value = v.Pace
}
