package pykkari

import (
	"testing"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

// watch lets the program run to the end, and checks that the marked line is always the command being obeyed.
func watch(t *testing.T, state game.State) {
	t.Helper()
	first := state.Board()
	for moves := 0; state.Result() == game.Playing; moves++ {
		move, _ := auto(state)
		next, err := state.Play(move)
		if err != nil || moves > 6*longestSide {
			t.Fatalf("from %s, command %d, %s: %v", first, moves+1, move, err)
		}
		running := rules.Of[position](next).machine.running
		marked := program[running].text
		if marked != string(move)+"()" {
			t.Fatalf("%s is marked while the robot obeys %s", marked, move)
		}
		state = next
	}
	if state.Result() != game.Won {
		t.Fatalf("from %s the robot painted at %s", first, state.Board())
	}
}

func TestTheProgramWinsFromEveryStart(t *testing.T) {
	for width := 3; width <= 9; width += 2 {
		for height := 3; height <= 9; height += 2 {
			p := position{world: grid.Grid{Width: width, Height: height}, watched: true}
			for p.robot = range p.world.Count() {
				for _, p.facing = range grid.Directions {
					if !p.isWall(p.robot) {
						watch(t, rules.Start(p))
					}
				}
			}
		}
	}
}

func TestTheProgramWinsInTheLargestWorlds(t *testing.T) {
	worlds := []grid.Grid{grid.Of(longestSide), {Width: 3, Height: longestSide}, {Width: longestSide, Height: 3}}
	for _, world := range worlds {
		watch(t, rules.Start(position{world: world, robot: world.At(1, 1), watched: true}))
	}
}

func TestTheProgramWinsAfterAnyOtherMoves(t *testing.T) {
	world := grid.Grid{Width: 7, Height: 5}
	var explore func(state game.State, depth int)
	explore = func(state game.State, depth int) {
		watch(t, state)
		for _, move := range []game.Move{"step", "right"} {
			if next, err := state.Play(move); err == nil && depth > 0 {
				explore(next, depth-1)
			}
		}
	}
	explore(rules.Start(position{world: world, robot: world.At(2, 2), watched: true}), 10)
}

func TestTheListingHasRoomForTheProgram(t *testing.T) {
	rows := len(program)
	for _, line := range program {
		if line.remark != "" {
			rows++
		}
	}
	if rows > listedLines {
		t.Errorf("%d rows do not fit into %d", rows, listedLines)
	}
}
