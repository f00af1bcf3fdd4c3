package share

import (
	"regexp"
	"strings"
)

// typography undoes what chat and mail programs do to make text pretty.
var typography = strings.NewReplacer(
	// Quotes.
	"“", `"`, "”", `"`, "„", `"`, "‟", `"`, "«", `"`, "»", `"`, "″", `"`, "&quot;", `"`, "‘", "'", "’", "'", "`", "",
	// The marks of a level.
	"…", "...", "–", "-", "—", "-", "‑", "-", "&lt;", "<", "&gt;", ">",
	// What cannot be seen.
	"\u00a0", " ", "\u00ad", "", "\u200b", "", "\u200e", "", "\u200f", "", "\u2060", "", "\ufeff", "",
)

var (
	programName = regexp.MustCompile(`(?i)^[$>]?\s*(go run\s+)?(\S*/)?(suite|parlour|parlour-cli)(\.exe)?\s+`)
	lineBreak   = regexp.MustCompile(`[ \t]*[\r\n]\s*`)
	nextSetting = regexp.MustCompile(`^\pL+=`)
)

// Tidy returns the code that a pasted text most likely is. It looks at no more than Longest bytes.
func Tidy(pasted string) string {
	var code strings.Builder
	quotes := 0
	for i, line := range linesOf(pasted[:min(len(pasted), Longest)]) {
		// A break took the place of a space, unless it fell inside a long value.
		if i > 0 && (nextSetting.MatchString(line) || quotes%2 == 1) {
			code.WriteByte(' ')
		}
		code.WriteString(line)
		quotes += strings.Count(line, `"`)
	}
	return code.String()
}

// linesOf splits a pasted text, without the quotes round it or the program's name before it.
func linesOf(pasted string) []string {
	text := strings.TrimSpace(typography.Replace(pasted))
	if len(text) > 2 && text[0] == '"' && text[len(text)-1] == '"' {
		text = text[1 : len(text)-1]
	}
	return lineBreak.Split(programName.ReplaceAllString(text, ""), -1)
}
