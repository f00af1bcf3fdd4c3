package dialogue

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/password"
	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
)

func TestAGameBegunInTextGoesOnInTheWindowAndInText(t *testing.T) {
	for id, move := range map[game.ID]string{"hanoi": "12", "maze": "e", "picnic": "e"} {
		start := Start{Folder: t.TempDir(), Code: string(id)}
		typeLines(t, start, move)
		wantInOrder(t, typeLines(t, start), "Your game goes on", "Moves: 1.")

		s, _ := sitDown(t, start.Folder)
		last := mustOpen(t, s.Choose(id)).Playthrough().Current().Last()
		if last != game.Move(move) {
			t.Errorf("%s was resumed after the move %q", id, last)
		}
	}
}

func TestAWinSetsTheRecord(t *testing.T) {
	start := Start{Folder: t.TempDir(), Code: "hanoi discs=3", ThinkingTime: time.Minute}
	transcript := typeLines(t, start, "12", "13", "23", "12", "31", "32", "12")
	wantInOrder(t, transcript, "Solved!", "7 moves.", "A new record!", "You earned 3 stars.")

	s, _ := sitDown(t, start.Folder)
	record := s.Records().For(game.Code{Game: "hanoi"}.With("discs", "3"))
	if record.Best.Figure != 7 || record.Stars != 3 {
		t.Errorf("the record is %+v", record)
	}
}

func TestAMazeIsRecordedByItsStepsAndShowsNoClock(t *testing.T) {
	start := Start{Code: "maze", ThinkingTime: time.Minute}
	var way []string
	for _, hint := range hintLine.FindAllStringSubmatch(converse(t, start, followHints), -1) {
		way = append(way, hint[1])
	}

	start.Folder = t.TempDir()
	typeLines(t, start, way[:3]...)
	transcript := typeLines(t, start, way[3:]...)
	wantInOrder(t, transcript, "A new record!", "You earned 3 stars.")
	wantAbsent(t, transcript, "Time", "0:0")

	s, _ := sitDown(t, start.Folder)
	recorded := time.Duration(s.Records().All()[0].Best.Figure) * time.Millisecond
	withHeldKey := time.Duration(len(way)-1) * game.StepInterval
	if recorded != time.Duration(len(way)-1)*stepTime || recorded <= withHeldKey {
		t.Errorf("%d steps are recorded as %v", len(way), recorded)
	}
}

func TestATimedGameFromTheWindowIsLeftAlone(t *testing.T) {
	for _, id := range []game.ID{"maze", "picnic"} {
		folder := t.TempDir()
		window, loop := sitDown(t, folder)
		timed := mustOpen(t, window.Choose(id))
		timed.Start()
		if err := timed.Submit("e"); err != nil {
			t.Fatal(err)
		}
		loop.Advance(70 * time.Millisecond)
		window.Close()
		file := filepath.Join(t.TempDir(), "timed.parlour")
		if err := savefile.Write(file, timed.Playthrough()); err != nil {
			t.Fatal(err)
		}

		wantInOrder(t, typeLines(t, Start{Folder: folder, Code: string(id)}), "Moves: 0.")
		wantInOrder(t, typeLines(t, Start{File: file}, "e"), "starts again", "Moves: 0.", "Moves: 1.")
		s, _ := sitDown(t, folder)
		kept := s.Profile().Recent()
		if len(kept) != 1 || s.Profile().Look(kept[0]).Elapsed != 70*time.Millisecond {
			t.Errorf("%s: the kept games are %v", id, kept)
		}
	}
}

func TestALevelFileIsPlayedCalm(t *testing.T) {
	transcript := typeLines(t, Start{File: "../../../../levels/picnic/01-the-clearing.txt"}, "tick")
	wantInOrder(t, transcript, "Speed: Calm", "The rangers step.")
}

func TestAWaitingGameGoesOnOnlyAgainstTheOpponentAskedFor(t *testing.T) {
	start := Start{Folder: t.TempDir(), Code: "fours", Against: &game.Seat{}}
	typeLines(t, start, "a1")
	wantInOrder(t, typeLines(t, start), "Your game goes on")
	start.Against = &game.Seat{Computer: true, Strength: game.Medium}
	wantInOrder(t, typeLines(t, start), "Computer: medium", "Moves: 0.")
	start.Code = "hanoi"
	wantInOrder(t, typeLines(t, start), "--against counts only")
}

func TestTheEndOfTheContextSavesWhileAPromptWaits(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	input, keyboard := io.Pipe()
	defer func() { _ = keyboard.Close() }()
	go func() {
		_, _ = io.WriteString(keyboard, "12\n")
		_, _ = io.WriteString(keyboard, "half a li") // this returns once the next prompt reads
		interrupt()
	}()
	start := Start{Folder: t.TempDir(), Code: "hanoi"}
	if err := Run(ctx, input, io.Discard, start); err != nil {
		t.Fatal(err)
	}
	wantInOrder(t, typeLines(t, start), "Rod 2: disc 1.")
}

func TestEachPlayerHasTheirOwnGames(t *testing.T) {
	start := Start{Folder: t.TempDir(), Code: "hanoi", Player: "Mari"}
	wantInOrder(t, typeLines(t, start, "12"), "A new player was added: Mari.")
	start.Player = "guest"
	wantInOrder(t, typeLines(t, start), "Playing as Guest.", "Moves: 0.")
	start.Player = "MARI"
	wantInOrder(t, typeLines(t, start), "Playing as Mari.", "Moves: 1.")
}

func TestAPasswordIsAskedFor(t *testing.T) {
	const secret = " open sesame 7"
	start := Start{Folder: t.TempDir(), Code: "hanoi", Player: "Mari"}
	s, _ := sitDown(t, start.Folder)
	hashed, err := password.New(secret, secret)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := s.Store.Register("Mari", 0, hashed); err != nil {
		t.Fatal(err)
	}
	s.Close()

	transcript := typeLines(t, start, secret, "12")
	wantInOrder(t, transcript, "Password > ", "Playing as Mari.", "Disc 1 goes")
	wantAbsent(t, transcript, "sesame")

	var output strings.Builder
	err = run(t, strings.NewReader("wrong\n"), &output, start)
	if err == nil || err.Error() != "that is not the right password" {
		t.Errorf("a wrong password gives %v", err)
	}
	wantAbsent(t, output.String(), "Rod")
}

func TestWhatCannotBeSavedIsReported(t *testing.T) {
	notAFolder := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(notAFolder, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	var output strings.Builder
	err := run(t, strings.NewReader("12\n"), &output, Start{Folder: notAFolder, Code: "hanoi"})
	if err == nil || !strings.Contains(err.Error(), "saved") {
		t.Errorf("the error is %v", err)
	}
	wantInOrder(t, output.String(), "Disc 1 goes")
}

func TestTheStoresWarningsArePrinted(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "players.json"), []byte("{garbled"), 0o600); err != nil {
		t.Fatal(err)
	}
	wantInOrder(t, typeLines(t, Start{Folder: folder, Code: "hanoi"}), "players.json", "Your move > ")
}
