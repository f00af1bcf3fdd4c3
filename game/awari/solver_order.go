package awari

// order puts first the options that look best and are quickest to prove: those
// that leave few pebbles and few replies. The fuller the board, the further it
// pays to look. The numbers gave the smallest searches in trials.
func (s *solver) order(options []option, pebbles int) {
	if len(options) < 2 {
		return
	}
	const (
		fewPebbles, pebblesPerTurn       = 24, 4 // for each so many beyond the few, it looks one turn further
		gainWorth, pebbleCost, replyCost = 5, 2, 3
	)
	turns := max(0, (pebbles-fewPebbles)/pebblesPerTurn)
	for i, o := range options {
		opponent := o.board
		if o.board&secondMove != 0 {
			opponent = o.board.turned()
		}
		gain := s.guess(o, turns, -solvedPebbles, solvedPebbles)
		o.rank = gainWorth*gain - pebbleCost*o.board.pebbles() - replyCost*opponent.choices()
		// Move it up past the options that rank lower.
		for ; i > 0 && options[i-1].rank < o.rank; i-- {
			options[i] = options[i-1]
		}
		options[i] = o
	}
}

// guess estimates an option's gain, by alpha-beta over some more turns.
func (s *solver) guess(o option, turns, alpha, beta int) int {
	switch {
	case turns == 0 || o.board.over() || !s.visit():
		return o.gain
	case o.board&secondMove != 0:
		return o.gain + s.guessBest(o.board, turns, alpha-o.gain, beta-o.gain)
	}
	return o.gain - s.guessBest(o.board, turns-1, o.gain-beta, o.gain-alpha)
}

// guessBest is the best guess among the moves on a board.
func (s *solver) guessBest(b packed, turns, alpha, beta int) int {
	for bowl := solvedBowls - 1; bowl >= 0 && alpha < beta; bowl-- {
		if b.count(bowl) > 0 {
			next, gain := s.sowings.play(b, bowl)
			alpha = max(alpha, s.guess(option{board: next, gain: gain}, turns, alpha, beta))
		}
	}
	return alpha
}
