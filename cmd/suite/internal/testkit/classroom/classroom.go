// Package classroom makes up a class's results, for tests, benchmarks and pictures.
package classroom

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"parlour/cmd/suite/internal/demo"
	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
)

var firstNames = []string{"Mari", "Jüri", "Ödön", "Ștefan", "Anna", "Kärt", "Bence", "Ioana", "Tom", "Győző"}

var familyNames = []string{"Tamm", "Kovács", "Popescu", "Smith", "Õunapuu", "Szűcs", "Țăranu"}

// Names returns as many different names.
func Names(count int) []string {
	combinations := len(firstNames) * len(familyNames)
	names := make([]string, count)
	for i := range names {
		names[i] = firstNames[i%len(firstNames)] + " " + familyNames[i%len(familyNames)]
		if i >= combinations {
			names[i] += fmt.Sprint(" ", i/combinations+1)
		}
	}
	return names
}

// Must returns a value, or panics.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// TryOf is a game as a try at a task.
func TryOf(task lesson.Task, play *game.Playthrough) results.Try {
	return results.Try{Text: string(Must(savefile.Encode(play))), Claimed: results.OutcomeOf(task, play)}
}

// triesAt returns some ways in which a task that is a game may go: to its end, that with a hint, and halfway.
func triesAt(task lesson.Task) (ended, hinted, halfway results.Try) {
	play := demo.Won(context.Background(), task.Begin())
	play.Seek(play.Length())
	play.Seats = task.Seats()
	play.Help = 0
	ended = TryOf(task, play)
	play.Help = game.UsedHint
	hinted = TryOf(task, play)
	play.Help = 0
	play.Seek(play.Length() / 2)
	return ended, hinted, TryOf(task, play)
}

// HandIn writes a results file for each of some pupils into a folder. The lesson's tasks must be games.
// Most tasks take two tries, and every third task is one that more pupils get stuck on.
func HandIn(folder string, set lesson.Lesson, pupils int) {
	sheets := make([]results.Sheet, pupils)
	blank := results.NewSheet(set)
	for i, name := range Names(pupils) {
		sheets[i] = blank
		sheets[i].ID = fmt.Sprint("sheet", i)
		sheets[i].Pupil = name
	}
	dice := game.NewRandom(1)
	for index, task := range set.Tasks {
		ended, hinted, halfway := triesAt(task)
		endings := []results.Try{ended, ended, ended, ended, ended, ended, hinted, halfway}
		if index%3 == 2 {
			endings = append(endings, halfway, halfway, halfway)
		}
		for i := range sheets {
			roll := dice.Below(len(endings) + 1)
			if roll < len(endings) {
				work := results.Work{Spent: time.Duration(20+dice.Below(200)) * time.Second}
				sheets[i] = sheets[i].With(index, work.WithNew(halfway).WithNew(endings[roll]))
			}
		}
	}
	for _, sheet := range sheets {
		if err := sheet.Write(filepath.Join(folder, sheet.Pupil+results.Extension)); err != nil {
			panic(err)
		}
	}
}
