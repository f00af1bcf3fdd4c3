package lesson

import (
	"strconv"

	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
)

// ForWords returns a task for each word of the list that a game's settings name, in a shuffled order.
// Of a long list it gives one more than a lesson can hold, so that With will say that some were left out.
func ForWords(settings game.Code, files game.Files) ([]Task, error) {
	// With one seed, the draws go through the list and then begin it again.
	code := settings.With(game.Seed, "1")
	var tasks []Task
	for draw := range MostTasks + 1 {
		play, err := catalog.Begin(code.With(game.DrawKey, strconv.Itoa(draw)), files)
		if err != nil {
			return nil, err
		}
		task := ForGame(play)
		if draw > 0 && task.Line() == tasks[0].Line() {
			break
		}
		tasks = append(tasks, task)
	}
	return tasks, nil
}
