package play_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/cmd/suite/internal/testkit/screentest"
)

func TestHangmansWinSaysThatTheGameIsOver(t *testing.T) {
	d := screentest.Open(t, "hangman word=ox")
	screentest.Enter(d, "o", "x")
	screentest.RequireText(t, d, "The word is OX. The game is over.")
}

func TestHangmanTakesAGuessBackWhenUndoIsTyped(t *testing.T) {
	d := screentest.Open(t, "hangman word=cat")
	screentest.Enter(d, "c", "a", "undo")
	screentest.RequireBoard(t, d, "C__")
}

func TestHangmansDiagramIsAlignedInEveryLanguage(t *testing.T) {
	play := playtest.Begin(t, "hangman word=quiz clue=qq", "q")
	for _, language := range locale.Languages() {
		var columns []int
		for _, line := range play.Definition.Narration.Diagram(play.Current()) {
			text := strings.ToLower(locale.For(language).Say(line))
			if label, _, found := strings.Cut(text, "q"); found {
				columns = append(columns, utf8.RuneCountInString(label))
			}
		}
		if len(columns) != 3 || slices.Min(columns) != slices.Max(columns) {
			t.Errorf("%s: the clue, the word and the history start in the columns %v", language, columns)
		}
	}
}
