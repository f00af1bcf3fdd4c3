package gallery

import (
	"parlour/cmd/suite/internal/driver"
	"parlour/widget"
)

func appScreens() []Screen {
	screen := func(subject, code string, keys ...widget.Key) Screen {
		return Screen{"screens", subject, func(d *driver.Driver) {
			if d.App.OpenLauncher(); code != "" {
				_ = d.App.OpenCode(code) // a wrong code is a screen too
			}
			for _, key := range keys {
				d.Wait(0)
				d.Press(key)
			}
		}}
	}
	return []Screen{
		screen("launcher", ""),
		screen("search", "", 'h', 'a'),
		screen("help", "awari", widget.KeyF1),
		screen("paused", "picnic", widget.KeyRight, 'p'),
		screen("refusal", "hanoi", '1', '2', '1', '2'),
		screen("wrong-value", "hanoi discs=30"),
		screen("wrong-code", "chess"),
	}
}
