package players_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/widget"
)

func openNewPlayer(d *driver.Driver) {
	d.ClickOn("Switch player")
	d.ClickOn("Add a player")
}

// requirePlayer reads the current player's name off the screen of records.
func requirePlayer(t *testing.T, d *driver.Driver, name string) {
	t.Helper()
	d.App.ShowLauncher()
	d.ClickOn("Records")
	if texts := d.Texts(); texts[1] != name {
		t.Fatalf("the player is %q, want %q", texts[1], name)
	}
	d.ClickOn("Close")
}

func TestPlayersByMouseHaveTheirOwnGames(t *testing.T) {
	folder := t.TempDir()
	d := screentest.RunIn(t, folder, "hanoi discs=3")
	d.Type("12")
	openNewPlayer(d)
	d.Type("Cat")
	d.ClickOn("Owl")
	d.ClickOn("Add")
	d.ClickOn("Towers of Hanoi")
	screentest.RequireBoard(t, d, "11111")
	d.App.Close()

	d = screentest.RunIn(t, folder, "")
	if player := d.Store().LastPlayer(); player != (store.Player{Name: "Cat", Picture: 1}) {
		t.Errorf("got %v", player)
	}
	requirePlayer(t, d, "Cat")
	d.ClickOn("Switch player")
	d.ClickOn("Guest")
	d.ClickOn("Towers of Hanoi")
	screentest.RequireBoard(t, d, "211")
}

func TestPlayersByKeyboard(t *testing.T) {
	d := screentest.RunIn(t, "", "")
	screentest.PressNamed(t, d, "Switch player")
	d.Frame()
	d.Press(widget.KeyRight)
	screentest.Enter(d, "", "")
	screentest.RequireText(t, d, "The name is empty.")
	screentest.Enter(d, "guest")
	screentest.RequireText(t, d, "That name is taken.")
	screentest.Enter(d, "Bear")
	screentest.PressNamed(t, d, "Switch player")
	screentest.PressNamed(t, d, "Change player")
	d.Press(widget.KeyTab)
	d.Press(widget.KeyDown)
	screentest.PressNamed(t, d, "Save")
	if players := d.Store().Players(); !slices.Equal(players, []store.Player{{}, {Name: "Bear", Picture: 6}}) {
		t.Fatalf("got %v", players)
	}
	screentest.PressNamed(t, d, "Switch player")
	screentest.PressNamed(t, d, "Remove player")
	screentest.PressNamed(t, d, "Remove player")
	requirePlayer(t, d, "Guest")
	if len(d.Store().Players()) != 1 {
		t.Error("Bear is still there")
	}
}

func TestAPlayerRegistersAndIsAskedForThePassword(t *testing.T) {
	folder := t.TempDir()
	d := screentest.RunIn(t, folder, "")
	openNewPlayer(d)
	d.ClickOn("Register with a password")
	driver.First[*widget.TextField](d).Focus()
	before := d.Texts()
	screentest.Enter(d, "Lion", "a")
	if !slices.Equal(d.Texts(), before) {
		t.Fatalf("something was checked before the third entry: %q", d.Texts())
	}
	for _, try := range []struct {
		entries []string
		fault   string
	}{
		{[]string{"b"}, "do not match"},
		{[]string{"abc", "abc"}, "must have at least 8 characters"},
		{[]string{"abcdefgh", "abcdefgh"}, "must have both letters and digits"},
	} {
		screentest.Enter(d, try.entries...)
		screentest.RequireText(t, d, try.fault)
		fields := slices.Collect(driver.All[*widget.TextField](d))
		if fields[0].Text() != "Lion" || fields[1].Text()+fields[2].Text() != "" || !fields[1].Focused() {
			t.Fatalf("after %q the form does not ask for the password alone", try.fault)
		}
	}
	screentest.Enter(d, "abcdefg1", "abcdefg1")
	requirePlayer(t, d, "Lion")
	d.App.Close()
	if users, err := os.ReadFile(filepath.Join(folder, "users.txt")); !strings.HasPrefix(
		string(users),
		"Lion:$argon2id$",
	) {
		t.Fatalf("users.txt: %q, %v", users, err)
	}

	d = screentest.RunIn(t, folder, "")
	if toasts := d.Root.Toasts(); len(toasts) != 1 || !strings.Contains(toasts[0], "Lion") {
		t.Errorf("the notices are %q", toasts)
	}
	requirePlayer(t, d, "Guest")
	d.ClickOn("Switch player")
	d.ClickOn("Lion")
	screentest.Enter(d, "abcdefg2")
	screentest.RequireText(t, d, "not the right password")
	d.Type("abcdefg1")
	d.Press(widget.KeyEnter)
	d.Press(widget.KeyLeft, widget.Alt) // before the answer comes
	d.Wait(0)
	requirePlayer(t, d, "Guest")
	d.ClickOn("Switch player")
	d.ClickOn("Lion")
	screentest.Enter(d, "abcdefg1")
	requirePlayer(t, d, "Lion")
}

