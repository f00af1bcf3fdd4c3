package levels

import "strings"

// Word is an entry of a word list.
type Word struct{ Text, Category string }

// Words returns the built-in list of a language: en, et, hu or ro.
func Words(language string) []Word {
	var words []Word
	category := ""
	for line := range strings.Lines(string(embedded("words/" + language + ".txt"))) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == ';':
		case line[0] == '[':
			category = strings.Trim(line, "[]")
		default:
			words = append(words, Word{line, category})
		}
	}
	return words
}
