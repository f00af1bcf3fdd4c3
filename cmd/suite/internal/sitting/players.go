package sitting

import "parlour/cmd/suite/internal/store"

// SwitchPlayer puts the open game away, and seats another player. It asks for no password.
func (s *Sitting) SwitchPlayer(player store.Player) {
	s.closeGame()
	s.player = player
	s.profile.Store(s.Store.Profile(player.Name))
	s.trial = nil
	s.Store.SetLastPlayer(player.Name)
}

// Welcome seats a player who was just added. They take over the language, the
// looks and the sound, so that they can read the screen that they were added on.
func (s *Sitting) Welcome(newcomer store.Player) {
	host := s.Settings()
	s.SwitchPlayer(newcomer)
	s.Profile().ChangeSettings(func(settings *store.Settings) {
		settings.Language = host.Language
		settings.Theme = host.Theme
		settings.Zoom = host.Zoom
		settings.ReduceMotion = host.ReduceMotion
		settings.Volume = host.Volume
		settings.Muted = host.Muted
	})
}

// ChangePlayer gives the player a picture, and takes their password away unless they are to keep one.
func (s *Sitting) ChangePlayer(picture int, protected bool) error {
	s.Store.SetPicture(s.player.Name, picture)
	s.player.Picture = picture
	if !protected {
		if err := s.Store.RemovePassword(s.player.Name); err != nil {
			return err
		}
	}
	s.player.Registered = protected
	return nil
}

// RenamePlayer gives the player another name. The open game is put away first, since their folder moves.
func (s *Sitting) RenamePlayer(name string) error {
	s.closeGame()
	former := s.player.Name
	renamed, err := s.Store.Rename(s.player, name)
	s.SwitchPlayer(renamed)
	for _, rivalry := range s.Records().Rivalries() {
		s.recordsOf(rivalry.Rival).RenameRival(former, renamed.Name)
	}
	return err
}

// RemovePlayer sets the player's data aside, and seats Guest.
func (s *Sitting) RemovePlayer() error {
	leaving := s.player
	s.SwitchPlayer(store.Player{})
	return s.Store.RemovePlayer(leaving.Name)
}

// AddClass adds many players at once, and leaves the player seated. They take over the language.
func (s *Sitting) AddClass(pupils []store.Player) {
	s.Store.AddPlayers(pupils)
	language := s.Settings().Language
	if language == "" {
		return
	}
	for _, pupil := range pupils {
		s.Store.Profile(pupil.Name).ChangeSettings(func(settings *store.Settings) { settings.Language = language })
	}
}
