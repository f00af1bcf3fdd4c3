package boxes

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/rules"
	"parlour/game/internal/tactics"
)

// The claims are checked on a model of their own, which knows a position only by its legal moves and its score.

func played(state game.State, move game.Move) game.State {
	next, _ := state.Play(move)
	return next
}

func owned(state game.State) int { return state.Score()[0] + state.Score()[1] }

// loot takes boxes for as long as there are any, and returns how many, and the state after that.
func loot(start game.State) (int, game.State) {
	state := start
	for {
		moves := state.Moves()
		at := slices.IndexFunc(moves, func(move game.Move) bool { return owned(played(state, move)) > owned(state) })
		if at < 0 {
			return owned(state) - owned(start), state
		}
		state = played(state, moves[at])
	}
}

func onOffer(state game.State) int {
	count, _ := loot(state)
	return count
}

// leastGift is the fewest boxes that any line gives away, when there are none to take. It is zero if a line is safe.
func leastGift(state game.State) int {
	least := maxBoxes
	for _, move := range state.Moves() {
		least = min(least, onOffer(played(state, move)))
	}
	return least
}

// openSides lists the lines that a box still lacks.
func openSides(state game.State, box string) []game.Move {
	dot := func(right, up byte) string { return string([]byte{box[0] + right, box[1] + up}) }
	sides := []string{box + dot(1, 0), box + dot(0, 1), dot(1, 0) + dot(1, 1), dot(0, 1) + dot(1, 1)}
	return slices.DeleteFunc(state.Moves(), func(move game.Move) bool { return !slices.Contains(sides, string(move)) })
}

func allLack(state game.State, boxes []string, sides int) bool {
	return !slices.ContainsFunc(boxes, func(box string) bool { return len(openSides(state, box)) != sides })
}

// countLongChains groups the boxes with two sides by the lines that they share. A loop has no more lines than boxes.
func countLongChains(state game.State) (count int) {
	var groups []map[game.Move]int
	squares := rules.Of[position](state).shape.Grid
	for box := range squares.Count() {
		sides := openSides(state, squares.Name(box))
		if len(sides) != 2 {
			continue
		}
		joined := map[game.Move]int{sides[0]: 1, sides[1]: 1}
		groups = slices.DeleteFunc(groups, func(group map[game.Move]int) bool {
			if group[sides[0]]+group[sides[1]] == 0 {
				return false
			}
			for line, uses := range group {
				joined[line] += uses
			}
			return true
		})
		groups = append(groups, joined)
	}
	for _, group := range groups {
		hasEnds := slices.Contains(slices.Collect(maps.Values(group)), 1)
		if hasEnds && len(group) > longChain {
			count++
		}
	}
	return count
}

// wantsOdd counts the turns that a single long chain would leave: the mover wants the last of them.
func wantsOdd(state game.State) bool {
	turns := len(state.Moves()) - strings.Count(state.Board(), ".") + 1
	return turns%2 == 1
}

func quiet(h arena.Hint) bool { return onOffer(h.Before) == 0 && onOffer(h.After) == 0 }

func counted(h arena.Hint) bool {
	return strings.Contains(h.Text.Error(), fmt.Sprintf("Count=(%d)", len(h.Marks)))
}

func gives(h arena.Hint) bool { return onOffer(h.Before) == 0 && onOffer(h.After) == len(h.Marks) }

// declines reports whether the hint leaves its marks untaken, and whether their taker must then give boxes away.
func declines(h arena.Hint) (left, forced bool) {
	count, rest := loot(h.After)
	left = owned(h.After) == owned(h.Before) && count == len(h.Marks) && onOffer(h.Before) == count
	return left && rest.Result() == game.Playing, leastGift(rest) > 0
}

func doubleCrosses(boxes int) func(arena.Hint) bool {
	return func(h arena.Hint) bool {
		left, forced := declines(h)
		return left && forced && len(h.Marks) == boxes
	}
}

