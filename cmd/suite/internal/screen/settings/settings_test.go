package settings_test

import (
	"testing"

	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/widget"
)

func TestControlPlusEnlargesOnAHungarianKeyboard(t *testing.T) {
	d := screentest.RunIn(t, "", "")
	d.Press('3', widget.Control, widget.Shift)
	if d.Zoom != 1.25 {
		t.Errorf("the size is %v", d.Zoom)
	}
}

func TestSettingsActAtOnceAndAreKept(t *testing.T) {
	folder := t.TempDir()
	d := screentest.RunIn(t, folder, "hanoi")
	d.App.SetSystemDark(true)
	if d.Root.Theme() != widget.Dark() {
		t.Error("the theme does not follow the system")
	}
	d.Type("12")
	d.ClickOn("Settings")
	d.Press(widget.KeyTab)
	d.Press(widget.KeyEnd)
	d.ClickOn("Mute")
	d.ClickOn("Reduce motion")
	d.ClickOn("Close")
	d.Press('=', widget.Control)
	d.Press('+', widget.Control)
	d.Press('-', widget.Control)
	d.Type("13")
	if len(d.Sounds) != 1 {
		t.Errorf("the sounds were %v", d.Sounds)
	}
	d.App.Close()
	d = screentest.RunIn(t, folder, "")
	if d.Root.Theme() != widget.HighContrast() || d.Zoom != 1.25 || !d.Root.ReduceMotion {
		t.Errorf("theme %v, zoom %v, reduced motion %v", d.Root.Theme(), d.Zoom, d.Root.ReduceMotion)
	}
}

func TestTheLanguageChangesAtOnceAndTheGameGoesOn(t *testing.T) {
	d := screentest.Open(t, "hanoi discs=3")
	d.Type("12")
	d.ClickOn("Settings")
	d.Type("m")
	d.Press(widget.KeyLeft, widget.Alt)
	screentest.RequireText(t, d, "Hanoi tornyai")
	d.Type("13")
	screentest.RequireBoard(t, d, "231")
	if err := d.OpenCode("hangman"); err != nil || d.Playing().Code.Values["lang"] != "hu" {
		t.Errorf("hangman is %v: %v", d.Playing().Code, err)
	}
}
