package workbench

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/game/scene"
	"parlour/game/workshop"
)

// TaskExtension ends the name of a task's file.
const TaskExtension = ".txt"

// Game returns the game that has a workshop.
func Game() *scene.Game {
	games := catalog.Games()
	return games[slices.IndexFunc(games, func(g *scene.Game) bool { return g.Workshop != nil })]
}

// Kit is what that game brings to it.
func Kit() *workshop.Kit { return Game().Workshop }

// FreeTask is the task with no goal.
func FreeTask() *workshop.Task {
	tasks := Kit().Tasks()
	return tasks[len(tasks)-1]
}

// FileName is the name to suggest for a task's program: the title that a teacher gave it, or else its id.
func FileName(task *workshop.Task) string {
	return store.FileName(cmp.Or(task.Title.Text, task.ID)) + Kit().Extension
}

// IsProgramFile reports whether a file is named as a program is.
func IsProgramFile(path string) bool { return strings.EqualFold(filepath.Ext(path), Kit().Extension) }

// IsTaskFile reports whether a file can be read, and is meant as a task.
func IsTaskFile(path string) bool {
	data, err := disk.Read(path, disk.MiB)
	return err == nil && Kit().IsTask(data)
}

// ReadSource returns what a program's file holds, which may be no text at all.
func ReadSource(path string) (string, error) {
	data, err := disk.Read(path, disk.MiB)
	source := disk.Text(data)
	if errors.Is(err, disk.TooLarge(disk.MiB)) || len(source) > Kit().MostBytes {
		return "", ErrTooLong()
	}
	return source, err
}

// ReadToEdit is ReadSource, but refuses a file that is not text. Its error names the file.
func ReadToEdit(path string) (string, error) {
	source, err := ReadSource(path)
	if err == nil && (!utf8.ValidString(source) || strings.ContainsRune(source, 0)) {
		err = game.Say("python.notUTF8")
	}
	if err != nil {
		return "", disk.Blame(path, err)
	}
	return source, nil
}

// ErrTooLong is the error for a program that is over the limit.
func ErrTooLong() game.Message {
	return game.Say("python.limit.source").WithNumber("Limit", Kit().MostBytes>>10)
}

// ReadTask reads a teacher's task. Its error names the file.
//
// The task's id comes from its title and its file's name, so a pupil keeps their program when the worlds are changed.
func ReadTask(path string) (*workshop.Task, error) {
	data, err := disk.Read(path, disk.MiB)
	if err != nil {
		return nil, disk.Blame(path, err)
	}
	task, err := Kit().ReadTask(data)
	if err != nil {
		return nil, disk.Blame(path, err)
	}
	if task.Title.Empty() {
		task.Title = game.Verbatim(disk.Title(path))
	}
	task.ID = fmt.Sprintf("own-%.4x", sha256.Sum256([]byte(disk.Title(path)+"\n"+task.Title.Text)))
	return task, nil
}
