package gallery

import (
	"time"

	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
	"parlour/widget"
)

func drill(id game.ID, level int) step {
	return func(d *driver.Driver) {
		d.App.ShowDrill(ui.DrillTask{
			Code:    game.Code{Game: id},
			Level:   level,
			Seed:    1,
			Heading: game.Verbatim(d.App.Words().GameName(id)),
			Back:    d.App.ShowLauncher,
		})
	}
}

func typed(text string) step { return func(d *driver.Driver) { d.Type(text) } }

func drillScreens() []Screen {
	rest := waiting(5 * time.Second)
	wasteful := played("hanoi discs=3", "13 32 13 23 12 31 32 12")
	review := click("review.title")
	learn := keys(widget.KeyF3)
	return []Screen{
		screen("drills", func(d *driver.Driver) { d.App.ShowDrills("knights") }),
		screen("drill-hint", drill("breakthrough", 2), keys(widget.KeyF3)),
		screen("drill-score", drill("push", 2)),
		screen("drill-answer", drill("blackhole", 2), keys(widget.KeyF4), rest),
		screen("review-moments", wasteful, review),
		screen("review-reason", wasteful, review, keys(widget.KeyDown, widget.KeyF4), rest),
		screen("moment-refuted", wasteful, review, learn, typed("13"), rest),
		screen("moment-solved", wasteful, review, learn, typed("12"), rest),
	}
}
