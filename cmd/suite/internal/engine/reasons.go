package engine

import (
	"context"
	"strconv"
	"strings"
	"time"

	"parlour/cmd/suite/internal/coach"
	"parlour/cmd/suite/internal/locale"
	"parlour/game"
)

// explanation is the answer to explain.
type explanation struct {
	hint
	Reason  game.ReasonKind `json:"reason"`
	Count   int             `json:"count,omitempty"`
	Instead game.Move       `json:"instead,omitempty"`
	Marks   []string        `json:"marks"`
	Text    string          `json:"text"`
}

// exercise is the answer to drill.
type exercise struct {
	Moves  []game.Move `json:"moves"`
	Answer game.Move   `json:"answer"`
}

func (s *session) explain(argument string) (string, error) {
	limit, err := timeLimit(argument)
	if err != nil {
		return "", err
	}
	idea := s.idea.Follow(s.play)
	if idea.Empty() {
		err = persist(limit, func(limit time.Duration) (err error) {
			idea, s.plan, err = coach.Explain(context.Background(), s.play, limit, s.plan)
			return err
		})
	}
	if err != nil {
		return "", err
	}
	s.idea = idea
	return encode(explanation{
		hint:    hint{idea.Line()[0]},
		Reason:  idea.Reason.Kind,
		Count:   idea.Reason.Count,
		Instead: idea.Reason.Instead,
		Marks:   append([]string{}, idea.Reason.Marks...), // none is [], and not null
		Text:    locale.For(locale.English).Say(idea.Reason.Text),
	})
}

func (s *session) drill(argument string) (string, error) {
	makeDrill := s.play.Definition.Teaching.Drill
	if makeDrill == nil {
		return "", game.Say("advice.noDrills")
	}
	words := strings.Fields(argument)
	if len(words) != 2 {
		return "", game.Say("advice.drillArguments")
	}
	level, err := number("LEVEL", words[0], 1, game.DrillLevels)
	if err != nil {
		return "", err
	}
	seed, err := strconv.ParseUint(words[1], 10, 64)
	if err != nil {
		return "", game.Say("advice.drillArguments")
	}
	drill, err := makeDrill(context.Background(), s.play.Step(0).State, level, seed)
	if err != nil {
		return "", err
	}
	return encode(exercise{Moves: append([]game.Move{}, drill.Moves...), Answer: drill.Answer})
}
