package catalog_test

import (
	"errors"
	"strconv"
	"testing"

	"parlour/cmd/suite/internal/rulecases"
	"parlour/game"
)

func TestAdviceMeetsTheKnownOptima(t *testing.T) {
	for _, fact := range rulecases.Facts("optimum") {
		t.Run(fact.Code, func(t *testing.T) {
			play := begin(t, fact.Code)
			advice, err := play.Definition.Advise(t.Context(), play.Current(), game.Budget{})
			if fact.Value == "unsolvable" {
				if !errors.Is(err, game.ErrUnwinnable) {
					t.Fatalf("got %v and %v, though there is no win", advice, err)
				}
				return
			}
			if err != nil || !advice.Proven || strconv.Itoa(advice.Value) != fact.Value {
				t.Fatalf("got %+v and %v, want %s proved", advice, err, fact.Value)
			}
			for _, move := range advice.Line {
				if err := play.Play(move); err != nil {
					t.Fatalf("%s: %v", move, err)
				}
			}
			cost := play.Place()
			if play.Definition.ID == "bridge" {
				cost = play.Current().Score()[0]
			}
			if result := play.Current().Result(); result != game.Won || cost != advice.Value {
				t.Fatalf("%v ends %s at a cost of %d", advice.Line, result, cost)
			}
		})
	}
}
