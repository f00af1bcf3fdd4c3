package dialogue

import (
	"context"
	"errors"
	"strconv"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/share"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// mostSkippedLines is how many of a word list's unplayable lines are told.
const mostSkippedLines = 5

func (d *dialogue) openFirstGame(ctx context.Context, start Start) error {
	switch {
	case start.File != "" && lesson.IsFile(start.File):
		return d.openLesson(start.File)
	case start.File != "":
		return d.open(d.sitting.OpenFile(start.File))
	case start.Code != "":
		return d.openTyped(ctx, start.Code)
	}
	return d.chooseFromList(ctx)
}

// chooseFromList lists the games, and asks until one is open.
func (d *dialogue) chooseFromList(ctx context.Context) error {
	d.listGames()
	for {
		d.loop.RunPosted()
		line, err := d.ask(ctx, game.Say("dialogue.askGame"))
		if err == nil && d.isExit(line) {
			return errExit
		}
		if err == nil {
			err = d.openTyped(ctx, line)
		}
		if err == nil || errors.Is(err, errExit) {
			return err
		}
		d.say(game.Explain(err))
	}
}

func (d *dialogue) listGames() {
	for i, g := range catalog.Games() {
		d.printLine(strconv.Itoa(i+1) + ". " + d.words().GameName(g.ID) + " (" + string(g.ID) + ")")
	}
}

// readChoice reads a game's number in the list, its name or its code.
func readChoice(text string) (game.Code, error) {
	games := catalog.Games()
	number, err := strconv.Atoi(text)
	switch {
	case err != nil && text != "":
		return wording.ReadCode(text)
	case number < 1 || number > len(games):
		return game.Code{}, game.Say("dialogue.noSuchNumber").WithNumber("Last", len(games))
	}
	return game.Code{Game: games[number-1].ID}, nil
}

// openTyped opens the game that the player has named. With no options, a waiting game goes on.
func (d *dialogue) openTyped(ctx context.Context, text string) error {
	code, err := readChoice(text)
	if err != nil {
		return err
	}
	if len(code.Values) == 0 && d.hasWaitingGame(code.Game) {
		return d.open(d.sitting.Choose(code.Game))
	}
	return d.begin(ctx, code)
}

// hasWaitingGame reports whether a game's card would resume one that can go on here.
func (d *dialogue) hasWaitingGame(id game.ID) bool {
	waiting := d.sitting.Profile().LookAtLatest(id)
	if waiting == nil || needsClock(waiting) {
		return false
	}
	if waiting.Definition.AsksFirst && waiting.Length() == 0 {
		return false
	}
	return waiting.Definition.Players() == 1 || d.isAgainstChosen(waiting)
}

// isAgainstChosen reports whether a game has the opponent that was asked for, if any was.
func (d *dialogue) isAgainstChosen(play *game.Playthrough) bool {
	if d.against == nil {
		return true
	}
	asChosen := play.Seats == [2]game.Seat{{}, *d.against} || play.Seats == [2]game.Seat{*d.against, {}}
	return asChosen && play.Definition.Players() == 2
}

// begin starts a new game. With no options it is set as last time, or as the player now says.
func (d *dialogue) begin(ctx context.Context, code game.Code) error {
	if len(code.Values) > 0 {
		return d.open(d.openerOf(code))
	}
	definition := &catalog.MustFind(code.Game).Definition
	usual := d.usualCode(definition)
	if definition.AsksFirst && !d.sitting.Settings().Young {
		asked, err := d.askOptions(ctx, definition, usual)
		if err != nil {
			return err
		}
		return d.open(d.openerOf(asked))
	}
	if d.open(d.sitting.Begin(atCalmSpeed(usual), d.seatingFor(code.Game))) == nil {
		return nil
	}
	// The last game's level or word list is gone.
	return d.open(d.sitting.Begin(atCalmSpeed(code), d.seatingFor(code.Game)))
}

// usualCode is how the player set a game last time, or how it is set for one who never has.
func (d *dialogue) usualCode(definition *game.Definition) game.Code {
	settings := d.sitting.Settings()
	texts := []string{settings.Choices[definition.ID].Options}
	if settings.Young {
		texts = append(texts, string(definition.ID)+" "+definition.Young)
	}
	for _, text := range texts {
		code, err := game.ParseCode(text)
		if err == nil && code.Game == definition.ID {
			return code
		}
	}
	return game.Code{Game: definition.ID}
}

// openerOf begins a code that has options. Since the player typed it, it may name any file.
func (d *dialogue) openerOf(code game.Code) sitting.Opener {
	switch {
	case share.HasMoves(code):
		return d.sitting.BeginTyped(code.String())
	case catalog.MustFind(code.Game).Players() == 2:
		return d.sitting.Begin(code, d.seatingFor(code.Game))
	}
	return d.sitting.BeginTyped(atCalmSpeed(code).String())
}

func (d *dialogue) seatingFor(id game.ID) sitting.Seating {
	if d.against == nil || catalog.MustFind(id).Players() == 1 {
		return d.sitting.UsualSeating(id)
	}
	return sitting.Seating{{}, {Seat: *d.against}}
}

// open makes a game the one in play. One that needs the clock is begun again, calm.
func (d *dialogue) open(opener sitting.Opener) error {
	open, err := opener.Now()
	if err != nil {
		return err
	}
	adopted := open.Adopted
	if adopted.NotCopied != nil {
		d.say(game.Explain(adopted.NotCopied))
	}
	if len(adopted.Skipped) > 0 {
		d.printLine(d.words().Text("file.skippedLines"))
		d.say(adopted.Skipped[:min(mostSkippedLines, len(adopted.Skipped))]...)
	}
	if needsClock(open.Playthrough()) && open.Playthrough().Result() == game.Playing {
		return d.beginAgainCalm(open)
	}
	d.takeUp(open)
	return nil
}

// takeUp starts a game that has been opened, and introduces it.
func (d *dialogue) takeUp(open *sitting.Game) {
	isAnotherGame := d.table == nil || d.table.game.ID != open.Playthrough().Definition.ID
	if d.table == nil && d.homework == nil && !d.isAgainstChosen(open.Playthrough()) {
		d.say(game.Say("dialogue.againstUnused"))
	}
	d.table = newTable(open, d.words)
	d.introduce(isAnotherGame)
	open.Start()
	open.Resume() // a timed game starts paused
}
