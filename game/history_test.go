package game

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestHistoriesShareStepsWithoutChangingEachOther(t *testing.T) {
	type version struct {
		history
		want []Step
	}
	random := rand.New(rand.NewPCG(1, 2))
	now := version{history{}.with(Step{}), []Step{{}}}
	var kept []version
	for serial := range 4000 {
		if random.IntN(40) == 0 {
			kept = append(kept, version{now.first(now.length()), slices.Clone(now.want)})
			n := max(1, now.length()-random.IntN(50))
			now = version{now.first(n), now.want[:n]}
		}
		now = version{now.with(Step{Moves: serial}), append(now.want, Step{Moves: serial})}
	}
	for _, v := range append(kept, now) {
		if v.length() != len(v.want) {
			t.Fatalf("length %d, want %d", v.length(), len(v.want))
		}
		for place, want := range v.want {
			if v.at(place) != want {
				t.Fatalf("step %d is %v, want %v", place, v.at(place), want)
			}
		}
	}
}
