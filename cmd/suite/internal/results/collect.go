package results

import (
	"context"
	"os"
	"runtime"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

const (
	// MostFiles is how many files can be collected at once.
	MostFiles = 2000
	// deepestFolder is how far below a folder files are looked for. A school's site gives each pupil a folder.
	deepestFolder = 3
	// parSearches is how many tasks are solved at once. They share their time, so that hard ones do not add up.
	parSearches = 24
)

// Source is one results file.
type Source struct {
	// Name is what a message calls it.
	Name string
	// Read returns its contents.
	Read func() ([]byte, error)
	// Pupil, if set, takes the place of the name in the file.
	Pupil string
}

// Files finds the files at some paths, which may be folders. It fails if there are more than MostFiles.
func Files(paths []string) ([]Source, error) {
	var found []Source
	for _, path := range paths {
		info, err := os.Stat(path)
		if err == nil && info.IsDir() {
			found = withFolder(found, path, deepestFolder)
		} else {
			found = append(found, fileAt(path))
		}
	}
	if len(found) > MostFiles {
		return nil, game.Say("results.tooMany").WithNumber("Most", MostFiles)
	}
	return found, nil
}

func fileAt(path string) Source {
	return Source{Name: path, Read: func() ([]byte, error) { return disk.Read(path, Limit) }}
}

// withFolder adds a folder's files. One that cannot be listed is added itself, so that it will be named.
func withFolder(found []Source, folder string, depth int) []Source {
	entries, err := disk.ListInside(folder, func(name string) bool { return !isSystemFile(name) })
	if depth < 0 {
		err = game.Say("results.tooDeep")
	}
	if err != nil {
		return append(found, Source{Name: folder, Read: func() ([]byte, error) { return nil, err }})
	}
	for _, entry := range entries {
		switch {
		case len(found) > MostFiles:
			return found
		case entry.Folder:
			found = withFolder(found, entry.Path, depth-1)
		default:
			found = append(found, fileAt(entry.Path))
		}
	}
	return found
}

// isSystemFile reports whether a file is one that Windows hides in folders.
func isSystemFile(name string) bool {
	return strings.EqualFold(name, "Thumbs.db") || strings.EqualFold(name, "Desktop.ini")
}

// Report is what some results files come to.
type Report struct {
	// Tables has one for each lesson.
	Tables []Table
	// Faults names each file that could not be used, and says why.
	Faults []game.Message
}

// Collector makes a report. Use each only once.
type Collector struct {
	// Words is the language whose order the names come in.
	Words wording.Words
	// OnProgress, if set, is told what share of the work is done, from 0 to 1. It is called from any goroutine.
	OnProgress func(done float64)

	marker     marker
	lessons    memo[lesson.Lesson]
	stagesDone int
}

// Collect reads and replays some files. Once the context ends it returns soon, with nothing.
func (c *Collector) Collect(ctx context.Context, sources []Source) Report {
	sheets := make([]markedSheet, len(sources))
	faults := make([]error, len(sources))
	c.runStage(ctx, len(sources), runtime.NumCPU(), func(i int) { sheets[i].Sheet, faults[i] = c.read(sources[i]) })

	openings := openingsTried(sheets)
	c.runStage(ctx, len(openings), parSearches, func(i int) { c.marker.parOf(ctx, openings[i]) })

	c.runStage(ctx, len(sources), runtime.NumCPU(), func(i int) {
		if faults[i] == nil {
			sheets[i].marks, faults[i] = c.marker.markSheet(ctx, sheets[i].Sheet)
		}
	})
	if ctx.Err() != nil {
		return Report{}
	}

	var report Report
	var sound []markedSheet
	for i, fault := range faults {
		if fault == nil {
			sound = append(sound, sheets[i])
		} else {
			report.Faults = append(report.Faults, disk.Blame(sources[i].Name, fault))
		}
	}
	report.Tables = tablesOf(sound, c.Words.Alphabet())
	return report
}

// read deals each lesson once, however many files hold it.
func (c *Collector) read(source Source) (Sheet, error) {
	data, err := source.Read()
	if err != nil {
		return Sheet{}, err
	}
	sheet, err := decode(data, func(text string) (lesson.Lesson, error) {
		return c.lessons.get(text, func() (lesson.Lesson, error) { return lesson.Parse(text) })
	})
	if source.Pupil != "" {
		sheet.Pupil = source.Pupil
	}
	return sheet, err
}

// openingsTried lists, once each, the starts of the games that anyone has played.
func openingsTried(sheets []markedSheet) []game.Opening {
	seen := map[string]bool{}
	var openings []game.Opening
	for _, sheet := range sheets {
		for i, work := range sheet.Work {
			task := sheet.Lesson.Tasks[i]
			if task.Kind == lesson.Game && work.Count > 0 && !seen[task.Line()] {
				seen[task.Line()] = true
				openings = append(openings, task.Opening)
			}
		}
	}
	return openings
}

// stages are reading, finding the pars, and replaying. Each has an equal share of the progress.
const stages = 3

// runStage calls do for each index below count, with some at once, until the context ends.
func (c *Collector) runStage(ctx context.Context, count, atOnce int, do func(index int)) {
	var done atomic.Int64
	var group errgroup.Group
	group.SetLimit(atOnce)
	for i := 0; i < count && ctx.Err() == nil; i++ {
		group.Go(func() error {
			do(i)
			share := float64(done.Add(1)) / float64(count)
			if c.OnProgress != nil {
				c.OnProgress((float64(c.stagesDone) + share) / stages)
			}
			return nil
		})
	}
	_ = group.Wait() // no call fails
	c.stagesDone++
}
