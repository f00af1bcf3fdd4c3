package tactics

import (
	"context"
	"math"
	"slices"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

const (
	// fewestChoices is how many legal moves a drill has at least.
	fewestChoices = 3
	// mostGames is how many games are played before a board is taken to have no such drill.
	mostGames = 500
	// slipEvery is how seldom the players of those games move as a beginner would.
	slipEvery = 10
	// nodesPerGame is the work after which the search of one game is given up for another.
	nodesPerGame = 200_000
	// endingPlies is how much of the end of a game is varied, if it has no drill in it.
	endingPlies = 20
)

// QuickWins makes the drills in which one move wins within as many moves as the level, and none in fewer.
// It finds them in games between two weak players.
type QuickWins[P any, R rules.Position[P]] struct {
	// Advise plays the games.
	Advise search.Advise
	// Side, if set, is the only player for whom drills are made.
	Side game.Player
}

// Drill is that of a game.Teaching.
func (q QuickWins[P, R]) Drill(ctx context.Context, start game.State, level int, seed uint64) (game.Drill, error) {
	if level < 1 || level > game.DrillLevels {
		return game.Drill{}, game.Say("reason.noDrill")
	}
	random := game.NewRandom(seed)
	for range mostGames {
		states, err := q.playGame(ctx, start, random)
		if err != nil {
			return game.Drill{}, err
		}
		finder := drillFinder[P, R]{proof: newProver[P, R](game.Nobody), side: q.Side, level: level}
		drill, found := finder.inGame(states)
		if !found {
			drill, found = finder.inVariations(states, random)
		}
		if found {
			return drill, nil
		}
	}
	return game.Drill{}, game.Say("reason.noDrill")
}

// playGame returns the unfinished states of a game between easy players who sometimes slip.
func (q QuickWins[P, R]) playGame(ctx context.Context, state game.State, random *game.Random) ([]game.State, error) {
	var states []game.State
	for state.Result() == game.Playing {
		states = append(states, state)
		budget := game.Budget{Strength: game.Easy, Seed: random.Uint64()}
		if random.Below(slipEvery) == 0 {
			budget.Strength = game.Beginner
		}
		advice, err := q.Advise(ctx, state, budget)
		if err != nil {
			return nil, err
		}
		if ctx.Err() != nil { // a search that was cut short would make the seed give another drill
			return nil, ctx.Err()
		}
		state, err = state.Play(advice.Line[0])
		if err != nil {
			return nil, err
		}
	}
	return states, nil
}

// drillFinder searches one game for a drill of a level.
type drillFinder[P any, R rules.Position[P]] struct {
	proof *prover[P, R] // it has no bound, so that what it does not prove is false
	side  game.Player   // or Nobody, for either
	level int
}

// spent reports whether the game has had its share of the work.
func (f drillFinder[P, R]) spent() bool { return math.MaxInt-f.proof.nodesLeft > nodesPerGame }

// inGame searches a game's own states, from the last one back.
func (f drillFinder[P, R]) inGame(states []game.State) (game.Drill, bool) {
	for ply := len(states) - 1; ply >= 0 && !f.spent(); ply-- {
		position := rules.Of[P](states[ply])
		answer := f.onlyWin(&position)
		if answer != rules.None {
			return f.drill(states[:ply+1], answer), true
		}
	}
	return game.Drill{}, false
}

// inVariations searches the positions that lie two moves off the end of a game.
// Some drills hardly ever arise without them, such as a pawn that has only one way to its goal.
func (f drillFinder[P, R]) inVariations(states []game.State, random *game.Random) (game.Drill, bool) {
	mostVariations := len(states) * len(states[0].Moves()) // in step with what the game cost to play
	var moves []rules.Move
	for tried := 0; tried < mostVariations && !f.spent(); tried++ {
		ply := len(states) - 1 - random.Below(min(endingPlies, len(states)))
		position := rules.Of[P](states[ply])
		var detour []rules.Move
		for len(detour) < 2 && R(&position).Result() == game.Playing {
			moves = R(&position).Moves(moves[:0])
			move := moves[random.Below(len(moves))]
			R(&position).Apply(move)
			detour = append(detour, move)
		}
		answer := f.onlyWin(&position)
		if answer != rules.None {
			return f.drill(states[:ply+1], answer, detour...), true
		}
	}
	return game.Drill{}, false
}

// onlyWin returns the answer if a position is a drill, and else rules.None.
func (f drillFinder[P, R]) onlyWin(position *P) rules.Move {
	if R(position).Result() != game.Playing {
		return rules.None
	}
	mover := R(position).Turn()
	moves := R(position).Moves(nil)
	wrongSide := f.side != game.Nobody && mover != f.side
	if wrongSide || len(moves) < fewestChoices {
		return rules.None
	}
	f.proof.winner = mover
	for length := 1; length < f.level; length++ {
		if slices.ContainsFunc(moves, func(move rules.Move) bool { return f.proof.forces(position, move, length) }) {
			return rules.None
		}
	}
	wins := slices.DeleteFunc(moves, func(move rules.Move) bool { return !f.proof.forces(position, move, f.level) })
	if len(wins) != 1 {
		return rules.None
	}
	return wins[0]
}

// drill writes out the drill that is reached through a game's states, and then by a detour.
func (f drillFinder[P, R]) drill(states []game.State, answer rules.Move, detour ...rules.Move) game.Drill {
	var moves []game.Move
	for _, state := range states[1:] {
		moves = append(moves, state.Last())
	}
	return game.Drill{
		Moves:  append(moves, rules.Line(states[0], detour)...),
		Answer: rules.Line(states[0], []rules.Move{answer})[0],
		Within: f.level,
	}
}
