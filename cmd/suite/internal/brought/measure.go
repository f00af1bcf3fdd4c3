package brought

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"parlour/levels"
	"parlour/levels/plaintext"
)

// sampleSize is how many lines or rows a guess looks at, so that a long file takes no longer.
const sampleSize = 400

// sampleOf returns at most sampleSize items, in four stretches from all through a list.
func sampleOf[Item any](items []Item) []Item {
	const stretches = 4
	if len(items) <= sampleSize {
		return items
	}
	var sample []Item
	for i := range stretches {
		start := i * len(items) / stretches
		sample = append(sample, items[start:start+sampleSize/stretches]...)
	}
	return sample
}

// share says of what part of some items a thing is true, from 0 to 1.
func share[Item any](items []Item, isTrue func(Item) bool) float64 {
	sample := sampleOf(items)
	count := 0
	for _, item := range sample {
		if isTrue(item) {
			count++
		}
	}
	return float64(count) / float64(max(1, len(sample)))
}

// shareOf is share for the texts of lines.
func shareOf(lines []line, isTrue func(string) bool) float64 {
	return share(lines, func(l line) bool { return isTrue(l.text) })
}

// commonestFirst lists the keys of a count. Of equally common ones the least comes first.
func commonestFirst[Key cmp.Ordered](counts map[Key]int) []Key {
	return slices.SortedFunc(maps.Keys(counts), func(a, b Key) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b))
	})
}

func countWords(text string) int { return len(strings.Fields(text)) }

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func isAllLetters(text string) bool { return strings.TrimFunc(text, unicode.IsLetter) == "" }

func hasCapital(text string) bool { return strings.ContainsFunc(text, unicode.IsUpper) }

func isAllCapitals(text string) bool {
	return hasCapital(text) && !strings.ContainsFunc(text, unicode.IsLower)
}

// asWord gives a cell the form in which hangman holds a word.
func asWord(cell string) string {
	return levels.UsualForm(plaintext.PlainHyphens(plaintext.Tidy(cell)))
}

func isPlayable(cell string) bool { return levels.CheckWord(asWord(cell)) == nil }

func isBlank(character rune) bool {
	return unicode.IsSpace(character) || plaintext.IsInvisible(character)
}

// trimPadding takes the blanks from round a line, and a spreadsheet's empty cells from its end.
func trimPadding(text string) string {
	isPadding := func(character rune) bool { return isBlank(character) || character == ',' || character == ';' }
	return strings.TrimLeftFunc(strings.TrimRightFunc(text, isPadding), isBlank)
}
