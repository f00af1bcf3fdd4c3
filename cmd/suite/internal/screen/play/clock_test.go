package play_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/game/scene"
	"parlour/levels"
	"parlour/widget"
	"parlour/widget/paint"
)

// openGround is a board of a given size with nothing on it but its last square.
func openGround(size int, last string) string {
	row := strings.Repeat(".", size)
	return strings.Repeat(row+"/", size-1) + row[1:] + last
}

// roomToRun has a code for each game in which the player can go far to the east in safety.
var roomToRun = map[game.ID]string{
	"maze":   "maze board=" + openGround(15, "."),
	"picnic": "picnic board=" + openGround(15, "o"),
	"escape": "escape size=21 mines=c3,s3",
}

// eachOnTheClock runs a test in each game. Maze has no ticks, and so no speed: it is left out if one is given.
func eachOnTheClock(t *testing.T, speed string, test func(*testing.T, *driver.Driver)) {
	t.Helper()
	for id, code := range roomToRun {
		if speed != "" {
			code += " speed=" + speed
		}
		if id != "maze" || speed == "" {
			t.Run(string(id), func(t *testing.T) { test(t, screentest.Open(t, code)) })
		}
	}
}

// movesMade writes the moves so far with a letter for each step and a dot for each tick.
func movesMade(d *driver.Driver) string {
	var moves strings.Builder
	play := d.Playing()
	for place := 1; place <= play.Place(); place++ {
		moves.WriteString(strings.Replace(string(play.Step(place).State.Last()), string(game.Tick), ".", 1))
	}
	return moves.String()
}

func requireMoves(t *testing.T, d *driver.Driver, want string) {
	t.Helper()
	if got := movesMade(d); got != want {
		t.Fatalf("the moves are %q, want %q", got, want)
	}
}

// requireSteps checks the playing time, in milliseconds, of every step so far.
func requireSteps(t *testing.T, d *driver.Driver, want ...int64) {
	t.Helper()
	var got []int64
	play := d.Playing()
	for place := 1; place <= play.Place(); place++ {
		if step := play.Step(place); step.State.Last() != game.Tick {
			got = append(got, step.Time.Milliseconds())
		}
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the steps came at %v, want %v", got, want)
	}
}

// eastward is the place in the window some squares to the east of the player.
func eastward(d *driver.Driver, squares float64) paint.Point {
	board := driver.First[scene.Scene](d)
	return cursorOf(board).Toward(board.Route("e")[0], squares)
}

var waysToStep = map[string]func(*driver.Driver){
	"key":   func(d *driver.Driver) { d.Press(widget.KeyRight) },
	"click": func(d *driver.Driver) { d.Click(eastward(d, 1)) },
}

// largestBoards have 101 squares a side, and something on most of them.
func largestBoards() map[string]func(*driver.Driver) {
	board := func(first, second, last string) string {
		rows := strings.Repeat(strings.Repeat(first, 10)+"./"+strings.Repeat(second, 10)+"./", 49)
		return strings.Repeat(strings.Repeat(".", 101)+"/", 2) + rows + strings.Repeat(".", 100) + last
	}
	start := func(d *driver.Driver, code string) {
		if err := d.OpenCode(code); err != nil {
			panic(err)
		}
	}
	maze := "maze board=" + board(".#########", "..........", ".")
	return map[string]func(*driver.Driver){
		"maze":   func(d *driver.Driver) { start(d, maze) },
		"picnic": func(d *driver.Driver) { start(d, "picnic board="+board(".###.##.#.", "..#..>.o.#", "o")) },
		"maze won": func(d *driver.Driver) {
			start(d, maze)
			d.Type(strings.Repeat("w", 100) + strings.Repeat("d", 100))
			d.Wait(5 * time.Second)
		},
	}
}

// stampsIn counts the bitmaps that a frame copies, which the toolkit does not export.
func stampsIn(d *driver.Driver) int {
	return reflect.ValueOf(d.Frame()).Elem().FieldByName("stamps").Len()
}

