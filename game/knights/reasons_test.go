package knights

import (
	"slices"
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/rules"
)

func TestHintsHaveTrueReasons(t *testing.T) {
	for _, size := range []int{minSize, 6} {
		arena.CheckHints(t, sized(size), 8, claims)
	}
}

// colors returns the squares of a player's colour. The text of a board hides those under the knights.
func colors(state game.State, player game.Player) []arena.Place {
	diagram := arena.DiagramOf(state)
	p := rules.Of[position](state)
	var places []arena.Place
	for square := range p.Count() {
		if owner(p.colored, square) == player {
			places = append(places, diagram.PlaceOf(p.Name(square)))
		}
	}
	return places
}

// jump is a hint's move, with the colours before it and the board after it.
type jump struct {
	to           arena.Place
	ours, theirs []arena.Place
	after        arena.Diagram
	knight       byte
}

func jumpOf(before, after game.State) jump {
	mover := before.Turn()
	j := jump{ours: colors(before, mover), theirs: colors(before, mover.Other()), after: arena.DiagramOf(after)}
	j.knight = ".WB"[mover]
	_, j.to = j.after.Hop(after.Last())
	return j
}

// claim makes a check of each square that a hint marks.
func claim(test func(j jump, mark arena.Place) bool) func(arena.Hint) bool {
	return func(hint arena.Hint) bool {
		j := jumpOf(hint.Before, hint.After)
		return hint.EveryMark(func(mark arena.Place) bool { return test(j, mark) })
	}
}

// inLine reports whether some line of four runs through two places and has at least so many of a colour.
func (j jump) inLine(one, other arena.Place, color []arena.Place, least int) bool {
	for _, way := range []arena.Place{{X: 1}, {Y: 1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
		for back := range lineLength {
			var line []arena.Place
			for i := range lineLength {
				line = append(line, one.Plus((i-back)*way.X, (i-back)*way.Y))
			}
			fits := j.after.On(line[0]) != 0 && j.after.On(line[lineLength-1]) != 0 && slices.Contains(line, other)
			colored := slices.DeleteFunc(line, func(place arena.Place) bool { return !slices.Contains(color, place) })
			if fits && len(colored) >= least {
				return true
			}
		}
	}
	return false
}

// reaches reports whether one of the mover's knights could next jump to a place.
func (j jump) reaches(place arena.Place) bool {
	isFree := !strings.ContainsRune("WB", rune(j.after.On(place)))
	return isFree && slices.ContainsFunc(j.after.Find(j.knight), func(knight arena.Place) bool {
		columns, rows := knight.Apart(place)
		return columns*rows == 2
	})
}

// aimsAt reports whether the next jump could add a place to a line of which the mover has so many.
func (j jump) aimsAt(place arena.Place, count int) bool {
	ours := append(slices.Clone(j.ours), j.to)
	return j.reaches(place) && !slices.Contains(ours, place) && j.inLine(place, place, ours, count)
}

// opponent is the jump with the other side's knights to ask about.
func (j jump) opponent() jump {
	j.knight = 'W' + 'B' - j.knight
	return j
}

// choices counts the squares that the mover's next jump could colour.
func (j jump) choices() int {
	others := append(j.after.Find('.'), j.theirs...)
	return len(slices.DeleteFunc(others, func(place arena.Place) bool { return !j.reaches(place) }))
}

func threat(j jump, mark arena.Place) bool { return j.aimsAt(mark, 3) }

func joins(count int) func(arena.Hint) bool {
	return claim(func(j jump, mark arena.Place) bool {
		return !slices.Contains(j.ours, j.to) && slices.Contains(j.ours, mark) && j.inLine(j.to, mark, j.ours, count)
	})
}

func breaks(count int) func(arena.Hint) bool {
	return claim(func(j jump, mark arena.Place) bool {
		return slices.Contains(j.theirs, j.to) && j.inLine(j.to, mark, j.theirs, count)
	})
}

var claims = arena.Claims{
	"knights.doubleThreat": func(hint arena.Hint) bool { return len(hint.Marks) > 1 && claim(threat)(hint) },
	"knights.threat":       claim(threat),
	"knights.breakThree":   breaks(3),
	"knights.breakPair":    breaks(2),
	"knights.makeThree":    joins(2),
	"knights.crossing":     func(hint arena.Hint) bool { return len(hint.Marks) > 1 && joins(1)(hint) },
	"knights.makePair":     joins(1),
	"knights.aim":          claim(func(j jump, m arena.Place) bool { return j.aimsAt(m, 2) }),
	"knights.steal": claim(func(j jump, m arena.Place) bool {
		return m == j.to && slices.Contains(j.theirs, m)
	}),
	"knights.wasted": claim(func(j jump, m arena.Place) bool {
		return m == j.to && slices.Contains(j.ours, m)
	}),
	"knights.watch": claim(func(j jump, m arena.Place) bool {
		return j.reaches(m) && slices.Contains(j.theirs, m) && j.inLine(m, m, j.theirs, 2)
	}),
	"knights.middle": claim(func(j jump, m arena.Place) bool {
		return m == j.to && j.after.On(m.Plus(1, 1)) != 0 && j.after.On(m.Plus(-1, -1)) != 0
	}),
	"knights.block": claim(func(j jump, m arena.Place) bool {
		return !slices.Contains(j.theirs, j.to) && j.inLine(j.to, m, j.theirs, 2)
	}),
	"knights.cover": claim(func(j jump, m arena.Place) bool {
		return slices.Contains(j.ours, m) && j.reaches(m) && j.opponent().reaches(m)
	}),
	"knights.outOfReach": claim(func(j jump, m arena.Place) bool { return !j.opponent().reaches(m) }),
	"knights.choice": func(hint arena.Hint) bool {
		return !slices.ContainsFunc(hint.Before.Moves(), func(move game.Move) bool {
			other, _ := hint.Before.Play(move)
			return jumpOf(hint.Before, other).choices() > jumpOf(hint.Before, hint.After).choices()
		})
	},
	"knights.allowedDouble": func(hint arena.Hint) bool {
		return len(hint.Marks) > 1 && slices.ContainsFunc(hint.After.Moves(), func(reply game.Move) bool {
			next, _ := hint.After.Play(reply)
			return claim(threat)(arena.Hint{Reason: hint.Reason, Before: hint.After, After: next})
		})
	},
}
