package awari

import (
	_ "embed" // for the book
	"strings"
	"sync"

	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

//go:generate go test -run TestBook -write-book

// bookText holds what the solver makes of the first moves, where it takes
// longest. A line has the stores option, the moves so far after a colon, the
// mover's outcome, and the bowls that keep it.
//
//go:embed book.txt
var bookText string

// opening is a position's entry in the book.
type opening struct {
	outcome search.Outcome
	best    []rules.Move
}

var outcomeNames = map[string]search.Outcome{"loss": search.Loss, "draw": search.Draw, "win": search.Win}

var book = sync.OnceValue(func() map[position]opening {
	openings := map[position]opening{}
	for line := range strings.Lines(bookText) {
		fields := strings.Fields(line)
		stores, played, _ := strings.Cut(fields[0], ":")
		p := setOut(solvedBowls, stores == "own")
		for _, move := range readBowls(played) {
			p.Apply(move)
		}
		openings[p] = opening{outcomeNames[fields[1]], readBowls(fields[2])}
	}
	return openings
})

func readBowls(digits string) (moves []rules.Move) {
	for _, digit := range digits {
		moves = append(moves, rules.Move(digit-'1'))
	}
	return moves
}
