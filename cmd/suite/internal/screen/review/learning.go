package review

import (
	"slices"

	"parlour/cmd/suite/internal/exercise"
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
)

// offeredMoments are the deciding moves that can be tried from here: at the start all that are still hidden,
// and at one of those, itself and the later ones.
func (s *Screen) offeredMoments() []int {
	if s.place > 0 && !s.review.IsHidden(s.place) {
		return nil
	}
	return slices.DeleteFunc(s.review.Moments(), func(number int) bool {
		return number < s.place || !s.review.IsHidden(number)
	})
}

// learn sets the offered moments as exercises. The way back leads to the last that was tried, with its reason.
func (s *Screen) learn() {
	numbers := s.offeredMoments()
	if len(numbers) == 0 {
		return
	}
	series := &exercise.List{OnOutcome: func(index int, _ exercise.Outcome) {
		s.place = numbers[index]
		s.review.Reveal(s.place)
	}}
	for _, number := range numbers {
		series.Makers = append(series.Makers, exercise.Moment(s.review, number))
	}
	s.ui.Navigator.ShowPractice(ui.Practice{
		Game:    s.game.ID,
		Series:  series,
		Heading: game.Say("review.learnHeading"),
		Back:    s.Rebuild,
	})
}

// reveal shows the better move that was hidden.
func (s *Screen) reveal() {
	if s.review.IsHidden(s.place) {
		s.review.Reveal(s.place)
		s.visit(s.place)
		s.list.Focus()
	}
}
