package engine

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/coach"
	"parlour/cmd/suite/internal/disk"
	"parlour/game"
)

func replies(t *testing.T, input string) []string {
	t.Helper()
	var output strings.Builder
	if err := Run(strings.NewReader(input), &output); err != nil {
		t.Fatal(err)
	}
	return strings.FieldsFunc(output.String(), func(r rune) bool { return r == '\n' })
}

// client talks to a running engine, a line at a time, as a bot does.
type client struct {
	t        *testing.T
	commands io.Writer
	answers  *bufio.Reader
}

func connect(t *testing.T) client {
	input, commands := io.Pipe()
	answers, output := io.Pipe()
	go func() { output.CloseWithError(Run(input, output)) }()
	t.Cleanup(func() { _ = commands.Close() })
	return client{t, commands, bufio.NewReader(answers)}
}

func (c client) send(command string) string {
	c.t.Helper()
	_, _ = fmt.Fprintln(c.commands, command) // a failure shows in the answer
	answer, err := c.answers.ReadString('\n')
	if err != nil {
		c.t.Fatalf("%.80s: %v", command, err)
	}
	return strings.TrimSuffix(answer, "\n")
}

func (c client) ok(command string) (payload string) {
	c.t.Helper()
	payload, ok := strings.CutPrefix(c.send(command), "ok")
	if !ok {
		c.t.Fatalf("%s: %s", command, payload)
	}
	return strings.TrimPrefix(payload, " ")
}

func ask[Payload any](c client, command string) (payload Payload) {
	c.t.Helper()
	if err := json.Unmarshal([]byte(c.ok(command)), &payload); err != nil {
		c.t.Fatal(err)
	}
	return payload
}

// The examples of the manual are a dialogue in which commands start with "> ".
func TestTheManualsExamples(t *testing.T) {
	manual, err := os.ReadFile("../../../../docs/engine.md")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	c := connect(t)
	lines := strings.Split(disk.Text(manual), "\n")
	asked := 0
	for i, line := range lines {
		command, isCommand := strings.CutPrefix(line, "> ")
		if isCommand {
			asked++
			if c.send(command) != lines[i+1] {
				t.Errorf("%s: the answer is not %s", command, lines[i+1])
			}
		}
	}
	if asked == 0 {
		t.Error("the manual has no examples")
	}
}

func TestLinesAreReadGenerously(t *testing.T) {
	for input, want := range map[string][]string{
		"\uFEFF  NEW \t Hanoi  Discs=3 \r\n\r\n \nplay  12\t13 \r\ncode": {"ok", "ok", "ok hanoi discs=3"},
		"new hanoi\nquit\ncode\n": {"ok"},
		"new hanoi" + strings.Repeat(" ", longestLine-9) + "\r\nundo x": {"ok", "error undo takes no argument"},
		"show\nload\n": {"error no game has been started; use new", "error the command needs the path of a file"},
	} {
		got := replies(t, input)
		if !slices.Equal(got, want) {
			t.Errorf("%.60q: got %q, want %q", input, got, want)
		}
	}
}

