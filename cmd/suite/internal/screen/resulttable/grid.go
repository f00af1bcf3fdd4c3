package resulttable

import (
	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/widget"
	"parlour/widget/paint"
)

// The measures of the table.
const (
	rowHeight       = 34
	narrowestColumn = 40
	widestColumn    = 72
	widestNames     = 230
	doneWidth       = 36 // of the count after each name
	scrollBarRoom   = 16
)

// grid is the table, with a line under it on the cell that the cursor is on.
// The header stays in view while the rows scroll. Tasks that do not fit are on further pages.
type grid struct {
	widget.Widget
	ui     *ui.Context
	table  results.Table
	stuck  []int
	at     *ui.Results // holds the cursor
	onOpen func()

	header         *header
	rows           *rows
	scroll         *widget.Scroll
	previous, next *widget.Button
	details        *widget.Label
}

func newGrid(c *ui.Context, table results.Table, at *ui.Results, onOpen func()) *grid {
	g := &grid{ui: c, table: table, stuck: table.Stuck(), at: at, onOpen: onOpen, details: widget.NewNote("")}
	g.header = &header{grid: g}
	g.rows = newRows(g)
	g.scroll = widget.NewScroll(g.rows)
	g.scroll.Padding = 0
	g.previous = c.IconButton(icon.Previous, "results.earlierTasks", func() { g.turnPage(-1) })
	g.next = c.IconButton(icon.Next, "results.laterTasks", func() { g.turnPage(1) })
	g.details.Tone = widget.Normal
	g.Add(g.header, g.scroll, g.details, g.previous, g.next)
	g.moveTo(at.Row, at.Task)
	return g
}

// columns is how the width is shared out, and which tasks are in view.
type columns struct {
	names, each float64
	perPage     int
	first, end  int
}

func (g *grid) columns() columns {
	tasks := len(g.table.Lesson.Tasks)
	names := min(widestNames, g.Bounds().W*0.4)
	room := g.Bounds().W - names - scrollBarRoom
	perPage := max(1, min(tasks, int(room/narrowestColumn)))
	first := g.at.Task / perPage * perPage
	each := min(widestColumn, room/float64(perPage))
	return columns{names: names, each: each, perPage: perPage, first: first, end: min(tasks, first+perPage)}
}

// cell is where a task lies in a row.
func (c columns) cell(row paint.Rect, task int) paint.Rect {
	return paint.R(row.X+c.names+c.each*float64(task-c.first), row.Y, c.each, row.H)
}

func (g *grid) Layout() {
	const detailLines = 3
	header, rest := g.Bounds().CutTop(2 * headerLine)
	bottom, rows := rest.CutBottom(detailLines * g.details.Font.Height())
	g.header.Place(header)
	g.scroll.Place(rows)

	shown := g.columns()
	tasks := len(g.table.Lesson.Tasks)
	g.previous.Hidden = shown.perPage == tasks
	g.next.Hidden = shown.perPage == tasks
	g.previous.Disabled = shown.first == 0
	g.next.Disabled = shown.end == tasks
	for _, button := range []*widget.Button{g.next, g.previous} {
		if !button.Hidden {
			var area paint.Rect
			area, bottom = bottom.CutRight(widget.ControlHeight)
			button.Place(area.Fit(1, 1))
		}
	}
	g.details.Place(bottom)
}

func (g *grid) turnPage(by int) { g.pointAt(g.at.Row, g.at.Task+by*g.columns().perPage) }

// pointAt puts the cursor on the cell nearest to a place.
func (g *grid) pointAt(row, task int) {
	g.at.Row = max(0, min(row, len(g.table.Rows)-1))
	g.at.Task = max(0, min(task, len(g.table.Lesson.Tasks)-1))
	g.details.Text = describe(g.ui.Words(), g.table, g.at.Row, g.at.Task)
}

// moveTo is pointAt, and scrolls to the cell.
func (g *grid) moveTo(row, task int) {
	g.pointAt(row, task)
	g.rows.cursor.Reveal()
}

// HandleKey moves the cursor, and opens its cell on Enter or Space.
func (g *grid) HandleKey(e widget.KeyEvent) bool {
	page := max(1, int(g.scroll.Bounds().H/rowHeight)-1)
	direction, isArrow := e.Arrow()
	switch {
	case isArrow:
		g.moveTo(g.at.Row+int(direction.Y), g.at.Task+int(direction.X))
	case e.Is(widget.KeyPageUp):
		g.moveTo(g.at.Row-page, g.at.Task)
	case e.Is(widget.KeyPageDown):
		g.moveTo(g.at.Row+page, g.at.Task)
	case e.Is(widget.KeyHome):
		g.moveTo(0, g.at.Task)
	case e.Is(widget.KeyEnd):
		g.moveTo(len(g.table.Rows), g.at.Task)
	case e.Activates():
		g.onOpen()
	default:
		return false
	}
	return true
}
