package app

// pickFile lets the player choose an existing file with an extension, such as ".txt".
func (a *App) pickFile(extension string, use func(path string)) {}

// pickNewFile lets the player choose where to write a file, starting from a suggested name.
func (a *App) pickNewFile(suggestion string, use func(path string)) {}
