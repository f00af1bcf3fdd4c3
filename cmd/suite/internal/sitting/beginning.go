package sitting

import (
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/share"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// Choose opens a game as its card does: the one that is waiting, or else a new one like the last.
func (s *Sitting) Choose(id game.ID) Opener {
	s.closeGame()
	profile := s.Profile()
	trusted := !s.IsSuspect(id)
	seating := s.UsualSeating(id)
	choose := Opener(func() (Ready, error) {
		if trusted {
			play, save := profile.Resume(id)
			if play != nil {
				return s.readyAsKept(play, save), nil
			}
		}
		last, err := game.ParseCode(profile.Settings().Choices[id].Options)
		if err == nil && last.Game == id {
			if ready, err := s.Begin(last, seating)(); err == nil {
				return ready, nil
			}
		}
		return s.Begin(s.firstCode(id), seating)()
	})
	return choose.Then(func(g *Game) {
		play := g.Playthrough()
		g.AsksFirst = play.Definition.AsksFirst && play.Length() == 0 && !s.Settings().Young
	})
}

// firstCode is how a game is set for a player who has never chosen.
func (s *Sitting) firstCode(id game.ID) game.Code {
	if s.Settings().Young {
		return youngCode(catalog.MustFind(id).Definition)
	}
	return game.Code{Game: id}
}

// Begin starts a new game, and keeps its options for the next.
func (s *Sitting) Begin(code game.Code, seating Seating) Opener {
	return func() (Ready, error) {
		full := s.Library.SpellOutLevel(code)
		full = s.inOwnLanguage(full)
		full = s.withNextWord(full)
		play, err := catalog.Begin(full, s.Library.FilesFor(full))
		if err != nil {
			return nil, err
		}
		seating.fill(play)
		ready := s.readyAsNew(play)
		return func() *Game {
			s.rememberChoice(play)
			return ready()
		}, nil
	}
}

func (s *Sitting) rememberChoice(play *game.Playthrough) {
	choice := store.Choice{Options: play.Settings.String(), Seats: play.Seats, Names: play.Names}
	s.Profile().ChangeSettings(func(settings *store.Settings) {
		settings.Choices[play.Definition.ID] = choice
		delete(settings.Errands, play.Definition.ID) // an ordinary game may have a step's very code
	})
}

// BeginTyped starts a code that the player gave on a command line, and which may therefore name any file.
// The game may go by its translated name. With no options it is opened as its card would.
func (s *Sitting) BeginTyped(text string) Opener {
	code, err := wording.ReadCode(text)
	switch {
	case err != nil:
		return refuse(err)
	case len(code.Values) == 0:
		return s.Choose(code.Game)
	case share.HasMoves(code):
		return s.BeginShared(code.String())
	}
	for _, option := range catalog.MustFind(code.Game).Options {
		value, given := code.Values[option.Key]
		if given && option.Kind == game.Name {
			s.Library.Allow(value)
		}
	}
	return s.withLeftOut(code, s.Begin(code, s.UsualSeating(code.Game)))
}

// BeginShared starts a code from someone else, which can name no file. It may carry the moves so far.
func (s *Sitting) BeginShared(text string) Opener {
	return func() (Ready, error) {
		play, begun, err := share.Begin(text, s.inOwnLanguage)
		if err != nil {
			return nil, err
		}
		s.readLevelsOf(play.Definition)
		return func() *Game {
			if !begun {
				s.UsualSeating(play.Definition.ID).fill(play)
			}
			if s.open != nil && s.open.Playthrough().Code.String() == play.Code.String() {
				play.Help |= helpThatLasts(s.open.Playthrough())
			}
			return s.replace(play, s.Profile().Import(play))
		}, nil
	}
}

// Open takes up, at its current place, a game that has no autosave yet.
func (s *Sitting) Open(play *game.Playthrough) *Game {
	return s.replace(play, s.Profile().NewAutosave())
}

// replace takes up a new game. An open one of the same kind counts as given up, so that
// its card no longer resumes it. Until a move is made, an undo brings it back.
func (s *Sitting) replace(play *game.Playthrough, save *store.Autosave) *Game {
	old := s.open
	if old == nil || old.Playthrough().Definition.ID != play.Definition.ID {
		return s.takeUp(play, save)
	}
	old.save.SetGivenUp(true)
	g := s.takeUp(play, save)
	g.former = old.worthReturningTo()
	if old.series != nil && old.Playthrough().Names == play.Names && g.series != nil {
		g.series = old.series
		g.swapped = old.swapped
	}
	return g
}

// ErrGone says that a kept game is no longer there, or is damaged and has been reported.
var ErrGone = game.Say("file.missing")

// OpenKept takes up one of the recent games.
func (s *Sitting) OpenKept(entry store.Entry) Opener {
	profile := s.Profile()
	return func() (Ready, error) {
		play, save := profile.Open(entry)
		if play == nil {
			return nil, ErrGone
		}
		return s.readyAsKept(play, save), nil
	}
}

// readyAsKept takes up a game that goes on in the autosave that it came from.
func (s *Sitting) readyAsKept(play *game.Playthrough, save *store.Autosave) Ready {
	s.readLevelsOf(play.Definition)
	return func() *Game { return s.takeUp(play, save) }
}
