package brought

import (
	"slices"
	"strings"

	"parlour/levels"
)

// square is a place in a grid, from 0 at the top left.
type square struct{ x, y int }

// nowhere is the place of a start or an exit that is not marked.
var nowhere = square{-1, -1}

// plan is the walls and the floor of a maze.
type plan struct {
	width, height int
	marks         []byte // row by row
	start, exit   square // as the file marks them
}

// basis is how a start and an exit were found, the surest way first.
type basis int

const (
	marked basis = iota
	usualCorners
	otherCorners
	openings
	innerCorners
	farApart
	noWay
)

// ends is a start and an exit.
type ends struct {
	start, exit square
	basis       basis
}

func (p *plan) set(at square, mark byte) { p.marks[at.y*p.width+at.x] = mark }

func (p *plan) isOpen(at square) bool {
	isInside := at.x >= 0 && at.x < p.width && at.y >= 0 && at.y < p.height
	return isInside && p.marks[at.y*p.width+at.x] != wallMark
}

// rows writes the plan, filled out with wall to the least size of a level.
func (p *plan) rows() []string {
	rows := make([]string, max(p.height, levels.MinSize))
	for y := range rows {
		if y < p.height {
			rows[y] = string(p.marks[y*p.width : (y+1)*p.width])
		}
		rows[y] += strings.Repeat(string(wallMark), max(p.width, levels.MinSize)-len(rows[y]))
	}
	return rows
}

// findEnds returns the surest start and exit that a way joins. Parlour's own rule is that
// they are in the corners, so a maze in its marks gets others only if a border fills the corners.
func (p *plan) findEnds(inOwnMarks bool) (found ends, isFound bool) {
	candidates := []ends{{p.start, p.exit, marked}}
	if p.start == nowhere || p.exit == nowhere {
		candidates = p.unmarkedEnds(inOwnMarks)
	}
	for _, c := range candidates {
		if c.start != c.exit && slices.Contains(p.reachedFrom(c.start), c.exit) {
			return c, true
		}
	}
	return ends{}, false
}

// unmarkedEnds lists where the start and the exit may be, if the file marks at most one.
func (p *plan) unmarkedEnds(inOwnMarks bool) []ends {
	right := p.width - 1
	bottom := p.height - 1
	all := []ends{{square{0, bottom}, square{right, 0}, usualCorners}}
	gaps, hasBorder := p.gapsInBorder()
	switch {
	case !hasBorder && !inOwnMarks:
		all = append(all, ends{square{0, 0}, square{right, bottom}, otherCorners})
	case hasBorder && len(gaps) > 1:
		all = append(all, ends{gaps[0], gaps[len(gaps)-1], openings}, ends{gaps[len(gaps)-1], gaps[0], openings})
	case hasBorder && len(gaps) == 1:
		all = append(all, ends{gaps[0], gaps[0], openings}, p.farthestFrom(gaps[0]))
	case hasBorder:
		all = append(all, ends{square{1, bottom - 1}, square{right - 1, 1}, innerCorners})
		all = append(all, ends{square{1, 1}, square{right - 1, bottom - 1}, innerCorners})
		all = append(all, p.farthestFrom(p.firstOpen()))
	}
	for i := range all {
		if p.start != nowhere {
			all[i].start = p.start
		}
		if p.exit != nowhere {
			all[i].exit = p.exit
		}
	}
	return all
}

// gapsInBorder reports whether a wall runs round the maze, and returns one square of each gap in it.
func (p *plan) gapsInBorder() (gaps []square, hasBorder bool) {
	const mostGaps = 2
	edge := 0
	open := 0
	for y := range p.height {
		for x := range p.width {
			if !p.isOnEdge(square{x, y}) {
				continue
			}
			edge++
			if p.isOpenEdge(square{x, y}) {
				open++
			}
			continuesGap := p.isOpenEdge(square{x - 1, y}) || p.isOpenEdge(square{x, y - 1})
			if p.isOpenEdge(square{x, y}) && !continuesGap {
				gaps = append(gaps, square{x, y})
			}
		}
	}
	return gaps, len(gaps) <= mostGaps && 4*open <= edge
}

func (p *plan) isOnEdge(at square) bool {
	return at.x == 0 || at.y == 0 || at.x == p.width-1 || at.y == p.height-1
}

func (p *plan) isOpenEdge(at square) bool { return p.isOnEdge(at) && p.isOpen(at) }

func (p *plan) firstOpen() square {
	index := slices.Index(p.marks, floorMark)
	return square{index % p.width, index / p.width}
}

// farthestFrom puts the exit as far from the start as can be walked. A marked start goes before the one given.
func (p *plan) farthestFrom(start square) ends {
	if p.start != nowhere {
		start = p.start
	}
	reached := p.reachedFrom(start)
	if len(reached) == 0 {
		return ends{start, start, farApart}
	}
	return ends{start, reached[len(reached)-1], farApart}
}

// reachedFrom lists the squares that can be walked to from one, the nearest first.
func (p *plan) reachedFrom(start square) []square {
	if !p.isOpen(start) {
		return nil
	}
	reached := []square{start}
	seen := map[square]bool{start: true}
	for i := 0; i < len(reached); i++ {
		at := reached[i]
		for _, next := range []square{{at.x, at.y - 1}, {at.x + 1, at.y}, {at.x, at.y + 1}, {at.x - 1, at.y}} {
			if p.isOpen(next) && !seen[next] {
				seen[next] = true
				reached = append(reached, next)
			}
		}
	}
	return reached
}
