package awari

import (
	"math"
	"strconv"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/internal/tactics"
)

// coach teaches to look where the last pebble lands, on both sides of the board.
var coach = tactics.Coach[position, *position]{
	Ideas: []tactics.Idea[position]{
		captures, movesAgain, dodges, threatens, deniesExtraMove, preparesExtraMove,
		gainsMost, allowsLeast, keepsAtHome, feedsStore, staysSafe, emptiesBowl,
	},
	Plans:  []tactics.Idea[position]{movesAgain},
	Faults: []tactics.Idea[position]{exposes, givesExtraMove},
	Marks:  func(p *position, move rules.Move) []string { return []string{p.mark(p.source(move))} },
}

// mark names a pit: a1 is Amber's first bowl and b1 Blue's, and a letter alone is that player's store.
func (p *position) mark(pit int) string {
	owner := p.owner(pit)
	letter := "a"
	if owner == game.Second {
		letter = "b"
	}
	if pit == p.store(owner) {
		return letter
	}
	return letter + strconv.Itoa(p.bowl(pit)+1)
}

// say makes a point about a pit.
func (p *position) say(id game.MessageID, pit int) tactics.Point { return tactics.Say(id, p.mark(pit)) }

// source is the pit that a move empties.
func (p *position) source(move rules.Move) int { return p.pit(p.turn, int(move)) }

// landing is the pit of a move's last pebble.
func (p *position) landing(move rules.Move) int {
	sown := *p
	return sown.sow(p.source(move), int(p.pits[p.source(move)]))
}

// prey is a bowl that can be captured. With no pebbles it stands for none.
type prey struct{ pit, pebbles int }

// preyOf is what a move captures on the opponent's side.
func (p *position) preyOf(move rules.Move) prey {
	sown := *p
	last := sown.sow(p.source(move), int(p.pits[p.source(move)]))
	if !sown.captures(last) {
		return prey{}
	}
	return prey{p.opposite(last), int(sown.pits[p.opposite(last)])}
}

// movesOf gives the position with a player to begin a turn, and their moves in it. A finished game has none.
func (p *position) movesOf(player game.Player) (*position, []rules.Move) {
	turned := *p
	turned.turn = player
	turned.extra = false
	if p.Result() != game.Playing {
		return &turned, nil
	}
	return &turned, turned.Moves(nil)
}

// fattestPrey is the most that a player could capture with one move, if it were their turn.
func (p *position) fattestPrey(player game.Player) (fattest prey) {
	turned, moves := p.movesOf(player)
	for _, move := range moves {
		found := turned.preyOf(move)
		if found.pebbles > fattest.pebbles {
			fattest = found
		}
	}
	return fattest
}

// extraBowl finds a bowl whose last pebble would land in a player's store, if it were their turn.
func (p *position) extraBowl(player game.Player) (pit int, found bool) {
	turned, moves := p.movesOf(player)
	for _, move := range moves {
		if turned.earnsAnother(move) {
			return turned.source(move), true
		}
	}
	return 0, false
}

// earnsAnother reports whether the game goes on with the same player after a move.
func (p *position) earnsAnother(move rules.Move) bool {
	after := tactics.After(p, move)
	return after.extra && after.Result() == game.Playing
}

// handsOver returns the position after a move, and whether the game goes on there with the opponent.
func (p *position) handsOver(move rules.Move) (*position, bool) {
	after := tactics.After(p, move)
	return after, after.turn != p.turn && after.Result() == game.Playing
}

// gain is how much a move puts into the mover's store.
func (p *position) gain(move rules.Move) int {
	return tactics.After(p, move).stored(p.turn) - p.stored(p.turn)
}

// storedAfterTurn is the most that a player can have in their store when their turn ends.
func (p *position) storedAfterTurn(player game.Player) int {
	most := p.stored(player)
	if p.turn != player || p.Result() != game.Playing {
		return most
	}
	for _, move := range p.Moves(nil) {
		most = max(most, tactics.After(p, move).storedAfterTurn(player))
	}
	return most
}

func captures(p *position, move rules.Move) tactics.Point {
	taken := p.preyOf(move)
	if taken.pebbles == 0 {
		return tactics.Point{}
	}
	return tactics.Point{Text: game.Say("awari.capture").Counting(taken.pebbles), Marks: []string{p.mark(taken.pit)}}
}

func movesAgain(p *position, move rules.Move) tactics.Point {
	if !p.earnsAnother(move) {
		return tactics.Point{}
	}
	return p.say("awari.moveAgain", p.store(p.turn))
}

