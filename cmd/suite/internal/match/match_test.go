package match

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/coach"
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
	m := New(root, play)
	m.ThinkingTime = time.Minute // these searches end by themselves
	t.Cleanup(m.Close)
	m.Start()
	return table{t, m, root}
}

func (b table) settle() {
	for b.root.Advance(b.root.Now()); b.Busy(); b.root.Advance(b.root.Now()) {
		time.Sleep(time.Millisecond)
	}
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
	if got := b.Play.Place(); got != want {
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
		b.SetPaused(true)
		b.wait(time.Second)
		b.SetPaused(false)
	}
	b.requirePlace(3)
	if b.Elapsed() != 1200*time.Millisecond || b.Play.Step(3).Time != time.Second {
		t.Errorf("elapsed %v, second tick at %v", b.Elapsed(), b.Play.Step(3).Time)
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
	if b.requirePlace(1); b.CanUndo() {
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
		"pause": func(b table) { b.SetPaused(true) },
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
			if b.submit("a1"); !b.Thinking() || !b.Locked() {
				t.Fatal("the computer is not thinking")
			}
			interrupt(b)
			<-answered
			b.wait(time.Second)
			if !cancelled.Load() || b.Play.Length() != 1 {
				t.Errorf("cancelled: %v; %d moves", cancelled.Load(), b.Play.Length())
			}
		})
	}
}

func TestTwoComputersPlayToTheEnd(t *testing.T) {
	b := sit(t, "boxes size=3", computerIn(0, 1))
	b.wait(10 * time.Second)
	if b.requirePlace(12); !b.Over() {
		t.Error("the game is not over")
	}
}

func TestHintsFinishAPuzzleAtParAndAreRecorded(t *testing.T) {
	b := sit(t, "hanoi discs=3")
	for !b.Over() {
		b.AskHint()
		b.settle()
		b.submit(b.Hint())
	}
	if b.requirePlace(7); b.Par().Value != 7 || b.Play.Help != game.UsedHint {
		t.Errorf("par %d, help %b", b.Par().Value, b.Play.Help)
	}
}

func TestShowMePlaysPausesAndSteps(t *testing.T) {
	b := sit(t, "hanoi discs=3")
	b.submit("13")
	b.ShowSolution(true)
	b.wait(solutionPause + 50*time.Millisecond)
	b.requirePlace(2)
	b.StepSolution()
	b.wait(5 * time.Second)
	b.requirePlace(3)
	b.SetPaused(false)
	b.wait(5 * time.Second)
	if !b.Over() || b.Showing() || b.Play.Help != game.UsedSolution {
		t.Errorf("over %v, showing %v, help %b", b.Over(), b.Showing(), b.Play.Help)
	}
}

func TestAHopelessPositionSaysSoAndLeadsBack(t *testing.T) {
	// The ranger walks up the corridor toward the bear, who has passed the only place to hide.
	b := sit(t, "picnic speed=calm board=......./.#####./.#####./.#####./.#####./.#####./^#####o")
	b.settle()
	b.submit("s", "s", "s")
	b.settle()
	for !b.Over() && b.Verdict() == nil {
		b.submit(game.Tick)
		b.settle()
	}
	if !errors.Is(b.Verdict(), game.ErrUnwinnable) && b.Play.Current().Result() != game.Lost || !b.CanGoBack() {
		t.Fatalf("verdict %v at %s", b.Verdict(), b.Play.Current().Board())
	}
	b.GoBack()
	b.settle()
	b.ShowSolution(true)
	b.wait(time.Minute)
	if result := b.Play.Current().Result(); result != game.Won {
		t.Errorf("after going back, the solution ends in %v", result)
	}
}

func TestAShownSolutionTakesTheTimeOfPar(t *testing.T) {
	for _, code := range []string{"maze", "picnic", "escape seed=1"} {
		b := sit(t, code)
		b.settle()
		b.ShowSolution(true)
		b.wait(time.Minute)
		if par := coach.Duration(b.Par().Line, b.tickInterval()); !b.Over() || b.Elapsed() != par {
			t.Errorf("%s took %v, and par is %v", code, b.Elapsed(), par)
		}
	}
}

func TestAHoldKeepsBackAComputerThatIsAlreadyThinking(t *testing.T) {
	b := sit(t, "fours", computerIn(0))
	b.Hold(true)
	b.wait(2 * time.Second)
	b.requirePlace(0)
	b.Hold(false)
	b.wait(2 * time.Second)
	b.requirePlace(1)
}
