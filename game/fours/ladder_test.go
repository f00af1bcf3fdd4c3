package fours

import (
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/tactics"
)

func TestEveryRungCanBeWon(t *testing.T) { arena.CheckOnlyMoveRungs(t, &Game.Definition) }

func TestDrillsShowTheIdeaOfTheirRung(t *testing.T) {
	arena.CheckRungIdeas(t, &Game.Definition, map[game.MessageID]tactics.Idea[position]{
		"fours.rungTake":  winsSome,
		"fours.rungTrade": tradesBest,
	})
}
