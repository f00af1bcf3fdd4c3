package lessons

import (
	"cmp"

	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
	"parlour/widget"
)

// AddGame adds a game's start to the lesson that is being built, with its goal if that is above zero.
// If its word came from one of the players' own lists, it asks whether to add them all.
func AddGame(c *ui.Context, play *game.Playthrough, goal int) {
	task := lesson.ForGame(play)
	task.Goal = cmp.Or(goal, task.Goal)
	addOne := func() { Build(c, []lesson.Task{task}) }
	list := play.Settings.Values[game.ListKey]
	if play.Definition.Material != game.WordLists || !c.Sitting.Library.HasList(list) {
		addOne()
		return
	}
	name := c.Words().ChoiceName(play.Definition.ID, game.ListKey, list)
	question := widget.NewLabel(c.Say(game.Say("lesson.whichWords").With("List", name)))
	all := c.PrimaryButton("lesson.wholeList", nil)
	one := c.Button("lesson.thisWord", nil)
	dialog := c.Ask(c.Text("lesson.add"), question, all, one)
	dialog.Width = ui.WideDialog
	all.OnClick = ui.AfterClosing(dialog, func() { addWords(c, play.Settings) })
	one.OnClick = ui.AfterClosing(dialog, addOne)
}

func addWords(c *ui.Context, settings game.Code) {
	c.Work(func() func() {
		tasks, err := lesson.ForWords(settings, c.Sitting.Library.FilesFor(settings))
		if err != nil {
			return func() { c.Tell("file.cannotOpen", game.Explain(err)) }
		}
		return func() { Build(c, tasks) }
	})
}
