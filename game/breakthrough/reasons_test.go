package breakthrough

import (
	"slices"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
)

func TestHintsHaveTrueReasons(t *testing.T) {
	for _, size := range []int{minSize, 8} {
		arena.CheckHints(t, sized(size), 4, claims)
	}
}

// army is one player's pawns on a diagram.
type army struct {
	arena.Diagram
	pawn    byte
	forward int
}

func armyOf(state game.State, player game.Player) army {
	if player == game.First {
		return army{arena.DiagramOf(state), 'w', 1}
	}
	return army{arena.DiagramOf(state), 'b', -1}
}

// hits counts the pawns that could capture on a place.
func (a army) hits(place arena.Place) (count int) {
	for _, dx := range []int{-1, 1} {
		if a.On(place.Plus(dx, -a.forward)) == a.pawn {
			count++
		}
	}
	return count
}

// row counts from the army's home row, which is 0.
func (a army) row(place arena.Place) int {
	if a.forward > 0 {
		return place.Y
	}
	return a.Height - 1 - place.Y
}

func (a army) onFlank(place arena.Place) bool { return place.X == 0 || place.X == a.Width-1 }

// step is a hint's move, with the armies before and after it.
type step struct {
	from, to                     arena.Place
	us, them, usAfter, themAfter army
}

// claim makes a check of each square that a hint marks.
func claim(test func(s step, mark arena.Place) bool) func(arena.Hint) bool {
	return func(hint arena.Hint) bool {
		mover := hint.Before.Turn()
		s := step{
			us:        armyOf(hint.Before, mover),
			them:      armyOf(hint.Before, mover.Other()),
			usAfter:   armyOf(hint.After, mover),
			themAfter: armyOf(hint.After, mover.Other()),
		}
		s.from, s.to = s.us.Hop(hint.After.Last())
		return hint.EveryMark(func(mark arena.Place) bool { return test(s, mark) })
	}
}

func (s step) takes(mark arena.Place) bool    { return mark == s.to && s.them.On(mark) == s.them.pawn }
func (s step) wasWeak(mark arena.Place) bool  { return s.them.hits(mark) > s.us.hits(mark) }
func (s step) isWeak(mark arena.Place) bool   { return s.themAfter.hits(mark) > s.usAfter.hits(mark) }
func (s step) isOurs(mark arena.Place) bool   { return s.usAfter.On(mark) == s.us.pawn }
func (s step) isBeside(mark arena.Place) bool { return mark.Y == s.to.Y && mark.Steps(s.to) == 1 }

// escapes reports whether the pawn on a place reaches the goal whatever the opponent, who is to move, plays.
// Only pawns that are ahead of it and near enough to matter are tried.
func escapes(state game.State, pawn arena.Place) bool {
	them := armyOf(state, state.Turn())
	for _, reply := range state.Moves() {
		from, to := them.Hop(reply)
		if them.row(from) >= them.row(pawn) {
			continue
		}
		next, _ := state.Play(reply)
		runsOn := func(move game.Move) bool {
			start, end := them.Hop(move)
			after, _ := next.Play(move)
			return start == pawn && (after.Result() != game.Playing || escapes(after, end))
		}
		if to == pawn || !slices.ContainsFunc(next.Moves(), runsOn) {
			return false
		}
	}
	return true
}

var claims = arena.Claims{
	"breakthrough.runner": func(hint arena.Hint) bool {
		_, to := arena.DiagramOf(hint.Before).Hop(hint.After.Last())
		return escapes(hint.After, to)
	},
	"breakthrough.freePawn":    claim(func(s step, m arena.Place) bool { return s.takes(m) && s.them.hits(m) == 0 }),
	"breakthrough.winExchange": claim(func(s step, m arena.Place) bool { return s.takes(m) && !s.isWeak(m) }),
	"breakthrough.strikeFirst": claim(step.takes),
	"breakthrough.rescue": claim(func(s step, m arena.Place) bool {
		return m == s.from && s.wasWeak(m) && s.themAfter.hits(s.to) == 0
	}),
	"breakthrough.guard": claim(func(s step, m arena.Place) bool {
		return s.isOurs(m) && s.wasWeak(m) && !s.isWeak(m)
	}),
	"breakthrough.outnumber": claim(func(s step, m arena.Place) bool {
		return s.themAfter.On(m) == s.them.pawn && s.usAfter.hits(m) > s.themAfter.hits(m)
	}),
	"breakthrough.guardedStep": claim(func(s step, m arena.Place) bool {
		return s.isOurs(m) && s.themAfter.hits(s.to) > 0 && !s.isWeak(s.to)
	}),
	"breakthrough.outpost": claim(func(s step, m arena.Place) bool {
		return m == s.to && 2*s.us.row(m) >= s.us.Height && s.themAfter.hits(m) == 0
	}),
	"breakthrough.shutGate": claim(func(s step, m arena.Place) bool {
		inReach := s.them.hits(m) > 0 || s.them.On(m.Plus(0, s.us.forward)) == s.them.pawn
		return inReach && s.us.hits(m) == 0 && s.usAfter.hits(m) > 0
	}),
	"breakthrough.keepHome": claim(func(s step, m arena.Place) bool {
		return s.isOurs(m) && s.us.row(m) == 0 && s.us.row(s.from) == 0 && s.us.onFlank(s.from)
	}),
	"breakthrough.backUp": claim(func(s step, m arena.Place) bool {
		return s.isOurs(m) && s.us.hits(m) == 0 && s.usAfter.hits(m) > 0
	}),
	"breakthrough.closeGap": claim(func(s step, m arena.Place) bool {
		return s.isBeside(m) && s.isOurs(s.to.Plus(-1, 0)) && s.isOurs(s.to.Plus(1, 0))
	}),
	"breakthrough.abreast": claim(func(s step, m arena.Place) bool { return s.isBeside(m) && s.isOurs(m) }),
	"breakthrough.inward":  claim(func(s step, m arena.Place) bool { return s.us.onFlank(m) && !s.us.onFlank(s.to) }),
	"breakthrough.exposed": claim(func(s step, m arena.Place) bool { return s.isOurs(m) && s.isWeak(m) }),
	"breakthrough.openedHome": claim(func(s step, m arena.Place) bool {
		return s.us.row(m) == 1 && s.us.hits(m) > 0 && s.usAfter.hits(m) == 0
	}),
}
