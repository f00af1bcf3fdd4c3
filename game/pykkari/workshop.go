package pykkari

import (
	"slices"
	"sync"

	"parlour/game"
	"parlour/game/pykkari/internal/syntax"
	"parlour/game/pykkari/internal/task"
	"parlour/game/workshop"
	"parlour/widget"
	"parlour/widget/paint"
)

// kit lets pupils program the robot in Python.
var kit = &workshop.Kit{
	Extension: ".py",
	MostBytes: syntax.MostKiB << 10,
	Highlight: highlight,
	Help:      "workshop.robot.help",
	Tasks:     sync.OnceValue(workshopTasks),
	IsTask:    task.HasHeading,
	ReadTask:  readTask,
	Source:    sourceFor,
}

const importLine = "from pykkar import *"

// freeStarter makes a world with one of everything.
const freeStarter = importLine + `

create_world("""
########
#>     #
#   b  #
# 2  . #
########
""")

step()
paint()
right()
`

// The robot's commands, the most used first.
var (
	actionCalls = []string{"step()", "right()", "paint()", "take()", "put()", "push()"}
	sensorCalls = []string{
		"is_wall()", "is_box()", "is_cone()", "is_painted()", "get_direction()", "get_x()", "get_y()",
	}
)

func workshopTasks() []*workshop.Task {
	var tasks []*workshop.Task
	for _, course := range task.Course() {
		tasks = append(tasks, presentTask(course))
	}
	return append(tasks, &workshop.Task{
		ID:        "free",
		Title:     game.Say("workshop.robot.freeTitle"),
		Statement: game.Say("workshop.robot.freeStatement"),
		Starter:   freeStarter,
		Actions:   actionCalls,
		Sensors:   sensorCalls,
		Record:    recordFreely,
	})
}

func readTask(data []byte) (*workshop.Task, error) {
	own, err := task.Parse(data)
	if err != nil {
		return nil, err
	}
	presented := presentTask(own)
	presented.File = string(data)
	return presented, nil
}

// presentTask puts a task in the workshop's terms.
func presentTask(t *task.Task) *workshop.Task {
	isForbidden := func(call string) bool {
		return slices.ContainsFunc(t.Forbidden, func(name string) bool { return name+"()" == call })
	}
	presented := &workshop.Task{
		ID:        t.ID,
		Title:     t.Title,
		Statement: t.Statement,
		Starter:   importLine + "\n\n",
		Actions:   slices.DeleteFunc(slices.Clone(actionCalls), isForbidden),
		Sensors:   slices.DeleteFunc(slices.Clone(sensorCalls), isForbidden),
		FewLines:  t.FewLines,
		FewSteps:  t.FewSteps,
		Record:    examiner{t}.record,
		Check:     examiner{t}.check,
	}
	for _, world := range t.Worlds {
		presented.Trials = append(presented.Trials, workshop.Trial{
			Start:  floorPlan{world: world.Start},
			Goal:   floorPlan{world: world.Goal, hidesRobot: !world.GoalHasRobot},
			Unseen: world.Unseen,
		})
	}
	return presented
}

// codeInks are the colours of a program's words, on a light and on a dark ground.
var codeInks = map[syntax.Colour]struct{ onLight, onDark paint.Color }{
	syntax.KeywordColour: {0x8A3FA0, loopInk},
	syntax.CallColour:    {0x1F5FA8, commandInk},
	syntax.NumberColour:  {0x9A4A00, 0xF5A9C4},
	syntax.StringColour:  {0x2B6E2B, 0xB5DF8F},
	syntax.CommentColour: {0x6B6459, remarkInk},
}

func highlight(theme widget.Theme, line, open string) ([]widget.Span, string) {
	words, leftOpen := syntax.Colours(line, syntax.OpenQuote(open))
	var spans []widget.Span
	for _, word := range words {
		ink := codeInks[word.Colour].onLight
		if theme.Dark {
			ink = codeInks[word.Colour].onDark
		}
		spans = append(spans, widget.Span{From: word.From, To: word.To, Color: ink})
	}
	return spans, string(leftOpen)
}
