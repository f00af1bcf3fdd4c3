package savefile

import (
	"strings"

	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
)

// Decode replays a saved game and checks it whole. It reads no other file. Its errors are game.Messages.
func Decode(data []byte) (*game.Playthrough, error) {
	f, err := parse(data)
	if err != nil {
		return nil, err
	}
	play, err := f.replay()
	if err != nil {
		return nil, err
	}
	summary, place, err := f.summarize()
	if err != nil {
		return nil, err
	}
	play.Seek(place)
	play.Settings = summary.Settings
	play.Seats = summary.Seats
	play.Names = summary.Names
	play.Help = summary.Help
	play.Elapsed = summary.Elapsed
	play.Resigned = summary.Resigned
	switch {
	case play.Settings.Game != play.Code.Game:
		return nil, badLine("settings")
	case play.Result() != summary.Result:
		return nil, badLine("result")
	case !f.intact: // last, since the other checks can say where the fault is
		return nil, game.Say("save.altered")
	}
	return play, nil
}

// replay begins the file's game and makes all its moves.
func (f file) replay() (*game.Playthrough, error) {
	play, err := catalog.BeginText(f.head["code"], nil)
	if err != nil {
		return nil, game.Say("save.badCode").WithMessage("Cause", game.Explain(err))
	}
	for i, word := range f.moves {
		if err := replayMove(play, word); err != nil {
			numbered := game.Say("move.numbered").WithNumber("Number", i+1).Quoting("Move", word)
			return nil, numbered.WithMessage("Cause", game.Explain(err))
		}
	}
	return play, nil
}

// replayMove makes one move, at the time that it gives or else at the time of the move before.
func replayMove(play *game.Playthrough, word string) error {
	move, seconds, hasTime := strings.Cut(word, timeMark)
	if hasTime {
		elapsed, ok := parseSeconds(seconds)
		if !ok {
			return game.Say("save.badTime")
		}
		play.Elapsed = elapsed
	}
	return play.Play(game.Move(move))
}
