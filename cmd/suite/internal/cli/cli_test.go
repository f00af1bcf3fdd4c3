package cli

import (
	"os"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/about"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// patience is how long a run may take before its test fails.
const patience = time.Minute

func TestMain(m *testing.M) {
	locale.System = func() locale.Language { return locale.English }
	os.Exit(m.Run())
}

// result is what a run of the program leaves.
type result struct {
	status         int
	output, errors string
}

func run(t *testing.T, input string, arguments ...string) result {
	t.Helper()
	t.Setenv("PARLOUR_HOME", t.TempDir())
	var output, errors strings.Builder
	statuses := make(chan int, 1)
	go func() { statuses <- New(strings.NewReader(input), &output, &errors).Run(arguments) }()
	select {
	case status := <-statuses:
		return result{status, output.String(), errors.String()}
	case <-time.After(patience):
		t.Fatalf("%q did not end", arguments)
		return result{}
	}
}

func TestWhatEachCommandPrints(t *testing.T) {
	cases := []struct {
		arguments   []string
		input, want string
	}{
		{[]string{"--version"}, "", "Parlour " + about.Version},
		{[]string{"--help"}, "", "play [CODE]"},
		{[]string{"play", "hanoi", "--help"}, "", "--against"},
		{[]string{"engine"}, "new hanoi discs=3\nmoves\n", "ok 12 13"},
		{[]string{"-psn_0_1", "play"}, "", "20. Colour Sequence"},
		{[]string{"PLAY", "hanoi", "discs=3"}, "12\nexit\n", "Disc 1 goes from rod 1 to rod 2."},
		{[]string{"play", "Hanoi", "tornyai"}, "", "Towers of Hanoi"},
		{[]string{"play", "hangman", "sea", "horse"}, "e\n", "_ E _ - _ _ _ _ E\n"},
		{[]string{"play", "hangman", "word=sea horse"}, "e\n", "_ E _ - _ _ _ _ E\n"},
		{[]string{"play", "hangman", "sea", "--player", "Mari"}, "e\n", "Word:     _ E _\n"},
		{[]string{"play", "--player=Mari Liis", "hanoi"}, "", "added: Mari Liis."},
		{[]string{"play", "--against", "Hard", "fours"}, "", "Computer: hard"},
		{[]string{"play", "--against=person", "fours"}, "", "Player 2"},
		{[]string{"play", "../../../../levels/picnic/01-the-clearing.txt"}, "", "Picnic Bear"},
	}
	for _, c := range cases {
		got := run(t, c.input, c.arguments...)
		if got.status != 0 || got.errors != "" || !strings.Contains(got.output, c.want) {
			t.Errorf("%q gives %+v, want %q", c.arguments, got, c.want)
		}
	}
}

func TestAWrongCommandLineIsExplained(t *testing.T) {
	complaints := map[string]string{
		"engine now":                   "engine takes no argument",
		"play chess":                   "no game called “chess”",
		"play hanoi discs=99":          "discs=99: too large",
		"play missing.parlour":         "missing.parlour",
		"play --colour red":            "no option --colour",
		"play --player":                "--player needs a value",
		"play --player --against hard": "--player needs a value",
		"play --against master":        "no opponent “master”",
		"play --player=\a":             "cannot be shown",
	}
	for line, want := range complaints {
		got := run(t, "", strings.Fields(line)...)
		if got.status != 1 || got.output != "" || !strings.Contains(got.errors, want) {
			t.Errorf("%q gives %+v, want %q", line, got, want)
		}
	}
}

func TestTheWindowIsGivenNamesAndBareWordsAsCodes(t *testing.T) {
	cases := []struct {
		arguments []string
		want      string
	}{
		{[]string{"hangman", "sea", "horse"}, `hangman word="sea horse"`},
		{[]string{"hangman", "sea horse"}, `hangman word="sea horse"`},
		{[]string{"Hanoi tornyai", "discs=3"}, "hanoi discs=3"},
		{[]string{"maze", "level=my levels/cave.txt"}, `maze level="my levels/cave.txt"`},
	}
	for _, c := range cases {
		code, err := wording.ReadCode(startOf(c.arguments).Code)
		if err != nil || code.String() != c.want {
			t.Errorf("%q gives %v and %v, want %s", c.arguments, code, err, c.want)
		}
	}
	t.Chdir(t.TempDir())
	for folder, want := range map[string]string{"class": "class", "hanoi": ""} {
		if err := os.Mkdir(folder, 0o700); err != nil {
			t.Fatal(err)
		}
		if got := startOf([]string{folder}).File; got != want {
			t.Errorf("the folder %s is opened as %q", folder, got)
		}
	}
	if startOf([]string{"game.parlour"}).File != "game.parlour" {
		t.Error("a file's name was read as a code")
	}
}

func TestEveryStrengthHasItsName(t *testing.T) {
	strengths := map[string]game.Strength{
		"beginner": game.Beginner, "easy": game.Easy, "medium": game.Medium, "hard": game.Hard,
	}
	for name, strength := range strengths {
		seat, err := opponentCalled(name)
		if err != nil || *seat != (game.Seat{Computer: true, Strength: strength}) {
			t.Errorf("%s gives %v and %v", name, seat, err)
		}
	}
}

func TestResultsPrintsTheSoundFilesAndNamesTheOthers(t *testing.T) {
	const sound = "../results/testdata/v1/mari.results"
	got := run(t, "", "results", sound, sound)
	if got.status != 0 || got.errors != "" || strings.Count(got.output, "hanoi discs=3") != 1 {
		t.Errorf("%+v", got)
	}
	damaged := run(t, "", "results", "cli.go", sound)
	if damaged.status != 1 || damaged.output != got.output || !strings.Contains(damaged.errors, "cli.go: ") {
		t.Errorf("%+v", damaged)
	}
}
