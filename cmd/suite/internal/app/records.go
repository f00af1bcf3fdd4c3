package app

// showRecords lists the player's records.
func (a *App) showRecords() {}
