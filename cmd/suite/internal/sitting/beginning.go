package sitting

import (
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/share"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
)

// Choose opens a game as its card does: the one that is waiting, or else a new one like the last.
func (s *Sitting) Choose(id game.ID) *Game {
	s.closeGame()
	if !s.IsSuspect(id) {
		play, save := s.profile.Resume(id)
		if play != nil {
			return s.takeUp(play, save)
		}
	}
	seats := s.UsualSeats(id)
	last, err := game.ParseCode(s.Settings().Choices[id].Options)
	if err == nil && last.Game == id {
		if g, err := s.Begin(last, seats); err == nil {
			return g
		}
	}
	g, err := s.Begin(game.Code{Game: id}, seats)
	if err != nil {
		panic(err) // every game starts with its defaults
	}
	return g
}

// Begin starts a new game, and keeps its options for the next.
func (s *Sitting) Begin(code game.Code, seats [2]game.Seat) (*Game, error) {
	code = s.Library.SpellOutLevel(code)
	code = s.inOwnLanguage(code)
	code = s.withNextWord(code)
	play, err := catalog.Begin(code, s.Library.Read)
	if err != nil {
		return nil, err
	}
	play.Seats = seats
	s.profile.ChangeSettings(func(settings *store.Settings) {
		settings.Choices[code.Game] = store.Choice{Options: play.Settings.String(), Seats: seats}
	})
	return s.Open(play), nil
}

// BeginOwnCode starts a code that the player gave, and which may therefore name any file. A bare id resumes.
func (s *Sitting) BeginOwnCode(code game.Code) (*Game, error) {
	if len(code.Values) == 0 {
		return s.Choose(code.Game), nil
	}
	for _, option := range catalog.MustFind(code.Game).Options {
		value, given := code.Values[option.Key]
		if given && option.Kind == game.Name {
			s.Library.Allow(value)
		}
	}
	return s.Begin(code, s.UsualSeats(code.Game))
}

// BeginShared starts a code from someone else, which can name no file.
func (s *Sitting) BeginShared(text string) (*Game, error) {
	play, err := share.Begin(text, s.inOwnLanguage)
	if err != nil {
		return nil, err
	}
	play.Seats = s.UsualSeats(play.Definition.ID)
	return s.Open(play), nil
}

// Open takes up, at its current place, a game that has no autosave yet.
// An open game of the same kind counts as given up, so that its card no longer resumes it.
func (s *Sitting) Open(play *game.Playthrough) *Game {
	if s.open != nil && s.open.Playthrough().Definition.ID == play.Definition.ID {
		s.open.save.SetGivenUp(true)
	}
	return s.takeUp(play, s.profile.NewAutosave())
}

// OpenKept takes up one of the recent games. It returns nil if the game is gone or damaged.
func (s *Sitting) OpenKept(entry store.Entry) *Game {
	play, save := s.profile.Open(entry)
	if play == nil {
		return nil
	}
	return s.takeUp(play, save)
}
