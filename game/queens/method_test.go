package queens

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/method/methodtest"
	"parlour/game/internal/rules"
)

// waysToFinish counts the full boards that have all of a position's queens, by trying every free square.
func waysToFinish(p position) int {
	for y := range p.grid.Height {
		if slices.ContainsFunc(p.row(y), p.hasQueen) {
			continue
		}
		ways := 0
		for _, square := range slices.DeleteFunc(p.row(y), p.attacked) {
			next := p
			next.Apply(rules.Move(square))
			ways += waysToFinish(next)
		}
		return ways
	}
	return 1
}

// roomByRow reads off a board how many squares are free in each row that has no queen, by the row's number.
func roomByRow(board string) map[int]int {
	rows := strings.Split(board, "/")
	room := map[int]int{}
	for i, row := range rows {
		if !strings.Contains(row, "Q") {
			room[len(rows)-i] = strings.Count(row, ".")
		}
	}
	return room
}

func stageIsTrue(stage game.Reason, before, after game.State) bool {
	from := rules.Of[position](before)
	to := rules.Of[position](after)
	room := roomByRow(before.Board())
	free, empty := room[methodtest.Blank(stage, "Row")]
	asTight := 0
	for _, other := range room {
		if other <= free {
			asTight++
		}
		if other < free {
			return false
		}
	}
	_, stillEmpty := roomByRow(after.Board())[methodtest.Blank(stage, "Row")]
	filled := empty && !stillEmpty
	switch stage.Kind {
	case "queens.first":
		return filled && from.count == 0
	case "queens.only":
		return filled && free == 1
	case "queens.tied":
		return filled && free == methodtest.Blank(stage, "Free") && asTight > 1
	case "queens.fewest":
		return filled && free == methodtest.Blank(stage, "Free") && asTight == 1
	case "queens.noRoom":
		return empty && free == 0 && to.count < from.count
	case "queens.oneTooMany":
		return waysToFinish(from) == 0 && waysToFinish(to) > 0
	}
	return waysToFinish(from) == 0 && waysToFinish(to) == 0
}

func TestTheMethodIsTrueAndShortestFromAnyPosition(t *testing.T) {
	const kinds = 7
	seen := map[game.ReasonKind]bool{}
	check := func(before game.State, stage game.Reason, after game.State) {
		seen[stage.Kind] = true
		if !stageIsTrue(stage, before, after) {
			t.Fatalf("%s: %+v", before.Board(), stage)
		}
	}
	starts := []game.State{}
	for size := minSize; size <= maxSize; size++ {
		starts = append(starts, arena.Start(t, &Game.Definition, "size=%d", size).State)
	}
	for _, rung := range ladder {
		starts = append(starts, arena.Start(t, &Game.Definition, "%s", rung.Options).State)
	}
	random := game.NewRandom(1)
	for _, start := range starts {
		for moves := range 12 {
			state := arena.Wander(start, random, moves)
			shortest, _ := advise(t.Context(), state, game.Budget{})
			played := methodtest.Follow(t, &Game.Definition, state, check)
			if len(played) != shortest.Value {
				t.Errorf("%s: %d moves, want %d", state.Board(), len(played), shortest.Value)
			}
		}
	}
	if len(seen) != kinds {
		t.Errorf("only these kinds were seen: %v", seen)
	}
}

func TestGivenQueensThatCannotBeFinishedHaveNoMethod(t *testing.T) {
	state := arena.Start(t, &Game.Definition, "size=4 given=a1").State
	_, err := nextStage(t.Context(), state)
	if !errors.Is(err, game.ErrUnwinnable) {
		t.Errorf("got %v", err)
	}
}

func TestBlameNamesTheRowThatAQueenShutsOut(t *testing.T) {
	empty := arena.Start(t, &Game.Definition, "size=4").State
	for _, c := range []struct {
		before         game.State
		played, better game.Move
		want           string
	}{
		{empty, "a1", "b1", "queens.deadEnd a1"},
		{methodtest.Play(t, empty, "a1"), "c2", "a1", "queens.shutsOut c2 3"},
		{methodtest.Play(t, empty, "b1"), "b1", "d2", ""},
	} {
		got := methodtest.Blame(t, &Game.Definition, c.before, c.played, c.better)
		if got != c.want {
			t.Errorf("%s on %s: got %q, want %q", c.played, c.before.Board(), got, c.want)
		}
	}
}

func TestTheLadderRisesAndEachRungHasOneSolution(t *testing.T) {
	methodtest.Climb(t, &Game.Definition, 0, 2)
	for _, rung := range ladder {
		ways := waysToFinish(rules.Of[position](arena.Start(t, &Game.Definition, "%s", rung.Options).State))
		if ways != 1 {
			t.Errorf("%s can be finished in %d ways", rung.Options, ways)
		}
	}
}
