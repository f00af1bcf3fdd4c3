package widget

import "parlour/widget/paint"

// How a menu looks.
const (
	narrowestMenu = 200
	widestMenu    = 360
	menuDimming   = 0.2
)

// NewMenu returns a dialog that hangs under anchor, with their right edges in line. It has no title: only the items,
// one under another, and last a button that closes it. Up and Down move among them, and a click outside closes it.
//
// Show it with [Root.Open]. A Quiet [Button] with Left set makes a good item. An item that should close the menu
// calls Close before it does its work.
func NewMenu(anchor *Widget, closeText string, items ...Element) *Dialog {
	d := &Dialog{Width: widestMenu, anchor: anchor}
	rows := NewColumn(items...)
	rows.Gap = Gap / 2
	d.scroll = Growing(NewScroll(rows))
	d.closer = NewButton(closeText, d.Close)

	column := NewColumn(d.scroll, NewMargin(Gap/2, d.closer))
	column.Gap = 0
	d.card = NewPanel(column)
	d.card.Padding = Gap / 2
	d.Add(d.card)
	return d
}

func (d *Dialog) isMenu() bool { return d.anchor != nil }

// menuArea is where a menu lies: under its anchor, and moved as far as it takes to stay in the window.
func (d *Dialog) menuArea() paint.Rect {
	room := d.bounds.Inset(Gap)
	widest := min(d.Width, room.W)
	wanted := max(narrowestMenu, d.card.Measure(widest).X)
	width := min(wanted, widest)
	height := min(d.card.Measure(width).Y, room.H)

	anchor := d.anchor.bounds
	x := clamp(anchor.Right()-width, room.X, room.Right()-width)
	y := clamp(anchor.Bottom()+Gap/2, room.Y, room.Bottom()-height)
	return paint.R(x, y, width, height)
}
