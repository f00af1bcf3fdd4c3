package checklist

import (
	"strconv"

	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/ui"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	tickSide   = 28
	rowPadding = 1.5 * widget.Gap
	widestList = 680
)

// taskRow is a button that opens a task, and shows how far the pupil has come with it.
type taskRow struct {
	widget.Button
	outcome results.Outcome
	words   *widget.Box
}

func newTaskRow(c *ui.Context, sheet results.Sheet, task int, onClick func()) *taskRow {
	r := &taskRow{Button: *widget.NewButton("", onClick), outcome: sheet.Work[task].Claimed()}
	name := widget.NewLabel(strconv.Itoa(task+1) + ". " + sheet.Lesson.Tasks[task].Name(c.Words()))
	state := widget.NewNote(c.Say(r.outcome.Name()))
	state.Hidden = r.outcome == results.Untried
	r.words = widget.NewRow(widget.Growing(name), state)
	r.Add(r.words)
	return r
}

// besideWords is the width of all in a row but its words.
const besideWords = tickSide + 3*rowPadding

func (r *taskRow) Measure(width float64) paint.Point {
	height := max(tickSide, r.words.Measure(width-besideWords).Y)
	return paint.Pt(width, height+2*rowPadding)
}

func (r *taskRow) Layout() {
	_, words := r.Bounds().Inset(rowPadding).CutLeft(tickSide + rowPadding)
	r.words.Place(words)
}

func (r *taskRow) Draw(c paint.Canvas) {
	r.Button.Draw(c)
	ink := r.Theme().Muted
	if r.outcome == results.Won {
		ink = r.Theme().Accent
	}
	tick, _ := r.Bounds().Inset(rowPadding).CutLeft(tickSide)
	c.Tint(ink).Draw(ui.OutcomeIcon(r.outcome), tick.Fit(1, 1))
}

// centred keeps its content narrow enough to read, in the middle of a wide window.
type centred struct {
	widget.Widget
	content widget.Element
}

func newCentred(content widget.Element) *centred {
	c := &centred{content: content}
	c.Add(content)
	return c
}

func (c *centred) Layout() {
	spare := max(0, c.Bounds().W-widestList)
	c.content.Base().Place(c.Bounds().InsetXY(spare/2, 0))
}
