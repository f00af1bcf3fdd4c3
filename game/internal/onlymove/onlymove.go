// Package onlymove makes drills of the kind "find the only winning move". It lets two weak players
// play, and looks through the end of their game for a position in which it can prove that one move
// wins and no other does. All its work is counted in positions, so a seed gives the same on every machine.
package onlymove

import (
	"context"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

// Recipe is what a game says about its drills.
type Recipe[P any] struct {
	// Knowledge serves the proofs. They use its Hash, Evaluate, Moves and Verdict.
	Knowledge search.Knowledge[P]
	// Advise makes the moves that lead to a drill. It is never asked at full strength.
	Advise search.Advise
	// Left measures how far a position is from the end. It never grows in a game.
	Left func(*P) int
	// Reach is the most that may be Left in a drill of a level, on a position's board.
	// A drill lies beyond the reach of the level below.
	Reach func(p *P, level int) int
	// Choices is the fewest legal moves that a drill may have.
	Choices int
	// Tense, if set, reports whether a position is likely enough to hang on one move to be worth a proof.
	Tense func(*P) bool
	// Obvious, if set, reports whether anyone would play a move without a thought. Only level 1 has such answers.
	Obvious func(*P, rules.Move) bool
}

// Drill is the type of a game.Teaching's Drill.
type Drill = func(ctx context.Context, start game.State, level int, seed uint64) (game.Drill, error)

const (
	// easyGames is how many games the easy opponent plays. On a board where it is
	// too predictable to come upon a drill, the beginner plays the rest.
	easyGames = 1000
	maxGames  = 20_000
)

// Driller returns a Drill that follows a recipe. Its error is game.ErrNotFound, or that of the context.
func Driller[P any, R rules.Position[P]](recipe Recipe[P]) Drill {
	return func(ctx context.Context, start game.State, level int, seed uint64) (game.Drill, error) {
		if level < 1 || level > game.DrillLevels || start.Result() != game.Playing {
			return game.Drill{}, game.ErrNotFound
		}
		f := finder[P, R]{
			Recipe: recipe,
			level:  level,
			random: game.NewRandom(seed),
			prover: newProver[P, R](recipe.Knowledge),
			states: []game.State{start},
		}
		return f.find(ctx)
	}
}

// finder is the search for one drill.
type finder[P any, R rules.Position[P]] struct {
	Recipe[P]
	level  int
	random *game.Random
	prover *prover[P, R]
	states []game.State // the game so far, from its start
}

// find plays game after game. Each branches off from the last, which spares most of the opening.
func (f *finder[P, R]) find(ctx context.Context) (game.Drill, error) {
	for number := range maxGames {
		strength := game.Easy
		if number >= easyGames {
			strength = game.Beginner
		}
		f.takeBack()
		answer, err := f.playOn(ctx, strength)
		if err != nil {
			return game.Drill{}, err
		}
		if answer != rules.None {
			return f.drill(answer), nil
		}
	}
	return game.Drill{}, game.ErrNotFound
}

// takeBack undoes a few moves or very many. The first helps a game to last, and the second varies it.
func (f *finder[P, R]) takeBack() {
	const scales = 8 // powers of two, up to the length of the longest games
	most := min(len(f.states), 2<<f.random.Below(scales))
	f.states = f.states[:len(f.states)-f.random.Below(most)]
}

// playOn continues the game up to a drill, and returns its answer; or rules.None if the game gets too near its end.
func (f *finder[P, R]) playOn(ctx context.Context, strength game.Strength) (rules.Move, error) {
	for {
		state := f.states[len(f.states)-1]
		advice, err := f.Advise(ctx, state, game.Budget{Strength: strength, Seed: f.random.Uint64()})
		if err != nil {
			return rules.None, err
		}
		if ctx.Err() != nil { // the advice may have been cut short
			return rules.None, ctx.Err()
		}
		next, err := state.Play(advice.Line[0])
		if err != nil {
			return rules.None, err
		}
		p := rules.Of[P](next)
		if next.Result() != game.Playing || f.tooNear(&p) {
			return rules.None, nil
		}
		f.states = append(f.states, next)
		answer := f.answer(&p)
		if answer != rules.None {
			return answer, nil
		}
	}
}

// tooNear reports whether a position belongs to a lower level.
func (f *finder[P, R]) tooNear(p *P) bool {
	return f.level > 1 && f.Left(p) <= f.Reach(p, f.level-1)
}

// answer returns the only winning move of a position that makes a drill, or else rules.None.
func (f *finder[P, R]) answer(p *P) rules.Move {
	if f.Left(p) > f.Reach(p, f.level) || len(R(p).Moves(nil)) < f.Choices {
		return rules.None
	}
	if f.Tense != nil && !f.Tense(p) {
		return rules.None
	}
	move := f.prover.onlyWin(p)
	if move == rules.None || f.level == 1 {
		return move
	}
	if f.Obvious != nil && f.Obvious(p, move) {
		return rules.None
	}
	// Level 2 is not settled by its answer alone, and level 3 not by two moves more.
	tooSoon := 2 * (f.level - 2)
	after := f.prover.after(p, move)
	if f.prover.winsWithin(&after, R(p).Turn(), tooSoon) {
		return rules.None
	}
	return move
}

// drill writes down the game so far.
func (f *finder[P, R]) drill(answer rules.Move) game.Drill {
	drill := game.Drill{Answer: rules.Line(f.states[0], []rules.Move{answer})[0]}
	for _, state := range f.states[1:] {
		drill.Moves = append(drill.Moves, state.Last())
	}
	return drill
}
