package search

import "parlour/game"

// Level is how a strength below game.Hard plays. It has no use of Verdict.
type Level struct {
	// Depth is how many plies it sees. From 3 on it plays out Forcing moves too.
	Depth int
	// Noise is the most by which it misjudges a move, in percent of the Lead.
	Noise int
	// Whim is the percentage of its moves that it makes without looking.
	Whim int
}

// level returns how a strength plays: the game's own way, or else the usual one.
func (k *Knowledge[P]) level(strength game.Strength) Level {
	if level, own := k.Levels[strength]; own {
		return level
	}
	switch strength {
	case game.Beginner:
		return Level{Depth: 1, Noise: 200, Whim: 90}
	case game.Easy:
		return Level{Depth: 2, Noise: 150}
	default:
		return Level{Depth: 4, Noise: 50}
	}
}

// chooseAtLevel chooses a move as a person might: it looks a little way ahead, and misjudges what it sees.
func (s *searcher[P, R]) chooseAtLevel(level Level) choice {
	const (
		allowance    = 40_000 // nodes
		forcingDepth = 3      // the least that plays out Forcing moves
	)
	s.maxNodes = min(s.maxNodes, allowance)
	s.Verdict = nil
	if level.Depth < forcingDepth {
		s.Forcing = nil
	}
	root := &s.stack[0]
	root.moves = R(&root.position).Moves(nil)
	game.Shuffle(s.random, root.moves)
	best := s.firstChoice()
	if s.random.Below(100) < level.Whim {
		return best
	}
	offsets := s.drawErrors(len(root.moves), level.Noise)
	for depth := 1; depth <= level.Depth; depth++ {
		found := s.misjudge(depth, offsets)
		if s.stopped {
			break
		}
		best = found
	}
	return best
}

// drawErrors returns by how much each of so many moves is misjudged, at a Level's Noise.
func (s *searcher[P, R]) drawErrors(count, noise int) []int {
	// No error is so large that it could make an evaluation look like a win.
	spread := min(noise*s.Lead/100+1, leastWin-maxEvaluation)
	offsets := make([]int, count)
	for i := range offsets {
		over := s.random.Below(spread)
		under := s.random.Below(spread)
		offsets[i] = over - under // small errors are the likeliest
	}
	return offsets
}

// misjudge returns the move that seems best at a depth, when the score of each is off by its offset.
func (s *searcher[P, R]) misjudge(depth int, offsets []int) choice {
	var best choice
	top := -infinity
	for i, move := range s.stack[0].moves {
		offset := offsets[i]
		if abs(top) >= leastWin {
			offset = 0 // an end that is in sight is not misjudged
		}
		score := s.try(0, move, depth-1, top-offset, infinity).score
		if score <= top-offset {
			continue
		}
		top = score
		best = choice{value: value{score, unproved}, move: move, depth: depth}
		if abs(score) < leastWin {
			top += offsets[i]
		}
	}
	return best
}
