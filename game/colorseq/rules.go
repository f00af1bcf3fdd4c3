package colorseq

import (
	"slices"
	"strconv"
	"time"

	"parlour/game"
	"parlour/game/internal/rules"
)

// The moves: a button for each light, and the end of the showing.
const (
	red rules.Move = iota
	green
	blue
	shown

	lightCount = shown // the lights come first
)

var moveNames = []string{red: "r", green: "g", blue: "b", shown: string(game.Shown)}

// phase is one of the device's three states.
type phase uint8

const (
	waiting phase = iota
	showing
	answering
)

type position struct {
	rules.Solo
	grows  bool // each level keeps the lights of the one before
	random game.Random

	phase phase
	// sequence has a letter for each light. It is empty while waiting.
	sequence string
	// answered counts the lights that the player has repeated so far.
	answered int
}

func start(setup *game.Setup) (game.State, error) {
	setup.Spell(game.Seed, strconv.FormatUint(setup.Seed, 10))
	return rules.Start(position{grows: setup.Text(modeKey) == growMode, random: *setup.Random}), nil
}

func (p *position) level() int { return max(1, len(p.sequence)) }

// light returns the light at a place in the sequence.
func (p *position) light(at int) rules.Move {
	light, _ := p.Parse(p.sequence[at : at+1])
	return light
}

// due is the light that the player must press next, while answering.
func (p *position) due() rules.Move { return p.light(p.answered) }

// failed reports whether the press that led from one position to the next was wrong.
func failed(before, after *position) bool { return before.phase == answering && after.phase == waiting }

// nextLevel deals one light more than before. The deal is part of the rules,
// for good: each new light, from first to last, is the next Below(3) of the
// seed's one game.Random, as r, g or b. A mistake does not wind it back.
func (p *position) nextLevel() {
	length := len(p.sequence) + 1
	var lights []byte
	if p.grows {
		lights = []byte(p.sequence)
	}
	for len(lights) < length {
		light := p.random.Below(int(lightCount))
		lights = append(lights, moveNames[light]...)
	}
	p.phase = showing
	p.sequence = string(lights)
	p.answered = 0
}

func (*position) Result() game.Result { return game.Playing }

func (p *position) Score() []int { return []int{p.level()} }

func (p *position) Board() string {
	switch p.phase {
	case showing:
		return "showing:" + p.sequence
	case answering:
		return "answering:" + strconv.Itoa(p.answered)
	default:
		return "waiting"
	}
}

func (p *position) Moves(moves []rules.Move) []rules.Move {
	if p.phase == showing {
		return append(moves, shown)
	}
	return append(moves, red, green, blue)
}

func (p *position) Check(move rules.Move) error {
	switch {
	case p.phase == showing && move != shown:
		return game.Say("colorseq.stillShowing")
	case p.phase != showing && move == shown:
		return game.Say("colorseq.notShowing")
	}
	return nil
}

func (p *position) Apply(move rules.Move) {
	switch {
	case p.phase == showing:
		p.phase = answering
	case p.phase == answering && move != p.due():
		p.phase = waiting
		p.sequence = ""
		p.answered = 0
	case p.phase == answering && p.answered+1 < len(p.sequence):
		p.answered++
	default:
		p.nextLevel()
	}
}

func (*position) Parse(text string) (rules.Move, bool) {
	move := slices.Index(moveNames, text)
	return rules.Move(move), move >= 0
}

func (*position) Format(move rules.Move) string { return moveNames[move] }

// auto ends the showing. It adds no wait to the time that the scene takes over the lights.
func auto(state game.State) (game.Move, time.Duration) {
	if rules.Of[position](state).phase == showing {
		return game.Shown, 0
	}
	return "", 0
}