func TestAPlayerChangesNameAndPasswordAndKeepsTheirGames(t *testing.T) {
	for _, folder := range []string{"", t.TempDir()} {
		d := screentest.RunIn(t, folder, "")
		change := func(protect bool, entries ...string) {
			d.ClickOn("Switch player")
			d.ClickOn("Change player")
			if driver.First[*widget.Toggle](d).On != protect {
				d.ClickOn("Register with a password")
			}
			driver.First[*widget.TextField](d).Focus()
			d.Press('a', widget.Control)
			screentest.Enter(d, entries...)
		}
		require := func(name string, registered bool) {
			t.Helper()
			if players := d.Store().Players(); !slices.Equal(
				players,
				[]store.Player{{}, {Name: name, Registered: registered}},
			) {
				t.Fatalf("got %v, want %s", players, name)
			}
			requirePlayer(t, d, name)
			d.ClickOn("Towers of Hanoi")
			screentest.RequireBoard(t, d, "21111")
		}
		openNewPlayer(d)
		screentest.Enter(d, "Fxo")
		d.ClickOn("Towers of Hanoi")
		d.Type("12")

		change(true, "fox", "abcdefg1", "abcdefg1")
		require("fox", true)
		change(true, "Fox", "", "")
		require("Fox", true)
		if d.Store().CheckPassword("Fox", "abcdefg1") != nil || d.Store().CheckPassword("Fox", "") == nil {
			t.Error("the password did not stay")
		}
		change(true, "Owl", "short", "short")
		screentest.RequireText(t, d, "at least 8 characters")
		d.ClickOn("Cancel")
		require("Fox", true)
		change(false, "Owl")
		require("Owl", false)
	}
}

func TestAFormThatIsCancelledWhileItHashesChangesNothing(t *testing.T) {
	d := screentest.RunIn(t, t.TempDir(), "")
	openNewPlayer(d)
	screentest.Enter(d, "Fox")
	for _, form := range []string{"Change player", "Add a player"} {
		d.ClickOn("Switch player")
		d.ClickOn(form)
		d.Type("y")
		d.ClickOn("Register with a password")
		screentest.Enter(d, "abcdefg1")
		d.Type("abcdefg1")
		d.Press(widget.KeyEnter)
		d.Press(widget.KeyLeft, widget.Alt)
		d.Wait(0)
		if !slices.Equal(d.Store().Players(), []store.Player{{}, {Name: "Fox"}}) {
			t.Fatalf("after %s: %v", form, d.Store().Players())
		}
	}
}

func TestANewNameLeavesTheGameOrTheEditorOnScreen(t *testing.T) {
	d := screentest.RunIn(t, t.TempDir(), "")
	openNewPlayer(d)
	screentest.Enter(d, "Fox")
	d.ClickOn("Towers of Hanoi")
	d.Type("12")
	d.ClickOn("Switch player")
	d.ClickOn("Change player")
	screentest.Enter(d, "y")
	if players := d.Store().Players(); players[1].Name == "Fox" {
		t.Fatalf("got %v", players)
	}
	screentest.RequireBoard(t, d, "21111")
	d.App.ShowEditor("maze")
	d.ClickOn("Switch player")
	d.ClickOn("Change player")
	screentest.Enter(d, "z")
	screentest.RequireText(t, d, "Level editor")
}

func TestTheNoticeForAGuestGoesOnSigningIn(t *testing.T) {
	folder := t.TempDir()
	d := screentest.RunIn(t, folder, "")
	openNewPlayer(d)
	d.Type("Fox")
	d.ClickOn("Register with a password")
	screentest.Enter(d, "abcdefg1", "abcdefg1")
	d.App.Close()
	d = screentest.RunIn(t, folder, "")
	d.ClickOn("Switch player")
	d.ClickOn("Fox")
	before := d.Root.Toasts()
	screentest.Enter(d, "abcdefg1")
	if len(before) != 1 || len(d.Root.Toasts()) != 0 {
		t.Errorf("the notices were %q, and are %q", before, d.Root.Toasts())
	}
}

func TestANewPlayerKeepsTheLanguageAndTheSize(t *testing.T) {
	d := screentest.RunIn(t, "", "")
	d.Press('+', widget.Control)
	d.SetLanguage("et")
	d.ClickOn(d.App.Words().Text("players.switch"))
	d.ClickOn(d.App.Words().Text("players.add"))
	screentest.Enter(d, "rebane")
	if d.Store().LastPlayer().Name != "rebane" || d.App.Words().Language != "et" || d.Zoom != 1.25 {
		t.Errorf("%v has %s at %v", d.Store().LastPlayer(), d.App.Words().Language, d.Zoom)
	}
	d.Clipboard = "hangman word=jää"
	d.Press('v', widget.Control)
	if d.Playing().Code.Values["lang"] != "et" {
		t.Errorf("a pasted word is %v", d.Playing().Code)
	}
}
