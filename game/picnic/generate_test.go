package picnic

import (
	"flag"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/pacing/pacingtest"
	"parlour/game/internal/rules"
)

var seeds = flag.Int("seeds", 1, "how many rounds of levels to generate; above 1, of every size")

func TestGeneratedLevelsCanBeWonButNotHeedlessly(t *testing.T) {
	sizes := pacingtest.Sizes(definition)
	if *seeds == 1 {
		sizes = []int{sizes[0], sizes[len(sizes)/2], sizes[len(sizes)-1]}
	}
	for _, size := range sizes {
		for seed := range *seeds * (2 + 100/(size-5)) { // small levels are quick, so there are more of them
			state := arena.Start(t, definition, "size=%d seed=%d", size, seed).State
			pacingtest.RequireWin(t, definition, state, leastBudget)
			f := rules.Of[position](state).forest
			if f.Width != size || len(f.baskets) < 4 || len(f.rangers) < max(2, size/3) || !catchesTheHeedless(f.Map) {
				t.Errorf("size=%d seed=%d is trivial: %s", size, seed, state.Board())
			}
		}
	}
}

func TestAGeneratedLevelThatTrapsTheNarrowestBeamIsStillWonAtOnce(t *testing.T) {
	pacingtest.RequireWin(t, definition, arena.Start(t, definition, "size=38 seed=18").State, leastBudget)
}

func TestASeedPlantsTheSameForGood(t *testing.T) {
	const want = "......#/..vo..o/.....#v/......./......./o.>.o../......#"
	if got := generate(7, game.NewRandom(1)).Board(); got != want {
		t.Errorf("got %s", got)
	}
}

func BenchmarkGenerate(b *testing.B) { pacingtest.BenchmarkDeals(b, definition) }
