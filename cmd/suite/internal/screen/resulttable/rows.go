package resulttable

import (
	"slices"
	"strconv"

	"parlour/cmd/suite/internal/records"
	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	headerLine = 26
	cellRadius = 6
	iconSide   = 20
	// cellTint is how strongly a cell takes the colour of its outcome.
	cellTint = 0.16
)

// header numbers the tasks, and says how many got stuck on each.
type header struct {
	widget.Widget
	grid *grid
}

func (h *header) Draw(c paint.Canvas) {
	theme := h.Theme()
	shown := h.grid.columns()
	numbers, counts := h.Bounds().CutTop(headerLine)
	h.drawLabel(c, "results.task", numbers)
	h.drawLabel(c, "results.stuck", counts)
	most := slices.Max(h.grid.stuck)
	for task := shown.first; task < shown.end; task++ {
		c.Text(strconv.Itoa(task+1), ui.NameFont, theme.Text, shown.cell(numbers, task), paint.Center)
		stuck := h.grid.stuck[task]
		area := shown.cell(counts, task).Inset(2)
		switch stuck {
		case 0:
		case most:
			c.Box(area, cellRadius, theme.Danger)
			c.Text(strconv.Itoa(stuck), ui.NameFont, theme.Surface, area, paint.Center)
		default:
			c.Text(strconv.Itoa(stuck), ui.NameFont, theme.Danger, area, paint.Center)
		}
	}
}

func (h *header) drawLabel(c paint.Canvas, text game.MessageID, line paint.Rect) {
	area, _ := line.CutLeft(h.grid.columns().names - widget.Gap)
	c.Text(h.grid.ui.Text(text), ui.NameFont, h.Theme().Muted, area, paint.Right)
}

// rows is the pupils and their marks. It draws only those in view.
type rows struct {
	widget.Widget
	grid   *grid
	cursor *widget.Widget // lies on the cursor's cell, so that the view can scroll to it
}

func newRows(g *grid) *rows {
	r := &rows{grid: g, cursor: &widget.Widget{Focusable: true}}
	r.Add(r.cursor)
	return r
}

func (r *rows) Measure(width float64) paint.Point {
	return paint.Pt(width, rowHeight*float64(len(r.grid.table.Rows)))
}

func (r *rows) rowArea(row int) paint.Rect {
	bounds := r.Bounds()
	return paint.R(bounds.X, bounds.Y+rowHeight*float64(row), bounds.W, rowHeight)
}

func (r *rows) Layout() {
	r.cursor.Place(r.grid.columns().cell(r.rowArea(r.grid.at.Row), r.grid.at.Task))
}

func (r *rows) Draw(c paint.Canvas) {
	theme := r.Theme()
	shown := r.grid.columns()
	for i, row := range r.grid.table.Rows {
		area := r.rowArea(i)
		if !c.Shows(area) {
			continue
		}
		if i%2 == 0 {
			stripe, _ := area.CutLeft(shown.cell(area, shown.end).X - area.X)
			c.Box(stripe, cellRadius, theme.Surface)
		}
		names, _ := area.CutLeft(shown.names)
		done, name := names.InsetXY(widget.Gap, 0).CutRight(doneWidth)
		c.Text(row.Pupil, ui.NameFont, theme.Text, name, paint.Left)
		c.Text(strconv.Itoa(row.Done()), ui.NameFont, theme.Muted, done, paint.Right)
		for task := shown.first; task < shown.end; task++ {
			drawMark(c, theme, row.Marks[task], shown.cell(area, task).Inset(2))
		}
	}
	c.Border(r.cursor.Bounds().Inset(1), cellRadius, 2, theme.Text)
}

// drawMark shows a win by its stars, or by a bulb if it had help, and any other outcome by its icon.
func drawMark(c paint.Canvas, theme widget.Theme, mark results.Mark, area paint.Rect) {
	if mark.Outcome == results.Untried {
		c.Text("·", ui.NameFont, theme.Muted, area, paint.Center)
		return
	}
	ink := theme.Accent
	if mark.Outcome.IsStuck() {
		ink = theme.Danger
	}
	c.Box(area, cellRadius, ink.Fade(cellTint))
	iconArea := paint.Around(area.Center(), iconSide, iconSide)
	switch {
	case mark.Outcome == results.Won && mark.Score.Helped:
		c.Tint(ink).Draw(icon.Hint, iconArea)
	case mark.Outcome == results.Won && mark.Score.Stars > 0:
		drawStars(c.Tint(ink), mark.Score.Stars, area)
	default:
		c.Tint(ink).Draw(ui.OutcomeIcon(mark.Outcome), iconArea)
	}
}

var star = func() *paint.Picture {
	picture := paint.NewPicture(24, 24)
	picture.Fill(paint.Star(12, 13, 12, 5.6, 5), paint.White)
	return picture
}()

func drawStars(c paint.Canvas, count int, area paint.Rect) {
	side := min(iconSide, (area.W-2)/records.MostStars)
	rest := paint.Around(area.Center(), side*float64(count), side)
	for range count {
		var one paint.Rect
		one, rest = rest.CutLeft(side)
		c.Draw(star, one)
	}
}

// HandlePointer lets the cursor follow the pointer, and opens the cell that is clicked.
func (r *rows) HandlePointer(e widget.PointerEvent) bool {
	shown := r.grid.columns()
	row := int((e.At.Y - r.Bounds().Y) / rowHeight)
	task := shown.first + int((e.At.X-r.Bounds().X-shown.names)/shown.each)
	onCell := row < len(r.grid.table.Rows) && task >= shown.first && task < shown.end && r.Hovered() &&
		shown.cell(r.rowArea(row), task).Contains(e.At)
	if !onCell || e.Action == widget.Wheel {
		return false
	}
	r.grid.pointAt(row, task)
	if e.Action == widget.Release && !e.Double {
		r.cursor.Focus()
		r.grid.onOpen()
	}
	return true
}
