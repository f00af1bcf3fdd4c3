package engine

import (
	"context"
	"errors"
	"time"

	"parlour/cmd/suite/internal/coach"
	"parlour/game"
)

// The time that solve and best may take.
const (
	usualLimit       = time.Second
	mostMilliseconds = 600_000
	// persistenceFactor is how much longer each further search for a hint may take.
	persistenceFactor = 8
)

// solution is the answer to solve.
type solution struct {
	Moves   []game.Move `json:"moves"`
	Optimal bool        `json:"optimal"`
}

// hint is the answer to best in a game for one.
type hint struct {
	Move game.Move `json:"move"`
}

// bestMove is the answer to best in a game for two.
type bestMove struct {
	hint
	Proven string `json:"proven"`
	Depth  int    `json:"depth"`
	Nodes  int    `json:"nodes"`
}

func timeLimit(argument string) (time.Duration, error) {
	if argument == "" {
		return usualLimit, nil
	}
	milliseconds, err := number("MS", argument, 1, mostMilliseconds)
	return time.Duration(milliseconds) * time.Millisecond, err
}

func (s *session) solve(argument string) (string, error) {
	limit, err := timeLimit(argument)
	if err != nil {
		return "", err
	}
	if !coach.Solvable(s.play.Definition) {
		return "", game.Say("engine.notSolvable")
	}
	advice, err := coach.Ask(context.Background(), s.play, limit, game.Budget{})
	if err != nil {
		return "", err
	}
	return encode(solution{advice.Line, advice.Proven})
}

func (s *session) best(argument string) (string, error) {
	limit, err := timeLimit(argument)
	if err != nil {
		return "", err
	}
	if coach.Solvable(s.play.Definition) {
		return s.nextOfPlan(limit)
	}
	advice, err := coach.Ask(context.Background(), s.play, limit, game.Budget{})
	if err != nil {
		return "", err
	}
	if s.play.Definition.Players() == 1 {
		return encode(hint{advice.Line[0]})
	}
	return encode(bestMove{hint{advice.Line[0]}, provenResult(advice), advice.Depth, advice.Nodes})
}

// nextOfPlan answers with the next move of a puzzle's solution, which is kept so that hints do not go in circles.
func (s *session) nextOfPlan(limit time.Duration) (string, error) {
	err := persist(limit, func(limit time.Duration) (err error) {
		s.plan, err = s.plan.Improve(context.Background(), s.play, limit)
		return err
	})
	if err != nil {
		return "", err
	}
	return encode(hint{s.plan.Line()[0]})
}

// persist repeats a search with more time while it finds nothing, since a hint must name a move however short MS is.
func persist(limit time.Duration, search func(limit time.Duration) error) error {
	err := search(limit)
	for errors.Is(err, game.ErrNotFound) && limit < usualLimit {
		limit = min(usualLimit, limit*persistenceFactor)
		err = search(limit)
	}
	return err
}

// provenResult names the result that is proved for the player to move. It is empty if none is.
func provenResult(advice game.Advice) string {
	if !advice.Proven {
		return ""
	}
	switch advice.Value {
	case game.Certain:
		return "win"
	case -game.Certain:
		return "loss"
	case 0:
		return "draw"
	}
	return ""
}
