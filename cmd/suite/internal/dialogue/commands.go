package dialogue

import (
	"context"
	"strings"

	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/match"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// command is a word that the prompt takes in place of a move. It has either run or runWith.
type command struct {
	// word is the message that holds the word itself, and help the one that explains it.
	word, help game.MessageID
	// run does a command that takes nothing after its word. Its error says why it cannot.
	run func() error
	// runWith does a command that is given the rest of the line, which may be empty.
	runWith func(rest string) error
}

const (
	hintWord game.MessageID = "dialogue.word.hint"
	exitWord game.MessageID = "dialogue.word.exit"
)

// commands lists the commands in the order of the help.
func (d *dialogue) commands(ctx context.Context) []command {
	if d.table == nil {
		return d.commandsWithoutGame(ctx)
	}
	hint := func() error { return d.hint(ctx) }
	newGame := func(code string) error { return d.newGame(ctx, code) }
	var newHelp game.MessageID = "dialogue.help.new"
	if d.homework != nil {
		newHelp = "lesson.noOtherGame"
	}
	return append(d.lessonCommands(), []command{
		{word: "dialogue.word.look", help: "dialogue.help.look", runWith: d.look},
		{word: "dialogue.word.moves", help: "dialogue.help.moves", run: d.listMoves},
		{word: hintWord, help: "dialogue.help.hint", run: hint},
		{word: "dialogue.word.undo", help: "dialogue.help.undo", run: d.undo},
		{word: "dialogue.word.redo", help: "dialogue.help.redo", run: d.redo},
		{word: "dialogue.word.resign", help: "dialogue.help.resign", run: d.resign},
		{word: "dialogue.word.new", help: newHelp, runWith: newGame},
		{word: "dialogue.word.diagram", help: "dialogue.help.diagram", run: d.toggleDiagrams},
		{word: "dialogue.word.help", help: "dialogue.help.help", run: func() error { return d.help(ctx) }},
		{word: exitWord, help: "dialogue.help.exit", run: func() error { return errExit }},
	}...)
}

// obey does what a line asks: a command, or else a move.
func (d *dialogue) obey(ctx context.Context, line string) error {
	first := strings.Fields(line)[0]
	rest := strings.TrimSpace(strings.TrimPrefix(line, first))
	for _, c := range d.commands(ctx) {
		switch {
		case !d.isWord(first, c.word):
		case c.runWith != nil:
			return c.runWith(rest)
		case rest != "":
			return game.Say("dialogue.nothingAfter").Quoting("Word", first)
		default:
			return c.run()
		}
	}
	if d.table == nil {
		return d.answerDrill(line)
	}
	return d.play(line)
}

// languagesUnderstood are English and the player's own.
func (d *dialogue) languagesUnderstood() []wording.Words {
	return []wording.Words{wording.In(locale.English), d.words()}
}

// isWord reports whether what was typed is a command's word, whatever its case and accents.
func (d *dialogue) isWord(typed string, word game.MessageID) bool {
	for _, words := range d.languagesUnderstood() {
		if wording.Plain(typed) == wording.Plain(words.Text(word)) {
			return true
		}
	}
	return false
}

func (d *dialogue) isExit(line string) bool { return d.isWord(line, exitWord) }

// look tells the whole position, or what is at one place.
func (d *dialogue) look(place string) error {
	narration := d.table.game.Narration
	state := d.table.Playthrough().Current()
	if place == "" {
		d.say(narration.Look(state)...)
		d.printLine(d.figures())
		return nil
	}
	if narration.LookAt == nil {
		return game.Say("dialogue.noPlaces")
	}
	found, err := narration.LookAt(state, strings.ToLower(place))
	if err == nil {
		d.say(found)
	}
	return err
}

var errOver = game.Say("move.over")

func (d *dialogue) isOver() bool { return d.table.View().Phase == match.Over }

func (d *dialogue) listMoves() error {
	if d.isOver() {
		return errOver
	}
	moves := d.table.Playthrough().Current().Moves()
	d.say(game.Say("dialogue.moves").Counting(len(moves)).With("Moves", listOf(moves)))
	return nil
}

// hint asks the coach, waits for the answer and tells it.
func (d *dialogue) hint(ctx context.Context) error {
	if d.isOver() {
		return errOver
	}
	d.table.HintsAtOnce = true // the idea is read first in any case
	if d.table.HelpOff {
		return game.Say("lesson.noHelp")
	}
	if !d.table.AskHint() {
		return game.Say("advice.none")
	}
	d.waitForOthers(ctx)
	view := d.table.View()
	status, _ := wording.Status(view.View, game.Message{})
	speaksOfWindow := status.ID == "status.hintWait"
	if !speaksOfWindow {
		d.say(status)
	}
	if view.Hint != "" {
		d.say(game.Say("dialogue.hint").With("Move", string(view.Hint)))
	}
	return nil
}

func (d *dialogue) undo() error {
	view := d.table.View()
	switch {
	case view.CanUndoNewGame:
		return d.open(func() (sitting.Ready, error) { return d.table.UndoNewGame, nil })
	case view.Play.Watched():
		return game.Say("undo.nothing") // none of the moves is the player's
	case needsClock(view.Play):
		return errOver // it came finished from a file, and cannot go on here
	}
	return d.table.Undo()
}

func (d *dialogue) redo() error { return d.table.Redo() }

func (d *dialogue) resign() error {
	switch {
	case d.isOver():
		return errOver
	case !d.table.View().CanResign:
		return game.Say("dialogue.cannotResign")
	}
	d.table.Resign()
	return nil
}

// newGame starts the game that is named or, with no name, another like this one.
func (d *dialogue) newGame(ctx context.Context, named string) error {
	view := d.table.View()
	switch {
	case d.homework != nil && named != "":
		return game.Say("lesson.noOtherGame")
	case d.homework != nil:
		return d.open(d.table.PlayAgain(sitting.SeatingOf(view.Play)))
	case named != "":
		code, err := readChoice(named)
		if err != nil {
			return err
		}
		return d.begin(ctx, code)
	case d.table.game.AsksFirst:
		return d.begin(ctx, game.Code{Game: d.table.game.ID})
	case needsClock(view.Play):
		return d.begin(ctx, view.Play.Settings)
	case view.BetweenPeople && view.Phase == match.Over:
		return d.open(d.table.Rematch())
	}
	return d.open(d.table.PlayAgain(sitting.SeatingOf(view.Play)))
}

// noDiagrams names the switch, kept for each player, that leaves the diagrams out. It also says so.
const noDiagrams game.MessageID = "dialogue.diagramsOff"

func (d *dialogue) showsDiagrams() bool { return !d.sitting.Settings().Switches[noDiagrams] }

func (d *dialogue) toggleDiagrams() error {
	shown := d.showsDiagrams()
	d.sitting.Profile().ChangeSettings(func(settings *store.Settings) { settings.Switches[noDiagrams] = shown })
	if shown {
		d.say(game.Say(noDiagrams))
	} else {
		d.printDiagram()
	}
	return nil
}

// help gives the rules, how a move is typed, and the commands with their words in both languages.
func (d *dialogue) help(ctx context.Context) error {
	d.printLine(strings.TrimSpace(d.words().Say(d.ownMessage("rules"))))
	d.say(d.ownMessage("notation"))
	return d.listCommands(ctx)
}

func (d *dialogue) listCommands(ctx context.Context) error {
	for _, c := range d.commands(ctx) {
		if c.word == hintWord && d.assignment().HelpOff() {
			continue
		}
		spellings := wording.In(locale.English).Text(c.word)
		translated := d.words().Text(c.word)
		if translated != spellings {
			spellings += ", " + translated
		}
		d.printLine(d.words().Say(wording.Labelled(game.Verbatim(spellings), game.Say(c.help))))
	}
	return nil
}
