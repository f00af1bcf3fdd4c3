package match

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"parlour/cmd/suite/internal/background"
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/coach"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/game"
	"parlour/widget"
)

// table is a match on a clock of its own.
type table struct {
	*testing.T
	*Match
	root *widget.Root
}

func sit(t *testing.T, code string, prepare ...func(*game.Playthrough)) table {
	t.Helper()
	play, err := catalog.BeginText(code, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, change := range prepare {
		change(play)
	}
	root := widget.NewRoot(&widget.Widget{})
	m := New(rootLoop{root}, play)
	m.ThinkingTime = time.Minute // these searches end by themselves
	t.Cleanup(m.Close)
	m.Start()
	return table{t, m, root}
}

func (b table) settle() { playtest.Settle(b.root, b.Busy) }

// rootLoop runs a match on a root's clock.
type rootLoop struct{ *widget.Root }

func (l rootLoop) After(delay time.Duration, call func()) background.Timer {
	return l.Root.After(delay, call)
}

func (b table) wait(d time.Duration) {
	for end := b.root.Now().Add(d); b.root.Now().Before(end); {
		b.settle()
		b.root.Advance(b.root.Now().Add(10 * time.Millisecond))
	}
}

func (b table) submit(moves ...game.Move) {
	b.Helper()
	for _, move := range moves {
		if err := b.Submit(move); err != nil {
			b.Fatalf("%s: %v", move, err)
		}
	}
}

func (b table) requirePlace(want int) {
	b.Helper()
	if got := b.play.Place(); got != want {
		b.Fatalf("at move %d, want %d", got, want)
	}
}

func computerIn(seats ...int) func(*game.Playthrough) {
	return func(play *game.Playthrough) {
		for _, seat := range seats {
			play.Seats[seat] = game.Seat{Computer: true, Strength: game.Beginner}
		}
	}
}

const openField = "picnic board=...../...../...../...../....o"

func TestTicksKeepTimeAndPausingCannotPutThemOff(t *testing.T) {
	b := sit(t, openField)
	b.wait(2 * time.Second)
	b.requirePlace(0)
	b.submit("e")
	for range 3 {
		b.wait(400 * time.Millisecond)
		b.Pause()
		b.wait(time.Second)
		b.Resume()
	}
	b.requirePlace(3)
	if b.elapsed() != 1200*time.Millisecond || b.play.Step(3).Time != time.Second {
		t.Errorf("elapsed %v, second tick at %v", b.elapsed(), b.play.Step(3).Time)
	}
}

func TestAStallBringsNoBurstOfTicks(t *testing.T) {
	b := sit(t, openField)
	b.submit("e")
	b.root.Advance(b.root.Now().Add(time.Minute))
	b.wait(400 * time.Millisecond)
	b.requirePlace(2)
}

func TestUndoAgainstTheComputerReturnsToThePersonsTurn(t *testing.T) {
	b := sit(t, "fours size=3", computerIn(0))
	b.wait(time.Second)
	b.requirePlace(1)
	if b.View().CanUndo {
		t.Error("the computer's opening move can be taken back")
	}
	b.submit("a1")
	b.wait(time.Second)
	b.requirePlace(3)
	if err := b.Undo(); err != nil {
		t.Fatal(err)
	}
	b.wait(time.Second)
	b.requirePlace(1)
	if err := b.Redo(); err != nil {
		t.Fatal(err)
	}
	b.requirePlace(3)
}

func TestNoStaleAnswerIsPlayed(t *testing.T) {
	for name, interrupt := range map[string]func(table){
		"undo":  func(b table) { _ = b.Undo() },
		"pause": func(b table) { b.Pause() },
		"leave": func(b table) { b.Close() },
	} {
		t.Run(name, func(t *testing.T) {
			var cancelled atomic.Bool
			b := sit(t, "fours size=3", computerIn(1), func(play *game.Playthrough) {
				slow := *play.Definition
				slow.Advise = func(ctx context.Context, _ game.State, _ game.Budget) (game.Advice, error) {
					<-ctx.Done()
					cancelled.Store(true)
					return game.Advice{Line: []game.Move{"b2"}}, nil
				}
				play.Definition = &slow
			})
			answered := make(chan bool, 1)
			b.root.SetWake(func() { answered <- true })
			b.submit("a1")
			if !b.View().Thinking || !b.View().Locked {
				t.Fatal("the computer is not thinking")
			}
			interrupt(b)
			<-answered
			b.wait(time.Second)
			if !cancelled.Load() || b.play.Length() != 1 {
				t.Errorf("cancelled: %v; %d moves", cancelled.Load(), b.play.Length())
			}
		})
	}
}

func TestTwoComputersPlayToTheEnd(t *testing.T) {
	b := sit(t, "boxes size=3", computerIn(0, 1))
	b.wait(10 * time.Second)
	b.requirePlace(12)
	if !b.isOver() {
		t.Error("the game is not over")
	}
}

func TestHintsFinishAPuzzleAtParAndAreRecorded(t *testing.T) {
	b := sit(t, "hanoi discs=3")
	for !b.isOver() {
		b.AskHint()
		b.AskHint()
		b.settle()
		b.submit(b.View().Hint)
	}
	b.requirePlace(7)
	if b.View().Par.Value != 7 || b.play.Help != game.UsedHint {
		t.Errorf("par %d, help %b", b.View().Par.Value, b.play.Help)
	}
}

func TestShowMePlaysPausesAndSteps(t *testing.T) {
	b := sit(t, "hanoi discs=3")
	b.submit("13")
	b.ShowSolution(Shortest)
	b.wait(solutionPause + 50*time.Millisecond)
	b.requirePlace(2)
	b.StepSolution()
	b.wait(5 * time.Second)
	b.requirePlace(3)
	b.Resume()
	b.wait(5 * time.Second)
	if !b.isOver() || b.phase.IsShowing() || b.play.Help != game.UsedSolution {
		t.Errorf("over %v, showing %v, help %b", b.isOver(), b.phase.IsShowing(), b.play.Help)
	}
}

func TestAHopelessPositionSaysSoAndLeadsBack(t *testing.T) {
	// The ranger walks up the corridor toward the bear, who has passed the only place to hide.
	b := sit(t, "picnic speed=calm board=......./.#####./.#####./.#####./.#####./.#####./^#####o")
	b.settle()
	b.submit("s", "s", "s")
	b.settle()
	for !b.isOver() && b.View().Verdict == nil {
		b.submit(game.Tick)
		b.settle()
	}
	if !errors.Is(b.View().Verdict, game.ErrUnwinnable) && b.play.Result() != game.Lost ||
		!b.View().CanGoBack {
		t.Fatalf("verdict %v at %s", b.View().Verdict, b.play.Current().Board())
	}
	b.GoBack()
	b.settle()
	b.ShowSolution(Shortest)
	b.wait(time.Minute)
	if result := b.play.Result(); result != game.Won {
		t.Errorf("after going back, the solution ends in %v", result)
	}
}

func TestAShownSolutionTakesTheTimeOfPar(t *testing.T) {
	for _, code := range []string{"maze", "picnic", "escape seed=1"} {
		b := sit(t, code)
		b.settle()
		b.ShowSolution(Shortest)
		b.wait(time.Minute)
		if par := coach.Duration(b.View().Par.Line, b.tickInterval()); !b.isOver() || b.elapsed() != par {
			t.Errorf("%s took %v, and par is %v", code, b.elapsed(), par)
		}
	}
}

func TestAHoldKeepsBackAComputerThatIsAlreadyThinking(t *testing.T) {
	b := sit(t, "fours", computerIn(0))
	b.SetCovered(true)
	b.wait(2 * time.Second)
	b.requirePlace(0)
	b.SetCovered(false)
	b.wait(2 * time.Second)
	b.requirePlace(1)
}

func (b table) isOver() bool { return b.View().Phase == Over }

func TestAMatchGoesThroughItsPhases(t *testing.T) {
	b := sit(t, "hanoi discs=3")
	b.settle()
	showShortest := func() { b.ShowSolution(Shortest) }
	for i, step := range []struct {
		do   func()
		want Phase
	}{
		{b.Pause, Paused},
		{showShortest, Paused},
		{b.Resume, Playing},
		{showShortest, Showing},
		{b.StepSolution, ShowingPaused},
		{b.StopSolution, Playing},
		{showShortest, Showing},
		{func() { b.wait(10 * time.Second) }, Over},
		{b.Pause, Over},
		{func() { _ = b.Undo() }, Playing},
		{func() { _ = b.Redo() }, Over},
	} {
		step.do()
		if b.View().Phase != step.want {
			t.Fatalf("after step %d the phase is %d, want %d", i, b.View().Phase, step.want)
		}
	}
}

func TestEachSeatHasItsMover(t *testing.T) {
	for want, b := range map[Mover]table{
		Person{}:                          sit(t, "fours", computerIn(1)),
		Computer{Strength: game.Beginner}: sit(t, "fours", computerIn(0)),
	} {
		if got := b.View().Mover; got != want {
			t.Errorf("the mover is %#v, want %#v", got, want)
		}
	}
	if script, ok := sit(t, "pykkari mode=watch width=3 height=3").View().Mover.(Script); !ok ||
		script.Move != "right" {
		t.Errorf("the robot's script is %#v", script)
	}
}
