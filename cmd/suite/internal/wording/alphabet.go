package wording

import (
	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// Alphabet puts names in the order of the language. Use each from one goroutine only.
func (w Words) Alphabet() *collate.Collator {
	return collate.New(language.Make(string(w.Language)), collate.IgnoreCase, collate.Numeric)
}
