package locale

import (
	"testing"

	"parlour/game"
)

func TestASentenceKeepsTheCaseOfWhatItQuotes(t *testing.T) {
	named := game.Say("file.named").With("File", "my.txt").WithMessage("Cause", game.Say("file.missing"))
	unknown := game.Say("code.unknownGame").With("Game", "t").With("Games", "hanoi")
	for want, message := range map[string]game.Message{
		"There is no such file.":                                         game.Say("file.missing"),
		"my.txt: there is no such file.":                                 named,
		"There is no game called “t”; a code starts with one of: hanoi.": unknown,
		"": {},
	} {
		got := For(English).Sentence(message)
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
