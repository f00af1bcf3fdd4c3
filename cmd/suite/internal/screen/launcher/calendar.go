package launcher

import (
	"strconv"
	"strings"
	"time"

	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	daysInWeek = 7
	// weeksShown is the most that a month touches, so the dialog keeps its height.
	weeksShown    = 6
	weekdayHeight = 24
	dayHeight     = 38
)

// calendar shows a month of daily challenges, in which those of a missed day can still be played.
type calendar struct {
	ui            *ui.Context
	dialog        *widget.Dialog
	today, chosen time.Time

	month      *widget.Label
	later      *widget.Button
	grid       *monthGrid
	challenges *widget.Flow
}

func showCalendar(c *ui.Context, today time.Time) {
	cal := &calendar{ui: c, today: today, challenges: widget.NewFlow(paint.Center)}
	cal.month = widget.Growing(widget.NewHeading("", widget.BodyText))
	cal.month.Align = paint.Center
	earlier := c.IconButton(icon.Previous, "daily.earlier", func() { cal.turnMonth(-1) })
	cal.later = c.IconButton(icon.Next, "daily.later", func() { cal.turnMonth(1) })
	cal.grid = newMonthGrid(strings.Fields(c.Text("daily.weekdays")), cal.choose)

	content := ui.TightColumn(widget.NewRow(earlier, cal.month, cal.later), cal.grid, cal.challenges)
	cal.dialog = c.Open(c.Text("daily.calendar"), content)
	cal.dialog.Width = ui.WideDialog
	cal.choose(today)
}

// turnMonth chooses the first day of another month.
func (cal *calendar) turnMonth(by int) { cal.show(firstOfMonth(cal.chosen).AddDate(0, by, 0)) }

func firstOfMonth(day time.Time) time.Time { return day.AddDate(0, 0, 1-day.Day()) }

// choose shows a day, and gives it the focus.
func (cal *calendar) choose(day time.Time) {
	cal.show(day)
	cal.grid.days[cal.chosen.Day()-1].Focus()
}

// show turns to a day. The future has no challenges yet.
func (cal *calendar) show(day time.Time) {
	if day.After(cal.today) {
		day = cal.today
	}
	cal.chosen = day
	months := strings.Fields(cal.ui.Text("date.months"))
	month := game.Say("daily.month").With("Month", months[day.Month()-time.January]).WithNumber("Year", day.Year())
	cal.month.Text = cal.ui.Say(month)
	first := firstOfMonth(day)
	cal.later.Disabled = isSameDay(first, firstOfMonth(cal.today))

	for i, button := range cal.grid.days {
		button.day = first.AddDate(0, 0, i)
		button.done = cal.ui.Sitting.DoneOn(button.day)
		button.chosen = isSameDay(button.day, day)
		button.Hidden = button.day.Month() != day.Month()
		button.Disabled = button.day.After(cal.today)
	}
	cal.challenges.SetChildren(challengeButtons(cal.ui, day, cal.open)...)
}

func (cal *calendar) open(challenge sitting.Errand) {
	cal.dialog.Close()
	cal.ui.OpenErrand(challenge)
}

// monthGrid lays a month's days out in weeks, from Monday.
type monthGrid struct {
	widget.Widget
	weekdays []*widget.Label
	days     []*dayButton
	choose   func(time.Time)
}

func newMonthGrid(weekdays []string, choose func(time.Time)) *monthGrid {
	const longestMonth = 31
	g := &monthGrid{choose: choose}
	g.OneStop = true
	for _, name := range weekdays {
		label := widget.NewNote(name)
		label.Align = paint.Center
		g.weekdays = append(g.weekdays, label)
		g.Add(label)
	}
	for i := range longestMonth {
		button := &dayButton{}
		button.Text = strconv.Itoa(i + 1)
		button.Style = widget.Quiet
		button.Focusable = true
		button.OnClick = func() { choose(button.day) }
		g.days = append(g.days, button)
		g.Add(button)
	}
	return g
}

func (*monthGrid) Measure(width float64) paint.Point {
	return paint.Pt(width, weekdayHeight+weeksShown*dayHeight)
}

func (g *monthGrid) Layout() {
	area := g.Bounds()
	width := area.W / daysInWeek
	for column, label := range g.weekdays {
		label.Place(paint.R(area.X+float64(column)*width, area.Y, width, weekdayHeight))
	}
	blanks := int(g.days[0].day.Weekday()+daysInWeek-time.Monday) % daysInWeek
	for i, button := range g.days {
		column := float64((blanks + i) % daysInWeek)
		week := float64((blanks + i) / daysInWeek)
		button.Place(paint.R(area.X+column*width, area.Y+weekdayHeight+week*dayHeight, width, dayHeight).Inset(1))
	}
}

// HandleKey moves a day or a week on the arrows.
func (g *monthGrid) HandleKey(e widget.KeyEvent) bool {
	direction, isArrow := e.Arrow()
	from, onDay := g.Root().FocusedElement().(*dayButton)
	if !isArrow || !onDay {
		return false
	}
	g.choose(from.day.AddDate(0, 0, int(direction.X+direction.Y*daysInWeek)))
	return true
}

// dayButton is a date, with a dot for each of its challenges that is done.
type dayButton struct {
	widget.Button
	day    time.Time
	done   int
	chosen bool
}

func (b *dayButton) Draw(c paint.Canvas) {
	const (
		dotSide  = 5
		dotPitch = 8
	)
	theme := b.Theme()
	if b.chosen {
		theme.DrawChosen(c, b.Bounds(), widget.Radius)
	}
	b.Button.Draw(c)
	firstX := b.Bounds().Center().X - float64(b.done-1)*dotPitch/2
	for i := range b.done {
		center := paint.Pt(firstX+float64(i)*dotPitch, b.Bounds().Bottom()-dotSide)
		c.Box(paint.Around(center, dotSide, dotSide), dotSide/2.0, theme.Accent)
	}
}
