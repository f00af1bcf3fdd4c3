package slide

import "parlour/game"

// nearlyHome is the most moves in which a pair is sent straight home, with no need of the trick.
const nearlyHome = 4

// pair is two tiles that can only go home together, by a trick. The first is parked in the corner where
// the second belongs, the second joins it, and both turn in. For the row 1 2 3:
//
//	park     join     turn
//	1 . 2    1 . 2    1 2 3
//	. . .    . . 3    . . .
//
// A column of the last two rows takes the same trick, on its side.
type pair struct {
	first, second tile
	// outward is what to add to a cell to step away from the pair's places: down from a row, right from a column.
	outward int
	// The sentences for the three steps, and for parking when that would trap the second tile.
	park, join, turn, trap game.MessageID
}

// rowPair is the last two tiles of a row.
func (t teacher) rowPair(row int) pair {
	return pair{
		first:   t.tileFor(row, t.size-2),
		second:  t.tileFor(row, t.size-1),
		outward: t.size,
		park:    "slide.park",
		join:    "slide.join",
		turn:    "slide.turn",
		trap:    "slide.trap",
	}
}

// columnPair is the tiles of a column in the last two rows, the lower one first.
func (t teacher) columnPair(column int) pair {
	return pair{
		first:   t.tileFor(t.size-1, column),
		second:  t.tileFor(t.size-2, column),
		outward: 1,
		park:    "slide.parkColumn",
		join:    "slide.joinColumn",
		turn:    "slide.turnColumn",
		trap:    "slide.trapColumn",
	}
}

// corner is where the first tile is parked.
func (p pair) corner() int { return p.second.home() }

// queue is where the second tile waits for the turn.
func (p pair) queue() int { return p.corner() + p.outward }

func (p pair) parked(e errand) bool  { return int(e.first) == p.corner() }
func (p pair) linedUp(e errand) bool { return e.holds(p.corner(), p.queue()) }

// canJoin reports whether the first tile is parked, and the second is free to come. The first tile's
// home is then a dead end: a tile in it can only step out, shut the gap in, and step back.
func (p pair) canJoin(e errand) bool {
	deadEnd := p.first.home()
	inside := int(e.second) == deadEnd
	shutsGapIn := int(e.gap) == deadEnd && int(e.second) == deadEnd+p.outward
	return p.parked(e) && !inside && !shutsGapIn
}

// say fills a sentence with the pair's numbers.
func (p pair) say(id game.MessageID) game.Message {
	return game.Say(id).With("First", p.first.String()).With("Second", p.second.String())
}

// pairStage gives the step of the trick that a pair has come to.
func (t teacher) pairStage(p pair) game.Reason {
	first := p.first.String()
	second := p.second.String()
	now := t.errandOf(p.first, p.second)
	wayHome := t.wayHome(p.first, p.second)
	switch {
	case p.linedUp(now):
		return t.stage(wayHome, p.say(p.turn), first, second, t.nameOf(p.first.home()))
	case len(wayHome) <= nearlyHome:
		return t.stage(wayHome, p.say("slide.near"), first, second, t.nameOf(p.first.home()), t.nameOf(p.corner()))
	case p.canJoin(now):
		t.finished[p.corner()] = true
		return t.stage(t.wayTo(p.first, p.second, p.linedUp), p.say(p.join), second, t.nameOf(p.queue()))
	}

	careful := t.wayTo(p.first, p.second, p.canJoin)
	hasty := t.wayTo(p.first, p.second, p.parked)
	if len(hasty) < len(careful) {
		return t.stage(careful, p.say(p.trap), first, second, t.nameOf(p.corner()))
	}
	return t.stage(careful, p.say(p.park), first, t.nameOf(p.corner()))
}
