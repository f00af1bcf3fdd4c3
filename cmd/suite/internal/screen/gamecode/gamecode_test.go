package gamecode_test

import (
	"path/filepath"
	"strings"
	"testing"

	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/widget"
)

func TestACopiedCodeOpensElsewhereAndGivesNothingAway(t *testing.T) {
	for code, secret := range map[string]string{`hangman word="ice cream"`: "cream", "maze": "#", "slide": "\n"} {
		from, to := screentest.Open(t, code), screentest.RunIn(t, "", "")
		from.Press('c', widget.Control)
		shown := from.Clipboard + strings.Join(from.Texts(), " ")
		for field := range driver.All[*widget.TextField](from) {
			shown += field.Text()
		}
		if strings.Contains(strings.ToLower(shown), secret) {
			t.Errorf("%s is given away by %q", code, shown)
		}
		to.Clipboard = "`suite " + from.Clipboard + "`\n"
		to.Press('v', widget.Control)
		got, want := to.Playing().Code.String(), from.Playing().Code.String()
		if got != want {
			t.Errorf("pasted %s, want %s", got, want)
		}
	}
}

func TestPasteReadsNoFile(t *testing.T) {
	d := screentest.Open(t, "hanoi")
	path := filepath.Join(t.TempDir(), "garden.txt")
	screentest.WriteFile(t, path, screentest.OwnPicnic)
	d.Clipboard = `picnic level="` + path + `"`
	screentest.ChooseInMenu(d, "Paste a game (Ctrl+V)")
	d.Press(widget.KeyEnter)
	if id := d.Playing().Definition.ID; id != "hanoi" || !driver.First[*widget.TextField](d).Invalid {
		t.Errorf("%s is open, and the screen says %q", id, d.Texts())
	}
}

func TestTheLauncherTakesACodeByMouseAlone(t *testing.T) {
	d := screentest.RunIn(t, "", "")
	d.Clipboard = "`suite hanoi discs=4`"
	d.ClickOn("Enter a game code (Ctrl+V)")
	d.ClickOn("Paste code")
	d.ClickOn("Play")
	screentest.RequireBoard(t, d, "1111")
}

func TestAPastedSentenceIsRefusedForNamingNoGame(t *testing.T) {
	d := screentest.RunIn(t, "", "")
	d.Clipboard = "Hello, how are you"
	d.Press('v', widget.Control)
	screentest.RequireText(t, d, "There is no game called “hello,”")
}
