package picnic

import "parlour/game/internal/grid"

// padding is how many words hold the longest row.
const padding = 2

// spreader grows the regions of one grid by a step in every direction.
type spreader struct {
	width            int
	notWest, notEast region // all but the first column, and all but the last
	padded           region // a copy of the region to grow, with room for a row on either side
}

func newSpreader(g grid.Grid) spreader {
	return spreader{
		width:   g.Width,
		notWest: regionOf(g, func(s grid.Square) bool { return int(s)%g.Width != 0 }),
		notEast: regionOf(g, func(s grid.Square) bool { return int(s)%g.Width != g.Width-1 }),
		padded:  make(region, len(newRegion(g))+2*padding),
	}
}

// spread adds the squares that are one step from a region, and keeps only those within another.
// A step east or west shifts the bits by one, and a step north or south by a row.
func (s *spreader) spread(r, within region) {
	// A row is some whole words and some bits more.
	rowWords := s.width / wordBits
	rowBits := uint(s.width % wordBits)
	old := s.padded
	copy(old[padding:], r)
	for i := range r {
		at := i + padding
		// Each shift takes in the bits that fall out of the neighbouring word.
		east := old[at]<<1 | old[at-1]>>(wordBits-1)
		west := old[at]>>1 | old[at+1]<<(wordBits-1)
		north := old[at-rowWords]<<rowBits | old[at-rowWords-1]>>(wordBits-rowBits)
		south := old[at+rowWords]>>rowBits | old[at+rowWords+1]<<(wordBits-rowBits)
		// A step must not lead off one edge of the board and in at the other.
		east &= s.notWest[i]
		west &= s.notEast[i]
		r[i] = (old[at] | east | west | north | south) & within[i]
	}
}