func TestBadInputGetsOneShortErrorAndChangesNothing(t *testing.T) {
	folder := t.TempDir()
	c := connect(t)
	large := filepath.Join(folder, "large")
	cut := filepath.Join(folder, "cut")
	files := map[string][]byte{
		large: make([]byte, 4*disk.MiB+1),
		cut:   []byte("Parlour saved game, version 1\ncode hanoi\n"),
	}
	for path, data := range files {
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	c.ok("new hanoi discs=3")
	c.ok("play 12 13")
	state := func() string { return c.ok("code") + c.ok("show") }
	before := state()
	long := strings.Repeat("x", 100_000)
	for command, cause := range map[string]string{
		"dance":    "unknown command dance",
		long:       "unknown command",
		"new \xff": "UTF-8",
		"play " + strings.Repeat("2", 3*longestLine): "longer than 1 MiB",
		"quit now":                         "no argument",
		"new":                              "empty",
		"new chess":                        "chess",
		"new hanoi discs=11":               "3 to 10",
		"new hanoi rods=4":                 "rods",
		"new hanoi discs=" + long:          "not a number",
		`new hangman word="a`:              "quote",
		"new hanoi seed=-1":                "seed",
		`new maze level="` + folder + `"`:  "folder",
		"new maze level=" + os.DevNull:     "device",
		`new picnic level="` + large + `"`: "1 MiB",
		"play":                             "at least one",
		"play 23 13":                       "move 2 (13)",
		"play " + long:                     "move 1",
		"play \x1b\r\x00":                  "move 1",
		"perft":                            "not a number",
		"perft -1":                         "too small",
		"best 0":                           "too small",
		"solve 600001":                     "too large",
		"best 1 2":                         "not a number",
		"save":                             "path",
		"save " + folder:                   "folder",
		"save " + filepath.Join(folder, "no", "x"): "no such folder",
		"load " + folder:     "folder",
		"load " + large:      "4 MiB",
		"load " + cut:        "cut short",
		"load " + os.DevNull: "device",
		"load " + cut + "2":  "no such file",
	} {
		answer := c.send(command)
		if !strings.HasPrefix(answer, "error ") || !strings.Contains(answer, cause) || len(answer) > 300 {
			t.Errorf("%.80q: got %.400q, want an error about %q", command, answer, cause)
		}
		if state() != before {
			t.Fatalf("%.80q changed the game", command)
		}
	}
}

func TestEveryGameStartsAgainFromItsCodeAndItsSave(t *testing.T) {
	c := connect(t)
	path := filepath.Join(t.TempDir(), "a game.parlour")
	for id := range strings.FieldsSeq(c.ok("games")) {
		c.ok("new " + id)
		start := c.ok("show")
		c.ok("new " + c.ok("code"))
		if c.ok("show") != start {
			t.Errorf("%s: the code starts another game", id)
		}
		moves := strings.Fields(c.ok("moves"))
		if c.ok("perft 0") != "1" || c.ok("perft 1") != fmt.Sprint(len(moves)) || ask[shown](c, "show").Score == nil {
			t.Errorf("%s: %s has %d moves and perft %s", id, start, len(moves), c.ok("perft 1"))
		}
		c.ok("play " + moves[0])
		saved := c.ok("code") + c.ok("show")
		c.ok("save " + path)
		c.ok("new hanoi")
		c.ok(`load "` + path + `"`)
		if c.ok("code")+c.ok("show") != saved {
			t.Errorf("%s: the save opens another game", id)
		}
	}
}

func TestAFinishedGame(t *testing.T) {
	got := replies(t, "new hanoi discs=3\nplay 12 13 23 12 31 32 12\nmoves\nshow\nsolve\nbest\nplay 21\nundo\nperft 1")
	const over = "error the game is over"
	want := []string{
		"ok",
		"ok",
		"ok",
		`ok {"board":"222","turn":0,"result":"won","score":[]}`,
		over,
		over,
		"error move 1 (21): the game is over",
		"ok",
		"ok 3",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestHangmansOneUndoOutlastsASave(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game")
	got := replies(t, "new hangman word=ice\nplay a b\nundo\nsave "+path+"\nload "+path+"\nundo\nsolve")
	if !slices.Equal(got[:5], slices.Repeat([]string{"ok"}, 5)) || !strings.HasPrefix(got[5], "error") ||
		!strings.HasPrefix(got[6], "error") {
		t.Errorf("got %q", got)
	}
}

func TestASaveNeedsNoLevelFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("Level.txt", []byte(strings.Repeat(".....\n", 5)), 0o600); err != nil {
		t.Fatal(err)
	}
	c := connect(t)
	c.ok("new maze level=Level.txt")
	c.ok("save Level.txt") // over the level itself
	c.ok("load Level.txt")
	c.ok("play n n n n e e e e")
	if ask[shown](c, "show").Result != "won" {
		t.Error(c.ok("show"))
	}
}

func TestAdviceInEveryGame(t *testing.T) {
	c := connect(t)
	for _, g := range catalog.Games() {
		c.ok("new " + string(g.ID) + " " + g.Sample.Options)
		switch {
		case coach.Solvable(&g.Definition):
			answer := c.send("solve 10")
			for ms := 20; strings.HasPrefix(answer, "error") && ms < 60_000; ms *= 2 { // the machine may be busy
				answer = c.send(fmt.Sprint("solve ", ms))
			}
			var win solution
			if err := json.Unmarshal([]byte(strings.TrimPrefix(answer, "ok ")), &win); err != nil {
				t.Fatalf("%s: %s", g.ID, answer)
			}
			for _, move := range win.Moves {
				c.ok("play " + string(move))
			}
			if ask[shown](c, "show").Result != "won" {
				t.Errorf("%s: the solution does not win", g.ID)
			}
		case !strings.HasPrefix(c.send("solve"), "error"):
			t.Errorf("%s is solved", g.ID)
		case g.Advise != nil:
			c.ok("play " + string(ask[bestMove](c, "best 1").Move))
		}
	}
}

func TestFollowingTheHastiestHintsFinishesAPuzzle(t *testing.T) {
	c := connect(t)
	for _, code := range []string{"slide size=4 seed=1", "rubik size=5 seed=1", "queens", "bridge", "maze"} {
		c.ok("new " + code)
		for moves := 0; ask[shown](c, "show").Turn != game.Nobody; moves++ {
			c.ok("play " + string(ask[bestMove](c, "best 1").Move))
			if moves > 500 {
				t.Fatalf("%s does not end", code)
			}
		}
	}
}

func TestProofs(t *testing.T) {
	c := connect(t)
	c.ok("new hunt size=3")
	for _, want := range []string{"win", "loss"} {
		best := ask[bestMove](c, "best 60000")
		c.ok("play " + string(best.Move))
		if best.Proven != want {
			t.Errorf("got %+v, want a %s", best, want)
		}
	}
	c.ok("new river people=4 boat=2")
	if !strings.HasPrefix(c.send("solve"), "error") {
		t.Error("an impossible river is solved")
	}
}

func FuzzAnswer(f *testing.F) {
	for _, g := range catalog.Games() {
		f.Add(catalog.Sample(g).Code.String(), g.Sample.Moves)
	}
	f.Fuzz(func(t *testing.T, code, moves string) {
		if strings.Contains(strings.ToLower(strings.ReplaceAll(code, `"`, "")), "=/") {
			t.Skip("it may name a file of this machine")
		}
		var s session
		for _, line := range []string{"new " + code, "play " + moves, "moves", "show", "code", "undo"} {
			reply, _ := s.answer(line, false)
			status, _, _ := strings.Cut(reply, " ")
			hasStatus := status == "ok" || status == "error"
			if !hasStatus || strings.ContainsAny(reply, "\r\n") || !utf8.ValidString(reply) {
				t.Fatalf("%q: %q", line, reply)
			}
		}
	})
}
