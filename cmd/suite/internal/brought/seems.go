package brought

import (
	"regexp"
	"strings"
	"unicode"

	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
)

var (
	markupStart = regexp.MustCompile(`^\s*<[?!\pL]`)
	objectStart = regexp.MustCompile(`^[\s\[]*\{\s*"[^"]*"\s*:`)
	programLine = regexp.MustCompile(`\w\(.*\)|[{}]\s*$|^\s*(import|#include|package|return) \S|[=!<>+]=`)
	lessonStart = regexp.MustCompile(`(?i)^\s*lesson\s*:`)
	sentenceEnd = regexp.MustCompile(`\pL[.!?](\s|$)`)
)

// wordsInASentence is the fewest words of a line that reads as running text.
const wordsInASentence = 6

// otherKind says what a file seems to be, if that is plainly no word list.
func otherKind(text string, lines []line) error {
	switch {
	case len(lines) == 0:
		return game.Say("brought.empty")
	case strings.HasPrefix(text, "%PDF"):
		return game.Say("level.notText")
	case markupStart.MatchString(text):
		return game.Say("brought.seemsMarkup")
	case objectStart.MatchString(text):
		return game.Say("brought.seemsData")
	case !strings.ContainsFunc(text, unicode.IsLetter):
		return kindWithNoLetter(lines)
	case lessonStart.MatchString(lines[0].text) && shareOf(lines, startsWithGame) > 0:
		return game.Say("brought.seemsLesson")
	case shareOf(lines, isGameCode) > 0.5:
		return game.Say("brought.seemsCodes")
	case shareOf(lines, programLine.MatchString) > 0.5 || strings.HasPrefix(text, "#!"):
		return game.Say("brought.seemsProgram")
	}
	return nil
}

func startsWithGame(text string) bool {
	_, err := catalog.Parse(text)
	return err == nil
}

func isGameCode(text string) bool {
	code, err := catalog.Parse(text)
	return err == nil && len(code.Values) > 0
}

// kindOfPoorList says what a file seems to be that gave few words, or nil if it may be a list after all.
func kindOfPoorList(lines []line) error {
	isSentence := func(text string) bool { return countWords(text) >= wordsInASentence }
	switch {
	case shareOf(lines, programLine.MatchString) > 0.25:
		return game.Say("brought.seemsProgram")
	case shareOf(lines, isSentence) > 0.5 && shareOf(lines, sentenceEnd.MatchString) > 0.25:
		return game.Say("brought.seemsProse")
	}
	return nil
}

// kindWithNoLetter tells the board of another game from other numbers, and both from a drawing.
func kindWithNoLetter(lines []line) error {
	isNotDigit := func(character rune) bool { return !unicode.IsDigit(character) }
	var rows []string
	for _, l := range sampleOf(lines) {
		withGap := strings.ReplaceAll(l.text, "_", "0")
		rows = append(rows, strings.Join(strings.FieldsFunc(withGap, isNotDigit), ","))
	}
	if rows[0] == "" {
		return game.Say("brought.seemsDrawing")
	}
	if len(rows) > 1 && strings.Count(rows[0], ",") < strings.Count(rows[1], ",") {
		rows = rows[1:] // the first line gives the size
	}
	for _, g := range catalog.Games() {
		code := game.Code{Game: g.ID}.With(game.BoardKey, strings.Join(rows, "/"))
		if _, err := catalog.Begin(code, nil); err == nil {
			return game.Say("brought.seemsBoard").With("Code", code.String())
		}
	}
	return game.Say("brought.seemsNumbers")
}
