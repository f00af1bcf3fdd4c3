package locale

import (
	"sync"

	golocale "github.com/jeandeaual/go-locale"
	"golang.org/x/text/language"
)

// System returns the first of the system's preferred languages that the catalog has, or else English.
var System = sync.OnceValue(func() Language {
	preferred, _ := golocale.GetLocales() // a system that does not say gets English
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
		// Less than high confidence would settle for a neighbour's language before the next choice is seen.
		_, index, confidence := matcher.Match(language.Make(wanted))
		if confidence >= language.High {
			return ours[index]
		}
	}
	return English
}
