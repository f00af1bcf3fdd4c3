package hangman

import "strings"

// alphabets are in each language's own order.
var alphabets = map[string]string{
	"en": "abcdefghijklmnopqrstuvwxyz",
	"et": "abcdefghijklmnopqrsšzžtuvwõäöüxy",
	"hu": "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz",
	"ro": "aăâbcdefghiîjklmnopqrsștțuvwxyz",
}

// families are sets of letters that get their keys all together.
var families = []string{
	"áăâäéíîóöőõšșțúüűž",
	"àãåæçèêëìïñòôøœßùûýÿ",
	"āąćčďēėęěģīįķļłńņňřśťūůųźż",
	"абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
}

// keys lists the letters to offer on screen. A key for just the foreign letter
// of a word would give it away, so it comes with its whole family. A letter of
// no family has to be typed.
func (p *position) keys() []rune {
	keys := alphabets[p.language]
	foreign := missingFrom(keys, p.word)
	for _, family := range families {
		if strings.ContainsAny(foreign, family) {
			keys += missingFrom(keys, family)
		}
	}
	return []rune(keys)
}

// missingFrom returns, once each, the characters of text that are not among the letters.
func missingFrom(letters, text string) string {
	missing := ""
	for _, character := range text {
		if !strings.ContainsRune(letters+missing, character) {
			missing += string(character)
		}
	}
	return missing
}
