package catalog_test

import (
	"fmt"
	"hash/crc32"
	"testing"

	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
)

// Players' records are kept by the opponent's strength, so the three lower ones must go on playing as they do.
// The sums are of the moves that the release d118c4a makes in these games.
func TestTheLowerStrengthsPlayAsReleased(t *testing.T) {
	released := map[game.ID]uint32{
		"breakthrough": 914349561, "fours": 2003902107, "knights": 891395542, "push": 2680715519,
		"boxes": 2317907540, "hunt": 2540271166, "blackhole": 1878323544, "awari": 2836520965,
	}
	for _, g := range catalog.Games() {
		if g.Players() != 2 {
			continue
		}
		sum := crc32.NewIEEE()
		for seed := range 3 {
			for _, strength := range []game.Strength{game.Beginner, game.Easy, game.Medium} {
				_, _ = fmt.Fprint(sum, playAlone(t, &g.Definition, strength, seed))
			}
		}
		if sum.Sum32() != released[g.ID] {
			t.Errorf("%s plays differently", g.ID)
		}
	}
}

// playAlone lets one strength play both sides of the default board.
func playAlone(t *testing.T, d *game.Definition, strength game.Strength, seed int) (moves []game.Move) {
	code, err := game.ParseCode(fmt.Sprint(d.ID, " seed=", seed))
	if err != nil {
		t.Fatal(err)
	}
	opening, err := d.Begin(code, nil)
	if err != nil {
		t.Fatal(err)
	}
	random := game.NewRandom(uint64(seed))
	for state := opening.State; state.Result() == game.Playing; {
		advice, err := d.Advise(t.Context(), state, game.Budget{Strength: strength, Seed: random.Uint64()})
		if err == nil {
			state, err = state.Play(advice.Line[0])
		}
		if err != nil {
			t.Fatal(err)
		}
		moves = append(moves, advice.Line[0])
	}
	return moves
}
