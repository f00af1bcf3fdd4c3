// Package resulttable is the screen that shows a teacher a table of pupils against tasks.
package resulttable

import (
	"context"

	"parlour/cmd/suite/internal/background"
	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/widget"
)

// Screen replays some results, and then shows them.
type Screen struct {
	*ui.Page
	ui    *ui.Context
	shown *ui.Results
	body  *widget.Widget

	reading background.Job
}

// New returns the screen for some results.
func New(c *ui.Context, shown *ui.Results) *Screen {
	s := &Screen{ui: c, shown: shown, body: &widget.Widget{}}
	s.Page = c.NewPage(c.Navigator.ShowLauncher, s.showHelp, s.body)
	s.Heading.Text = c.Text("results.title")
	return s
}

func (s *Screen) showHelp() {
	s.ui.Tell("results.title", game.Say("results.help"), game.Say("results.noProof"))
}

// Title says that these are results.
func (s *Screen) Title() string { return s.ui.WindowTitle(s.ui.Text("results.title")) }

// Enter shows the table, once the files have been replayed.
func (s *Screen) Enter() {
	if s.shown.Report == nil {
		s.read()
	} else {
		s.showReport()
	}
}

// Leave stops the replaying.
func (s *Screen) Leave() { s.reading.Drop() }

// Busy reports whether the files are still being replayed.
func (s *Screen) Busy() bool { return s.reading.Running() }

// Rebuild shows the same results in a new screen.
func (s *Screen) Rebuild() { s.ui.Navigator.ShowResults(s.shown) }

// read replays the files in the background, with a bar that shows how far that has come.
func (s *Screen) read() {
	bar := &ui.ProgressBar{}
	s.body.SetChildren(widget.NewColumn(ui.Labelled(s.ui.Text("results.reading"), bar)))
	find := s.shown.Find
	root := s.ui.Root
	collector := results.Collector{Words: s.ui.Words()}
	collector.OnProgress = func(done float64) { root.Post(func() { bar.Done = max(bar.Done, done) }) }
	s.reading.Start(root, func(ctx context.Context) func() {
		var report results.Report
		sources, err := find()
		if err == nil {
			report = collector.Collect(ctx, sources)
		} else {
			report.Faults = []game.Message{game.Explain(err)}
		}
		return func() {
			s.shown.Report = &report
			s.showReport()
		}
	})
}

func (s *Screen) showReport() {
	report := s.shown.Report
	if len(report.Tables) == 0 {
		page := widget.NewScroll(widget.NewColumn(widget.NewLabel(s.ui.Text("results.none")), s.faultList()))
		page.Focusable = true
		s.body.SetChildren(page)
		page.Focus()
		return
	}
	table := report.Tables[s.shown.Table]
	s.Heading.Text = s.ui.Say(wording.Labelled(game.Say("results.title"), game.Verbatim(table.Lesson.Title)))
	cells := newGrid(s.ui, table, s.shown, s.openCell)
	s.body.SetChildren(widget.NewColumn(s.newLessonChoice(), s.newHardest(table), widget.Growing(cells), s.newFooter()))
	cells.Focus()
}
