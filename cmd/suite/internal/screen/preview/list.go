package preview

import (
	"cmp"
	"slices"
	"strings"

	"parlour/cmd/suite/internal/brought"
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

var roleNames = []game.MessageID{
	brought.Word:     "preview.word",
	brought.Clue:     "preview.clue",
	brought.Category: "preview.category",
	brought.Nothing:  "preview.nothing",
}

var shapeNames = []game.MessageID{
	brought.OneToALine:  "preview.oneToALine",
	brought.InColumns:   "preview.inColumns",
	brought.ManyToALine: "preview.manyToALine",
}

// listView is the controls that say how a list is read, over the table that results.
type listView struct {
	widget.Box

	page     *page
	controls *widget.Box
	header   *widget.Toggle
	columns  *widget.Flow
	table    *table
}

func newListView(p *page) *listView {
	v := &listView{Box: *widget.NewColumn(), page: p, columns: widget.NewFlow(paint.Left)}
	v.header = widget.NewToggle(p.ui.Text("preview.hasHeader"), false, func(on bool) {
		choice := v.list().Choice
		choice.HasHeader = on
		v.reread(choice)
	})
	v.controls = widget.NewColumn(widget.NewFlow(paint.Left, v.newShapeSelector(), v.header), v.columns)
	v.controls.Hidden = len(v.list().Choice.Roles) == 0 // Parlour's own form leaves nothing to choose
	v.table = newTable(p.ui, func(width float64) float64 { return p.spareHeight(v.controls.Measure(width).Y) })
	v.Add(v.controls, v.table)
	v.show(v.list())
	v.showChoice()
	return v
}

func (v *listView) list() *brought.List { return v.page.request.Arrival.File.List }

func (v *listView) newShapeSelector() *widget.Selector {
	shapes := v.list().Shapes()
	var names []string
	for _, shape := range shapes {
		names = append(names, v.page.ui.Text(shapeNames[shape]))
	}
	selector := widget.NewSelector(names, slices.Index(shapes, v.list().Shape), func(index int) {
		list := v.list()
		v.page.ui.Work(func() func() {
			reshaped := list.Reshape(shapes[index])
			return func() {
				v.show(reshaped)
				v.showChoice()
			}
		})
	})
	selector.Hidden = len(shapes) < 2
	return selector
}

// showChoice makes the controls for the columns of the present table.
func (v *listView) showChoice() {
	choice := v.list().Choice
	v.header.On = choice.HasHeader
	empty(v.columns)
	v.columns.Hidden = len(choice.Roles) < 2
	var names []string
	for _, name := range roleNames {
		names = append(names, v.page.ui.Text(name))
	}
	for column, role := range choice.Roles {
		selector := widget.NewSelector(names, int(role), func(index int) { v.setRole(column, brought.Role(index)) })
		sample := widget.NewNote(strings.Join(v.list().Sample(column), ", "))
		sample.Text = sample.Font.Shorten(sample.Text, columnControlWidth)
		v.columns.Add(newColumnControl(sample, selector))
	}
}

func (v *listView) setRole(column int, role brought.Role) {
	choice := v.list().Choice
	choice.Roles = slices.Clone(choice.Roles)
	choice.Roles[column] = role
	v.reread(choice)
}

func (v *listView) reread(choice brought.Choice) {
	list := v.list()
	v.page.ui.Work(func() func() {
		reread := list.Reread(choice)
		return func() { v.show(reread) }
	})
}

// show makes a reading the one to add.
func (v *listView) show(list *brought.List) {
	v.page.request.Arrival.File.List = list
	v.table.show(list.Entries)
	summary := game.Say("preview.words").Counting(len(list.Entries))
	if list.LeftOutCount > 0 {
		summary = game.Say("preview.withLeftOut").WithMessage("Words", summary).WithNumber("Number", list.LeftOutCount)
	}
	_, tooLarge := list.Clean()
	v.page.sumUp(summary, cmp.Or(list.Fault(), tooLarge))
	var leftOut []game.Message
	for _, omission := range list.LeftOut {
		leftOut = append(leftOut, omission.Message())
	}
	v.page.remark(leftOut, list.Notes)
}

const columnControlWidth = 168

// columnControl is the first cells of a column, over the selector of its role.
type columnControl struct {
	widget.Widget

	content *widget.Box
}

func newColumnControl(sample *widget.Label, role *widget.Selector) *columnControl {
	control := &columnControl{content: ui.TightColumn(sample, role)}
	control.Add(control.content)
	return control
}

// Measure asks for the same width for every column.
func (c *columnControl) Measure(room float64) paint.Point {
	width := min(room, columnControlWidth)
	return paint.Pt(width, c.content.Measure(width).Y)
}
