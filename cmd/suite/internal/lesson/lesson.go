// Package lesson reads and writes lessons: the text files in which a teacher
// sets a class some tasks. docs/teachers.md describes the format.
package lesson

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"parlour/cmd/suite/internal/disk"
	"parlour/game"
)

const (
	// Extension ends the name of a lesson that Parlour writes. One that was typed may have any name.
	Extension = ".lesson"
	// Limit is the size of the largest lesson, in bytes.
	Limit = disk.MiB
	// MostTasks is how many tasks a lesson may have.
	MostTasks = 100
	// LongestTitle is how many characters its title may have.
	LongestTitle = 80
)

// The lines that are no tasks.
const (
	titleWord   = "Lesson"
	versionWord = "version"
	helpWord    = "help"
	commentMark = "#"

	version = 1
)

// Lesson is a title and some tasks. It is the same on every computer, and needs no other file.
type Lesson struct {
	// Title is what the pupils and the table of results call it.
	Title string
	// HelpOff takes away the hints, the solutions and the review.
	HelpOff bool
	// Tasks are in the order in which they are to be done.
	Tasks []Task
}

var errTooMany = game.Say("lesson.tooMany").WithNumber("Most", MostTasks)

// With returns the lesson with as many more tasks as it has room for. Its error says if any was left out.
func (l Lesson) With(tasks ...Task) (Lesson, error) {
	l.Tasks = slices.Clone(l.Tasks)
	size := len(l.Format()) + LongestTitle*utf8.UTFMax + len(helpWord+" off\n") // the title may yet grow
	for _, task := range tasks {
		size += len(task.concealedLine() + "\n")
		if len(l.Tasks) == MostTasks {
			return l, errTooMany
		}
		if size > Limit {
			return l, disk.TooLarge(Limit)
		}
		l.Tasks = append(l.Tasks, task)
	}
	return l, nil
}

// ID is equal for two lessons that set the same work, however each was written.
func (l Lesson) ID() string {
	const idBytes = 8
	hash := sha256.Sum256([]byte(l.text(Task.Line)))
	return fmt.Sprintf("%x", hash[:idBytes])
}

// Format returns the text of a lesson's file, with the answers hidden from the eye.
func (l Lesson) Format() string { return l.text(Task.concealedLine) }

func (l Lesson) text(lineOf func(Task) string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s\n", titleWord, l.Title)
	fmt.Fprintln(&text, versionWord, version)
	if l.HelpOff {
		fmt.Fprintln(&text, helpWord, "off")
	}
	for _, task := range l.Tasks {
		fmt.Fprintln(&text, lineOf(task))
	}
	return text.String()
}

// Read opens a lesson. It deals every task, and so may be slow. Its error names the file.
func Read(path string) (Lesson, error) {
	data, err := disk.Read(path, Limit)
	if err != nil {
		return Lesson{}, disk.Blame(path, err)
	}
	read, err := Parse(disk.Text(data))
	if err != nil {
		return Lesson{}, disk.Blame(path, err)
	}
	return read, nil
}

// Write saves a lesson, but only one that will open again. Its error names the file.
func Write(path string, l Lesson) error {
	text := l.Format()
	if _, err := Parse(text); err != nil {
		return disk.Blame(path, err)
	}
	if err := disk.Write(path, []byte(text), disk.Public); err != nil {
		return disk.Blame(path, err)
	}
	return nil
}
