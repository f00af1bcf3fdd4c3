package dialogue

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"parlour/game"
)

var errUnknownMove = game.Say("move.unknown")

// play makes the move that a line names.
func (d *dialogue) play(line string) error {
	if d.isOver() {
		return errOver
	}
	move := strings.ToLower(line)
	var err error
	if d.table.game.Undo == game.UndoNever {
		err = d.repeatFromMemory(move)
	} else {
		err = d.submit(game.Move(move))
	}
	if errors.Is(err, errUnknownMove) {
		return game.Say("dialogue.notUnderstood").Quoting("Line", line)
	}
	return err
}

func (d *dialogue) submit(move game.Move) error {
	timed := d.table.Playthrough().Timed()
	if timed && move == game.Tick {
		return errUnknownMove // a game that is timed here has no enemies to wait for
	}
	err := d.table.Submit(move)
	if timed && err == nil {
		d.loop.Advance(stepTime)
	}
	return err
}

// repeatFromMemory takes the answer to a test of memory, in which each letter is a move.
// The line is one answer: it stops where it is complete or wrong, and only that is told.
func (d *dialogue) repeatFromMemory(answer string) error {
	play := d.table.Playthrough()
	var moves []game.Move
	for _, letter := range answer {
		move := game.Move(letter)
		switch {
		case slices.Contains(play.Current().Moves(), move):
			moves = append(moves, move)
		case letter != ',' && !unicode.IsSpace(letter):
			return errUnknownMove
		}
	}
	for i, move := range moves {
		d.table.news = nil
		if err := d.submit(move); err != nil {
			return err
		}
		isBackAtStart := play.Current().Board() == play.State.Board()
		unplayed := moves[i+1:]
		if len(unplayed) > 0 && (isBackAtStart || d.table.View().Locked) {
			d.table.news = append(d.table.news, game.Say("dialogue.notPlayed").Quoting("Moves", listOf(unplayed)))
			break
		}
	}
	return nil
}
