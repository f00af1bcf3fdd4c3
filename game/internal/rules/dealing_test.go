package rules

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"testing"

	"parlour/game"
)

func beginPile(values map[game.Key]string) (game.Opening, error) {
	deal := func(size int, _ *game.Random) pile { return pile{stones: 10 * size} }
	read := func(board string) (pile, error) {
		stones, err := strconv.Atoi(board)
		return pile{stones: stones}, err
	}
	definition := game.Definition{
		ID:      "pile",
		Options: []game.Option{game.NumberOption(game.SizeKey, 1, 9, 2), {Key: game.BoardKey, Kind: game.Deal}},
		Start:   DealOrRead(deal, read),
	}
	return definition.Begin(game.Code{Game: definition.ID, Values: values}, nil)
}

func TestTheFullCodeSpellsOutTheBoardAndNotTheSize(t *testing.T) {
	for want, values := range map[string]map[game.Key]string{
		"pile board=30": {game.SizeKey: "3"},
		"pile board=7":  {game.SizeKey: "3", game.BoardKey: "07"},
	} {
		opening, err := beginPile(values)
		if err != nil || opening.Code.String() != want {
			t.Errorf("%v: got %s, %v; want %s", values, opening.Code, err, want)
		}
	}
}

func TestABoardThatCannotBeReadIsNamed(t *testing.T) {
	_, err := beginPile(map[game.Key]string{game.BoardKey: "many"})
	var wrong *game.OptionError
	if !errors.As(err, &wrong) || wrong.Key != game.BoardKey {
		t.Errorf("got %v", err)
	}
}

func TestDrawnNumbersFillTheirRangeAndKeepToIt(t *testing.T) {
	random := game.NewRandom(1)
	drawn := func(between func(*game.Random, int, int) int) []int {
		seen := map[int]bool{}
		for range 100 {
			seen[between(random, 3, 7)] = true
		}
		return slices.Sorted(maps.Keys(seen))
	}
	if got := drawn(Between); !slices.Equal(got, []int{3, 4, 5, 6, 7}) {
		t.Errorf("Between drew %v", got)
	}
	if got := drawn(OddBetween); !slices.Equal(got, []int{3, 5, 7}) {
		t.Errorf("OddBetween drew %v", got)
	}
}
