package resulttable

import (
	"fmt"
	"strings"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/filepicker"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	// hardestShown is how many of the tasks that pupils got stuck on are named above the table.
	hardestShown = 3
	// mostFaults is how many of the files that could not be used are named.
	mostFaults = 200
)

// newLessonChoice picks among the lessons, if the files are of several.
func (s *Screen) newLessonChoice() widget.Element {
	tables := s.shown.Report.Tables
	titles := wording.Each(tables, func(table results.Table) string { return table.Lesson.Title })
	choice := widget.NewSelector(titles, s.shown.Table, func(index int) {
		s.shown.Table = index
		s.shown.Row = 0
		s.shown.Task = 0
		s.showReport()
		s.body.Focus()
	})
	choice.Hidden = len(tables) == 1
	return choice
}

// newHardest names the tasks that most got stuck on.
func (s *Screen) newHardest(table results.Table) widget.Element {
	stuck := table.Stuck()
	line := s.ui.Text("results.nobodyStuck")
	var names []string
	for _, task := range table.Hardest(hardestShown) {
		subject := wording.Listed(table.Lesson.Tasks[task].Subject(s.ui.Words()), table.Lesson.Tasks[task].Answer())
		pupils := s.ui.Say(game.Say("results.pupils").Counting(stuck[task]))
		names = append(names, fmt.Sprintf("%d. %s (%s)", task+1, subject, pupils))
		line = s.ui.Say(wording.Labelled(game.Say("results.mostStuck"), game.Verbatim(strings.Join(names, ";  "))))
	}
	label := widget.NewLabel(line)
	label.Font = ui.NameFont
	return label
}

func (s *Screen) newFooter() widget.Element {
	count := len(s.shown.Report.Faults)
	faults := widget.NewButton(s.ui.Say(game.Say("results.faults").Counting(count)), func() {
		dialog := s.ui.Open(s.ui.Text("file.cannotOpen"), s.faultList())
		dialog.Width = ui.WideDialog
	})
	faults.Icon = icon.Lost
	faults.Hidden = count == 0
	export := s.ui.PrimaryButton("results.export", s.askToExport)
	export.Icon = icon.Save
	return widget.NewFlow(paint.Right, faults, export)
}

// faultList names the files that could not be used.
func (s *Screen) faultList() widget.Element {
	faults := s.shown.Report.Faults
	list := widget.NewColumn()
	for _, fault := range faults[:min(len(faults), mostFaults)] {
		list.Add(widget.NewLabel(s.ui.Say(fault)))
	}
	if len(faults) > mostFaults {
		list.Add(widget.NewLabel("…"))
	}
	return list
}

// askToExport asks for the separator, since Excel takes only that of its country.
func (s *Screen) askToExport() {
	c := s.ui
	semicolons := widget.NewToggle(c.Text("results.semicolons"), c.Words().Language != locale.English, func(bool) {})
	export := c.PrimaryButton("picker.save", nil)
	dialog := c.Ask(c.Text("results.export"), widget.NewColumn(semicolons, c.Note("results.semicolonsWhy")), export)
	export.OnClick = ui.AfterClosing(dialog, func() {
		if semicolons.On {
			s.export(results.Semicolon)
		} else {
			s.export(results.Comma)
		}
	})
	export.Focus()
}

func (s *Screen) export(separator rune) {
	tables := s.shown.Report.Tables
	write := func(path string) error {
		if err := disk.Write(path, results.CSV(tables, separator), disk.Public); err != nil {
			return disk.Blame(path, disk.Explain(err))
		}
		return nil
	}
	suggestion := store.FileName(tables[s.shown.Table].Lesson.Title) + ".csv"
	filepicker.Save(s.ui, suggestion, write, game.Say("file.saved"))
}
