package awari

import (
	"parlour/game"
	"parlour/game/internal/base"
	"parlour/widget/paint"
)

var boardArea = paint.R(14, 108, base.Width-28, 424)

// layout says where the pits of a board are on the stage.
type layout struct {
	// position numbers the pits. It is always the start, so that a layout stays the same for a whole game.
	position
	// turned seats the second player below.
	turned bool
}

func newLayout(bowls int, turned bool) layout {
	return layout{position: setOut(bowls, false), turned: turned}
}

// pitch is the distance from one bowl to the next.
func (l *layout) pitch() float64 { return (boardArea.W - 36) / float64(l.bowls+2) }

func (l *layout) bowlSize() float64 { return min(132, l.pitch()-10) }

// outward is the way down the stage toward a player: 1 for the one who sits below, and -1 for the other.
func (l *layout) outward(player game.Player) float64 {
	below := game.First
	if l.turned {
		below = game.Second
	}
	if player == below {
		return 1
	}
	return -1
}

// pitArea is where a pit is. Each player's bowls run from their left to their right, and end in their store.
func (l *layout) pitArea(pit int) paint.Rect {
	owner := l.owner(pit)
	size := l.bowlSize()
	fromMiddle := float64(l.bowl(pit)) - float64(l.bowls-1)/2
	offset := paint.Pt(fromMiddle*l.pitch(), size/2+12)
	height := size
	if pit == l.store(owner) {
		offset.Y = 0
		height = max(230, 2*size+10)
	}
	return paint.Around(boardArea.Center().Add(offset.Mul(l.outward(owner))), size, height)
}

// beyond is the place at a distance outside a pit, toward its owner.
func (l *layout) beyond(pit int, distance float64) paint.Point {
	area := l.pitArea(pit)
	return area.Center().Add(paint.Pt(0, l.outward(l.owner(pit))*(area.H/2+distance)))
}

// numberArea is where a bowl's digit key is written, on the cloth.
func (l *layout) numberArea(pit int) paint.Rect {
	y := boardArea.Center().Y + l.outward(l.owner(pit))*(boardArea.H/2+27)
	return paint.Around(paint.Pt(l.pitArea(pit).Center().X, y), 30, 24)
}
