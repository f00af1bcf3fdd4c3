package sitting

import (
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
// It returns nil if the game is gone or damaged.
func (s *Sitting) ReadForReview(entry store.Entry) *game.Playthrough {
	play, save := s.profile.Open(entry)
	if play != nil && ReviewIsHelp(play.Definition, play.Current().Result()) {
		play.Help |= game.UsedHint
		save.Save(play)
	}
	return play
}
