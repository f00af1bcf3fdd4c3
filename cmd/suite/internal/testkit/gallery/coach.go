package gallery

import (
	"time"

	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/widget"
)

func coachScreens() []Screen {
	ladder := click("ladder.title")
	showMe := click("coach.showMe")
	return []Screen{
		screen("idea", code("slide size=4 seed=7"), click("coach.hint")),
		screen("two-ways", code("hanoi"), showMe),
		screen("method", code("hanoi discs=5"), showMe, click("coach.byMethod"), waiting(12*time.Second)),
		screen("ladder", code("queens"), ladder),
		screen("ladder-for-two", code("blackhole"), ladder),
		screen("step", code("rubik"), ladder, keys(widget.KeyEnter)),
		screen("step-done", code("hanoi"), ladder, keys(widget.KeyEnter), typing("12132312313212")),
		screen("calendar", click("daily.calendar")),
	}
}

func typing(text string) step { return func(d *driver.Driver) { d.Type(text) } }
