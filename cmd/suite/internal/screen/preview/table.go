package preview

import (
	"slices"

	"parlour/cmd/suite/internal/ui"
	"parlour/fonts"
	"parlour/levels/wordfile"
	"parlour/widget"
	"parlour/widget/paint"
)

const rowHeight = 28

var (
	cellFont    = fonts.Font{Size: widget.SmallText}
	headingFont = fonts.Font{Role: fonts.Bold, Size: widget.SmallText}
)

// column is one of the three things that an entry has.
type column struct {
	title  string
	weight float64 // its share of the width
	cellOf func(wordfile.Entry) string
}

// table shows entries under the titles of their columns. It draws only the rows in view.
type table struct {
	widget.Widget

	height  func(width float64) float64 // the most that it may take
	all     []column
	columns []column // those that some entry has
	entries []wordfile.Entry
	scroll  *widget.Scroll
	rows    *tableRows
}

func newTable(c *ui.Context, height func(width float64) float64) *table {
	t := &table{height: height, all: []column{
		{c.Text("preview.word"), 1, func(e wordfile.Entry) string { return e.Word }},
		{c.Text("preview.clue"), 2.5, func(e wordfile.Entry) string { return e.Clue }},
		{c.Text("preview.category"), 1, func(e wordfile.Entry) string { return e.Category }},
	}}
	t.rows = &tableRows{table: t}
	t.scroll = widget.NewScroll(t.rows)
	t.scroll.Padding = 0
	t.scroll.Focusable = true
	t.Add(t.scroll)
	return t
}

func (t *table) show(entries []wordfile.Entry) {
	t.entries = entries
	t.columns = slices.DeleteFunc(slices.Clone(t.all), func(c column) bool {
		return !slices.ContainsFunc(entries, func(e wordfile.Entry) bool { return c.cellOf(e) != "" })
	})
}

// Measure asks for all the rows, if there is room.
func (t *table) Measure(width float64) paint.Point {
	const fewestRows = 4 // so that the controls keep their place while a short list changes
	whole := rowHeight*float64(1+max(fewestRows, len(t.entries))) + widget.Gap
	return paint.Pt(width, min(whole, t.height(width)))
}

// Layout leaves a row for the titles.
func (t *table) Layout() {
	_, body := t.Bounds().Inset(widget.Gap / 2).CutTop(rowHeight)
	ui.PlaceWidget(t.scroll.Base(), body)
}

// Draw paints the frame and the titles.
func (t *table) Draw(c paint.Canvas) {
	theme := t.Theme()
	c.Border(t.Bounds(), widget.Radius, 1, theme.Line)
	if t.scroll.FocusShown() {
		theme.DrawFocus(c, t.Bounds(), widget.Radius)
	}
	row := paint.R(t.rows.Bounds().X, t.scroll.Bounds().Y-rowHeight, t.rows.Bounds().W, rowHeight)
	t.drawRow(c, row, headingFont, func(each column) string { return each.title })
}

func (t *table) drawRow(c paint.Canvas, row paint.Rect, font fonts.Font, textOf func(column) string) {
	total := 0.0
	for _, each := range t.columns {
		total += each.weight
	}
	rest := row
	for _, each := range t.columns {
		var cell paint.Rect
		cell, rest = rest.CutLeft(row.W * each.weight / total)
		c.Text(textOf(each), font, t.Theme().Text, cell.InsetXY(widget.Gap, 0), paint.Left)
	}
}

// tableRows is the part of a table that scrolls.
type tableRows struct {
	widget.Widget

	table *table
}

// Measure asks for room for every row.
func (r *tableRows) Measure(width float64) paint.Point {
	return paint.Pt(width, rowHeight*float64(len(r.table.entries)))
}

// Draw paints the rows in view, every second one on a stripe.
func (r *tableRows) Draw(c paint.Canvas) {
	view := r.table.scroll.Bounds()
	all := r.Bounds()
	first := max(0, int((view.Y-all.Y)/rowHeight))
	end := min(len(r.table.entries), int((view.Bottom()-all.Y)/rowHeight)+1)
	for i := first; i < end; i++ {
		row := paint.R(all.X, all.Y+rowHeight*float64(i), all.W, rowHeight)
		if i%2 == 0 {
			c.Box(row, widget.Radius/2, r.Theme().Background)
		}
		r.table.drawRow(c, row, cellFont, func(each column) string { return each.cellOf(r.table.entries[i]) })
	}
}
