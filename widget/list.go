package widget

import (
	"parlour/widget/paint"
)

// The measures of a list.
const (
	rowHeight   = 32
	defaultRows = 8
)

// Row is one line of a List.
type Row struct {
	// Icon, if set, stands before the text. See NewIcon.
	Icon *paint.Picture
	// Text stands on the left.
	Text string
	// Detail stands on the right.
	Detail string
	// Tone colours the icon and the detail. They are muted if it is Normal.
	Tone Tone
}

// List is a scrolling list with one selected row. It asks only for the rows
// in view, so it may be of any length.
type List struct {
	Widget
	// Count is the number of rows.
	Count int
	// Row is called for each row in view, whenever the list is drawn.
	Row func(index int) Row
	// Rows is how many rows the list asks room for.
	Rows int
	// OnSelect is called when the user selects a row.
	OnSelect func(index int)
	// OnActivate is called on Enter, Space or a double click.
	OnActivate func(index int)

	selected   int       // may lie past the end, if Count has shrunk
	pressedRow int       // the row under the last Press, or -1
	reveal     bool      // the next layout is to bring the selected row into view
	bar        scrollbar // how far the rows are scrolled
}

// NewList returns a list with its first row selected.
func NewList(count int, row func(index int) Row) *List {
	return &List{Widget: Widget{Focusable: true}, Count: count, Row: row, Rows: defaultRows}
}

// Selected is the index of the selected row, or -1 in an empty list.
func (l *List) Selected() int { return min(l.selected, l.Count-1) }

// Select selects the row nearest to index and brings it into view, without calling OnSelect.
func (l *List) Select(index int) {
	l.selected = clamp(index, 0, l.Count-1)
	l.reveal = true
}

// Measure asks for the full width and room for Rows.
func (l *List) Measure(width float64) paint.Point {
	return paint.Pt(width, float64(l.Rows)*rowHeight+Gap)
}

// Layout keeps the view within the rows.
func (l *List) Layout() {
	l.bar.view = l.bounds.Inset(Gap / 2)
	l.bar.height = float64(l.Count) * rowHeight
	if l.reveal && !l.bounds.Empty() {
		top := float64(l.selected) * rowHeight
		l.bar.show(top, top+rowHeight)
		l.reveal = false
	}
	l.bar.scrollTo(l.bar.offset)
}

// rowArea is where a row lies in the window, even one that is scrolled out of view.
func (l *List) rowArea(index int) paint.Rect {
	view := l.bar.view
	top := view.Y + float64(index)*rowHeight - l.bar.offset
	area := paint.R(view.X, top, view.W, rowHeight)
	if l.bar.needed() {
		area.W -= barWidth
	}
	return area
}

// chosenArea is the selected row's place or, if that is scrolled away, the nearest within the list.
func (l *List) chosenArea() paint.Rect {
	area := l.rowArea(max(0, l.Selected()))
	area.Y = clamp(area.Y, l.bar.view.Y, l.bar.view.Bottom()-rowHeight)
	return area
}

// rowAt returns the index of the row at a point, or -1.
func (l *List) rowAt(at paint.Point) int {
	index := int((at.Y - l.bar.view.Y + l.bar.offset) / rowHeight)
	if index >= l.Count || !l.bar.view.Contains(at) || !l.rowArea(index).Contains(at) {
		return -1
	}
	return index
}

// Draw paints the rows in view.
func (l *List) Draw(c paint.Canvas) {
	theme := l.Theme()
	theme.drawWell(c, l.bounds, l.FocusShown(), false)
	l.bar.draw(c, theme)
	c = c.Clip(l.bar.view)
	firstInView := int(l.bar.offset / rowHeight)
	for i := firstInView; i < l.Count; i++ {
		area := l.rowArea(i)
		if area.Y >= l.bar.view.Bottom() {
			break
		}
		if i == l.Selected() {
			theme.DrawChosen(c, area, innerRadius)
		} else if l.Hovered() && i == l.rowAt(l.Root().pointer) {
			c.Box(area, innerRadius, theme.touched(theme.Surface, true, l.Pressed()))
		}
		l.Row(i).draw(c, theme, area.InsetXY(Gap, 0))
	}
}

// draw paints the row's icon, text and detail.
func (r Row) draw(c paint.Canvas, theme Theme, area paint.Rect) {
	ink := theme.Muted
	if r.Tone != Normal {
		ink = theme.Ink(r.Tone)
	}
	if r.Icon != nil {
		drawIconAtLeft(c, r.Icon, area, ink)
		_, area = area.CutLeft(iconSize + Gap)
	}
	// The detail may have half of the row, or more if the text leaves more.
	detailRoom := max(area.W/2, area.W-smallFont.Width(r.Text))
	detailWidth := min(smallFont.Width(r.Detail)+Gap, detailRoom)
	detailArea, textArea := area.CutRight(detailWidth)
	c.Text(r.Text, smallFont, theme.Text, textArea, paint.Left)
	c.Text(r.Detail, smallFont, ink, detailArea, paint.Right)
}

// HandlePointer selects the row that is clicked, and scrolls.
func (l *List) HandlePointer(e PointerEvent) bool {
	if l.bar.handlePointer(e, l.Pressed()) {
		return true
	}
	row := l.rowAt(e.At)
	clicked := e.Action == Release && row >= 0 && row == l.pressedRow
	switch {
	case e.Action == Press:
		l.Focus()
		l.pressedRow = row
	case clicked && e.Double:
		report(l.OnActivate, row)
	case clicked:
		l.choose(row)
	}
	return e.Action != Wheel
}

// HandleKey moves the selection, and activates it on Enter or Space.
func (l *List) HandleKey(e KeyEvent) bool {
	page := max(1, l.bar.view.H/rowHeight-1)
	distance, moves := keyDistance(e, 1, page, float64(l.Count))
	switch {
	case l.Count == 0:
		return false
	case moves:
		l.choose(l.Selected() + int(distance))
	case e.Activates() && l.OnActivate != nil:
		l.OnActivate(l.Selected())
	default:
		return false
	}
	return true
}

// choose selects a row for the user, and calls OnSelect.
func (l *List) choose(index int) {
	l.Select(index)
	l.Reveal()
	report(l.OnSelect, l.selected)
}
