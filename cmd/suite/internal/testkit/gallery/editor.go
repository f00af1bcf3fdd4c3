package gallery

import (
	"time"

	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/game"
	"parlour/widget"
)

func editorScreens() []Screen {
	editing := func(id game.ID) step { return func(d *driver.Driver) { d.App.ShowEditor(id) } }
	largest := func(d *driver.Driver) {
		for side := range driver.All[*widget.Spinner](d) {
			side.Focus()
			d.Press(widget.KeyEnd)
		}
	}
	choose := click("editor.startFrom")
	zoomIn := click("editor.zoomIn")
	judged := waiting(time.Second)
	fifthLevel := keys(widget.KeyDown, widget.KeyDown, widget.KeyDown, widget.KeyDown, widget.KeyDown, widget.KeyDown)
	return []Screen{
		screen("editor", editing("picnic"), choose, fifthLevel, click("editor.open"), judged),
		screen("editor-starters", editing("maze"), choose, fifthLevel),
		screen("editor-fault", editing("picnic"), keys(widget.KeyDown, widget.KeyRight, '3', widget.KeySpace)),
		screen("editor-largest", editing("maze"), choose, keys(widget.KeyEnd, widget.KeyEnter),
			largest, zoomIn, zoomIn, judged),
		screen("editor-trial", editing("picnic"), click("editor.try")),
		screen("editor-help", editing("picnic"), keys(widget.KeyF1)),
	}
}
