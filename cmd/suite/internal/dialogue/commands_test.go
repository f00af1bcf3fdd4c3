package dialogue

import (
	"strings"
	"testing"

	"parlour/game"
)

func TestTheCommandsOfAPuzzle(t *testing.T) {
	transcript := typeLines(t, Start{Code: "hanoi discs=3"},
		"12", "12", "LOOK", "look 2", "look 9", "Moves", "undo 2", "undo", "redo", "resign", "jump", "help",
		"new", "undo", "exit", "look")
	wantInOrder(t, transcript,
		"Disc 1 goes from rod 1 to rod 2.", "A disc cannot go on a smaller one.", "Rod 1: discs 3 and 2.", "Moves: 1.",
		"Rod 2: disc 1.", "“9”", "3 possible moves: 13, 21, 23.", "Type undo with nothing after it.", "Taken back: 12.",
		"Disc 1 goes from rod 1 to rod 2.", "You can resign only", "“jump” is not a move", "exit: ends Parlour",
		"A new game.", "Rod 1: discs 3, 2 and 1.", "Your game goes on", "Rod 1: discs 3 and 2.")
	if !strings.HasSuffix(transcript, "Rod 3: empty.\nYour move > \n") {
		t.Errorf("the dialogue went on after exit:\n%s", transcript)
	}
}

func TestCommandsAreTakenInEnglishAndInThePlayersLanguage(t *testing.T) {
	start := Start{Code: "hanoi discs=3", Language: "hu"}
	english := typeLines(t, start, "12", "look", "undo", "exit", "look")
	hungarian := typeLines(t, start, "12", "NEZD", "vissza", "kilépés", "look")
	if english != hungarian || !strings.Contains(english, "Visszavonva: 12.") {
		t.Errorf("in English:\n%s\nin Hungarian:\n%s", english, hungarian)
	}
}

func TestTheListTakesANumberAnIDOrAName(t *testing.T) {
	for _, choice := range []string{"1", "HANOI", "towers of hanoi", "Hanoi tornyai discs=4"} {
		transcript := typeLines(t, Start{}, "21", "", "chess", choice)
		wantInOrder(t, transcript,
			"1. Towers of Hanoi (hanoi)", "20. ", "from 1 to 20", "from 1 to 20", "no game called “chess”", "Rod 1")
	}
	wantAbsent(t, typeLines(t, Start{}, "exit", "1"), "Rod 1")
}

func TestNewTakesAnotherGameAndKeepsThisOneIfItCannot(t *testing.T) {
	transcript := typeLines(t, Start{Code: "hanoi discs=3"}, "new queens size=99", "12", "new queens size=4", "b1")
	wantInOrder(t, transcript, "too large", "Disc 1 goes", "Queens", "b1")
}

func TestTwoPeopleResignAndHaveARematch(t *testing.T) {
	transcript := typeLines(t, Start{Code: "boxes size=3", Against: &game.Seat{}},
		"a1b1", "resign", "undo", "resign", "moves", "new")
	wantInOrder(t, transcript, "Amber: Player 1.", "Blue > ", "Player 2 resigned.", "The game goes on after all.",
		"Games won: Player 1 – 1", "The game is over.", "Amber: Player 2.")
}

func TestDiagramsStayOffForThePlayer(t *testing.T) {
	start := Start{Folder: t.TempDir(), Code: "hanoi discs=3"}
	wantInOrder(t, typeLines(t, start, "diagram"), "===3===", "The diagrams are off.")
	wantAbsent(t, typeLines(t, start, "12"), "===3===")
	wantInOrder(t, typeLines(t, start, "diagram"), "===3===")
}

func TestALongLineIsRefusedWhole(t *testing.T) {
	padded := func(move string, length int) string { return strings.Repeat(" ", length-len(move)) + move }
	transcript := typeLines(t, Start{Code: "hanoi discs=3"},
		padded("13", longestLine+1), padded("13", 5*longestLine), padded("12", longestLine)+"\r", "look")
	wantInOrder(t, transcript, "at most 16 KiB", "at most 16 KiB", "to rod 2.", "Moves: 1.")
	wantAbsent(t, transcript, "to rod 3.")
}
