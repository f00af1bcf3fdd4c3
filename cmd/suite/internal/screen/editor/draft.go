package editor

import (
	"image"
	"slices"
	"strings"

	"parlour/game/scene"
	"parlour/levels"
)

// gesture is a kind of change. Changes of one kind in a row are one step to undo.
type gesture uint8

const (
	single gesture = iota // never joins another
	painting
	resizing
	naming
)

// Draft is a level being made. A square is its column and row from the top left.
type Draft struct {
	// OnChange is called after each change, undo and redo.
	OnChange func()

	drafting *scene.Drafting
	steps    []levels.Level // the history, oldest first
	place    int            // which of the steps is shown
	gesture  gesture        // the kind of change that can still join that step
}

// NewDraft starts from a level, whose rows must be even.
func NewDraft(drafting *scene.Drafting, level levels.Level) *Draft {
	return &Draft{OnChange: func() {}, drafting: drafting, steps: []levels.Level{level}}
}

// Level is the draft as it is now.
func (d *Draft) Level() levels.Level { return d.steps[d.place] }

// Size is the number of squares across and down.
func (d *Draft) Size() image.Point { return sizeOf(d.Level()) }

func sizeOf(level levels.Level) image.Point { return image.Pt(len(level.Rows[0]), len(level.Rows)) }

func (d *Draft) has(square image.Point) bool { return square.In(image.Rectangle{Max: d.Size()}) }

func (d *Draft) mark(square image.Point) byte { return d.Level().Rows[square.Y][square.X] }

// ground is the mark of a bare square, which a game's last brush paints.
func (d *Draft) ground() byte {
	lastBrush := d.drafting.Brushes[len(d.drafting.Brushes)-1]
	return lastBrush.Marks[0]
}

// start is the corner where the player starts, unless the level says otherwise.
func (d *Draft) start() image.Point {
	if d.drafting.StartsBelow {
		return image.Pt(0, d.Size().Y-1)
	}
	return image.Point{}
}

// put marks some squares. It passes over any that lie off the grid.
func (d *Draft) put(mark byte, squares ...image.Point) {
	d.paintOver(slices.Clone(d.Level().Rows), mark, squares...)
}

// move makes the draft an earlier level, with a mark taken from wherever it was and put on one square.
func (d *Draft) move(earlier levels.Level, mark byte, to image.Point) {
	if sizeOf(earlier) != d.Size() || !d.has(to) {
		return
	}
	board := strings.ReplaceAll(earlier.Board(), string(mark), string(d.ground()))
	d.paintOver(strings.Split(board, "/"), mark, to)
}

// paintOver marks squares in some rows, which then become the draft's.
func (d *Draft) paintOver(rows []string, mark byte, squares ...image.Point) {
	for _, square := range squares {
		if d.has(square) {
			row := []byte(rows[square.Y])
			row[square.X] = mark
			rows[square.Y] = string(row)
		}
	}
	d.change(painting, levels.Level{Name: d.Level().Name, Rows: rows})
}

// Resize adds or cuts squares on the sides away from the start's corner. What is cut
// comes back if the very next change makes room for it again.
func (d *Draft) Resize(size image.Point) {
	from := d.Level()
	if d.gesture == resizing {
		from = d.steps[d.place-1]
	}
	bare := strings.Repeat(string(d.ground()), size.X)
	shift := 0
	if d.drafting.StartsBelow {
		shift = size.Y - len(from.Rows)
	}
	rows := slices.Repeat([]string{bare}, size.Y)
	for y, row := range from.Rows {
		y += shift
		if y >= 0 && y < size.Y {
			rows[y] = (row + bare)[:size.X]
		}
	}
	d.change(resizing, levels.Level{Name: from.Name, Rows: rows})
}

// Rename changes the name.
func (d *Draft) Rename(name string) { d.change(naming, levels.Level{Name: name, Rows: d.Level().Rows}) }

// Replace puts another level in the draft's place. It can be undone like any change.
func (d *Draft) Replace(level levels.Level) { d.change(single, level) }

// Same reports whether two levels have one name and one grid.
func Same(a, b levels.Level) bool { return a.Name == b.Name && slices.Equal(a.Rows, b.Rows) }

// change makes a level the present, and forgets what could be redone.
func (d *Draft) change(kind gesture, level levels.Level) {
	if Same(level, d.Level()) {
		return
	}
	if kind != single && kind == d.gesture {
		d.place-- // it replaces the gesture's last change
	}
	d.steps = d.steps[:d.place+1]
	d.gesture = single
	if !Same(level, d.Level()) { // a gesture that ends where it began is no step
		d.steps = append(d.steps, level)
		d.place++
		d.gesture = kind
	}
	d.OnChange()
}

// endGesture makes the next change a step of its own.
func (d *Draft) endGesture() { d.gesture = single }

// CanUndo reports whether there is a step to take back.
func (d *Draft) CanUndo() bool { return d.place > 0 }

// CanRedo reports whether a step that was taken back can be made again.
func (d *Draft) CanRedo() bool { return d.place < len(d.steps)-1 }

// Undo takes back a step, if there is one.
func (d *Draft) Undo() { d.seek(d.place - 1) }

// Redo makes a step again, if there is one.
func (d *Draft) Redo() { d.seek(d.place + 1) }

func (d *Draft) seek(place int) {
	if place >= 0 && place < len(d.steps) {
		d.place = place
		d.gesture = single
		d.OnChange()
	}
}