func TestTheTimeStartsWithTheFirstKeyOrClick(t *testing.T) {
	for name, step := range waysToStep {
		t.Run(name, func(t *testing.T) {
			eachOnTheClock(t, "", func(t *testing.T, d *driver.Driver) {
				d.Wait(time.Minute)
				requireMoves(t, d, "")
				step(d)
				d.Wait(1200 * time.Millisecond)
				screentest.RequireText(t, d, "0:01")
				step(d)
				requireSteps(t, d, 0, 1200)
			})
		})
	}
}

func TestSpaceStartsTheTicksAtTheChosenSpeed(t *testing.T) {
	for speed, want := range map[string]string{"slow": "..", "normal": "...", "fast": "...."} {
		eachOnTheClock(t, speed, func(t *testing.T, d *driver.Driver) {
			d.Press(widget.KeySpace)
			d.Press(widget.KeySpace)
			d.Wait(1600 * time.Millisecond)
			requireMoves(t, d, want)
		})
	}
}

func TestAHeldKeyAndAHeldButtonStepAtOneRate(t *testing.T) {
	holds := map[string]func(*driver.Driver) (release func()){
		"key": func(d *driver.Driver) func() {
			d.Root.KeyDown(widget.KeyEvent{Key: widget.KeyRight})
			return func() { d.Root.KeyUp(widget.KeyRight) }
		},
		"button": func(d *driver.Driver) func() {
			at := eastward(d, 1)
			d.Point(widget.Press, at)
			d.Point(widget.Move, eastward(d, 8))
			return func() { d.Point(widget.Release, at) }
		},
	}
	for name, hold := range holds {
		t.Run(name, func(t *testing.T) {
			eachOnTheClock(t, "", func(t *testing.T, d *driver.Driver) {
				release := hold(d)
				d.Wait(900 * time.Millisecond)
				release()
				d.Wait(500 * time.Millisecond)
				requireSteps(t, d, 0, 160, 320, 480, 640, 800)
			})
		})
	}
}

func TestAHeldButtonThatIsCancelledStepsNoFurther(t *testing.T) {
	eachOnTheClock(t, "", func(t *testing.T, d *driver.Driver) {
		d.Point(widget.Press, eastward(d, 3))
		d.Root.ReleaseAll()
		d.Wait(time.Second)
		requireSteps(t, d, 0)
	})
}

func TestAYoungPlayersGameCanBeWonAndHasNoHurry(t *testing.T) {
	for id := range roomToRun {
		definition := catalog.MustFind(id).Definition
		play := screentest.Open(t, string(id)+" "+definition.Young).Playing()
		_, err := definition.Advise(t.Context(), play.Current(), game.Budget{Nodes: 1})
		if err != nil || game.TickInterval(play.Code) != 0 {
			t.Errorf("%s: %v", play.Code, err)
		}
	}
}

func TestTwoQuickTapsAreTwoSteps(t *testing.T) {
	for name, step := range waysToStep {
		t.Run(name, func(t *testing.T) {
			eachOnTheClock(t, "", func(t *testing.T, d *driver.Driver) {
				step(d)
				d.Wait(30 * time.Millisecond)
				step(d)
				d.Wait(400 * time.Millisecond)
				requireSteps(t, d, 0, 30)
			})
		})
	}
}

func TestADoubleClickIsTwoStepsWhileTheViewScrolls(t *testing.T) {
	d := screentest.Open(t, roomToRun["maze"])
	at := eastward(d, 1)
	d.Click(at)
	d.Wait(30 * time.Millisecond)
	d.Click(at)
	requireMoves(t, d, "ee")
}

func TestWASDGoByTheirPlaces(t *testing.T) {
	eachOnTheClock(t, "", func(t *testing.T, d *driver.Driver) {
		keys := "dswa"
		want := "esnw"
		if d.Playing().Definition.ID == "maze" {
			keys = "dwsa"
			want = "ensw"
		}
		azerty := map[rune]rune{'w': 'z', 'a': 'q', 's': 's', 'd': 'd'}
		for _, key := range keys {
			d.Root.KeyDown(widget.KeyEvent{Key: widget.Key(key), Letter: azerty[key]})
			d.Root.KeyUp(widget.Key(key))
		}
		requireMoves(t, d, want)
	})
}

