package locale

import (
	"sync"

	"golang.org/x/text/language"
)

// System returns the first of the system's preferred languages that the catalog has, or else English.
var System = sync.OnceValue(func() Language {
	preferred, _ := preferredLanguages() // a system that does not say gets English
	return bestFor(preferred)
})

// bestFor matches some language tags, the most wanted first, with the catalog's languages.
func bestFor(preferred []string) Language {
	ours := Languages()
	tags := make([]language.Tag, len(ours))
	for i, code := range ours {
		tags[i] = language.Make(string(code))
	}
	matcher := language.NewMatcher(tags)
	for _, wanted := range preferred {
		// A weak match is no reason to pass over the user's next choice.
		_, index, confidence := matcher.Match(language.Make(wanted))
		if confidence >= language.High {
			return ours[index]
		}
	}
	return English
}
