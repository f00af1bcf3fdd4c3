package dialogue

import (
	"context"
	"strings"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// openLesson begins at the first task that is not done.
func (d *dialogue) openLesson(path string) error {
	homework, err := d.sitting.OpenLessonFile(path)
	if err != nil {
		return err
	}
	d.homework = homework
	d.printLine(d.words().Say(wording.Labelled(game.Say("lesson.word"), game.Verbatim(homework.Lesson().Title))))
	if homework.Lesson().HelpOff {
		d.say(game.Say("lesson.noHelp"))
	}
	d.say(game.Say("lesson.inText"))
	if d.sitting.Player().Guest() {
		d.say(game.Say("lesson.guestInText"))
	}
	return d.goOnFrom(0)
}

// goOnFrom opens the first task, from one on, that is not done and can be done in text.
// After the last there is no game.
func (d *dialogue) goOnFrom(index int) error {
	if d.table != nil {
		d.table.Close()
	}
	d.table = nil
	d.drill = nil
	index, isLeft := d.homework.Sheet().NextOpen(index)
	if !isLeft {
		d.printLine("")
		d.say(d.homework.Sheet().Progress(), game.Say("lesson.endInText"))
		return nil
	}
	assignment := d.homework.Assignment(index)
	d.printLine("")
	d.say(assignment.Heading())
	switch assignment.Task().Kind {
	case lesson.Game:
		return d.open(assignment.Begin())
	case lesson.Drill:
		return d.openDrill(assignment)
	}
	d.say(game.Say("lesson.needsWindow"))
	return d.goOnFrom(index + 1)
}

// assignment is the task that is open, or nil.
func (d *dialogue) assignment() *sitting.Assignment {
	switch {
	case d.drill != nil:
		return d.drill.assignment
	case d.table != nil:
		return d.table.Assignment
	}
	return nil
}

// moveOnIfWon opens the next task once the open one is done, and reports whether it did.
func (d *dialogue) moveOnIfWon() (moved bool, err error) {
	assignment := d.assignment()
	if assignment == nil || !assignment.IsDone() {
		return false, nil
	}
	return true, d.goOnFrom(assignment.Index + 1)
}

// lessonCommands are the commands that a lesson adds.
func (d *dialogue) lessonCommands() []command {
	if d.homework == nil {
		return nil
	}
	return []command{
		{word: "lesson.command.next", help: "lesson.command.nextHelp", run: d.next},
		{word: "lesson.command.handin", help: "lesson.command.handinHelp", runWith: d.handIn},
	}
}

// commandsWithoutGame are all that there are in a drill, and after a lesson's last task.
func (d *dialogue) commandsWithoutGame(ctx context.Context) []command {
	commands := d.drillCommands(ctx)
	commands = append(commands, d.lessonCommands()...)
	help := func() error { return d.listCommands(ctx) }
	return append(commands,
		command{word: "dialogue.word.help", help: "dialogue.help.help", run: help},
		command{word: exitWord, help: "dialogue.help.exit", run: func() error { return errExit }},
	)
}

// next passes over the open task. After the last it goes round to the first that is not done.
func (d *dialogue) next() error {
	assignment := d.assignment()
	if assignment == nil {
		return d.goOnFrom(0)
	}
	return d.goOnFrom(assignment.Index + 1)
}

// handIn writes the results. It replaces no file but earlier results.
func (d *dialogue) handIn(path string) error {
	path = strings.Trim(path, `"`)
	if path == "" {
		return game.Say("engine.noPath")
	}
	data, err := disk.Read(path, results.Limit)
	if err == nil && len(data) > 0 && !results.IsFile(path) || disk.Unfit(err) {
		return disk.Blame(path, game.Say("lesson.wouldReplace"))
	}
	sheet := d.homework.Signed(d.words().PlayerName(d.sitting.Player()))
	if err := sheet.Write(path); err != nil {
		return err
	}
	d.say(game.Say("lesson.handedIn").Quoting("File", path))
	return nil
}
