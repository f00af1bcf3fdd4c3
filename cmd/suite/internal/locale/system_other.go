//go:build !windows

package locale

import golocale "github.com/jeandeaual/go-locale"

// preferredLanguages lists the user's languages, the most wanted first.
// They come from AppleLanguages on macOS, and elsewhere from LANGUAGE, LC_ALL, LC_MESSAGES and LANG.
func preferredLanguages() ([]string, error) { return golocale.GetLocales() }
