package sitting

import "parlour/game"

// Opener is the part of opening a game that may be slow: reading files, dealing, and replaying
// moves. It changes nothing that the player can see, so it may run on any goroutine, and be given up.
type Opener func() (Ready, error)

// Ready is the quick part that follows, on the loop. It makes the game the open one.
type Ready func() *Game

// Now does both parts at once.
func (open Opener) Now() (*Game, error) {
	ready, err := open()
	if err != nil {
		return nil, err
	}
	return ready(), nil
}

// Then returns an opener that also does something to the game, before anything shows it.
func (open Opener) Then(prepare func(*Game)) Opener {
	return func() (Ready, error) {
		ready, err := open()
		return func() *Game {
			g := ready()
			prepare(g)
			return g
		}, err
	}
}

// refuse is the opener of a game that is known to be wrong.
func refuse(err error) Opener { return func() (Ready, error) { return nil, err } }

// readyAsNew takes up a game that has no autosave yet.
func (s *Sitting) readyAsNew(play *game.Playthrough) Ready {
	s.readLevelsOf(play.Definition)
	return func() *Game { return s.Open(play) }
}

// readLevelsOf has the library read a game's own levels now, so that the screen will not wait for them.
func (s *Sitting) readLevelsOf(d *game.Definition) {
	if d.Material == game.Levels {
		s.Library.Levels(d.ID)
	}
}