func TestLosingTheFocusPausesAndHidesTheBoard(t *testing.T) {
	eachOnTheClock(t, "", func(t *testing.T, d *driver.Driver) {
		d.Root.KeyDown(widget.KeyEvent{Key: widget.KeyRight})
		d.Wait(100 * time.Millisecond)
		d.Root.ReleaseAll()
		d.App.LookAway()
		d.Wait(time.Minute)
		d.Press(widget.KeyRight)
		requireMoves(t, d, "e")
		for range driver.All[scene.Scene](d) {
			t.Error("the board can be seen")
		}
		d.ClickOn("Resume")
		d.Wait(200 * time.Millisecond)
		d.Press(widget.KeyRight)
		requireSteps(t, d, 0, 300)
	})
}

func TestCalmTicksFollowEverySecondStepOrSpace(t *testing.T) {
	eachOnTheClock(t, "calm", func(t *testing.T, d *driver.Driver) {
		d.Type("ddd")
		d.Wait(time.Minute)
		requireMoves(t, d, "ee.e")
		d.Type(" dd")
		requireMoves(t, d, "ee.e.ee.")
		d.Press('z', widget.Control)
		requireMoves(t, d, "ee.e.e")
	})
}

func TestFollowingTheHintsWinsACalmGame(t *testing.T) {
	for _, code := range []string{"picnic level=follow-the-leader speed=calm", "escape size=11 seed=2 speed=calm"} {
		d := screentest.Open(t, code)
		play := d.Playing()
		d.Press(widget.KeyRight) // off the plan, and with one step made
		for play.Current().Result() == game.Playing {
			d.Settle()
			advice, err := play.Definition.Advise(
				t.Context(),
				play.Current(),
				game.Budget{Steps: play.StepsSinceTick()},
			)
			if err != nil || play.Place() > 200 {
				t.Fatalf("%s after %s: %v", code, movesMade(d), err)
			}
			d.Press(walkingKeys[advice.Line[0]])
		}
		if play.Current().Result() != game.Won {
			t.Errorf("%s was lost by %s", code, movesMade(d))
		}
	}
}

func TestThereAreEnoughLevelsAndEachHasItsMessage(t *testing.T) {
	for _, kind := range []levels.Kind{levels.Maze, levels.Picnic} {
		sizes := map[int]bool{}
		for _, level := range levels.BuiltIn(kind) {
			sizes[len(level.Rows)] = true
			id := game.MessageID(
				string(kind) + ".choice.level." + strings.ReplaceAll(strings.ToLower(level.Name), " ", "-"),
			)
			if got := locale.For(locale.English).Say(game.Say(id)); got != level.Name {
				t.Errorf("%s reads %q", id, got)
			}
		}
		if count := len(levels.BuiltIn(kind)); count < 12 || len(sizes) < 4 {
			t.Errorf("%s has %d levels in %d sizes", kind, count, len(sizes))
		}
	}
}

func TestTheLargestBoardsDrawOnlyWhatIsInView(t *testing.T) {
	const mostStamps = 2000 // a fifth of the squares
	for name, show := range largestBoards() {
		d := screentest.New(t)
		show(d)
		if stampsIn(d) > mostStamps {
			t.Errorf("%s takes %d stamps", name, stampsIn(d))
		}
	}
}

func BenchmarkLargestBoardFrame(b *testing.B) {
	for name, show := range largestBoards() {
		b.Run(name, func(b *testing.B) {
			d := driver.New("")
			defer d.App.Close()
			show(d)
			d.Settle()
			for b.Loop() {
				d.Frame()
			}
			b.ReportMetric(float64(stampsIn(d)), "stamps")
		})
	}
}
