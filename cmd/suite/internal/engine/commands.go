package engine

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlour/cmd/suite/internal/brought"
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/coach"
	"parlour/cmd/suite/internal/disk"
	"parlour/game"
)

const (
	perftLimit   = 10 * time.Second
	deepestPerft = 10_000
)

// command is one word of the protocol.
type command struct {
	needsGame     bool
	takesArgument bool
	run           func(s *session, argument string) (payload string, err error)
}

var commands = map[string]command{
	"games":   {run: (*session).games},
	"quit":    {run: (*session).end},
	"new":     {takesArgument: true, run: (*session).begin},
	"code":    {needsGame: true, run: (*session).code},
	"moves":   {needsGame: true, run: (*session).moves},
	"play":    {needsGame: true, takesArgument: true, run: (*session).playMoves},
	"undo":    {needsGame: true, run: (*session).undo},
	"show":    {needsGame: true, run: (*session).show},
	"perft":   {needsGame: true, takesArgument: true, run: (*session).perft},
	"solve":   {needsGame: true, takesArgument: true, run: (*session).solve},
	"best":    {needsGame: true, takesArgument: true, run: (*session).best},
	"explain": {needsGame: true, takesArgument: true, run: (*session).explain},
	"drill":   {needsGame: true, takesArgument: true, run: (*session).drill},
	"read":    {takesArgument: true, run: (*session).read},
	"save":    {needsGame: true, takesArgument: true, run: (*session).save},
	"load":    {takesArgument: true, run: (*session).load},
}

// run carries out a command, if it can be used now.
func (s *session) run(name, argument string) (string, error) {
	c, known := commands[name]
	switch {
	case !known:
		names := slices.Sorted(maps.Keys(commands))
		return "", game.Say("engine.unknown").Quoting("Word", name).With("Commands", strings.Join(names, " "))
	case argument != "" && !c.takesArgument:
		return "", game.Say("engine.noArgument").With("Word", name)
	case c.needsGame && s.play == nil:
		return "", game.Say("engine.noGame")
	default:
		return c.run(s, argument)
	}
}

func (*session) games(string) (string, error) { return catalog.IDs(), nil }

func (s *session) end(string) (string, error) {
	s.quit = true
	return "", nil
}

func (s *session) begin(text string) (string, error) {
	code, err := catalog.Parse(text)
	if err != nil {
		return "", err
	}
	play, err := catalog.Begin(code, brought.For(code, disk.ReadLevel))
	if err != nil {
		return "", err
	}
	s.switchTo(play)
	return "", nil
}

// switchTo makes a game the session's own, and forgets the plan for the last one.
func (s *session) switchTo(play *game.Playthrough) {
	s.play = play
	s.plan = coach.Plan{}
	s.idea = coach.Idea{}
}

func (s *session) code(string) (string, error) { return s.play.Code.String(), nil }

func (s *session) undo(string) (string, error) { return "", s.play.Undo() }

func (s *session) moves(string) (string, error) {
	if s.play.Result() != game.Playing {
		return "", nil
	}
	var words []string
	for _, move := range s.play.Current().Moves() {
		words = append(words, string(move))
	}
	return strings.Join(words, " "), nil
}

// playMoves plays all of the moves or, if one is illegal, none.
func (s *session) playMoves(argument string) (string, error) {
	moves := strings.Fields(argument)
	if len(moves) == 0 {
		return "", game.Say("engine.noMove")
	}
	before := *s.play
	for i, move := range moves {
		if err := s.play.Play(game.Move(move)); err != nil {
			*s.play = before
			numbered := game.Say("move.numbered").WithNumber("Number", i+1).Quoting("Move", move)
			return "", numbered.WithMessage("Cause", game.Explain(err))
		}
	}
	return "", nil
}

// shown is the answer to show.
type shown struct {
	Board  string      `json:"board"`
	Turn   game.Player `json:"turn"`
	Result string      `json:"result"`
	Score  []int       `json:"score"`
}

func (s *session) show(string) (string, error) {
	state := s.play.Current()
	position := shown{Board: state.Board(), Turn: state.Turn(), Result: s.play.Result().String(), Score: state.Score()}
	if s.play.Resigned != game.Nobody {
		position.Turn = game.Nobody
	}
	return encode(position)
}

func (s *session) perft(argument string) (string, error) {
	depth, err := number("DEPTH", argument, 0, deepestPerft)
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(context.Background(), perftLimit)
	defer cancel()
	count, err := s.play.Current().Perft(ctx, depth)
	if err != nil {
		return "", game.Say("engine.perftGaveUp")
	}
	return strconv.FormatUint(count, 10), nil
}

// number reads an argument that is a whole number. A wrong one gets the same message as a wrong option of a game.
func number(name game.Key, argument string, low, high int) (int, error) {
	option := game.Option{Key: name, Min: low, Max: high}
	text, err := option.Check(argument, game.Code{})
	if err != nil {
		return 0, err
	}
	return strconv.Atoi(text)
}

// jsonPayload is any answer that is written as JSON.
type jsonPayload interface {
	shown | solution | bestMove | hint | explanation | exercise | levelRead | listRead
}

// encode writes a payload as JSON, leaving the < and > of boards as they are.
func encode[Payload jsonPayload](payload Payload) (string, error) {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(payload)
	return text.String(), err
}
