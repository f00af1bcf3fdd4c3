package sitting

import (
	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
)

// Try plays the editor's draft. If the code names no speed, it is that of the last trial, or else of the last game.
func (s *Sitting) Try(draft game.Code) Opener {
	speed := s.usualSpeed(draft.Game)
	if draft.Values[game.Speed] == "" && speed != "" {
		draft = draft.With(game.Speed, speed)
	}
	return func() (Ready, error) {
		play, err := catalog.Begin(draft, nil)
		return func() *Game {
			s.trial = play
			return s.Open(play)
		}, err
	}
}

func (s *Sitting) usualSpeed(id game.ID) string {
	if s.trial != nil && s.trial.Definition.ID == id {
		return s.trial.Code.Values[game.Speed]
	}
	last, _ := game.ParseCode(s.Settings().Choices[id].Options) // with no last game there is no speed
	return last.Values[game.Speed]
}

// isTrial knows a trial by its first position, which a restart shares.
func (s *Sitting) isTrial(play *game.Playthrough) bool {
	return s.trial != nil && s.trial.State == play.State
}
