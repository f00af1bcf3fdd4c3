package dialogue

import (
	"context"
	"strings"

	"parlour/cmd/suite/internal/exercise"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// drill is a task of a lesson in which to find the one right move. In text it ends with that move.
type drill struct {
	exercise.Exercise
	assignment *sitting.Assignment
}

func (d *dialogue) openDrill(assignment *sitting.Assignment) error {
	task := assignment.Task()
	made, err := exercise.Drill(task.Opening.Code, task.Level, task.Seed)(context.Background())
	if err != nil {
		d.say(game.Explain(err))
		return d.goOnFrom(assignment.Index + 1)
	}
	d.drill = &drill{Exercise: made, assignment: assignment}
	id := task.Opening.Code.Game
	d.printLine(d.words().GameName(id))
	d.say(game.Say(wording.MessageOf(id, "summary")), game.Say(wording.MessageOf(id, "notation")))
	return d.lookAtDrill()
}

func (d *dialogue) drillCommands(ctx context.Context) []command {
	if d.drill == nil {
		return nil
	}
	return []command{
		{word: "dialogue.word.look", help: "dialogue.help.look", run: d.lookAtDrill},
		{word: "dialogue.word.moves", help: "dialogue.help.moves", run: d.listDrillMoves},
		{word: hintWord, help: "dialogue.help.hint", run: func() error { return d.hintInDrill(ctx) }},
	}
}

func (d *dialogue) lookAtDrill() error {
	play := d.drill.Play
	narration := play.Definition.Narration
	if d.showsDiagrams() {
		for _, line := range narration.Diagram(play.Current()) {
			d.printLine(d.words().Say(line))
		}
	}
	d.say(narration.Look(play.Current())...)
	question := game.Say("lesson.findMove")
	if d.drill.Within > 0 {
		question = game.Say("lesson.findMoveWithin").Counting(d.drill.Within)
	}
	d.say(wording.Labelled(wording.Side(play.Definition.ID, d.drill.Player()), question))
	return nil
}

func (d *dialogue) listDrillMoves() error {
	moves := d.drill.Play.Current().Moves()
	d.say(game.Say("dialogue.moves").Counting(len(moves)).With("Moves", listOf(moves)))
	return nil
}

// hintInDrill tells the idea and the move together, as a hint in a game does.
func (d *dialogue) hintInDrill(ctx context.Context) error {
	assignment := d.drill.assignment
	if assignment.HelpOff() {
		return game.Say("lesson.noHelp")
	}
	made := func(context.Context) (exercise.Exercise, error) { return d.drill.Exercise, nil }
	attempt, err := exercise.Prepare(ctx, d.loop, made, d.sitting.ThinkingTime)
	if err != nil {
		return err
	}
	attempt.AskHint()
	view := attempt.View()
	assignment.NoteDrill(view, false)
	d.say(view.Reason.Text, game.Say("dialogue.hint").With("Move", string(d.drill.Answer)))
	return nil
}

// answerDrill takes a line as the move. Outside a drill there is no game left to play it in.
func (d *dialogue) answerDrill(line string) error {
	if d.drill == nil {
		return game.Say("lesson.endInText")
	}
	play := d.drill.Play.Snapshot()
	if err := play.Play(game.Move(strings.ToLower(line))); err != nil {
		return err
	}
	assignment := d.drill.assignment
	assignment.NoteDrill(exercise.View{Exercise: d.drill.Exercise, Play: play, Phase: exercise.Judging}, true)
	if !assignment.IsDone() {
		return game.Say("lesson.wrongMove")
	}
	d.say(game.Say("end.solved"))
	return nil
}
