package locale

import "golang.org/x/sys/windows"

// preferredLanguages lists the user's display languages, the most wanted first.
// On Windows go-locale would give the regional format, which is a separate setting for dates and numbers.
func preferredLanguages() ([]string, error) {
	return windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
}
