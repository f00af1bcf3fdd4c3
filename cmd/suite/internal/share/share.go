// Package share reads a game code that has been through a chat or mail program.
package share

import (
	"regexp"
	"strings"

	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
)

// typography undoes what such programs do to make text pretty.
var typography = strings.NewReplacer(
	"“", `"`, "”", `"`, "„", `"`, "‟", `"`, "«", `"`, "»", `"`, "″", `"`, "&quot;", `"`, "‘", "'", "’", "'",
	"…", "...", "–", "-", "—", "-", "‑", "-", "&lt;", "<", "&gt;", ">", "`", "", "\u00a0", " ",
	"\u00ad", "", "\u200b", "", "\u200e", "", "\u200f", "", "\u2060", "", "\ufeff", "",
)

var (
	programName = regexp.MustCompile(`(?i)^[$>]?\s*(go run\s+)?(\S*/)?(suite|parlour|parlour-cli)(\.exe)?\s+`)
	lineBreak   = regexp.MustCompile(`[ \t]*[\r\n]\s*`)
	nextSetting = regexp.MustCompile(`^\pL+=`)
)

// Begin starts the game of a pasted code, after complete has filled in what the code may leave to the app. It never reads a file.
func Begin(pasted string, complete func(game.Code) game.Code) (*game.Playthrough, error) {
	begin := func(text string) (*game.Playthrough, error) {
		code, err := catalog.Parse(text)
		if err != nil {
			return nil, err
		}
		return catalog.Begin(complete(code), nil)
	}
	play, err := begin(Tidy(pasted))
	if err == nil {
		return play, nil
	}
	// Every break may have fallen inside a value, or a curly quote may be part of a level's name.
	for _, text := range []string{strings.Join(linesOf(pasted), ""), pasted} {
		if play, err := begin(text); err == nil {
			return play, nil
		}
	}
	return nil, err
}

// Tidy returns the code that a pasted text most likely is.
func Tidy(pasted string) string {
	lines := linesOf(pasted)
	var code strings.Builder
	quotes := 0
	for i, line := range lines {
		// A break took the place of a space, unless it fell inside a long value.
		if i > 0 && (nextSetting.MatchString(line) || quotes%2 == 1) {
			code.WriteByte(' ')
		}
		code.WriteString(line)
		quotes += strings.Count(line, `"`)
	}
	return code.String()
}

func linesOf(pasted string) []string {
	text := strings.TrimSpace(typography.Replace(pasted))
	if len(text) > 2 && text[0] == '"' && text[len(text)-1] == '"' {
		text = text[1 : len(text)-1]
	}
	return lineBreak.Split(programName.ReplaceAllString(text, ""), -1)
}

// Code is the text to share for a game: its full code, with nothing that the player must not see.
func Code(play *game.Playthrough) string { return play.Definition.Conceal(play.Code).String() }
