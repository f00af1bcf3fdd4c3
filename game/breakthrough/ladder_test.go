package breakthrough

import (
	"testing"

	"parlour/game/internal/arena"
)

func TestEveryRungCanBeWon(t *testing.T) { arena.CheckRungs(t, &Game.Definition, 20_000) }