// turnsCount is the claim that a line changes the number of long chains to odd or even, and what the mover wants.
func turnsCount(toOdd, wantOdd bool) func(arena.Hint) bool {
	return func(h arena.Hint) bool {
		wasOdd := countLongChains(h.Before)%2 == 1
		isOdd := countLongChains(h.After)%2 == 1
		return quiet(h) && wasOdd != isOdd && isOdd == toOdd && wantsOdd(h.Before) == wantOdd
	}
}

func builds(wantOdd bool) func(arena.Hint) bool {
	return func(h arena.Hint) bool {
		isOdd := countLongChains(h.Before)%2 == 1
		return quiet(h) && allLack(h.After, h.Marks, 2) && wantsOdd(h.Before) == wantOdd && isOdd != wantOdd
	}
}

func firstSideOf(boxes int) func(arena.Hint) bool {
	return func(h arena.Hint) bool {
		return quiet(h) && len(h.Marks) == boxes && allLack(h.Before, h.Marks, 4) && allLack(h.After, h.Marks, 3)
	}
}

var claims = arena.Claims{
	"boxes.take": func(h arena.Hint) bool { return allLack(h.Before, h.Marks, 1) && allLack(h.After, h.Marks, 0) },
	"boxes.takeAll": func(h arena.Hint) bool {
		count, rest := loot(h.Before)
		return owned(h.After) > owned(h.Before) && count == len(h.Marks) && countLongChains(rest) == 0
	},
	"boxes.doubleCross":     doubleCrosses(2),
	"boxes.doubleCrossLoop": doubleCrosses(4),
	"boxes.decline": func(h arena.Hint) bool {
		left, _ := declines(h)
		return left
	},
	"boxes.cutInHalf": func(h arena.Hint) bool {
		return gives(h) && leastGift(h.Before) == 2 && allLack(h.After, h.Marks, 1)
	},
	"boxes.shortest": func(h arena.Hint) bool { return gives(h) && counted(h) && leastGift(h.Before) == len(h.Marks) },
	"boxes.openLoop": func(h arena.Hint) bool {
		_, rest := loot(h.After)
		return gives(h) && len(h.Before.Moves())-len(rest.Moves()) == len(h.Marks)
	},
	"boxes.sacrifice": func(h arena.Hint) bool {
		_, rest := loot(h.After)
		return gives(h) && counted(h) && leastGift(h.Before) == 0 && rest.Result() == game.Playing
	},
	"boxes.lastSafe":  func(h arena.Hint) bool { return quiet(h) && leastGift(h.After) > 0 },
	"boxes.makeOdd":   turnsCount(true, true),
	"boxes.makeEven":  turnsCount(false, false),
	"boxes.madeOdd":   turnsCount(true, false),
	"boxes.madeEven":  turnsCount(false, true),
	"boxes.buildOdd":  builds(true),
	"boxes.buildEven": builds(false),
	"boxes.safe":      func(h arena.Hint) bool { return quiet(h) && allLack(h.Before, h.Marks, 2) },
	"boxes.growChain": func(h arena.Hint) bool {
		return quiet(h) && len(h.Marks) > 1 && allLack(h.After, h.Marks, 2) && !allLack(h.Before, h.Marks, 2)
	},
	"boxes.startChain": func(h arena.Hint) bool {
		return quiet(h) && allLack(h.Before, h.Marks, 3) && allLack(h.After, h.Marks, 2)
	},
	"boxes.rim":        firstSideOf(1),
	"boxes.openGround": firstSideOf(2),
	"boxes.lostControl": func(h arena.Hint) bool {
		_, rest := loot(h.After)
		return owned(h.After) > owned(h.Before) && rest.Result() == game.Playing && leastGift(rest) > 0
	},
	"boxes.leftBox": func(h arena.Hint) bool {
		return owned(h.After) == owned(h.Before) && allLack(h.Before, h.Marks, 1)
	},
	"boxes.thirdSide": func(h arena.Hint) bool { return gives(h) && counted(h) && leastGift(h.Before) == 0 },
	"boxes.tooMany":   func(h arena.Hint) bool { return gives(h) && counted(h) && leastGift(h.Before) < len(h.Marks) },
	"boxes.cutAtEnd": func(h arena.Hint) bool {
		return gives(h) && len(h.Marks) == 2 && !allLack(h.After, h.Marks, 1)
	},
}

