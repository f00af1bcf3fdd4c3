package game

import "slices"

const pageLength = 128

// history is a list of steps that copies can share, because a step that is
// written is never written over. It is kept in pages, so that playing on after
// an undo copies one page and not the whole of a long game.
type history struct {
	full [][]Step
	last []Step // empty only if the history is
}

func (h history) length() int { return len(h.full)*pageLength + len(h.last) }

func (h history) page(number int) []Step {
	if number == len(h.full) {
		return h.last
	}
	return h.full[number]
}

func (h history) at(place int) Step { return h.page(place / pageLength)[place%pageLength] }

// first returns the first n steps, with no room to grow into what others share.
func (h history) first(n int) history {
	number := (n - 1) / pageLength
	return history{slices.Clip(h.full[:number]), slices.Clip(h.page(number)[:n-number*pageLength])}
}

func (h history) with(step Step) history {
	if len(h.last) == pageLength {
		h.full = append(h.full, h.last)
		h.last = make([]Step, 0, pageLength)
	}
	h.last = append(h.last, step)
	return h
}
