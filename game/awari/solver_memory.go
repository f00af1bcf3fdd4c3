package awari

// finding is what the solver has proved about the mover's gain on a board.
type finding struct {
	board       packed
	least, most int8
	effort      uint32 // the nodes that it took
}

// shelf holds the findings that share an address, in one line of the processor's cache.
type shelf [4]finding

const (
	pageBits  = 9
	shelfBits = 8
)

// memory holds 8 MiB of findings, in pages that are made as they are needed so that no step takes long.
type memory [1 << pageBits]*[1 << shelfBits]shelf

// shelf returns the one shelf on which a board may be found.
func (m *memory) shelf(b packed) *shelf {
	// Multiplying by large odd numbers stirs every bowl into the top bits, which choose the page and the shelf.
	hash := uint64(b) * 0x9E3779B97F4A7C15
	hash = (hash ^ hash>>32) * 0xBF58476D1CE4E5B9
	page := &m[hash>>(64-pageBits)]
	if *page == nil {
		*page = new([1 << shelfBits]shelf)
	}
	return &(*page)[hash>>32%(1<<shelfBits)]
}

// obvious is the finding that needs no search: nobody gains more than is on the board.
func obvious(b packed) finding {
	return finding{board: b, least: -int8(b.pebbles()), most: int8(b.pebbles())}
}

// recall returns what is known of a board, which may be only the obvious.
func (s *shelf) recall(b packed) finding {
	for i := range s {
		if s[i].board == b {
			return s[i]
		}
	}
	return obvious(b)
}

// keep returns the place of a board's finding. A new one replaces the cheapest.
func (s *shelf) keep(b packed, effort int) *finding {
	place := &s[0]
	for i := range s {
		f := &s[i]
		if f.board == b || (place.board != b && f.effort < place.effort) {
			place = f
		}
	}
	if place.board != b {
		*place = obvious(b)
	}
	place.effort += uint32(effort) + 1
	return place
}
