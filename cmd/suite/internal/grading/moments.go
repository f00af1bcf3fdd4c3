package grading

import (
	"cmp"
	"math"
	"slices"
)

// mostMoments is how many moves are taken to have decided a game. The least of so many counts only if it is a blunder.
const mostMoments = 3

// Moments returns the numbers of the moves that decided the game, in their order: the worst that people made.
// There are none until the analysis is complete.
func (r *Review) Moments() []int {
	if !r.Complete {
		return nil
	}
	var numbers []int
	for number := range r.Findings {
		if r.isPersonsMistake(number) {
			numbers = append(numbers, number)
		}
	}
	slices.SortStableFunc(numbers, func(a, b int) int { return cmp.Compare(r.harm(b), r.harm(a)) })
	numbers = numbers[:min(len(numbers), mostMoments)]
	if len(numbers) == mostMoments && r.Grade(numbers[mostMoments-1]) != Blunder {
		numbers = numbers[:mostMoments-1]
	}
	slices.Sort(numbers)
	return numbers
}

func (r *Review) isPersonsMistake(number int) bool {
	return r.Grade(number) != Fine && !r.Play.Seat(r.Mover(number)).Computer
}

// harm is how much a bad move did, in a measure that holds within one game.
func (r *Review) harm(number int) int {
	before := r.Findings[number-1]
	after := r.Findings[number]
	switch {
	case r.Play.Definition.Players() == 2:
		return r.loss(number, before, after)
	case after.Hopeless:
		return math.MaxInt
	}
	return r.waste(number, before, after)
}

// IsHidden reports whether the better move is kept from the player, so that they can look for it first.
// That is so at each of the Moments until Reveal and, while those are not known, at each mistake of a person's.
func (r *Review) IsHidden(number int) bool {
	if r.revealed[number] || !r.isPersonsMistake(number) {
		return false
	}
	return !r.Complete || slices.Contains(r.Moments(), number)
}

// Reveal notes that the player has tried to better a move, or has asked for the answer.
func (r *Review) Reveal(number int) { r.revealed[number] = true }