func TestHintsGiveTrueReasons(t *testing.T) {
	arena.CheckHints(t, sized(minDots), 12, claims)
	arena.CheckHints(t, sized(5), 8, claims)
}

// The rule in the books: the first player wants the dots and the long chains to add up to an even number.
func TestWantedCountFollowsTheLongChainRule(t *testing.T) {
	for dots := minDots; dots <= maxDots; dots++ {
		p := blankSheet(dots)
		first := p.web()
		second := first.with(p.Moves(nil)[0])
		if (dots*dots+first.wantedCount())%2 != 0 || second.wantedCount() == first.wantedCount() {
			t.Errorf("%d dots: the players want %d and %d", dots, first.wantedCount(), second.wantedCount())
		}
	}
}

// Three rows of three boxes are three chains, and the bottom one has been taken down to its last two.
func TestTheEndOfAChain(t *testing.T) {
	const rows = "a1b1 b1c1 c1d1 a2b2 b2c2 c2d2 a3b3 b3c3 c3d3 a4b4 b4c4 c4d4"
	state := arena.Start(t, &Game.Definition, "size=4").State
	for _, move := range strings.Fields(rows + " a1a2 b1b2") {
		state = played(state, game.Move(move))
	}
	marks := []string{"b1", "c1"}
	p := rules.Of[position](state)
	decline, _ := p.Parse("d1d2")
	point := keepsControl(&p, decline)
	if point.Text.ID != "boxes.doubleCross" || !slices.Equal(point.Marks, marks) {
		t.Errorf("declining is %+v", point)
	}
	take, _ := p.Parse("c1c2")
	point = losesControl(&p, take)
	if point.Text.ID != "boxes.lostControl" || !slices.Equal(point.Marks, marks) {
		t.Errorf("taking is %+v", point)
	}
}

// byTheMethod plays the first line that has one of the method's ideas, with no search.
func byTheMethod(p *position) rules.Move {
	safe := func(p *position, line rules.Move) tactics.Point {
		w := p.web()
		if !w.isQuiet(line) {
			return tactics.Point{}
		}
		return tactics.Say("boxes.safe")
	}
	for _, idea := range []tactics.Idea[position]{takesAll, keepsControl, takes, setsCount, safe, cutsInHalf} {
		for _, line := range p.Moves(nil) {
			if idea(p, line).Applies() {
				return line
			}
		}
	}
	lines := p.Moves(nil)
	return lines[slices.IndexFunc(lines, func(line rules.Move) bool { return givesFewest(p, line).Applies() })]
}

func TestTheMethodAloneBeatsTheEasyOpponent(t *testing.T) {
	const games, enough = 40, 32
	wins := 0
	for number := range games {
		side := game.First + game.Player(number%2)
		random := game.NewRandom(uint64(number))
		state := arena.Start(t, &Game.Definition, "size=5").State
		for state.Result() == game.Playing {
			if state.Turn() == side {
				p := rules.Of[position](state)
				state = played(state, game.Move(p.Format(byTheMethod(&p))))
				continue
			}
			advice, err := advise(t.Context(), state, game.Budget{Strength: game.Easy, Seed: random.Uint64()})
			if err != nil {
				t.Fatal(err)
			}
			state = played(state, advice.Line[0])
		}
		if state.Result() == side.Win() {
			wins++
		}
	}
	t.Logf("the method wins %d of %d games", wins, games)
	if wins < enough {
		t.Errorf("that is fewer than %d", enough)
	}
}

func TestEveryIdeaIsTrueOfEveryMove(t *testing.T) {
	arena.CheckIdeas(t, sized(4), 24, coach, claims)
}
