package levelpicker_test

import (
	"path/filepath"
	"testing"

	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/widget"
)

func TestADroppedLevelPlaysAndStaysInThePicker(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(t.TempDir(), "garden.txt")
	d := screentest.RunIn(t, folder, "")
	screentest.WriteFile(t, path, screentest.OwnPicnic)
	screentest.WriteFile(t, d.Store().Levels("picnic").Path("broken"), "..o..\n..x..\n.....\n.....\n.....\n")
	if err := d.OpenFile(path); err != nil {
		t.Fatal(err)
	}
	d.Press(widget.KeyRight)
	d.Press(widget.KeyRight)
	screentest.RequireText(t, d, "You won!")
	d.App.Close()

	d = screentest.RunIn(t, folder, "picnic speed=calm")
	d.ClickOn("All levels and the editor…")
	screentest.RequireText(t, d, "line 2, column 3")
	d.ClickOn("Our garden")
	screentest.RequireBoard(t, d, "P.o../...../...../...../....#")
}
