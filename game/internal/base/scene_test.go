package base

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// The toy game has one counter on a row of five squares. It may hop one or two squares, and wins on the last.
const (
	toySquares = 5
	toySide    = 100 // of a square, on the stage and in the window
)

var toyGrid = grid.Grid{Width: toySquares, Height: 1}

type toyPosition struct {
	rules.Solo
	rules.Hops
	counter grid.Square
}

func (p *toyPosition) Result() game.Result { return rules.WonIf(p.counter == toySquares-1) }
func (p *toyPosition) Board() string       { return p.Name(p.counter) }

func (p *toyPosition) Moves(moves []rules.Move) []rules.Move {
	for to := range toyGrid.Count() {
		if p.Check(rules.Pair(p.counter, to)) == nil {
			moves = append(moves, rules.Pair(p.counter, to))
		}
	}
	return moves
}

func (p *toyPosition) Check(move rules.Move) error {
	from, to := rules.Ends(move)
	if from != p.counter || from == to || p.Manhattan(from, to) > 2 {
		return game.Verbatim("too far")
	}
	return nil
}

func (p *toyPosition) Apply(move rules.Move) { _, p.counter = rules.Ends(move) }

// toyScene binds a hop to every square but the last, so that it has legal, illegal and unbound targets.
type toyScene struct{ Scene[toyPosition] }

func (s *toyScene) Show(view scene.View) {
	s.Scene.Show(view)
	from := s.Position.counter
	for to := range toyGrid.Count() - 1 {
		if to != from {
			s.Bind(rules.Pair(from, to), Spot(from), Spot(to))
		}
	}
}

// table is a toy scene in a window, with a host that keeps its game.
type table struct {
	*toyScene
	root     *widget.Root
	now      time.Time
	states   []game.State
	refusals []string
}

func newTable() *table {
	tb := &table{now: time.Now()}
	tb.states = []game.State{rules.Start(toyPosition{Hops: rules.Hops{Grid: toyGrid}})}
	host := scene.Host{Play: tb.play, Refuse: func(reason game.Message) { tb.refuse(reason) }}
	tb.toyScene = &toyScene{New[toyPosition](host, toySquares*toySide, toySide)}
	tb.NothingToPick = "nothing"
	tb.NoSuchTarget = "nowhere"
	var areas []paint.Rect
	for square := range toySquares {
		areas = append(areas, paint.Around(middleOf(Spot(square)), toySide, toySide))
		tb.Numbered = append(tb.Numbered, Spot(square))
	}
	tb.SetSpots(areas)
	tb.root = widget.NewRoot(tb.toyScene)
	tb.Show(tb.latest())
	tb.root.Render(toySquares*toySide, toySide, 1)
	tb.Focus()
	tb.wait(0)
	return tb
}

func middleOf(spot Spot) paint.Point { return paint.Pt((float64(spot)+0.5)*toySide, toySide/2) }

func (tb *table) latest() scene.View {
	last := len(tb.states) - 1
	view := scene.View{State: tb.states[last], Animate: true}
	if last > 0 {
		view.Before = tb.states[last-1]
	}
	return view
}

func (tb *table) play(move game.Move) bool {
	next, err := tb.latest().State.Play(move)
	if err != nil {
		tb.refuse(err)
		return false
	}
	tb.states = append(tb.states, next)
	tb.Show(tb.latest())
	return true
}

func (tb *table) refuse(reason error) { tb.refusals = append(tb.refusals, reason.Error()) }

func (tb *table) wait(duration time.Duration) {
	tb.now = tb.now.Add(duration)
	tb.root.Advance(tb.now)
}

func (tb *table) point(action widget.PointerAction, spot Spot) {
	tb.root.Pointer(widget.PointerEvent{Action: action, At: middleOf(spot)})
}

// click clicks each spot, too slowly for a double click.
func (tb *table) click(spots ...Spot) {
	for _, spot := range spots {
		tb.wait(time.Second)
		tb.point(widget.Press, spot)
		tb.point(widget.Release, spot)
	}
}

// carry begins a drag, and leaves the button down.
func (tb *table) carry(from, to Spot) {
	tb.wait(time.Second)
	tb.point(widget.Press, from)
	tb.point(widget.Move, to)
}

func (tb *table) pressKeys(keys ...widget.Key) {
	for _, key := range keys {
		tb.root.KeyDown(widget.KeyEvent{Key: key})
		tb.root.KeyUp(key)
	}
}

// require checks where the counter is, what is picked, and every refusal so far.
func (tb *table) require(t *testing.T, counter string, selected Spot, refusals ...string) {
	t.Helper()
	got := fmt.Sprint(tb.Position.Board(), tb.Selected(), tb.refusals)
	if want := fmt.Sprint(counter, selected, refusals); got != want {
		t.Fatalf("got %s, want %s", got, want)
	}
}

func TestAMoveIsAnimatedAndItsUndoRunsBackward(t *testing.T) {
	tb := newTable()
	tb.play("a1c1")
	tb.wait(GlideTime / 4)
	forward := tb.Motion()
	if forward.T != 0.25 || forward.Before.counter != 0 || forward.After.counter != 2 {
		t.Errorf("the move is %+v", forward)
	}
	tb.states = tb.states[:1]
	tb.Show(tb.latest())
	tb.wait(GlideTime / 4)
	backward := tb.Motion()
	if backward.T != 0.75 || backward.Move != forward.Move {
		t.Errorf("the undo is %+v", backward)
	}
	tb.wait(GlideTime)
	if tb.Motion().Moving() || tb.Remaining() != 0 {
		t.Error("the undo does not end")
	}
}

func TestAGlideTurnsRoundFromWhereItIs(t *testing.T) {
	tb := newTable()
	var seen []float64
	for _, x := range []float64{0, 100, 0, 0, 0} {
		seen = append(seen, tb.GlideEvenly(1, paint.Pt(x, 0), time.Second).X)
		tb.wait(time.Second / 2)
	}
	if want := []float64{0, 0, 50, 25, 0}; !slices.Equal(seen, want) {
		t.Errorf("got %v, want %v", seen, want)
	}
}

func TestARouteLeadsThroughTheSpotsOfAMove(t *testing.T) {
	got := newTable().Route("a1c1")
	if want := []paint.Point{middleOf(0), middleOf(2)}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestMovesAreNamedWithArrowsAndDashes(t *testing.T) {
	got := []string{NameHeading("b2n").Text, NameHeading("w").Text, NameHop("a9b10").Text}
	if want := []string{"b2 ↑", "←", "a9–b10"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAGestureOfSeveralMovesSoundsOnceAndStopsAtARefusal(t *testing.T) {
	tb := newTable()
	var cues []scene.Cue
	tb.Host.Play = func(move game.Move) bool {
		cues = append(cues, tb.Cue())
		return tb.play(move)
	}
	if !tb.SubmitAll(rules.Pair(0, 1), rules.Pair(1, 2)) {
		t.Error("two legal moves were not made")
	}
	if want := []scene.Cue{scene.Silence, scene.MoveCue}; !slices.Equal(cues, want) {
		t.Errorf("the cues are %v, want %v", cues, want)
	}
	if tb.SubmitAll(rules.Pair(0, 1), rules.Pair(2, 3)) || tb.Cue() != scene.MoveCue {
		t.Error("a refusal was passed over, or left the scene silent")
	}
	tb.require(t, "c1", NoSpot, "too far")
}
