package sitting

import (
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
)

// HasReview reports whether a game can be reviewed. One with no undo is a test of memory, and cannot.
func HasReview(d *game.Definition) bool { return d.Undo != game.UndoNever }

// ReviewIsHelp reports whether a review would show the way on in a game.
func ReviewIsHelp(d *game.Definition, result game.Result) bool {
	return result == game.Playing && !d.Guessing
}

// ReadForReview returns one of the recent games, and marks it as helped if a review would help.
// It returns nil if the game is gone or damaged. It may be slow, and may run on any goroutine.
func (s *Sitting) ReadForReview(entry store.Entry) *game.Playthrough {
	play, save := s.Profile().Open(entry)
	if play != nil && ReviewIsHelp(play.Definition, play.Result()) {
		play.Help |= game.UsedHint
		save.Save(play)
	}
	return play
}

// HiddenBoard returns the board of the waiting game, if it is one that the player must not see, as in a dark maze.
// Reveal marks that game as helped. It may be slow, and may run on any goroutine.
func (s *Sitting) HiddenBoard(id game.ID) (board string, reveal func()) {
	option, _ := catalog.MustFind(id).Option(game.BoardKey)
	if !option.Secret {
		return "", nil
	}
	play, save := s.Profile().Resume(id)
	if play == nil {
		return "", nil
	}
	return play.Code.Values[game.BoardKey], func() {
		play.Help |= game.UsedHint
		save.Save(play)
	}
}
