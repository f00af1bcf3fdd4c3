// Package dialogue plays any game in plain lines of text, for a terminal, a
// screen reader or a braille display. docs/text.md is its manual.
//
// It is a second front end on package sitting, so its opponents, hints, saves
// and records are the window's. It reads a line, does what that asks, lets the
// computer and the game make their moves, and tells all that happened.
package dialogue

import (
	"context"
	"errors"
	"io"
	"time"

	"parlour/cmd/suite/internal/background"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
)

// Start says who plays what. With neither a file nor a code, the games are listed.
type Start struct {
	// Folder is the data folder. If it is empty, nothing is saved.
	Folder string
	// Language is spoken to a player who has not chosen one.
	Language locale.Language
	// Player is the name of who plays. If it is empty, it is whoever played last.
	Player string
	// Against is the opponent in a new game for two. If it is nil, the seats are as last time.
	Against *game.Seat
	// File is the path of a saved game, a lesson, a level or a word list.
	File string
	// Code is the code of a game.
	Code string
	// ThinkingTime, if set, takes the place of the sitting's usual one.
	ThinkingTime time.Duration
}

// errExit ends the dialogue in good order: the player has asked to, or there is no more input.
var errExit = errors.New("exit")

// dialogue is one run of play in text.
type dialogue struct {
	*console
	loop    *background.Queue
	sitting *sitting.Sitting
	against *game.Seat // or nil
	table   *table     // the game in play; in a lesson there may be none

	homework *sitting.Homework // the lesson, or nil
	drill    *drill            // that the lesson has open, or nil
}

// Run plays until the player exits, the input ends or the context does, and returns once all is saved.
// Its error is already in the player's language.
func Run(ctx context.Context, input io.Reader, output io.Writer, start Start) error {
	d := &dialogue{loop: background.NewQueue(time.Now()), against: start.Against}
	data := store.Open(start.Folder, d.warn)
	d.sitting = sitting.New(d.loop, data, func() locale.Language { return start.Language })
	d.console = newConsole(input, output, d.sitting.Words)
	if start.ThinkingTime > 0 {
		d.sitting.ThinkingTime = start.ThinkingTime
	}
	if start.Folder == "" {
		d.warn(game.Say("store.notSaving").WithMessage("Cause", game.Say("store.noFolder")))
	}

	err := d.playAndSave(ctx, start)
	d.loop.RunPosted() // the last warnings
	if errors.Is(err, errExit) {
		err = data.Unsaved()
	}
	if err != nil {
		return game.Verbatim(d.words().Say(game.Explain(err)))
	}
	return nil
}

// warn has a warning printed before the next prompt. It is safe from any goroutine.
func (d *dialogue) warn(warning game.Message) { d.loop.Post(func() { d.say(warning) }) }

// playAndSave always ends with an error, which is errExit if all went well.
func (d *dialogue) playAndSave(ctx context.Context, start Start) error {
	defer d.sitting.Close()
	if err := d.seatPlayer(ctx, start.Player); err != nil {
		return err
	}
	if err := d.openFirstGame(ctx, start); err != nil {
		return err
	}
	for {
		err := d.takeTurn(ctx)
		if errors.Is(err, errExit) {
			return err
		}
		if err != nil {
			d.say(game.Explain(err))
		}
	}
}

// takeTurn tells what is new, asks for a line and obeys it. Its error says why the line was refused.
func (d *dialogue) takeTurn(ctx context.Context) error {
	d.waitForOthers(ctx)
	if ctx.Err() != nil {
		return errExit
	}
	d.tellNews()
	if moved, err := d.moveOnIfWon(); moved {
		return err
	}
	line, err := d.ask(ctx, d.prompt())
	if err != nil || line == "" {
		return err
	}
	return d.obey(ctx, line)
}

// waitForOthers lets the computer, the game and the coach go on, until it is for a person to act.
func (d *dialogue) waitForOthers(ctx context.Context) {
	d.loop.RunUntil(ctx, func() bool { return d.table == nil || d.table.isSettled() })
}
