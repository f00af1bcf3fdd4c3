package locale

import (
	"slices"
	"strings"

	golocale "github.com/jeandeaual/go-locale"
)

// System returns the first of the system's preferred languages that the catalog has, or else English.
func System() Language {
	preferred, _ := golocale.GetLocales() // a system that does not say gets English
	for _, tag := range preferred {
		code, _, _ := strings.Cut(strings.ToLower(tag), "-")
		if slices.Contains(Languages(), Language(code)) {
			return Language(code)
		}
	}
	return English
}