// dodges leaves nothing to capture, where the opponent had a capture ready.
func dodges(p *position, move rules.Move) tactics.Point {
	after, handed := p.handsOver(move)
	danger := p.fattestPrey(p.turn.Other())
	if !handed || danger.pebbles == 0 || after.fattestPrey(after.turn).pebbles > 0 {
		return tactics.Point{}
	}
	return p.say("awari.dodge", danger.pit)
}

// threatens gets a greater capture ready than the mover has now.
func threatens(p *position, move rules.Move) tactics.Point {
	aim := tactics.After(p, move).fattestPrey(p.turn)
	if aim.pebbles <= p.fattestPrey(p.turn).pebbles {
		return tactics.Point{}
	}
	return p.say("awari.threat", aim.pit)
}

func deniesExtraMove(p *position, move rules.Move) tactics.Point {
	after, handed := p.handsOver(move)
	pit, had := p.extraBowl(p.turn.Other())
	_, has := after.extraBowl(p.turn.Other())
	if !handed || !had || has {
		return tactics.Point{}
	}
	return p.say("awari.deny", pit)
}

func preparesExtraMove(p *position, move rules.Move) tactics.Point {
	after, handed := p.handsOver(move)
	pit, ready := after.extraBowl(p.turn)
	if !handed || !ready {
		return tactics.Point{}
	}
	return p.say("awari.prepare", pit)
}

func gainsMost(p *position, move rules.Move) tactics.Point {
	if p.gain(move) == 0 || !tactics.Tops(p, move, (*position).gain) {
		return tactics.Point{}
	}
	return tactics.Point{Text: game.Say("awari.most").Counting(p.gain(move)), Marks: []string{p.mark(p.store(p.turn))}}
}

// allowsLeast keeps the opponent's store as low after their next turn as any move that hands the turn over.
func allowsLeast(p *position, move rules.Move) tactics.Point {
	denied := func(p *position, move rules.Move) int {
		after, handed := p.handsOver(move)
		if !handed {
			return math.MinInt
		}
		return -after.storedAfterTurn(after.turn)
	}
	_, handed := p.handsOver(move)
	if !handed || !tactics.Tops(p, move, denied) {
		return tactics.Point{}
	}
	return p.say("awari.least", p.store(p.turn.Other()))
}

// keepsAtHome sows no pebble beyond the mover's store.
func keepsAtHome(p *position, move rules.Move) tactics.Point {
	if int(move)+int(p.pits[p.source(move)]) > p.bowls {
		return tactics.Point{}
	}
	return p.say("awari.home", p.landing(move))
}

func feedsStore(p *position, move rules.Move) tactics.Point {
	if p.gain(move) == 0 {
		return tactics.Point{}
	}
	return p.say("awari.feed", p.store(p.turn))
}

// staysSafe leaves nothing to capture.
func staysSafe(p *position, move rules.Move) tactics.Point {
	after, handed := p.handsOver(move)
	if !handed || after.fattestPrey(after.turn).pebbles > 0 {
		return tactics.Point{}
	}
	var marks []string
	for pit := p.pit(p.turn, 0); pit < p.store(p.turn); pit++ {
		marks = append(marks, p.mark(pit))
	}
	return tactics.Say("awari.safe", marks...)
}

// emptiesBowl sows the bowl that faces the opponent's fullest.
func emptiesBowl(p *position, move rules.Move) tactics.Point {
	facing := func(p *position, move rules.Move) int { return int(p.pits[p.opposite(p.source(move))]) }
	if facing(p, move) == 0 || !tactics.Tops(p, move, facing) {
		return tactics.Point{}
	}
	return p.say("awari.ambush", p.opposite(p.source(move)))
}

func exposes(p *position, move rules.Move) tactics.Point {
	after, handed := p.handsOver(move)
	lost := after.fattestPrey(after.turn)
	if !handed || lost.pebbles == 0 {
		return tactics.Point{}
	}
	return tactics.Point{Text: game.Say("awari.exposed").Counting(lost.pebbles), Marks: []string{p.mark(lost.pit)}}
}

func givesExtraMove(p *position, move rules.Move) tactics.Point {
	after, handed := p.handsOver(move)
	pit, has := after.extraBowl(after.turn)
	if !handed || !has {
		return tactics.Point{}
	}
	return p.say("awari.gaveExtra", pit)
}
