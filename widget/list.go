package widget

import (
	"parlour/fonts"
	"parlour/widget/paint"
)

const rowHeight = 32

// Row is one line of a List.
type Row struct {
	Icon *paint.Picture // see NewIcon
	Text string
	// Detail stands on the right, in the row's Tone or else muted.
	Detail string
	Tone   Tone
}

// List is a scrolling list with one selected row. It asks only for the rows
// in view, so it may be of any length.
type List struct {
	Widget
	Count int
	Row   func(index int) Row
	// Rows is how many rows the list asks room for.
	Rows int
	// OnSelect is called when the user selects a row, and OnActivate on Enter or a double click.
	OnSelect, OnActivate func(index int)

	selected, pressedRow int
	reveal               bool
	bar                  scrollbar
}

// NewList returns a list with its first row selected.
func NewList(count int, row func(index int) Row) *List {
	return &List{Widget: Widget{Focusable: true}, Count: count, Row: row, Rows: 8}
}

// Selected is the index of the selected row, or -1 in an empty list.
func (l *List) Selected() int { return min(l.selected, l.Count-1) }

// Select selects the row nearest to index and brings it into view, without calling OnSelect.
func (l *List) Select(index int) {
	l.selected = max(0, min(index, l.Count-1))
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
		l.bar.show(float64(l.selected)*rowHeight, float64(l.selected+1)*rowHeight)
		l.reveal = false
	}
	l.bar.scrollTo(l.bar.offset)
}

func (l *List) rowArea(index int) paint.Rect {
	area := paint.R(l.bar.view.X, l.bar.view.Y+float64(index)*rowHeight-l.bar.offset, l.bar.view.W, rowHeight)
	if l.bar.needed() {
		area.W -= barWidth
	}
	return area
}

// chosenArea is the selected row's place or, if that is scrolled away, the nearest within the list.
func (l *List) chosenArea() paint.Rect {
	area := l.rowArea(max(0, l.Selected()))
	area.Y = max(l.bar.view.Y, min(area.Y, l.bar.view.Bottom()-rowHeight))
	return area
}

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
	for i := int(l.bar.offset / rowHeight); i < l.Count && l.rowArea(i).Y < l.bar.view.Bottom(); i++ {
		area := l.rowArea(i)
		if i == l.Selected() {
			theme.DrawChosen(c, area, Radius-2)
		} else if l.Hovered() && i == l.rowAt(l.Root().pointer) {
			c.Box(area, Radius-2, theme.touched(theme.Surface, true, l.Pressed()))
		}
		l.Row(i).draw(c, theme, area.InsetXY(Gap, 0))
	}
}

func (r Row) draw(c paint.Canvas, theme Theme, area paint.Rect) {
	font := fonts.Font{Size: SmallText}
	ink := theme.Ink(max(r.Tone, Muted))
	if r.Icon != nil {
		drawIcon(c, r.Icon, paint.Pt(area.X+iconSize/2, area.Center().Y), ink)
		_, area = area.CutLeft(iconSize + Gap)
	}
	detail, text := area.CutRight(min(font.Width(r.Detail)+Gap, max(area.W/2, area.W-font.Width(r.Text))))
	c.Text(r.Text, font, theme.Text, text, paint.Left)
	c.Text(r.Detail, font, ink, detail, paint.Right)
}

// HandlePointer selects the row that is clicked, and scrolls.
func (l *List) HandlePointer(e PointerEvent) bool {
	if l.bar.handlePointer(e, l.Pressed()) {
		return true
	}
	row := l.rowAt(e.At)
	switch {
	case e.Action == Press:
		l.Focus()
		l.pressedRow = row
	case e.Action != Release || row < 0 || row != l.pressedRow:
	case e.Double:
		report(l.OnActivate, row)
	default:
		l.choose(row)
	}
	return e.Action != Wheel
}

// HandleKey moves the selection, and activates it on Enter or Space.
func (l *List) HandleKey(e KeyEvent) bool {
	distance, moves := keyDistance(e, 1, max(1, l.bar.view.H/rowHeight-1), float64(l.Count))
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

func (l *List) choose(index int) {
	l.Select(index)
	l.Reveal()
	report(l.OnSelect, l.selected)
}
