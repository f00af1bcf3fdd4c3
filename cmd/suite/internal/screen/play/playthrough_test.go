package play_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/rulecases"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// hand makes one move through the widgets.
type hand func(t *testing.T, d *driver.Driver, move game.Move)

// playEveryGame plays each game's shortest finished rule case, a won one if it has any.
// Colorseq has a test of its own.
func playEveryGame(t *testing.T, use hand) {
	t.Helper()
	for _, g := range catalog.Games() {
		var chosen rulecases.Case
		for _, c := range rulecases.Of(g.ID) {
			if chosen.Steps == nil || effort(c) < effort(chosen) {
				chosen = c
			}
		}
		if chosen.Steps != nil {
			t.Run(string(g.ID), func(t *testing.T) { playCase(t, chosen, use) })
		}
	}
}

// effort ranks the cases: short before long, but any that is won before any lost, and those before the unfinished.
func effort(c rulecases.Case) int {
	penalties := map[string]int{"lost": 1000, "playing": 2000}
	end := c.Steps[len(c.Steps)-1]
	return len(c.Steps) + penalties[end.Result]
}

func playCase(t *testing.T, c rulecases.Case, use hand) {
	t.Helper()
	if strings.HasPrefix(c.Code, "pykkari") {
		c.Code += " mode=drive"
	}
	play, err := c.Begin()
	if err != nil {
		t.Fatal(err)
	}
	d := screentest.New(t)
	d.OpenGame(play)
	for number, step := range c.Steps[1:] {
		if step.Move != game.Pass {
			use(t, d, step.Move)
		}
		comesByItself := step.Move == game.Pass || step.Move == game.Tick
		for waited := 0; comesByItself && play.Place() <= number && waited < 100; waited++ {
			d.Wait(game.TickInterval(play.Code)/5 + 20*time.Millisecond)
		}
		if play.Place() <= number || play.Step(number+1).State.Last() != step.Move {
			t.Fatalf("move %d, %s, was not made; the screen says %q", number+1, step.Move, d.Texts())
		}
	}
	screentest.RequireBoard(t, d, c.Steps[len(c.Steps)-1].Board)
	again := "Play again"
	if d.Playing().Definition.Players() == 2 {
		again = "Rematch"
	}
	screentest.RequireText(t, d, again)
}

func byMouse(_ *testing.T, d *driver.Driver, move game.Move) {
	for _, place := range driver.First[scene.Scene](d).Route(move) {
		d.Click(place)
		if d.Playing().Definition.Group != game.AgainstClock {
			d.Wait(time.Second / 3) // not a double click
		}
	}
}

var walkingKeys = map[game.Move]widget.Key{
	"n": widget.KeyUp, "e": widget.KeyRight, "s": widget.KeyDown, "w": widget.KeyLeft, game.Tick: widget.KeySpace,
}

func byKeyboard(t *testing.T, d *driver.Driver, move game.Move) {
	t.Helper()
	definition := d.Playing().Definition
	switch {
	case definition.Group == game.AgainstClock:
		d.Press(walkingKeys[move])
	case definition.ID == "slide":
		d.Press(arrowThatSlides(d, move))
	case definition.ID == "hangman":
		d.Type(string(move))
		d.Press(widget.KeyEnter)
	default:
		board := driver.First[scene.Scene](d)
		for _, place := range board.Route(move) {
			steer(t, d, board, place)
			d.Press(widget.KeyEnter)
		}
	}
}

// steer presses arrows until the cursor is at a place, trying first those that it has tried least from where it is.
func steer(t *testing.T, d *driver.Driver, board scene.Scene, place paint.Point) {
	t.Helper()
	type attempt struct {
		from paint.Point
		key  widget.Key
	}
	tries := map[attempt]float64{}
	for range 2000 {
		from := cursorOf(board)
		way := place.Sub(from)
		if way.Length() < 1 {
			return
		}
		best := widget.KeyUp
		highest := math.Inf(-1)
		for _, key := range []widget.Key{widget.KeyUp, widget.KeyRight, widget.KeyDown, widget.KeyLeft} {
			direction, _ := widget.KeyEvent{Key: key}.Arrow()
			promise := direction.Dot(way) - 1e6*tries[attempt{from, key}]
			if promise > highest {
				best = key
				highest = promise
			}
		}
		tries[attempt{from, best}]++
		d.Press(best)
	}
	t.Fatalf("the arrows do not lead to %v", place)
}

func TestEveryGameByMouse(t *testing.T) { playEveryGame(t, byMouse) }

func TestEveryGameByKeyboard(t *testing.T) { playEveryGame(t, byKeyboard) }

func TestEveryGameByDragging(t *testing.T) {
	playEveryGame(t, func(t *testing.T, d *driver.Driver, move game.Move) {
		t.Helper()
		id := d.Playing().Definition.ID
		route := driver.First[scene.Scene](d).Route(move)
		if len(route) == 2 && id != "river" && id != "bridge" {
			d.Drag(route[0], route[1])
			d.Wait(time.Second / 3)
		} else {
			byMouse(t, d, move)
		}
	})
}

// placeOf is the first place to click for a move.
func placeOf(d *driver.Driver, move game.Move) paint.Point {
	return driver.First[scene.Scene](d).Route(move)[0]
}

// requirePlayed checks every move of the game so far.
func requirePlayed(t *testing.T, d *driver.Driver, want ...game.Move) {
	t.Helper()
	var played []game.Move
	for place := range d.Playing().Place() {
		played = append(played, d.Playing().Step(place+1).State.Last())
	}
	if !slices.Equal(played, want) {
		t.Fatalf("the moves are %v, want %v", played, want)
	}
}

// requireDragCancels checks that a cancelled drag makes no move, and leaves the board looking as it did.
func requireDragCancels(t *testing.T, d *driver.Driver, from, to paint.Point) {
	t.Helper()
	look := func() []uint8 {
		d.Point(widget.Move, to)
		d.Frame()
		d.Wait(time.Second)
		return d.Frame().Image().Pix
	}
	moves := d.Playing().Length()
	before := look()
	d.Point(widget.Press, from)
	d.Point(widget.Move, to)
	if slices.Equal(before, look()) {
		t.Fatal("the drag does not show")
	}
	d.Root.ReleaseAll()
	d.Point(widget.Release, to)
	if !slices.Equal(before, look()) || d.Playing().Length() != moves {
		t.Fatalf("the drag has left a trace; the board is %s", d.Playing().Current().Board())
	}
}
