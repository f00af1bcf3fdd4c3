package game

import "slices"

// pageLength is how many steps a page of a history holds.
const pageLength = 128

// history is a list of steps that copies can share, because a step that is
// written is never written over. It is kept in pages, so that playing on after
// an undo copies one page and not the whole of a long game.
type history struct {
	full [][]Step // the pages before the last
	last []Step   // empty only if the history is
}

func (h history) length() int { return len(h.full)*pageLength + len(h.last) }

func (h history) page(number int) []Step {
	if number == len(h.full) {
		return h.last
	}
	return h.full[number]
}

func (h history) at(place int) Step { return h.page(place / pageLength)[place%pageLength] }

// first returns the first n steps. Its slices are clipped, so that
// adding to it makes a copy, and cannot write over the steps that follow.
func (h history) first(n int) history {
	fullPages := (n - 1) / pageLength
	stepsOnLastPage := n - fullPages*pageLength
	return history{
		full: slices.Clip(h.full[:fullPages]),
		last: slices.Clip(h.page(fullPages)[:stepsOnLastPage]),
	}
}

// with returns the history with one more step at its end.
func (h history) with(step Step) history {
	if len(h.last) == pageLength {
		h.full = append(h.full, h.last)
		h.last = make([]Step, 0, pageLength)
	}
	h.last = append(h.last, step)
	return h
}
