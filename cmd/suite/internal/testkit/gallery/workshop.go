package gallery

import (
	"time"

	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/workbench"
	"parlour/widget"
)

const (
	countingProgram = `from pykkar import *

# Count the steps to the wall.
n = 0
while not is_wall():
    step()
    n += 1
    print("Steps:", n)
`
	bumpingProgram = "from pykkar import *\n\nright\nfor i in range(3):\n    step()\n    push()\n"
	askingProgram  = "name = input(\"Name? \")\nprint(f\"Hello, {name}!\")\n"
)

func workshopScreens() []Screen {
	task := func(index int) step {
		return func(d *driver.Driver) { d.App.ShowWorkshop(workbench.Kit().Tasks()[index]) }
	}
	free := func(d *driver.Driver) { d.App.ShowWorkshop(workbench.FreeTask()) }
	typed := func(source string) step {
		return func(d *driver.Driver) { driver.First[*widget.TextArea](d).SetText(source) }
	}
	run := keys(widget.KeyF5)
	toTheEnd := waiting(10 * time.Second)
	return []Screen{
		screen("workshop", task(7)),
		screen("workshop-paused", task(0), typed(countingProgram), run, waiting(2*time.Second), run),
		screen("workshop-passed", task(0), typed(countingProgram), run, toTheEnd),
		screen("workshop-counted", task(0), typed("from pykkar import *\nfor i in range(4): step()"), run, toTheEnd),
		screen("workshop-bump", task(5), typed(bumpingProgram), run, toTheEnd),
		screen("workshop-free", free, run, toTheEnd),
		screen("workshop-input", free, typed(askingProgram), run, toTheEnd),
		screen("workshop-tasks", task(14), keys(widget.KeyF2)),
		screen("workshop-menu", task(11), keys(widget.KeyF10)),
		screen("workshop-help", task(0), keys(widget.KeyF1)),
	}
}
