package fours

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
)

// The claims are checked on the board's text and the score alone.

func played(state game.State, move game.Move) game.State {
	next, _ := state.Play(move)
	return next
}

func gained(before, after game.State) int {
	return after.Score()[0] + after.Score()[1] - before.Score()[0] - before.Score()[1]
}

// most is the highest measure of any move, or zero if the game is over.
func most(state game.State, measure func(before, after game.State) int) int {
	var measures []int
	for _, move := range state.Moves() {
		measures = append(measures, measure(state, played(state, move)))
	}
	if len(measures) == 0 {
		return 0
	}
	return slices.Max(measures)
}

func netGain(before, after game.State) int { return gained(before, after) - most(after, gained) }

func allShow(state game.State, squares []string, pips byte) bool {
	rows := strings.Split(state.Board(), "/")
	return !slices.ContainsFunc(squares, func(name string) bool {
		return rows[len(rows)-int(name[1]-'0')][name[0]-'a'] != pips
	})
}

func noThree(h arena.Hint) bool { return !strings.Contains(h.After.Board(), "3") }

func counted(h arena.Hint) bool {
	return strings.Contains(h.Text.Error(), fmt.Sprintf("Count=(%d)", len(h.Marks)))
}

func winsMarks(h arena.Hint) bool {
	return gained(h.Before, h.After) == len(h.Marks) && allShow(h.Before, h.Marks, '3')
}

func leavesMarks(h arena.Hint) bool {
	return counted(h) && most(h.After, gained) == len(h.Marks) && allShow(h.After, h.Marks, '3')
}

var claims = arena.Claims{
	"fours.clean": func(h arena.Hint) bool { return winsMarks(h) && counted(h) && noThree(h) },
	"fours.most": func(h arena.Hint) bool {
		return winsMarks(h) && counted(h) && most(h.Before, gained) == len(h.Marks)
	},
	"fours.trade": func(h arena.Hint) bool {
		return winsMarks(h) && netGain(h.Before, h.After) == most(h.Before, netGain)
	},
	"fours.take": winsMarks,
	"fours.noThree": func(h arena.Hint) bool {
		return noThree(h) && allShow(h.Before, h.Marks, '2') && allShow(h.After, h.Marks, '2')
	},
	"fours.fewest": func(h arena.Hint) bool {
		kept := func(_, after game.State) int { return -most(after, gained) }
		return leavesMarks(h) && most(h.Before, kept) == -len(h.Marks)
	},
	"fours.bait": func(h arena.Hint) bool { return allShow(h.After, h.Marks, '3') && most(h.After, netGain) <= 0 },
	"fours.traps": func(h arena.Hint) bool {
		return noThree(h) && allShow(h.Before, h.Marks, '1') && allShow(h.After, h.Marks, '2')
	},
	"fours.wait": func(h arena.Hint) bool {
		unchanged := func(before, after game.State) (count int) {
			for i, mark := range []byte(before.Board()) {
				if after.Board()[i] == mark {
					count++
				}
			}
			return count
		}
		return noThree(h) && unchanged(h.Before, h.After) == most(h.Before, unchanged)
	},
	"fours.low": func(h arena.Hint) bool {
		return allShow(h.Before, h.Marks, '0') && allShow(h.After, h.Marks, '1')
	},
	"fours.exchange": func(h arena.Hint) bool {
		exchange := func(before, after game.State) int { return gained(before, after) - most(after, netGain) }
		return allShow(h.After, h.Marks, '3') && exchange(h.Before, h.After) == most(h.Before, exchange)
	},
	"fours.split": func(h arena.Hint) bool {
		return allShow(h.After, h.Marks, '3') && most(h.After, gained) < len(h.Marks)
	},
	"fours.spread": func(h arena.Hint) bool {
		begun := func(before, after game.State) int {
			return strings.Count(before.Board(), "0") - strings.Count(after.Board(), "0")
		}
		return noThree(h) && allShow(h.Before, h.Marks, '0') && len(h.Marks) == most(h.Before, begun)
	},
	"fours.leftThrees": leavesMarks,
	"fours.missed": func(h arena.Hint) bool {
		return counted(h) && most(h.Before, gained) == len(h.Marks) && gained(h.Before, h.After) < len(h.Marks)
	},
}

func TestHintsGiveTrueReasons(t *testing.T) {
	arena.CheckHints(t, sized(minSize), 12, claims)
	arena.CheckHints(t, sized(5), 12, claims)
}

func TestEveryIdeaIsTrueOfEveryMove(t *testing.T) {
	arena.CheckIdeas(t, sized(4), 6, coach, claims)
}
