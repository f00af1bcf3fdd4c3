package app

// showRecent lists the games to resume, review or remove.
func (a *App) showRecent() {}
