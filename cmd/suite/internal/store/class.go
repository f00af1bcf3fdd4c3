package store

// CheckNewNames is CheckNewName for each name of a list. A name that comes again is taken by its first.
func (s *Store) CheckNewNames(names []string) []error {
	taken := map[string]bool{nameKey(guestFolder): true}
	for _, player := range s.Players() {
		taken[nameKey(player.Name)] = true
	}
	faults := make([]error, len(names))
	for i, name := range names {
		faults[i] = checkName(cleanName(name))
		if faults[i] == nil && taken[nameKey(name)] {
			faults[i] = errNameTaken
		}
		taken[nameKey(name)] = true
	}
	return faults
}

// AddPlayers adds players with no password, all in one change. Their names should have passed CheckNewNames.
func (s *Store) AddPlayers(players []Player) {
	s.roster.change(func(r *roster) { r.Players = append(r.Players, players...) })
}
