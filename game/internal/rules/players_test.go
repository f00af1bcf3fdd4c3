package rules

import (
	"slices"
	"testing"

	"parlour/game"
)

func TestSidesAndOwnersNameTheirPlayers(t *testing.T) {
	got := []game.Player{White.Player(), White.Other().Player(), Owner(false, true), Owner(false, false)}
	if want := []game.Player{game.First, game.Second, game.Second, game.Nobody}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAPlayerHasASide(t *testing.T) {
	if SideOf(game.First) != White || SideOf(game.Second) != Black {
		t.Errorf("got %d and %d", SideOf(game.First), SideOf(game.Second))
	}
}

func TestTheHigherCountWins(t *testing.T) {
	got := []game.Result{Higher(2, 1), Higher(1, 2), Higher(2, 2)}
	if want := []game.Result{game.FirstWins, game.SecondWins, game.Draw}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
