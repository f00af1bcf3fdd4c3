package play

import (
	"parlour/cmd/suite/internal/demo"
	"parlour/cmd/suite/internal/store"
)

// demonstrateOnce demonstrates a game that the player has never seen.
func (s *Screen) demonstrateOnce() {
	id := s.game.ID
	if s.ui.Sitting.Settings().Demonstrated[id] || s.view.Play.Length() > 0 {
		return
	}
	s.ui.Sitting.Profile().ChangeSettings(func(settings *store.Settings) { settings.Demonstrated[id] = true })
	s.demonstrate()
}

// demonstrate covers the board with a demonstration. Any key or click ends it.
func (s *Screen) demonstrate() {
	play := s.view.Play
	shown := demo.Start(play)
	s.demonstration = newDemonstration(s.ui, shown, play.Place() > 0, s.endDemonstration)
	s.focusTimer.Stop() // it would clear the OnInput below
	s.board.Add(s.demonstration)
	s.updateCover()

	root := s.ui.Root
	root.OnInput = s.endDemonstration
	looksAlike := demo.IsSamePuzzle(shown, play) || s.game.Guessing
	if s.demonstration.midGame || !looksAlike {
		// A click must not reach a board that was not in view. It is delivered first, to the demonstration.
		root.OnInput = func() { root.Post(s.endDemonstration) }
	}
	s.demonstration.start()
}

// endDemonstration gives the board back to the real game.
func (s *Screen) endDemonstration() {
	if s.demonstration == nil {
		return
	}
	s.dropDemonstration()
	s.updateCover()
	if s.ui.Root.FocusedElement() == nil {
		s.focusGame()
	}
}

func (s *Screen) dropDemonstration() {
	if s.demonstration != nil {
		s.demonstration.stop()
		s.demonstration = nil
		s.ui.Root.OnInput = nil
	}
}
