package river

import (
	"parlour/game"
	"parlour/game/internal/crossing"
	"parlour/game/internal/rules"
)

// The kinds of people.
const (
	missionary = iota
	cannibal
)

// letters stand for the kinds in a move.
const letters = "mc"

type position struct{ crossing.Journey }

func start(setup *game.Setup) (game.State, error) {
	pairs := setup.Number(peopleKey)
	everyone := crossing.Party{missionary: pairs, cannibal: pairs}
	journey := crossing.Begin(letters, everyone, setup.Number(boatKey))
	return rules.Start(position{journey}), nil
}

func outnumbered(party crossing.Party) bool {
	return party[missionary] > 0 && party[cannibal] > party[missionary]
}

// danger says where a load would leave missionaries outnumbered, or is empty.
func (p *position) danger(load crossing.Party) game.MessageID {
	left := p.On(p.Side).Without(load)
	switch {
	case outnumbered(load):
		return "river.outnumberedAboard"
	case outnumbered(left):
		return "river.outnumberedHere"
	case outnumbered(p.All().Without(left)):
		return "river.outnumberedThere"
	}
	return ""
}

func (p *position) Moves(moves []rules.Move) []rules.Move {
	for load := range p.Loads() {
		if p.danger(load) == "" {
			moves = append(moves, load.Move())
		}
	}
	return moves
}

func (p *position) Check(move rules.Move) error {
	load := crossing.Load(move)
	if err := p.CheckLoad(load); err != nil {
		return err
	}
	danger := p.danger(load)
	if danger != "" {
		return game.Say(danger)
	}
	return nil
}
