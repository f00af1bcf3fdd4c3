package run

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"parlour/game/pykkari/internal/robot"
)

func record(t testing.TB, source string, options Options) *Trace {
	t.Helper()
	trace, err := Record(t.Context(), source, options)
	if err != nil {
		t.Fatal(err)
	}
	return trace
}

func momentAt(t testing.TB, trace *Trace, number int) Moment {
	t.Helper()
	moment, err := trace.At(t.Context(), number)
	if err != nil {
		t.Fatal(err)
	}
	return moment
}

func TestATraceHasEveryMoment(t *testing.T) {
	trace := record(t, `from pykkar import *
create_world(">.#")
seen = []
def go(n):
    step(); seen.append(n)
go(7)
print(seen)
step()`, Options{})
	want := []string{
		`1 [] "" <nil>`,
		`2 [] "" <nil>`,
		`3 [] "" >.#`,
		`4 [{seen [] }] "" >.#`,
		`6 [{seen [] }] "" >.#`,
		`5 [{n 7 go} {seen [] }] "" >.#`,
		`5 [{n 7 go} {seen [] }] ""  E#`,
		`7 [{seen [7] }] ""  E#`,
		`8 [{seen [7] }] "[7]\n"  E#`,
		`8 [{seen [7] }] "[7]\n"  E#`,
	}
	if trace.Last() != len(want)-1 || trace.Result.Mishap.Place != (robot.Place{X: 2}) {
		t.Fatalf("got %+v", trace.Result)
	}
	for number := trace.Last(); number >= 0; number-- {
		moment, _ := trace.Peek(number)
		got := fmt.Sprintf("%d %v %q %v", moment.Line, moment.Variables, moment.Output, moment.World)
		if got != want[number] {
			t.Errorf("moment %d is %s, want %s", number, got, want[number])
		}
	}
}

func TestALongTraceIsReplayedAlikeAndKeepsFewPages(t *testing.T) {
	source := "from random import *\nfor i in range(int(input())):\n    print(randint(0, 9), end='')"
	trace := record(t, source, Options{Input: Typed("3000"), Seed: 5})
	for _, round := range []int{2999, 0, 1500, 249, 248, 2000} {
		moment := momentAt(t, trace, 2+2*round)
		if moment.Variables[0].Value != strconv.Itoa(round) || moment.Output != trace.Result.Output[:round] {
			t.Errorf("round %d has %+v", round, moment)
		}
	}
	if len(trace.pages) > mostPages {
		t.Errorf("%d pages are kept", len(trace.pages))
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := trace.At(ctx, 5000)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled replay gives %v", err)
	}
}

func TestARunWaitsForInputAndGoesOnFromTheSameMoment(t *testing.T) {
	source := "print('hello')\ntry: name = input('name? ')\nexcept: pass\nprint(name)"
	waiting := record(t, source, Options{Input: Typed()})
	last := momentAt(t, waiting, waiting.Last())
	if waiting.Result.Outcome != Waiting || last.Line != 2 || last.Output != "hello\nname? " {
		t.Fatalf("got %+v and %+v", waiting.Result, last)
	}
	answered := record(t, source, Options{Input: Typed("Anu")})
	next := momentAt(t, answered, waiting.Last())
	if next.Line != 4 || next.LinesRead != 1 || !strings.HasSuffix(answered.Result.Output, "Anu\n") {
		t.Errorf("got %+v and %+v", answered.Result, next)
	}
}

func TestAMomentTellsThePace(t *testing.T) {
	trace := record(t, "import pykkar, time\npykkar.set_speed(99)\ntime.sleep(1.5)\npass", Options{})
	after := momentAt(t, trace, 3)
	last := momentAt(t, trace, 4)
	if after.Speed != FastestSpeed || after.Slept != 1.5 || last.Slept != 0 || last.Line != 0 {
		t.Errorf("got %+v and %+v", after, last)
	}
}

func TestAProgramThatCannotBeReadHasOneMoment(t *testing.T) {
	trace := record(t, "pass\nif", Options{})
	if trace.Last() != 0 || momentAt(t, trace, 0).Line != 2 || trace.Result.Outcome != Error {
		t.Errorf("got %+v", trace.Result)
	}
}

func BenchmarkFarthestMoment(b *testing.B) {
	trace := record(b, millionStatements, Options{})
	for b.Loop() {
		trace.pages = nil
		momentAt(b, trace, trace.Last()-1)
	}
}
