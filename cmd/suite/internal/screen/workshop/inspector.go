package workshop

import (
	"strings"

	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/workbench"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// inspector shows the variables and the output, side by side if there is room.
type inspector struct {
	widget.Widget
	variables, output *pane
}

const (
	lowestPane    = 84
	narrowestPane = 180
	// variablesShare is their part of the width, beside the output.
	variablesShare = 0.4
)

func newInspector(c *ui.Context) *inspector {
	i := &inspector{variables: newPane(c, "workshop.variables"), output: newPane(c, "workshop.output")}
	i.Add(i.variables, i.output)
	return i
}

func (i *inspector) show(v workbench.View) {
	if i.variables.show(strings.Join(v.Variables, "\n")) {
		i.variables.area.MoveCaret(1, 1)
	}
	output := strings.TrimSuffix(v.Output, "\n")
	if i.output.show(output) {
		i.output.area.MoveCaret(strings.Count(output, "\n")+1, 1)
	}
}

func isTooNarrowForTwo(width float64) bool { return width < 2*narrowestPane }

func (*inspector) Measure(width float64) paint.Point {
	if isTooNarrowForTwo(width) {
		return paint.Pt(width, 2*lowestPane+widget.Gap)
	}
	return paint.Pt(width, lowestPane)
}

func (i *inspector) Layout() {
	area := i.Bounds()
	variables, output := area.CutLeft(variablesShare * area.W)
	_, output = output.CutLeft(widget.Gap)
	if isTooNarrowForTwo(area.W) {
		output, _ = area.CutTop((area.H - widget.Gap) / 2)
		variables, _ = area.CutBottom(output.H)
	}
	i.variables.Place(variables)
	i.output.Place(output)
}

// pane is a text that can be read and copied, under its name.
type pane struct {
	*widget.Box
	area *widget.TextArea
	text string
}

func newPane(c *ui.Context, name game.MessageID) *pane {
	area := widget.Growing(widget.NewTextArea())
	area.ReadOnly = true
	return &pane{Box: ui.Labelled(c.Text(name), area), area: area}
}

// show reports whether the text is new. If it is not, the pane stays scrolled and selected as it is.
func (p *pane) show(text string) bool {
	if text == p.text {
		return false
	}
	p.text = text
	p.area.SetText(text)
	return true
}
