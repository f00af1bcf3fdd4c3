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

// Begin starts the game of a pasted code. It never reads a file. With an error
// it returns the code as it understood it, for the player to correct.
func Begin(pasted string) (*game.Playthrough, string, error) {
	text := strings.TrimSpace(typography.Replace(pasted))
	if len(text) > 2 && text[0] == '"' && text[len(text)-1] == '"' {
		text = text[1 : len(text)-1]
	}
	lines := lineBreak.Split(programName.ReplaceAllString(text, ""), -1)
	likeliest := lines[0]
	for _, line := range lines[1:] {
		// A break took the place of a space, unless it fell inside a long value.
		if nextSetting.MatchString(line) || strings.Count(likeliest, `"`)%2 == 1 {
			likeliest += " "
		}
		likeliest += line
	}
	play, err := catalog.BeginText(likeliest, nil)
	if err != nil && len(lines) > 1 {
		if play, err := catalog.BeginText(strings.Join(lines, ""), nil); err == nil {
			return play, likeliest, nil
		}
	}
	return play, likeliest, err
}

// Code is the text to share for a game: its full code, with nothing that the player must not see.
func Code(play *game.Playthrough) string { return play.Definition.Conceal(play.Code).String() }
