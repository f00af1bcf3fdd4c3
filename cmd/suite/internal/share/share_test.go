package share

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
)

const (
	iceCream = `hangman lang=en word="ice cream"`
	meadow   = "picnic board=...../...../..o../...../...<. speed=normal"
)

func TestAPastedCodeSurvivesChatPrograms(t *testing.T) {
	const oddName = "picnic board=...../...../..o../...../...<. level=7″"
	for pasted, want := range map[string]string{
		"hangman word=“ice cream”":                             iceCream,
		"hangman word=„ice\r\ncream”":                          iceCream,
		"`suite hangman word=\"ice cream\"`":                   iceCream,
		"```\n$ ./suite\u00a0Hangman\nword=\"ice cream\"\n```": iceCream,
		oddName:                 oddName + " speed=normal",
		"“hanoi discs=3”":       "hanoi discs=3",
		"hanoi dis\ncs=3\u200b": "hanoi discs=3",
		"picnic board=…../…../..o\n../…../…&lt;.\nspeed=normal": meadow,
	} {
		if play, _, err := Begin(pasted, asItIs); err != nil || play.Code.String() != want {
			t.Errorf("%q: got %v, %v; want %s", pasted, play, err, want)
		}
	}
}

func TestAPastedCodeReadsNoFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "level.txt")
	if err := os.WriteFile(path, []byte(".....\n.....\n..o..\n.....\n.....\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, _, err := Begin("picnic level="+path, asItIs); !errors.Is(
		game.Explain(err).Args[2].Value,
		game.Say("level.unknown"),
	) {
		t.Errorf("got %v", err)
	}
}

func TestASharedCodeGivesNothingAwayAndOpensTheSameGame(t *testing.T) {
	for code, secret := range map[string]string{"hangman word=elephant": "elephant", "maze": "#"} {
		play, err := catalog.BeginText(code, nil)
		if err != nil {
			t.Fatal(err)
		}
		shared := Code(play)
		if again, _, err := Begin(shared, asItIs); strings.Contains(shared, secret) || err != nil ||
			again.Code.String() != play.Code.String() {
			t.Errorf("%s is shared as %s: %v", code, shared, err)
		}
	}
}

func FuzzBegin(f *testing.F) {
	for _, seed := range []string{
		iceCream, meadow, "slide board=1,2,3/4,5,6/7,0,8", "maze secret=abc", "escape mines=a2,b3",
		`"`, "push board=..w/wbb/wb.", "rubik board=12/21", "fours help=hint played=1 moves=a1 resigned=2",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, pasted string) {
		play, _, err := Begin(pasted, asItIs)
		if err != nil {
			return
		}
		if again, err := catalog.BeginText(Code(play), nil); err != nil || again.Code.String() != play.Code.String() {
			t.Fatalf("%q opens, but its own code %q does not: %v", pasted, Code(play), err)
		}
	})
}

func asItIs(code game.Code) game.Code { return code }
