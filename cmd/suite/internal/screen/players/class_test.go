package players_test

import (
	"path/filepath"
	"strings"
	"testing"

	"parlour/cmd/suite/internal/testkit/classroom"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/widget"
)

func TestAPastedClassIsAddedAndAPupilFindsTheirName(t *testing.T) {
	folder := t.TempDir()
	d := screentest.RunIn(t, folder, "")
	names := append(classroom.Names(200), "mari tamm", "Guest", strings.Repeat("long ", 10))
	d.Write(strings.Join(names, "\n"))
	d.ClickOn("Switch player")
	d.Press('v', widget.Control)
	d.ClickOn("Add 200 players")
	screentest.Enter(d, "gyozo szucs 2")
	d.App.Close()

	d = screentest.RunIn(t, folder, "")
	if got := d.App.Sitting.Player().Name; got != "Győző Szűcs 2" || len(d.Store().Players()) != 201 {
		t.Errorf("%q is playing, of %d", got, len(d.Store().Players()))
	}
}

func TestADroppedListIsShownBeforeAnyoneIsAdded(t *testing.T) {
	path := filepath.Join(t.TempDir(), "4b.csv")
	screentest.WriteFile(t, path, "Class 4B\nMari;Tamm\nJüri;Kask\n")
	d := screentest.RunIn(t, t.TempDir(), "")
	d.ClickOn("Switch player")
	d.App.OpenFiles(path)
	d.Settle()
	screentest.RequireRows(t, d, "Class 4B", "Mari Tamm", "Jüri Kask")
	d.Press(widget.KeyDelete)
	if len(d.Store().Players()) != 1 {
		t.Error("players were added unasked")
	}
	d.ClickOn("Add 2 players")
	screentest.RequireText(t, d, "Jüri Kask")
}
