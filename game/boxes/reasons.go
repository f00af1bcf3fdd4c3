package boxes

import (
	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/rules"
	"parlour/game/internal/tactics"
)

// coach teaches the method in five steps: take what is free, draw no third side, give the
// shortest chain, give up two boxes to keep control, and count the long chains.
var coach = tactics.Coach[position, *position]{
	Ideas: []tactics.Idea[position]{
		keepsControl, takesAll, takes,
		cutsInHalf, givesFewest, opensLoop, sacrifices,
		drawsLastSafe, setsCount, drawsSafe,
		growsChain, startsChain, keepsToRim, keepsToOpenGround,
	},
	Plans: []tactics.Idea[position]{
		inBrief(keepsControl, "boxes.planControl"),
		inBrief(takes, "boxes.planTake"),
		inBrief(cutsInHalf, "boxes.planHalf"),
		inBrief(givesFewest, "boxes.planShortest"),
		inBrief(sacrifices, "boxes.planSacrifice"),
		inBrief(drawsLastSafe, "boxes.planLastSafe"),
		inBrief(drawsSafe, "boxes.planSafe"),
	},
	Faults: []tactics.Idea[position]{losesControl, leavesBox, drawsThirdSide, givesTooMany, cutsAtEnd, spoilsCount},
	Marks:  func(p *position, line rules.Move) []string { return p.names(beside(p.shape, line)) },
}

// names are the marks of some boxes. Each is named after its bottom left dot.
func (p *position) names(boxes bitboard.Set) []string { return tactics.Names(p.shape.Grid, boxes.Has) }

// say makes a point about some boxes.
func (p *position) say(id game.MessageID, boxes bitboard.Set) tactics.Point {
	return tactics.Say(id, p.names(boxes)...)
}

// count makes a point about some boxes, in a sentence that counts them.
func (p *position) count(id game.MessageID, boxes bitboard.Set) tactics.Point {
	return tactics.Point{Text: game.Say(id).Counting(boxes.Count()), Marks: p.names(boxes)}
}

func keepsControl(p *position, line rules.Move) tactics.Point {
	w := p.web()
	left := w.declined(line)
	rest := w.afterTaking()
	switch {
	case left == 0 || rest.open.touched() == 0:
		return tactics.Point{}
	case rest.hasSafeLine():
		return p.say("boxes.decline", left)
	case left.Count() == loopFee:
		return p.say("boxes.doubleCrossLoop", left)
	}
	return p.say("boxes.doubleCross", left)
}

// inBrief gives an idea a shorter sentence, which fits after the news of a sure win.
func inBrief(idea tactics.Idea[position], id game.MessageID) tactics.Idea[position] {
	return func(p *position, line rules.Move) tactics.Point {
		point := idea(p, line)
		if point.Applies() {
			point.Text = game.Say(id)
		}
		return point
	}
}

// takesAll takes the end of a chain, when no long one is left that control could win.
func takesAll(p *position, line rules.Move) tactics.Point {
	w := p.web()
	rest := w.afterTaking()
	if p.closes(line) == 0 || !w.canDecline() || rest.hasSafeLine() || rest.joints != 0 || rest.hasLongGift() {
		return tactics.Point{}
	}
	return p.say("boxes.takeAll", w.free())
}

func takes(p *position, line rules.Move) tactics.Point {
	if p.closes(line) == 0 {
		return tactics.Point{}
	}
	return p.say("boxes.take", p.closes(line))
}

// cutsInHalf gives a chain of two by its middle line, when no gift is smaller.
func cutsInHalf(p *position, line rules.Move) tactics.Point {
	w := p.web()
	gift := w.gift(line)
	if !w.mustGive() || gift.Count() != 2 || gift != beside(p.shape, line)&w.links || w.smallestGift() < 2 {
		return tactics.Point{}
	}
	return p.say("boxes.cutInHalf", gift)
}

func givesFewest(p *position, line rules.Move) tactics.Point {
	w := p.web()
	gift := w.gift(line)
	if !w.mustGive() || gift.Count() > w.smallestGift() {
		return tactics.Point{}
	}
	return p.count("boxes.shortest", gift)
}

func opensLoop(p *position, line rules.Move) tactics.Point {
	w := p.web()
	gift := w.gift(line)
	if !w.mustGive() || gift&w.joints != 0 || !w.isLoop(gift) {
		return tactics.Point{}
	}
	return p.say("boxes.openLoop", gift)
}

// sacrifices gives a box or two away although a safe line is left.
func sacrifices(p *position, line rules.Move) tactics.Point {
	w := p.web()
	gift := w.gift(line)
	if w.ripe != 0 || !w.hasSafeLine() || gift == 0 || gift.Count() >= longChain || gift.Count() > w.smallestGift() {
		return tactics.Point{}
	}
	return p.count("boxes.sacrifice", gift)
}

