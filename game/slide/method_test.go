package slide

import (
	"slices"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/method/methodtest"
	"parlour/game/internal/rules"
)

func onBoard(t *testing.T, board string) game.State {
	t.Helper()
	return arena.Start(t, &Game.Definition, "board=%s", board).State
}

// stageIsTrue checks that a stage leaves its tiles where its sentence says.
func stageIsTrue(stage game.Reason, p position) bool {
	single := tile(methodtest.Blank(stage, "Tile"))
	first := tile(methodtest.Blank(stage, "First"))
	second := tile(methodtest.Blank(stage, "Second"))
	firstStays := !slices.Contains(stage.Line, game.Move(first.String()))
	switch stage.Kind {
	case "slide.first", "slide.newRow", "slide.next":
		return p.allHome(p.cells()[:single]...) && p.nameOf(p.cellOf(single)) == stage.Marks[1]
	case "slide.park", "slide.parkColumn", "slide.trap", "slide.trapColumn":
		return p.cellOf(first) == second.home()
	case "slide.join":
		return firstStays && p.cellOf(second) == p.cellOf(first)+p.size
	case "slide.joinColumn":
		return firstStays && p.cellOf(second) == p.cellOf(first)+1
	case "slide.turn", "slide.turnColumn":
		turnsLast := slices.Index(stage.Line, game.Move(first.String())) == len(stage.Line)-2
		return turnsLast && p.allHome(first, second)
	case "slide.near":
		return p.allHome(first, second)
	}
	return p.Result() == game.Won
}

func TestTheMethodSolvesEverySizeAsItSays(t *testing.T) {
	const kinds = 13
	seen := map[game.ReasonKind]bool{}
	check := func(before game.State, stage game.Reason, after game.State) {
		seen[stage.Kind] = true
		from := rules.Of[position](before)
		to := rules.Of[position](after)
		kept := from.finishedRows() * from.size
		if !stageIsTrue(stage, to) || !slices.Equal(from.tiles[:kept], to.tiles[:kept]) {
			t.Fatalf("%s: %+v", before.Board(), stage)
		}
	}
	random := game.NewRandom(1)
	for size, deals := range []int{3: 200, 4: 40, 5: 10, 6: 5} {
		for range deals {
			methodtest.Follow(t, &Game.Definition, rules.Start(deal(size, random)), check)
		}
	}
	if len(seen) != kinds {
		t.Errorf("only these kinds were seen: %v", seen)
	}
}

func TestEachStepOfTheTrickIsRecognised(t *testing.T) {
	for board, want := range map[string]string{
		"1,4,5/7,2,6/0,3,8": "slide.park 2 c3",
		"1,3,2/4,5,6/8,7,0": "slide.trap 2 3 c3",
		"1,5,2/4,8,6/3,7,0": "slide.join 3 c2",
		"1,5,2/4,8,3/7,6,0": "slide.turn 2 3 b3",
		"1,2,3/7,4,5/8,6,0": "slide.turnColumn 7 4 a1",
		"1,2,3/4,5,6/0,7,8": "slide.near 7 4 a1 a2",
		"1,2,3/4,8,5/7,6,0": "slide.circle 5 6 8",
	} {
		got := methodtest.Summary(methodtest.Next(t, &Game.Definition, onBoard(t, board)))
		if got != want {
			t.Errorf("%s: got %q, want %q", board, got, want)
		}
	}
}

func TestOnlyAMoveOutOfAFinishedRowIsBlamed(t *testing.T) {
	state := onBoard(t, "1,2,3/4,0,5/7,8,6")
	for played, want := range map[game.Move]string{"2": "slide.brokenRow 1 2 3", "4": "", "8": ""} {
		got := methodtest.Blame(t, &Game.Definition, state, played, "5")
		if got != want {
			t.Errorf("%s: got %q, want %q", played, got, want)
		}
	}
}

func TestTheLadderRises(t *testing.T) { methodtest.Climb(t, &Game.Definition, 200_000, 1) }
