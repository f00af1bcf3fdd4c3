package boxes

import (
	"testing"

	"parlour/game"
)

// plainDesk has room for every note, and time for so many visits.
type plainDesk struct {
	notes  map[uint64]uint32
	visits int
}

func (d *plainDesk) Visit() bool {
	d.visits--
	return d.visits >= 0
}

func (d *plainDesk) Note(hash uint64, note uint32, _ int) { d.notes[hash] = note }
func (d *plainDesk) Recall(hash uint64) uint32            { return d.notes[hash] }

// winsNimstring plays it by its plain rules: a closed box obliges to move again, and whoever cannot move loses.
func winsNimstring(p position, known map[lines]bool) bool {
	wins, found := known[p.open]
	if found {
		return wins
	}
	for _, line := range p.Moves(nil) {
		after := p
		after.Apply(line)
		movesAgain := after.turn == p.turn
		if winsNimstring(after, known) == movesAgain {
			wins = true
			break
		}
	}
	known[p.open] = wins
	return wins
}

// quietPosition draws safe lines and gives chains away, until few lines are open and no box is ripe.
func quietPosition(dots, openLines int, random *game.Random) position {
	p := blankSheet(dots)
	for w := p.web(); w.ripe != 0 || p.linesLeft() > openLines; w = p.web() {
		moves := p.candidates(nil)
		p.Apply(moves[random.Below(len(moves))])
	}
	return p
}

func TestControlAgreesWithPlainNimstring(t *testing.T) {
	answers := map[bool]int{}
	for seed := range uint64(150) {
		p := quietPosition(4+int(seed%3), 16, game.NewRandom(seed))
		w := p.web()
		desk := &plainDesk{notes: map[uint64]uint32{}}
		// Each try is cut off later than the last, and must leave only true notes for the next.
		var got bool
		for visits, gaveUp := 1, true; gaveUp; visits *= 2 {
			desk.visits = visits
			solver := nimstring{shape: p.shape, desk: desk}
			got = solver.moverHasControl(&w)
			gaveUp = solver.gaveUp
		}
		if want := winsNimstring(p, map[lines]bool{}); got != want {
			t.Errorf("seed %d: the mover has control: got %v, want %v", seed, got, want)
		}
		answers[got]++
	}
	if min(answers[true], answers[false]) < 10 {
		t.Errorf("the positions are one-sided: %v", answers)
	}
}
