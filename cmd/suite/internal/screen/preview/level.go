package preview

import (
	"slices"

	"parlour/cmd/suite/internal/brought"
	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// levelView is a level in its game's art, fully lit, under the choice of its wall if there is one.
type levelView struct {
	widget.Box

	page    *page
	picture *levelPicture
}

func newLevelView(p *page) *levelView {
	first := p.request.Arrival.File.Level
	v := &levelView{Box: *widget.NewColumn(), page: p}
	var marks []string
	for _, mark := range first.Walls {
		marks = append(marks, string(mark))
	}
	wall := widget.NewSelector(marks, slices.Index(first.Walls, first.Wall), func(index int) {
		v.show(first.WithWall(first.Walls[index]))
	})
	choice := widget.NewRow(widget.NewLabel(p.ui.Text("preview.wall")), wall)
	choice.Hidden = len(marks) < 2
	v.picture = &levelPicture{side: func() float64 { return p.spareHeight(widget.ControlHeight) }}
	v.Add(choice, v.picture)
	v.show(first)
	return v
}

// show makes a reading the one to add.
func (v *levelView) show(level *brought.Level) {
	v.page.request.Arrival.File.Level = level
	summary := game.Say("preview.level").With("Game", v.page.ui.Words().GameName(level.Game))
	v.page.sumUp(summary, level.Fault)
	v.page.remark(nil, level.Notes)
	v.picture.draw = nil
	if level.Fault == nil {
		v.picture.draw = catalog.MustFind(level.Game).Drafting.Light(level.Level.Board())
		v.picture.columns = float64(len(level.Level.Rows[0]))
		v.picture.rows = float64(len(level.Level.Rows))
	}
}

// levelPicture draws a level as large as fits.
type levelPicture struct {
	widget.Widget

	side    func() float64
	draw    func(paint.Canvas) // nil while the reading gives no level
	columns float64
	rows    float64
}

// Measure asks for the height that the dialog can spare.
func (l *levelPicture) Measure(width float64) paint.Point {
	return paint.Pt(width, min(width, l.side()))
}

// Draw paints the level.
func (l *levelPicture) Draw(c paint.Canvas) {
	if l.draw == nil {
		return
	}
	area := l.Bounds().Fit(l.columns, l.rows)
	l.draw(c.Clip(area).Fit(area, l.columns, l.rows))
}
