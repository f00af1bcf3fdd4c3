package levels

import (
	"bytes"
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"parlour/game"
)

// mostMiB is the size of the largest file that is read.
const mostMiB = 1

// decode turns a file into text.
func decode(data []byte, language string) (string, error) {
	if len(data) > mostMiB<<20 {
		return "", game.Say("file.tooLarge").WithNumber("Limit", mostMiB)
	}
	unmarked := utf.UTF8
	if !mostlyUTF8(data) {
		unmarked = guessCodePage(data, language)
	}
	text, _, err := transform.Bytes(utf.BOMOverride(unmarked.NewDecoder()), data)
	if err != nil || bytes.IndexByte(text, 0) >= 0 || bytes.HasPrefix(text, []byte(`{\rtf`)) {
		return "", game.Say("level.notText")
	}
	return string(text), nil
}

// mostlyUTF8 forgives a few damaged bytes, so that they spoil only their own lines.
func mostlyUTF8(data []byte) bool {
	balance := 0
	for _, character := range string(data) {
		if character == utf8.RuneError {
			balance--
		} else if character > unicode.MaxASCII {
			balance++
		}
	}
	return balance > 0 || utf8.Valid(data)
}

// spelling is a language as some Windows saves it.
type spelling struct {
	language string
	page     *charmap.Charmap
	accents  string
}

var spellings = []spelling{
	{"en", charmap.Windows1252, "àáâäåæçèéêëíîïñóôöœùúûüß"},
	{"et", charmap.Windows1257, "šžõäöü"},
	{"et", charmap.Windows1252, "šžõäöü"},
	{"hu", charmap.Windows1250, "áéíóöőúüű"},
	{"ro", charmap.Windows1250, "ăâîşţ"},
}

// guessCodePage chooses among the Windows code pages, which a file does not
// name and which disagree: the byte F5 is Estonian õ and Hungarian ő. It reads
// the file in each spelling, and takes the one with the fewest characters that
// are foreign to its language. A tie goes to the language given, and then to
// the one whose built-in words make the file's pairs of letters likeliest.
func guessCodePage(data []byte, language string) encoding.Encoding {
	const enough = 4096 // bytes on either side of the first that is not ASCII
	first := slices.IndexFunc(data, func(b byte) bool { return b > unicode.MaxASCII })
	sample := data[max(0, first-enough):min(len(data), first+enough)]
	type reading struct {
		page      *charmap.Charmap
		strangers int // the characters that are foreign to its language
		unasked   int // 1 unless its language is the one given
		surprise  float64
	}
	var readings []reading
	for _, s := range spellings {
		decoded, _ := s.page.NewDecoder().Bytes(sample) // every byte decodes
		text := strings.ToLower(string(decoded))
		r := reading{page: s.page, surprise: surprise(text, s.language)}
		for _, character := range text {
			if character > unicode.MaxASCII && !strings.ContainsRune(s.accents, character) {
				r.strangers++
			}
		}
		if s.language != language {
			r.unasked = 1
		}
		readings = append(readings, r)
	}
	return slices.MinFunc(readings, func(a, b reading) int {
		return cmp.Or(a.strangers-b.strangers, a.unasked-b.unasked, cmp.Compare(a.surprise, b.surprise))
	}).page
}

// surprise is how unlike a language's built-in words a text is, in bits.
func surprise(text, language string) float64 {
	const unseen = 5e-5 // a fraction of the share of a pair that is seen once
	total := 0.0
	for _, pair := range letterPairs(UsualForm(text)) {
		total -= math.Log2(pairShares()[language][pair] + unseen)
	}
	return total
}

// pairShares says, by language, how common each pair of letters is in the built-in words.
var pairShares = sync.OnceValue(func() map[string]map[[2]rune]float64 {
	all := map[string]map[[2]rune]float64{}
	for _, language := range languages {
		pairs := letterPairs(UsualForm(string(wordFile(language))))
		all[language] = map[[2]rune]float64{}
		for _, pair := range pairs {
			all[language][pair] += 1 / float64(len(pairs))
		}
	}
	return all
})

// letterPairs lists the neighbouring letters of a text, with a space at each end of a word.
func letterPairs(text string) [][2]rune {
	var pairs [][2]rune
	for word := range strings.FieldsFuncSeq(text, func(character rune) bool { return !unicode.IsLetter(character) }) {
		previous := ' '
		for _, letter := range word + " " {
			pairs = append(pairs, [2]rune{previous, letter})
			previous = letter
		}
	}
	return pairs
}
