package queens

import (
	"context"
	"slices"
)

// anyFullBoard returns a full board that has the given queens, if there is one.
// The search for it is too short to need a budget.
func anyFullBoard(p *position) (rows [maxSize]files, exists bool) {
	if p.given == 0 {
		return staircase(p.grid.Width), true
	}
	// With no queens to lose, the first board that is found cannot be bettered, and ends the search.
	s := solver{ctx: context.Background(), size: p.grid.Width, allowed: allowedSquares(p), fewestLost: 1}
	s.fill(0, threats{}, 0)
	return s.best, s.fewestLost == 0
}

// staircase is a full board that needs no search: queens a knight's move apart,
// on the even files and then on the odd ones. Two kinds of size need a few of them moved.
func staircase(size int) (rows [maxSize]files) {
	var even, odd []files
	for file := range size {
		if file%2 == 0 { // file 0 is the first, and so odd
			odd = append(odd, 1<<file)
		} else {
			even = append(even, 1<<file)
		}
	}
	switch size % 6 {
	case 2: // files 1 and 3 change places, and 5 goes last
		odd = slices.Concat(odd[1:2], odd[:1], odd[3:], odd[2:3])
	case 3: // file 2 goes last of the even ones, and 1 and 3 last of the odd
		even = slices.Concat(even[1:], even[:1])
		odd = slices.Concat(odd[2:], odd[:2])
	}
	copy(rows[:], slices.Concat(even, odd))
	return rows
}
