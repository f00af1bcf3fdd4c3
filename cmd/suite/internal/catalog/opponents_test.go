package catalog_test

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/coach"
	"parlour/game"
	"parlour/game/scene"
)

var strengths = []game.Strength{game.Beginner, game.Easy, game.Medium, game.Hard}

func eachGameForTwo(t *testing.T, test func(*testing.T, *scene.Game)) {
	t.Helper()
	for _, g := range gamesForTwo() {
		t.Run(string(g.ID), func(t *testing.T) { test(t, g) })
	}
}

func gamesForTwo() []*scene.Game {
	return slices.DeleteFunc(slices.Clone(catalog.Games()), func(g *scene.Game) bool { return g.Players() != 2 })
}

// everySize returns a code for each value of a game's first option, which is the size of its board.
func everySize(g *scene.Game) (codes []string) {
	size := g.Options[0]
	for value := size.Min; value <= size.Max; value += max(1, size.Step) {
		codes = append(codes, fmt.Sprintf("%s %s=%d seed=1", g.ID, size.Key, value))
	}
	return codes
}

// follow asks for advice and plays its move.
func follow(ctx context.Context, t *testing.T, play *game.Playthrough, budget game.Budget) game.Advice {
	t.Helper()
	advice, err := play.Definition.Advise(ctx, play.Current(), budget)
	if err != nil || len(advice.Line) == 0 {
		t.Fatalf("%s, %+v: got %+v, %v", play.Current().Board(), budget, advice, err)
	}
	if err := play.Play(advice.Line[0]); err != nil {
		t.Fatalf("%s, %+v: %s: %v", play.Current().Board(), budget, advice.Line[0], err)
	}
	return advice
}

// Full strength proves who wins, and keeps the win against a weaker player.
func TestValues(t *testing.T) {
	eachFact(t, "value", func(t *testing.T, play *game.Playthrough, value string) {
		winner := game.First
		if strings.HasPrefix(value, "2") {
			winner = game.Second
		}
		for seed := uint64(0); play.Current().Result() == game.Playing; seed++ {
			mover := play.Current().Turn()
			budget := game.Budget{Seed: seed}
			want := game.Certain
			if mover != winner && seed > 0 {
				follow(t.Context(), t, play, game.Budget{Seed: seed, Strength: game.Medium})
				continue
			}
			if mover != winner {
				want = -want
			}
			advice := follow(t.Context(), t, play, budget)
			if !advice.Proven || advice.Value != want {
				t.Fatalf("move %d: got %+v, and player %d wins", seed+1, advice, winner)
			}
		}
		got := play.Current().Result()
		if got.Winner() != winner {
			t.Errorf("the result is %s", got)
		}
	})
}

func TestEveryStrengthPlaysEverySize(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	eachGameForTwo(t, func(t *testing.T, g *scene.Game) {
		for _, code := range everySize(g) {
			play := begin(t, code)
			for turn := 0; play.Current().Result() == game.Playing; turn++ {
				budget := game.Budget{Strength: strengths[turn%len(strengths)], Seed: uint64(turn), Nodes: 200}
				if turn%3 > 0 {
					follow(t.Context(), t, play, budget)
					continue
				}
				budget.Nodes = 0 // so that only the lack of time can stop it
				advice := follow(ended, t, play, budget)
				if advice.Nodes > 200 {
					t.Fatalf("%s, move %d: it thought on with no time left", code, turn+1)
				}
			}
		}
	})
}

func TestGamesVary(t *testing.T) {
	const games, moves = 4, 10
	eachGameForTwo(t, func(t *testing.T, g *scene.Game) {
		for _, strength := range strengths {
			random := game.NewRandom(1)
			lines := map[string]bool{}
			for range games {
				play := begin(t, string(g.ID)+" seed=1")
				line := ""
				for play.Place() < moves && play.Current().Result() == game.Playing {
					budget := game.Budget{Strength: strength, Seed: random.Uint64(), Nodes: 1000}
					advice := follow(t.Context(), t, play, budget)
					line += string(advice.Line[0])
				}
				lines[line] = true
			}
			if len(lines) <= games/2 {
				t.Errorf("strength %d played only %v in %d games", strength, lines, games)
			}
		}
	})
}

func TestOpponentsAllocateNothingForANode(t *testing.T) {
	const nodes = 50_000
	eachGameForTwo(t, func(t *testing.T, g *scene.Game) {
		sizes := everySize(g)
		state := begin(t, sizes[len(sizes)-1]).Current()
		allocations := testing.AllocsPerRun(1, func() {
			if _, err := g.Advise(t.Context(), state, game.Budget{Nodes: nodes}); err != nil {
				t.Error(err)
			}
		})
		if allocations > nodes/50 {
			t.Errorf("%d nodes made %v allocations", nodes, allocations)
		}
	})
}

// BenchmarkPunctuality reports how long after its time an answer comes, by the
// wall clock, over the first moves on each size of board.
func BenchmarkPunctuality(b *testing.B) {
	const limit, moves = 20 * time.Millisecond, 10
	for _, g := range gamesForTwo() {
		b.Run(string(g.ID), func(b *testing.B) {
			var delays []time.Duration
			for _, code := range everySize(g) {
				for play := begin(b, code); play.Place() < moves && play.Current().Result() == game.Playing; {
					began := time.Now()
					advice, err := coach.Ask(b.Context(), play, limit, game.Budget{})
					delays = append(delays, time.Since(began)-limit)
					if err != nil || play.Play(advice.Line[0]) != nil {
						b.Fatalf("%s: got %+v, %v", code, advice, err)
					}
				}
			}
			slices.Sort(delays)
			b.ReportMetric(delays[len(delays)*9/10].Seconds()*1000, "p90-ms-late")
			b.ReportMetric(slices.Max(delays).Seconds()*1000, "most-ms-late")
		})
	}
}

// BenchmarkMemory reports how much the heap has grown once four jobs at a time have each searched several positions.
func BenchmarkMemory(b *testing.B) {
	const jobs, rounds, nodes = 4, 2, 5_000_000
	for _, g := range gamesForTwo() {
		b.Run(string(g.ID), func(b *testing.B) {
			sizes := everySize(g)
			before := heapInUse()
			var group sync.WaitGroup
			for job := range jobs {
				state := begin(b, sizes[max(0, len(sizes)-1-job)]).Current()
				group.Go(func() {
					for range rounds {
						_, _ = g.Advise(b.Context(), state, game.Budget{Nodes: nodes})
					}
				})
			}
			group.Wait()
			b.ReportMetric(heapInUse()-before, "MiB")
			runtime.GC()
			debug.FreeOSMemory()
			b.ReportMetric(heapInUse()-before, "MiB-kept")
		})
	}
}

// heapInUse is the MiB that the heap has taken from the system and not given back.
func heapInUse() float64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapSys-stats.HeapReleased) / (1 << 20)
}
