package levels

import (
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
)

// unmarkedEncoding returns the encoding to read a file in, if it has no byte-order mark.
func unmarkedEncoding(data []byte, language string) encoding.Encoding {
	if mostlyUTF8(data) {
		return utf.UTF8
	}
	return guessCodePage(data, language)
}

// mostlyUTF8 forgives a few damaged bytes, so that they spoil only their own lines.
func mostlyUTF8(data []byte) bool {
	damaged := 0
	accented := 0
	for _, character := range string(data) {
		if character == utf8.RuneError {
			damaged++
		} else if character > unicode.MaxASCII {
			accented++
		}
	}
	return accented > damaged || utf8.Valid(data)
}

// spelling is a language as some Windows saves it.
type spelling struct {
	language string
	page     *charmap.Charmap
	accents  string // the letters beyond ASCII that the language uses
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
	start := max(0, first-enough)
	end := min(len(data), first+enough)
	var readings []reading
	for _, spelling := range spellings {
		readings = append(readings, spelling.read(data[start:end], language))
	}
	return slices.MinFunc(readings, compareReadings).page
}

// reading says how badly a text fits one spelling. In each measure, less is better.
type reading struct {
	page     *charmap.Charmap
	foreign  int // the characters that the spelling's language does not use
	unasked  int // 0 if its language is the one that was asked for, and otherwise 1
	surprise float64
}

// read tries the spelling on a sample of a file.
func (s spelling) read(sample []byte, askedLanguage string) reading {
	decoded, _ := s.page.NewDecoder().Bytes(sample) // every byte decodes
	text := strings.ToLower(string(decoded))
	result := reading{page: s.page, surprise: surprise(text, s.language)}
	for _, character := range text {
		if character > unicode.MaxASCII && !strings.ContainsRune(s.accents, character) {
			result.foreign++
		}
	}
	if s.language != askedLanguage {
		result.unasked = 1
	}
	return result
}

// compareReadings puts the better reading first.
func compareReadings(a, b reading) int {
	return cmp.Or(
		cmp.Compare(a.foreign, b.foreign),
		cmp.Compare(a.unasked, b.unasked),
		cmp.Compare(a.surprise, b.surprise),
	)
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
var pairShares = sync.OnceValue(func() map[string]map[letterPair]float64 {
	all := map[string]map[letterPair]float64{}
	for _, language := range languages {
		pairs := letterPairs(UsualForm(string(wordFile(language))))
		all[language] = map[letterPair]float64{}
		for _, pair := range pairs {
			all[language][pair] += 1 / float64(len(pairs))
		}
	}
	return all
})

// letterPair is two letters that stand side by side.
type letterPair [2]rune

// letterPairs lists the neighbouring letters of a text, with a space at each end of a word.
func letterPairs(text string) []letterPair {
	var pairs []letterPair
	endsWord := func(character rune) bool { return !unicode.IsLetter(character) }
	for word := range strings.FieldsFuncSeq(text, endsWord) {
		previous := ' '
		for _, letter := range word + " " {
			pairs = append(pairs, letterPair{previous, letter})
			previous = letter
		}
	}
	return pairs
}
