package picnic

import (
	"errors"
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/grid"
	"parlour/game/internal/pacing/pacingtest"
	"parlour/game/internal/rules"
	"parlour/game/internal/terrain"
	"parlour/levels"
)

var (
	definition = &Game.Definition
	// leastBudget leaves a search only its grace.
	leastBudget = game.Budget{Nodes: 1}
)

func builtIn(t testing.TB, level levels.Level) game.State {
	t.Helper()
	return arena.Start(t, definition, "level=%q", level.Name).State
}

func TestEveryLevelIsWonHoweverShortTheTime(t *testing.T) {
	for _, level := range levels.BuiltIn(levels.Picnic) {
		first := pacingtest.RequireWin(t, definition, builtIn(t, level), leastBudget)
		later := pacingtest.RequireWin(t, definition, builtIn(t, level), game.Budget{Nodes: 100_000})
		if later > first {
			t.Errorf("%s: more thought slowed the win from %d to %d", level.Name, first, later)
		}
	}
}

func TestTheFirstSixLevelsNeedNoSprint(t *testing.T) {
	for _, level := range levels.BuiltIn(levels.Picnic)[:6] {
		if p := (planter{Map: rules.Of[position](builtIn(t, level)).forest.Map}); p.solve() == nil {
			t.Errorf("%s cannot be won at a stroll", level.Name)
		}
	}
}

// scatter returns a level with no design to it: mostly grass, with the given marks at random.
func scatter(random *game.Random, size int, marks string) terrain.Map {
	level := terrain.Filled(size, '.')
	for _, mark := range []byte(marks) {
		level.Marks[random.Below(len(level.Marks))] = mark
	}
	return level
}

func TestAdviceIsTheQuickestOrProvesThatThereIsNone(t *testing.T) {
	const period = 120 // common to all beats up to 7 squares long
	key := func(state game.State) position {
		p := rules.Of[position](state)
		p.ticks %= period
		return p
	}
	random := game.NewRandom(1)
	var winnable, hopeless int
	for winnable < *seeds*20 || hopeless < *seeds*10 {
		state, err := begin(opening(scatter(random, 5+random.Below(2), "######ooo>^<")))
		if err != nil {
			continue
		}
		if pacingtest.RequireQuickest(t, definition, arena.Wander(state, random, 6), random.Below(3), key) {
			winnable++
		} else {
			hopeless++
		}
	}
}

func TestCalmAdviceWaitsRatherThanWalks(t *testing.T) {
	// No walk on these is shorter even with the rangers gone, and the quickest wins are longer.
	for level, want := range map[string]int{"crossroads": 40, "the-orchard": 44} {
		pacingtest.RequireSteps(t, definition, arena.Start(t, definition, "level=%s speed=calm", level).State, want)
	}
	for _, level := range levels.BuiltIn(levels.Picnic) {
		calm := arena.Start(t, definition, "level=%q speed=calm", level.Name).State
		pacingtest.RequireWin(t, definition, calm, game.Budget{Nodes: 100_000})
	}
}

func TestHintsNeverCircle(t *testing.T) {
	for _, level := range levels.BuiltIn(levels.Picnic)[:4] {
		pacingtest.RequireHintsWin(t, definition, builtIn(t, level))
	}
}

// wideForest has 101 squares a side, and rangers whose walks take ages to repeat.
func wideForest(baskets int) terrain.Map {
	level := scatter(game.NewRandom(2), levels.MaxSize, strings.Repeat("o", baskets))
	for row := 6; row < 95; row += 6 {
		level.Marks[level.At(10, row)] = '#'
		level.Marks[level.At(20+row/2, row)] = '#'
		level.Marks[level.At(15, row)] = '>'
	}
	level.Marks[den(level.Grid)] = '.'
	return level
}

func TestTheLargestLevelsAreWon(t *testing.T) {
	for _, baskets := range []int{12, 500} {
		state, err := begin(opening(wideForest(baskets)))
		if err != nil {
			t.Fatal(err)
		}
		pacingtest.RequireWin(t, definition, state, game.Budget{Nodes: 600_000})
	}
}

func TestAWatchedBasketIsProvedOutOfReachOnlyGivenTheTime(t *testing.T) {
	level := wideForest(3)
	copy(level.Marks[level.At(90, 50):], "#>#")
	level.Marks[level.At(91, 51)] = 'o'
	state, err := begin(opening(level))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := advise(t.Context(), state, leastBudget); !errors.Is(err, game.ErrNotFound) {
		t.Errorf("with no time: %v", err)
	}
	if _, err := advise(t.Context(), state, game.Budget{}); !errors.Is(err, game.ErrUnwinnable) {
		t.Errorf("with time: %v", err)
	}
}

func TestARegionSpreadsOneStepAtEveryWidth(t *testing.T) {
	for _, size := range []int{5, 8, 63, 64, 65, levels.MaxSize} {
		g := grid.Of(size)
		random := game.NewRandom(3)
		from := regionOf(g, func(grid.Square) bool { return random.Below(9) == 0 })
		got := regionOf(g, from.has)
		spreader := newSpreader(g)
		spreader.spread(got, regionOf(g, func(grid.Square) bool { return true }))
		for square := range g.Count() {
			if want := from.has(square) || len(rules.Steps(nil, g, square, from.has)) > 0; got.has(square) != want {
				t.Fatalf("size %d, square %d: want %v", size, square, want)
			}
		}
	}
}

func BenchmarkAdvise(b *testing.B) {
	states := map[string]game.State{"size=41": arena.Start(b, definition, "size=41 seed=1").State}
	for _, level := range levels.BuiltIn(levels.Picnic) {
		states[level.Name] = builtIn(b, level)
	}
	for name, state := range states {
		for effort, budget := range map[string]game.Budget{"first": leastBudget, "best": {}} {
			b.Run(name+"/"+effort, func(b *testing.B) {
				moments := 0
				for b.Loop() {
					moments = pacingtest.RequireWin(b, definition, state, budget)
				}
				b.ReportMetric(float64(moments/(game.StepsPerTick+1)), "ticks")
			})
		}
	}
}
