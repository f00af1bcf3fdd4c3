package engine

import (
	"context"
	"time"

	"parlour/cmd/suite/internal/coach"
	"parlour/game"
)

type solution struct {
	Moves   []game.Move `json:"moves"`
	Optimal bool        `json:"optimal"`
}

type hint struct {
	Move game.Move `json:"move"`
}

type bestMove struct {
	hint
	Proven string `json:"proven"`
	Depth  int    `json:"depth"`
	Nodes  int    `json:"nodes"`
}

func timeLimit(argument string) (time.Duration, error) {
	if argument == "" {
		return time.Second, nil
	}
	milliseconds, err := number("MS", argument, 1, 600_000)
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
		plan, err := s.plan.Improve(context.Background(), s.play, limit)
		if err != nil {
			return "", err
		}
		s.plan = plan
		return encode(hint{plan.Line()[0]})
	}
	advice, err := coach.Ask(context.Background(), s.play, limit, game.Budget{})
	if err != nil {
		return "", err
	}
	if s.play.Definition.Players() == 1 {
		return encode(hint{advice.Line[0]})
	}
	reply := bestMove{hint: hint{advice.Line[0]}, Depth: advice.Depth, Nodes: advice.Nodes}
	if advice.Proven {
		reply.Proven = map[int]string{game.Certain: "win", 0: "draw", -game.Certain: "loss"}[advice.Value]
	}
	return encode(reply)
}
