package hanoi

import (
	"strconv"
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/method/methodtest"
	"parlour/game/internal/rules"
)

// scattered puts each disc on a random rod. Every such position is legal.
func scattered(count disc, random *game.Random) game.State {
	p := position{discCount: count}
	for d := range count {
		p.rodOf[d] = rod(random.Below(int(rodCount)))
	}
	return rules.Start(p)
}

// stageIsTrue reads a stage's claim off the board after it, which has the rod of each disc.
func stageIsTrue(stage game.Reason, board string) bool {
	moving, _ := strconv.Atoi(strings.TrimPrefix(stage.Marks[0], "disc"))
	marked := strings.TrimPrefix(stage.Marks[1], "rod")
	switch stage.Kind {
	case "hanoi.home":
		return strings.Trim(board[moving-1:], "2") == ""
	case "hanoi.build":
		return strings.Trim(board[moving-1:methodtest.Blank(stage, "Larger")-1], marked) == ""
	}
	target := strconv.Itoa(methodtest.Blank(stage, "Rod"))
	return strings.Trim(board[:moving-1], marked) == "" && !strings.Contains(board[:moving], target)
}

func TestTheMethodIsTrueAndShortestFromAnyPosition(t *testing.T) {
	const longestStage = 7
	check := func(before game.State, stage game.Reason, after game.State) {
		if !stageIsTrue(stage, after.Board()) || len(stage.Line) > longestStage {
			t.Fatalf("%s: %+v", before.Board(), stage)
		}
	}
	random := game.NewRandom(1)
	for count := disc(minDiscs); count <= maxDiscs; count++ {
		for range 30 {
			state := scattered(count, random)
			shortest, _ := advise(t.Context(), state, game.Budget{})
			moves := methodtest.Follow(t, &Game.Definition, state, check)
			if len(moves) != shortest.Value {
				t.Errorf("%s: %d moves, want %d", state.Board(), len(moves), shortest.Value)
			}
		}
	}
}

func TestBlameNamesTheDiscThatIsHindered(t *testing.T) {
	for _, c := range []struct {
		moves          string
		played, better game.Move
		want           string
	}{
		{"", "13", "12", "hanoi.blocks disc2 rod3"},
		{"12", "21", "13", "hanoi.covers disc2 rod1"},
		{"12 13 23 12", "21", "31", "hanoi.leftHome disc3"},
		{"12 13 23 12 31 32", "13", "12", ""},
	} {
		got := methodtest.Blame(t, &Game.Definition, after(t, c.moves), c.played, c.better)
		if got != c.want {
			t.Errorf("%s after %q: got %q, want %q", c.played, c.moves, got, c.want)
		}
	}
}

func TestTheLadderRises(t *testing.T) { methodtest.Climb(t, &Game.Definition, 0, 1) }
