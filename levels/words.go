package levels

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"parlour/game"
	"parlour/levels/plaintext"
	"parlour/levels/wordfile"
)

// The most characters in a word or phrase, and the most that are kept of a category.
const (
	LongestWord     = 60
	LongestCategory = 40
)

// mostSkippedKept is how many of a list's unplayable lines get a message. The rest are only counted.
const mostSkippedKept = 1000

// Word is an entry of a word list. Its Text is in the UsualForm, and its Category may be empty.
type Word struct{ Text, Category string }

// WordList is what was read from a file of words.
type WordList struct {
	// Words are those that can be played, each once, in the order of the file.
	Words []Word
	// Skipped says of the other lines where they are and why they cannot be played. It stops after the first thousand.
	Skipped []game.Message
	// SkippedCount is how many lines cannot be played, including those that Skipped has no room for.
	SkippedCount int
}

// ParseWords reads a word list, however it was saved: a word or phrase a line,
// under optional [category] lines. It fails only if no word can be played.
// The language may be empty; it helps to tell an old code page.
func ParseWords(data []byte, language string) (WordList, error) {
	list, _, err := ParseWordsAndClues(data, language)
	return list, err
}

// ParseWordsAndClues is ParseWords that also returns the words' own clues, by their Text.
// Only a list whose first line is "; Parlour word list 2" has clues, each after its word and a colon.
func ParseWordsAndClues(data []byte, language string) (WordList, map[string]string, error) {
	file, err := Decode(data, language)
	if err != nil {
		return WordList{}, nil, err
	}
	version := wordfile.VersionOf(file)
	if version > wordfile.Version {
		return WordList{}, nil, game.Say("file.newer")
	}
	var list WordList
	clues := map[string]string{}
	category := ""
	seen := map[string]bool{}
	for line := range linesOf(file) {
		text := line.content()
		if strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") {
			inBrackets := text[1 : len(text)-1]
			category = plaintext.Shorten(strings.TrimSpace(inBrackets), LongestCategory)
			continue
		}
		clue := ""
		if version == wordfile.Version {
			text, clue = wordfile.CutClue(text)
		}
		word := UsualForm(plaintext.PlainHyphens(text))
		wrongCharacter, cause := checkWord(word)
		if !cause.Empty() {
			list.skip(line, wrongCharacter, cause)
		} else if !seen[word] {
			seen[word] = true
			list.Words = append(list.Words, Word{word, category})
			if clue != "" {
				clues[word] = clue
			}
		}
	}
	return list, clues, list.requireWord()
}

// requireWord says why a list has no word to play, or returns nil.
func (list *WordList) requireWord() error {
	switch {
	case len(list.Words) > 0:
		return nil
	case len(list.Skipped) > 0:
		return game.Say("level.noUsableWord").WithMessage("Cause", list.Skipped[0])
	}
	return game.Say("level.noWord")
}

// skip notes a line that cannot be played.
func (list *WordList) skip(at line, wrongCharacter rune, cause game.Message) {
	list.SkippedCount++
	if len(list.Skipped) < mostSkippedKept {
		list.Skipped = append(list.Skipped, complaint(at.number, at.find(wrongCharacter), cause))
	}
}

// find gives the column of a character of the line's content or, if it is not there, of the content's start.
func (l line) find(character rune) int {
	fromStart := strings.TrimLeftFunc(l.text, isPadding)
	start := len(l.text) - len(fromStart)
	at := start + max(0, strings.IndexRune(fromStart, character))
	return utf8.RuneCountInString(l.text[:at]) + 1
}

// UsualForm makes every way of encoding a letter the same one, in lower case.
func UsualForm(text string) string { return plaintext.Compose(strings.ToLower(text)) }

// CheckWord says why a word in the UsualForm cannot be played, or returns nil.
func CheckWord(word string) error {
	_, cause := checkWord(word)
	if !cause.Empty() {
		return cause
	}
	return nil
}

// checkWord says why a word cannot be played and, if one character is to blame, which.
func checkWord(word string) (wrongCharacter rune, cause game.Message) {
	for _, character := range word {
		if !unicode.IsLetter(character) && character != '-' && character != ' ' {
			return character, game.Say("hangman.badCharacter").Quoting("Character", string(character))
		}
	}
	switch {
	case !strings.ContainsFunc(word, unicode.IsLetter):
		cause = game.Say("hangman.noLetter")
	case utf8.RuneCountInString(word) > LongestWord:
		cause = game.Say("hangman.tooLong").WithNumber("Max", LongestWord)
	}
	return 0, cause
}
