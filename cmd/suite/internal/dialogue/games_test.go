package dialogue

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

var (
	hintLine   = regexp.MustCompile(`Hint: (\S+)\.`)
	lightsLine = regexp.MustCompile(`The lights show (.*)\.`)
	colourName = regexp.MustCompile(`red|green|blue`)
)

const endPrompt = "Type new or exit > "

// followHints plays whatever the coach says, to the end of the game.
func followHints(said string) string {
	hint := hintLine.FindStringSubmatch(said)
	switch {
	case strings.HasSuffix(said, endPrompt), strings.Contains(said, "no longer be won"):
		return ""
	case hint != nil:
		return hint[1]
	}
	return "hint"
}

func TestEveryGameWithAnEndIsFinishedByItsHints(t *testing.T) {
	for _, g := range catalog.Games() {
		if g.Undo == game.UndoNever {
			continue // it has no end, and a test of its own
		}
		t.Run(string(g.ID), func(t *testing.T) {
			start := Start{Code: string(g.ID) + " seed=1 " + g.Young}
			mustBeWon := g.Players() == 1 && !g.Guessing
			if mustBeWon {
				start.ThinkingTime = 10 * time.Second // a small puzzle is solved long before
			}
			transcript := converse(t, start, followHints)
			wantInOrder(t, transcript, "Hint: ", endPrompt)
			wantAbsent(t, transcript, "is not a move")
			if mustBeWon {
				wantInOrder(t, transcript, "With help, so it sets no record.")
			}
		})
	}
}

func TestColoursAreRepeatedByTheLineOrOneAtATime(t *testing.T) {
	for name, separator := range map[string]string{"joined": "", "spaced": ", ", "one at a time": "\n"} {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			converse(t, Start{Folder: folder, Code: "colorseq seed=1"}, func(said string) string {
				lights := lightsLine.FindStringSubmatch(said)
				if strings.Contains(said, "Level 8 begins") || strings.Contains(said, "Wrong") {
					return ""
				}
				if lights == nil {
					return "r"
				}
				initial := func(colour string) string { return colour[:1] }
				return strings.Join(wording.Each(colourName.FindAllString(lights[1], -1), initial), separator)
			})
			s, _ := sitDown(t, folder)
			records := s.Records().All()
			if len(records) != 1 || records[0].Best.Figure != 8 {
				t.Errorf("the records are %v, want level 8", records)
			}
		})
	}
}

func TestWhatFollowsAWrongColourStartsNoGame(t *testing.T) {
	transcript := typeLines(t, Start{Code: "colorseq seed=1"}, "r", "rx", "rgb", "look")
	wantInOrder(t, transcript, "The lights show green.", "“rx” is not a move", "Wrong!", "Not played: g, b.", "waiting")
}

// unfit matches a missing message, an unfilled blank, a control character or a character that draws boxes.
var unfit = regexp.MustCompile(`«[a-z]+\.|{{|<no value>|[\x00-\x09\x0b-\x1f\x{2500}-\x{259f}]`)

func TestEveryGameSpeaksEveryLanguageInPlainLines(t *testing.T) {
	for _, language := range locale.Languages() {
		for _, g := range catalog.Games() {
			code := string(g.ID) + " seed=1 " + g.Young
			play, err := catalog.BeginText(code, nil)
			if err != nil {
				t.Fatal(err)
			}
			move := string(play.Current().Moves()[0])
			transcript := typeLines(t, Start{Language: language, Code: code},
				"help", "moves", move, "look", "look a1", "hint", "undo", "redo", "??", "resign", "diagram", "new", "")
			wantInOrder(t, transcript, wording.In(language).GameName(g.ID))
			found := unfit.FindString(transcript)
			if found != "" {
				t.Errorf("%s in %s prints %q:\n%s", g.ID, language, found, transcript)
			}
		}
	}
}

func TestNoCommandIsAMoveOrAnotherCommand(t *testing.T) {
	for _, language := range locale.Languages() {
		meanings := map[string]game.MessageID{}
		for _, c := range new(dialogue).commands(t.Context()) {
			for _, words := range []wording.Words{wording.In(locale.English), wording.In(language)} {
				word := wording.Plain(words.Text(c.word))
				if meanings[word] != "" && meanings[word] != c.word || strings.Contains(word, " ") {
					t.Errorf("%s: %q is not one word with one meaning", language, word)
				}
				meanings[word] = c.word
			}
		}
		for _, g := range catalog.Games() {
			for word := range meanings {
				_, err := catalog.Sample(g).State.Play(game.Move(word))
				if err == nil || !errUnknownMove.Is(err) && !g.Guessing {
					t.Errorf("%s: %s reads %q as a move: %v", language, g.ID, word, err)
				}
			}
		}
	}
}

func TestHangmanHasTheScreenOfItsBrief(t *testing.T) {
	transcript := typeLines(t, Start{Code: "hangman sea horse"}, "z", "E", "k")
	screen := "\n/ \\\n\nWord:     _ E _ - _ _ _ _ E\nHistory:  Z E K\n\nNo K in the word.\nGuess > \n"
	if !strings.HasSuffix(transcript, screen) {
		t.Errorf("the transcript is:\n%s", transcript)
	}
	estonian := typeLines(t, Start{Code: "hangman jää-äär", Language: "et"}, "ä")
	wantInOrder(t, estonian, "Poomsõna", "_ Ä Ä - Ä Ä _", "Ajalugu", "Arva > ")
}

func TestTheRobotAsksForItsWorldAndRunsToItsEnd(t *testing.T) {
	transcript := typeLines(t, Start{Code: "pykkari"}, "x", "4", "1", "5", "5", "23", "3", "", "up", "EAST", "", "undo")
	wantInOrder(t, transcript,
		"Width", "Not a number", "Must be odd", "Too small", "Height", "Too large (allowed: 1 to 3)", "Not a direction",
		"The robot is at X 3, Y 1.", "The robot faces east", "The robot paints X 2, Y 2.", "The robot has finished.",
		"There is no move to take back.")
}

func TestEachMoveIsToldOnceAndInOrder(t *testing.T) {
	start := Start{Code: "breakthrough size=6", Against: &game.Seat{Computer: true, Strength: game.Hard}}
	transcript := typeLines(t, start, "A2A3", "look", "", "f2f3")
	var movers []string
	for _, move := range regexp.MustCompile(`(?m)^(White|Black): A pawn`).FindAllStringSubmatch(transcript, -1) {
		movers = append(movers, move[1])
	}
	if strings.Join(movers, " ") != "White Black White Black" {
		t.Errorf("the moves told are those of %v:\n%s", movers, transcript)
	}
}

func TestEnemiesStepOnlyAfterThePlayer(t *testing.T) {
	transcript := typeLines(t, Start{Code: "escape size=11 mines=a5 speed=fast"}, "e", "look", "w", "tick")
	wantInOrder(t, transcript, "Speed: Calm", "You run to g11", "is on a1", "You run to f11", "is on a2", "is on a3")
	wantAbsent(t, transcript, "Time", "clock")
}
