package savefile

import (
	"fmt"
	"strings"
	"testing"

	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/game"
)

func TestANameStaysText(t *testing.T) {
	long := strings.Repeat("õ", LongestName)
	for name, want := range map[string]string{
		"Jüri":             "Jüri",
		"moves":            "moves",
		`"a" \n`:           `"a" \n`,
		"a\nresult draw":   "a result draw",
		"end 00000000":     "end 00000000",
		"\xff\x00\u200d":   "\xff\x00\u200d",
		"  two \t spaces ": "two spaces",
		long + "x":         long,
	} {
		play := playtest.Begin(t, "awari", "1")
		play.Names = [2]string{"", name}
		text := encoded(t, play)
		play.Names[1] = want
		wantSame(t, text, play)
		if !strings.HasPrefix(text, signature+" 1\n") {
			t.Errorf("a name raised the version:\n%s", text)
		}
	}
}

func TestAResignationIsKeptInVersionTwo(t *testing.T) {
	play := playtest.Begin(t, "awari", "1")
	play.Names = [2]string{"Mari", "Jüri"}
	play.Resigned = game.Second
	wantSame(t, encoded(t, play), play)

	// This file was written by the first Parlour that knew of resigning, and is never to be written again.
	kept, err := Read("testdata/v2/resigned.parlour")
	if err != nil {
		t.Fatal(err)
	}
	if kept.Names != play.Names || kept.Resigned != game.Second || kept.Result() != game.First.Win() {
		t.Errorf("it opens with %q, %v resigned, and the result %v", kept.Names, kept.Resigned, kept.Result())
	}
	if !strings.HasPrefix(encoded(t, kept), signature+" 2\n") {
		t.Errorf("the release would misread\n%s", encoded(t, kept))
	}
}

func TestAWrongNameOrResignationIsNamed(t *testing.T) {
	for _, c := range []struct{ code, line, want string }{
		{"fours", "name1 Mari", "name1"},
		{"fours", `name2 "` + strings.Repeat("x", LongestName+1) + `"`, "name2"},
		{"fours", "resigned both", "resigned"},
		{"fours", "resigned first", "result"},
		{"hanoi", "resigned first", "resigned"},
	} {
		text := encoded(t, playtest.Begin(t, c.code, ""))
		_, err := Decode([]byte(strings.Replace(text, "help", c.line+"\nhelp", 1)))
		if fmt.Sprint(err) != fmt.Sprint(badLine(c.want)) {
			t.Errorf("%s: got %v", c.line, err)
		}
	}
}