func drawsLastSafe(p *position, line rules.Move) tactics.Point {
	w := p.web()
	after := w.with(line)
	if !w.isQuiet(line) || after.hasSafeLine() {
		return tactics.Point{}
	}
	return p.say("boxes.lastSafe", beside(p.shape, line))
}

// setsCount turns the number of long chains from the wrong kind, odd or even, to the one that suits the mover.
func setsCount(p *position, line rules.Move) tactics.Point {
	w := p.web()
	after := w.with(line)
	chains, count := after.longChains()
	if !w.isQuiet(line) || count == 0 || w.countSuitsMover() || count%2 != w.wantedCount() {
		return tactics.Point{}
	}
	if count%2 == 1 {
		return p.say("boxes.makeOdd", chains)
	}
	return p.say("boxes.makeEven", chains)
}

func drawsSafe(p *position, line rules.Move) tactics.Point {
	w := p.web()
	if !w.isQuiet(line) || w.links == 0 {
		return tactics.Point{}
	}
	return p.say("boxes.safe", w.links)
}

// growsChain makes a chain longer. If that is a short one, and the mover needs one more long one, it says so.
func growsChain(p *position, line rules.Move) tactics.Point {
	w := p.web()
	after := w.with(line)
	chain := after.chain(after.links &^ w.links)
	if !w.isQuiet(line) || chain&w.links == 0 {
		return tactics.Point{}
	}
	switch {
	case w.countSuitsMover() || chain.Count() >= longChain:
		return p.say("boxes.growChain", chain)
	case w.wantedCount() == 1:
		return p.say("boxes.buildOdd", chain)
	}
	return p.say("boxes.buildEven", chain)
}

func startsChain(p *position, line rules.Move) tactics.Point {
	w := p.web()
	after := w.with(line)
	fresh := after.links &^ w.links
	if !w.isQuiet(line) || fresh == 0 || after.chain(fresh)&w.links != 0 {
		return tactics.Point{}
	}
	return p.say("boxes.startChain", fresh)
}

// keepsToRim gives a box its first side, on the edge of the board.
func keepsToRim(p *position, line rules.Move) tactics.Point {
	w := p.web()
	boxes := beside(p.shape, line)
	if !w.isQuiet(line) || boxes.Count() > 1 || boxes&^w.blank() != 0 {
		return tactics.Point{}
	}
	return p.say("boxes.rim", boxes)
}

// keepsToOpenGround draws between two boxes that have no side yet.
func keepsToOpenGround(p *position, line rules.Move) tactics.Point {
	w := p.web()
	boxes := beside(p.shape, line)
	if !w.isQuiet(line) || (boxes&w.blank()).Count() < 2 {
		return tactics.Point{}
	}
	return p.say("boxes.openGround", boxes)
}

// losesControl takes the end of a chain that could have been declined, and so must open the next.
func losesControl(p *position, line rules.Move) tactics.Point {
	w := p.web()
	rest := w.afterTaking()
	if p.closes(line) == 0 || !w.canDecline() || !rest.mustGive() {
		return tactics.Point{}
	}
	return p.say("boxes.lostControl", w.free())
}

func leavesBox(p *position, line rules.Move) tactics.Point {
	w := p.web()
	if w.ripe == 0 || p.closes(line) != 0 {
		return tactics.Point{}
	}
	return p.say("boxes.leftBox", w.ripe)
}

func drawsThirdSide(p *position, line rules.Move) tactics.Point {
	w := p.web()
	gift := w.gift(line)
	if w.ripe != 0 || !w.hasSafeLine() || gift == 0 {
		return tactics.Point{}
	}
	return p.count("boxes.thirdSide", gift)
}

func givesTooMany(p *position, line rules.Move) tactics.Point {
	w := p.web()
	gift := w.gift(line)
	if !w.mustGive() || gift.Count() == w.smallestGift() {
		return tactics.Point{}
	}
	return p.count("boxes.tooMany", gift)
}

// cutsAtEnd gives a chain of two in such a way that it can be declined.
func cutsAtEnd(p *position, line rules.Move) tactics.Point {
	w := p.web()
	after := w.with(line)
	if w.ripe != 0 || after.free().Count() != 2 || !after.canDecline() {
		return tactics.Point{}
	}
	return p.say("boxes.cutAtEnd", after.free())
}

// spoilsCount turns the number of long chains from the kind that suits the mover to the other.
func spoilsCount(p *position, line rules.Move) tactics.Point {
	w := p.web()
	after := w.with(line)
	chains, count := after.longChains()
	if !w.isQuiet(line) || count == 0 || !w.countSuitsMover() || count%2 == w.wantedCount() {
		return tactics.Point{}
	}
	if count%2 == 1 {
		return p.say("boxes.madeOdd", chains)
	}
	return p.say("boxes.madeEven", chains)
}
