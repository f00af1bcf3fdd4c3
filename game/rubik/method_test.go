package rubik

import (
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/grid"
	"parlour/game/internal/method/methodtest"
	"parlour/game/internal/rules"
)

// inNamedLine counts the stickers of a stage's colour in the line that its sentence names.
func inNamedLine(stage game.Reason, p position) int {
	name := stage.Text.Args[0].Value.Args[0].Value.Text
	count := 0
	for square := range p.grid.Count() {
		if strings.Contains(p.grid.Name(square), name) && p.colors[square].mark() == stage.Marks[0] {
			count++
		}
	}
	return count
}

// stageIsTrue checks a stage's claim. A win on the way cuts a stage short, and needs no other reason.
func stageIsTrue(stage game.Reason, before, after position) bool {
	switch {
	case after.solved():
		return true
	case stage.Kind == "rubik.mend":
		return after.plainLines() > before.plainLines()
	case stage.Kind == "rubik.dodge":
		return inNamedLine(stage, before) == before.grid.Width-1 && after.plainLines() >= before.plainLines()
	}
	square, _ := after.grid.Parse(stage.Marks[1])
	filled := after.colors[square].mark() == stage.Marks[0]
	if stage.Kind == "rubik.feed" {
		return filled
	}
	return filled && inNamedLine(stage, after) == inNamedLine(stage, before)+1
}

func TestTheMethodSolvesEverySizeAsItSays(t *testing.T) {
	const kinds = 5
	seen := map[game.ReasonKind]bool{}
	check := func(before game.State, stage game.Reason, after game.State) {
		seen[stage.Kind] = true
		if !stageIsTrue(stage, rules.Of[position](before), rules.Of[position](after)) {
			t.Fatalf("%s: %+v", before.Board(), stage)
		}
	}
	random := game.NewRandom(1)
	for size, deals := range []int{2: 10, 3: 300, 4: 100, 5: 30, 6: 15} {
		for range deals {
			methodtest.Follow(t, &Game.Definition, rules.Start(deal(size, random)), check)
		}
	}
	if len(seen) != kinds {
		t.Errorf("only these kinds were seen: %v", seen)
	}
}

func TestOneLineOutOfStepIsShiftedBack(t *testing.T) {
	rows := plainRows(4)
	columns := rows.transposed()
	rows.Apply(shift{1, grid.North}.move())
	columns.Apply(shift{2, grid.West}.move())
	for want, p := range map[game.Move]position{"bs": rows, "3e": columns} {
		state := arena.Start(t, &Game.Definition, "board=%s", p.Board()).State
		stage := methodtest.Next(t, &Game.Definition, state)
		if stage.Kind != "rubik.mend" || len(stage.Line) != 1 || stage.Line[0] != want {
			t.Errorf("%s: got %+v, want %s", p.Board(), stage, want)
		}
	}
}

func TestTheLadderRises(t *testing.T) { methodtest.Climb(t, &Game.Definition, 200_000, 1) }
