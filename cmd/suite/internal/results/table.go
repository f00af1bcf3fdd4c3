package results

import (
	"cmp"
	"fmt"
	"slices"

	"golang.org/x/text/collate"

	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/store"
)

// Table is a class's marks in one lesson.
type Table struct {
	// Lesson has a task for each column.
	Lesson lesson.Lesson
	// Rows are the pupils, by name.
	Rows []Row
}

// Row is one pupil's marks.
type Row struct {
	// Pupil is their name. A second pupil of the same name has a number after it.
	Pupil string
	// Marks has one for each task.
	Marks []Mark
}

// Done counts the tasks that the pupil has won.
func (r Row) Done() int {
	done := 0
	for _, mark := range r.Marks {
		if mark.Outcome == Won {
			done++
		}
	}
	return done
}

// Stuck counts, for each task, the pupils who tried it and did not win.
func (t Table) Stuck() []int {
	stuck := make([]int, len(t.Lesson.Tasks))
	for _, row := range t.Rows {
		for task, mark := range row.Marks {
			if mark.Outcome.IsStuck() {
				stuck[task]++
			}
		}
	}
	return stuck
}

// Hardest lists at most some of the tasks that anyone got stuck on, those with the most pupils first.
func (t Table) Hardest(most int) []int {
	stuck := t.Stuck()
	var tasks []int
	for task, count := range stuck {
		if count > 0 {
			tasks = append(tasks, task)
		}
	}
	slices.SortStableFunc(tasks, func(a, b int) int { return cmp.Compare(stuck[b], stuck[a]) })
	return tasks[:min(most, len(tasks))]
}

// markedSheet is a sheet that has been replayed.
type markedSheet struct {
	Sheet
	marks []Mark
}

// latestOfEach drops all copies of a sheet but the one with the most work in it.
func latestOfEach(sheets []markedSheet) []markedSheet {
	type identity struct{ sheet, pupil string }
	places := map[identity]int{}
	var latest []markedSheet
	for _, sheet := range sheets {
		who := identity{sheet: sheet.ID, pupil: sheet.Pupil}
		place, seen := places[who]
		switch {
		case !seen:
			places[who] = len(latest)
			latest = append(latest, sheet)
		case sheet.Revision > latest[place].Revision:
			latest[place] = sheet
		}
	}
	return latest
}

// tablesOf makes a table for each lesson. Lessons and pupils come in alphabetical order.
func tablesOf(sheets []markedSheet, order *collate.Collator) []Table {
	sheets = latestOfEach(sheets)
	slices.SortFunc(sheets, func(a, b markedSheet) int {
		return cmp.Or(order.CompareString(a.Pupil, b.Pupil), cmp.Compare(a.ID, b.ID))
	})
	places := map[string]int{}
	var tables []Table
	for _, sheet := range sheets {
		id := sheet.Lesson.ID()
		if _, seen := places[id]; !seen {
			places[id] = len(tables)
			tables = append(tables, Table{Lesson: sheet.Lesson})
		}
		table := &tables[places[id]]
		table.Rows = append(table.Rows, Row{Pupil: sheet.Pupil, Marks: sheet.marks})
	}
	for _, table := range tables {
		numberNamesakes(table.Rows)
	}
	slices.SortStableFunc(tables, func(a, b Table) int { return order.CompareString(a.Lesson.Title, b.Lesson.Title) })
	return tables
}

// numberNamesakes tells apart the pupils of one name, whose rows stand together.
func numberNamesakes(rows []Row) {
	first := 0
	for i := range rows {
		if i > 0 && store.SameName(rows[i].Pupil, rows[first].Pupil) {
			rows[i].Pupil = fmt.Sprintf("%s (%d)", rows[i].Pupil, i-first+1)
		} else {
			first = i
		}
	}
}
