package app

import "parlour/game"

// restart begins the same deal again.
func (s *playScreen) restart() {
	again := game.NewPlaythrough(s.match.Play.Opening)
	again.Seats, again.Help = s.match.Play.Seats, s.match.Play.Help&^game.UsedUndo
	if s.game.Guessing && s.match.Play.Length() > 0 {
		again.Help |= game.UsedHint // some of the answer is known
	}
	s.app.OpenGame(again)
}

// playAgain begins another game like this one. A level is the same each time, and its file may be gone.
func (s *playScreen) playAgain(seats [2]game.Seat) {
	_, isLevel := s.game.Option(levelKey)
	if _, generated := s.match.Play.Settings.Values["size"]; isLevel && !generated {
		again := game.NewPlaythrough(s.match.Play.Opening)
		again.Help = s.match.Play.Help & game.GivenDeal
		s.app.OpenGame(again)
	} else if err := s.app.begin(s.match.Play.Settings, seats); err != nil {
		s.form.start() // a word list is gone: the form has fallen back to the built-in one, or says so
	}
}
