package task

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"parlour/game"
	"parlour/game/pykkari/internal/robot"
	"parlour/game/pykkari/internal/run"
)

const imports = "from pykkar import *\n"

func solution(t *testing.T, id string) string {
	t.Helper()
	source, err := os.ReadFile("testdata/" + id + ".py")
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

func check(t *testing.T, task *Task, source string, input *run.Input) Verdict {
	t.Helper()
	verdict, err := task.Check(t.Context(), source, input)
	if err != nil {
		t.Fatal(err)
	}
	return verdict
}

// counted returns a program with no loop or sensor, that does just what a solution does in a task's first world.
func counted(t *testing.T, task *Task) string {
	t.Helper()
	telling := "import pykkar\n"
	for _, action := range strings.Fields("step right paint take put push") {
		telling += "def " + action + "(): print('" + action + "()'); pykkar." + action + "()\n"
	}
	source := strings.Replace(solution(t, task.ID), imports, imports+telling, 1)
	result, err := run.Program(t.Context(), source, task.Options(0, nil))
	if err != nil || result.Outcome != run.Finished {
		t.Fatal(err, result.Fault)
	}
	definitions := ""
	for _, name := range task.Defined {
		definitions += "def " + name + "(): pass\n"
	}
	return imports + definitions + result.Output
}

func TestATaskMayAskForAFunction(t *testing.T) {
	verdict := check(t, Find("left"), strings.ReplaceAll(solution(t, "left"), "left", "turn"), nil)
	if verdict.Passed != 0 || verdict.Cause.ID != "task.miss.function" {
		t.Errorf("got %+v", verdict)
	}
}

func TestEveryTaskPassesASolutionAndFailsACountedOne(t *testing.T) {
	for _, task := range Course() {
		t.Run(task.ID, func(t *testing.T) {
			if len(task.Worlds) < 5 || !task.Worlds[4].Unseen {
				t.Error("it needs five worlds, some of them unseen")
			}
			solved := check(t, task, solution(t, task.ID), nil)
			if solved.Stars != MostStars || !solved.Cause.Empty() || solved.World != len(task.Worlds)-1 {
				t.Errorf("the solution gets %+v", solved)
			}
			failed := check(t, task, counted(t, task), nil)
			if failed.Stars != 0 || failed.Passed == 0 || failed.World == 0 || failed.Cause.Empty() {
				t.Errorf("the counted program must pass the first world and fail later, and gets %+v", failed)
			}
		})
	}
}

func TestEveryFileIsInTheCourse(t *testing.T) {
	files, err := os.ReadDir("../../../../levels/robot")
	if err != nil || len(files) != len(Course()) {
		t.Errorf("%d files for %d tasks: %v", len(files), len(Course()), err)
	}
	if Find("nothing") != nil {
		t.Error("an unknown id finds a task")
	}
}

func TestStars(t *testing.T) {
	const walk = "while not is_wall(): step()\n"
	for source, want := range map[string]int{
		walk: 3,
		"'Walks.'\ncreate_world('x')  # ignored\nset_speed(9)\n" + walk + "done()": 3,
		"pass; pass\n" + walk: 2,
		"while not is_wall(): [step(), right(), right(), right(), right()]": 2,
		walk + "for _ in range(40): right()":                                1,
		walk + "paint()":                                                    0,
		"while":                                                             0,
	} {
		got := check(t, Find("wall"), imports+source, nil).Stars
		if got != want {
			t.Errorf("%q gets %d stars, want %d", source, got, want)
		}
	}
}

func TestAFailureSaysWhatIsWrongAndWhere(t *testing.T) {
	for _, c := range []struct {
		id, source string
		cause      game.MessageID
		place      robot.Place
	}{
		{"wall", "step()", "task.miss.place", robot.Place{X: 5, Y: 2}},
		{"wall", "paint()", "task.miss.painted", robot.Place{X: 1, Y: 2}},
		{"line", "paint()", "task.miss.unpainted", robot.Place{X: 3, Y: 2}},
		{"box", "", "task.miss.box", robot.Place{X: 3, Y: 2}},
		{"pile", "take()", "task.miss.cones", robot.Place{X: 2, Y: 2}},
		{"left", solution(t, "left") + "right()", "task.miss.facing", robot.Place{X: 1, Y: 1}},
	} {
		verdict := check(t, Find(c.id), imports+c.source, nil)
		if verdict.World != 0 || verdict.Cause.ID != c.cause || verdict.Miss.Place != c.place {
			t.Errorf("%s: got %+v and %+v", c.cause, verdict, verdict.Miss)
		}
	}
}

func TestAForbiddenCommandCannotBeCaught(t *testing.T) {
	source := solution(t, "centre") + "where = get_x\ntry: where()\nexcept: pass\n"
	verdict := check(t, Find("centre"), source, nil)
	if verdict.Passed != 0 || verdict.Result.Outcome != run.Error || verdict.Cause.ID != "python.robot.forbidden" {
		t.Errorf("got %+v", verdict)
	}
}

func TestEveryWorldGetsTheSameInput(t *testing.T) {
	source := imports + "if input() == 'go':\n  while not is_wall(): step()\n"
	for _, input := range []*run.Input{run.ReadFrom(strings.NewReader("go\nstop\n")), run.Typed("go")} {
		verdict := check(t, Find("wall"), source, input)
		if verdict.Passed != verdict.Worlds {
			t.Errorf("got %+v", verdict)
		}
	}
	verdict := check(t, Find("wall"), source, run.Typed())
	if verdict.Result.Outcome != run.Waiting || verdict.Stars != 0 {
		t.Errorf("with nothing typed, got %+v", verdict)
	}
}

// manualExample returns the task that the manual shows.
func manualExample(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile("../../../../docs/robot.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(page), "```ini\n")
	example, _, _ = strings.Cut(example, "```")
	return example
}

func TestTheManualsTaskIsReadHoweverItIsSaved(t *testing.T) {
	example := manualExample(t)
	windows := strings.ReplaceAll(example, "\n", " \r\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{example, windows, "\uFEFF" + windows, utf16} {
		task, err := Parse([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		verdict := check(t, task, imports+"while not is_wall(): step()\npaint()", nil)
		if task.Title.Text != "The far end" || verdict.Stars != MostStars || verdict.Worlds != 2 {
			t.Errorf("%+v gives %+v", task, verdict)
		}
	}
}

// The file testdata/v1.txt has every setting of the first version, and is never to be changed.
func TestVersionOneOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/v1.txt")
	if err != nil {
		t.Fatal(err)
	}
	task, err := Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	want := &Task{
		Title:        game.Verbatim("Pööre"),
		Statement:    game.Verbatim("Walk to the wall.\nThen turn: left."),
		Worlds:       task.Worlds,
		Forbidden:    []string{"get_x", "get_y"},
		Defined:      []string{"left"},
		FacingCounts: true,
		FewLines:     6,
		FewSteps:     9,
	}
	if !reflect.DeepEqual(task, want) || task.Worlds[0].Unseen || !task.Worlds[1].Unseen {
		t.Errorf("got %+v", task)
	}
	const source = "def left():\n  for i in range(3): right()\nwhile not is_wall(): step()\nleft()"
	verdict := check(t, task, imports+source, nil)
	if verdict.Passed != 2 || verdict.Stars != MostStars {
		t.Errorf("got %+v", verdict)
	}
}

func TestABadFileIsRefused(t *testing.T) {
	const world = "[world]\n#> #\n[goal]\n# >#\n"
	for text, want := range map[string]string{
		"":                                     "task.missing",
		"[unseen world]\n>\n[goal]\n>":         "task.missing",
		"[world]\n>":                           "Line=(1) Cause=(task.missing",
		"\ntitel: x\n" + world:                 "Line=(2) Cause=(task.notAmong",
		"forbid: getx\n" + world:               "task.notAmong",
		"hue: red\nversion: 2\n[room]":         "file.newer",
		"version: one\n" + world:               "task.notAmong",
		"title: " + strings.Repeat("õ", 61):    "task.longTitle",
		"facing: yes\n" + world:                "task.notAmong",
		"lines: 0\n" + world:                   "task.badCount",
		"lines: 1\nlines: 2\n" + world:         "python.givenTwice",
		world + "[wrold]":                      "Line=(5) Cause=(task.notAmong",
		"[world]\n# #\n[goal]\n# #":            "python.world.oneRobot",
		"[world]\n#>#\n[goal]\n#x#":            "Line=(3) Cause=(python.world.badMark",
		"[world]\n#>#\n[goal]\n#> #":           "task.goalDiffers",
		"[world]\n#>.#\n[goal]\n#> #":          "task.goalDiffers",
		"[world]\n#> #\n[goal]\n#>b#":          "task.goalDiffers",
		"title: \xf5\n" + world:                "python.notUTF8",
		strings.Repeat(world, 21):              "task.tooManyWorlds",
		strings.Repeat("statement: ab\n", 999): "task.longStatement",
		strings.Repeat(";", MostKiB<<10+1):     "python.limit.source",
	} {
		_, err := Parse([]byte(text))
		if !errors.As(err, new(game.Message)) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}
