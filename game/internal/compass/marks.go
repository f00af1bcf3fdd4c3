package compass

import (
	"fmt"

	"parlour/game"
	"parlour/game/internal/grid"
)

// columnAndRow is how a square is marked on a board too large for letters. Both count from 1, at the bottom left.
const columnAndRow = "%d:%d"

// Reason gives an idea as the reason for some moves, with marks on the squares that it speaks of.
func (v Viewpoint) Reason(idea game.MessageID, line []game.Move, marked ...grid.Square) game.Reason {
	reason := game.Reason{Kind: game.ReasonKind(idea), Text: game.Say(idea), Line: line}
	for _, square := range marked {
		reason.Marks = append(reason.Marks, v.mark(square))
	}
	return reason
}

// mark names a square as Here does: c7 on a small board, and 3:7 on a large one.
func (v Viewpoint) mark(square grid.Square) string {
	if v.named() {
		return v.Grid.Name(square)
	}
	x, y := v.Grid.XY(square)
	return fmt.Sprintf(columnAndRow, x+1, y+1)
}

// Marked returns the square that a reason's mark names, if it is on the board.
func (v Viewpoint) Marked(mark string) (grid.Square, bool) {
	if v.named() {
		return v.Grid.Parse(mark)
	}
	var column, row int
	_, err := fmt.Sscanf(mark, columnAndRow, &column, &row)
	return v.Grid.At(column-1, row-1), err == nil && v.Grid.Contains(column-1, row-1)
}
