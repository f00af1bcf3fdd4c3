package editor

import (
	"image"
	"strings"
	"testing"

	"parlour/game/maze"
	"parlour/game/picnic"
	"parlour/game/scene"
	"parlour/levels"
	"parlour/widget"
	"parlour/widget/paint"
)

const bare = "...../...../...../...../....."

func levelOf(board string) levels.Level { return levels.Level{Rows: strings.Split(board, "/")} }

// bench is a board alone in a window.
type bench struct {
	*testing.T
	root  *widget.Root
	draft *Draft
	board *Board
}

func newBench(t *testing.T, g *scene.Game, board string) *bench {
	b := &bench{T: t, draft: NewDraft(g.Drafting, levelOf(board))}
	b.board = NewBoard(b.draft)
	b.root = widget.NewRoot(b.board)
	b.root.Render(400, 300, 1)
	b.board.Focus()
	return b
}

func (b *bench) at(x, y int) paint.Point { return b.board.Area(image.Pt(x, y)).Center() }

// drag presses at the first place, jumps to each of the others, and releases.
func (b *bench) drag(places ...paint.Point) {
	b.root.Pointer(widget.PointerEvent{Action: widget.Press, At: places[0]})
	for _, at := range places {
		b.root.Pointer(widget.PointerEvent{Action: widget.Move, At: at})
	}
	b.root.Pointer(widget.PointerEvent{Action: widget.Release, At: places[len(places)-1]})
}

func (b *bench) press(modifiers widget.Modifiers, keys ...widget.Key) {
	for _, key := range keys {
		b.root.KeyDown(widget.KeyEvent{Key: key, Modifiers: modifiers})
		b.root.KeyUp(key)
	}
}

func (b *bench) require(want string) {
	b.Helper()
	got := b.draft.Level().Board()
	if got != want {
		b.Fatalf("the board is %s, want %s", got, want)
	}
}

func TestAQuickDragLeavesNoGapAndIsOneStep(t *testing.T) {
	b := newBench(t, maze.Game, bare)
	b.drag(b.at(0, 0), b.at(3, 2))
	b.require("##.../.##../..##./...../.....")
	b.drag(b.at(3, 2), b.at(3, 40), b.at(0, 40)) // from a wall, and on outside the grid
	b.require("##.../.##../..##./...#./...#.")
	b.draft.Undo()
	b.draft.Undo()
	b.require(bare)
	b.draft.Redo()
	b.drag(b.at(0, 0)) // a click on a wall takes it away
	b.require(".#.../.##../..##./...../.....")
	if b.draft.CanRedo() {
		t.Error("a new change should end the redo")
	}
}

func TestRangersTurnByClickDragAndKey(t *testing.T) {
	b := newBench(t, picnic.Game, bare)
	b.press(0, '3')
	b.drag(b.at(2, 2))
	b.require("...../...../..>../...../.....")
	b.drag(b.at(2, 2))
	b.require("...../...../..v../...../.....")
	b.drag(b.at(4, 4), b.at(3, 0))
	b.require("...../...../..v../...../....^")
	b.press(0, widget.KeyDown, widget.KeyDown, widget.KeyLeft, 'r')
	b.require("...../...../..<../...../....^")
	b.press(widget.Shift, widget.KeyUp)
	b.require("...../...../..^../...../....^")
	b.press(0, widget.KeyDelete)
	b.require("...../...../...../...../....^")
}

func TestPaintingByKeys(t *testing.T) {
	b := newBench(t, maze.Game, bare)
	b.press(0, widget.KeyUp, widget.KeySpace, widget.KeyUp, widget.KeyUp)
	b.press(widget.Shift, widget.KeyEnd, widget.KeyRight, widget.KeyDown)
	b.require("...../#####/....#/#..../.....")
	b.draft.Undo()
	b.require("...../...../...../#..../.....")
}

func TestResizingKeepsTheStartsCornerAndForgivesASlip(t *testing.T) {
	const six = "#....#/....../....../....../....../.#...#"
	shrunk := map[*scene.Game]string{
		maze.Game:   "...../...../...../...../.#...",
		picnic.Game: "#..../...../...../...../.....",
	}
	for g, want := range shrunk {
		b := newBench(t, g, six)
		b.draft.Resize(image.Pt(5, 5))
		b.require(want)
		b.draft.Resize(image.Pt(7, 7))
		b.draft.Resize(image.Pt(6, 6))
		if b.draft.CanUndo() {
			t.Error("there and back is no step")
		}
		b.require(six)
	}
}

func TestTheCursorKeepsItsSquareAsAMazeGrowsUpward(t *testing.T) {
	b := newBench(t, maze.Game, bare)
	b.press(0, widget.KeyUp)
	b.draft.Resize(image.Pt(6, 6))
	b.press(0, widget.KeySpace)
	b.require("....../....../....../....../#...../......")
}

func TestAStrokeOutlivesAnUndoThatShrinksTheGrid(t *testing.T) {
	b := newBench(t, picnic.Game, bare)
	b.draft.Resize(image.Pt(9, 9))
	b.press(0, '3')
	b.drag(b.at(8, 8))
	b.root.Pointer(widget.PointerEvent{Action: widget.Press, At: b.at(8, 8)})
	b.draft.Undo()
	b.draft.Undo()
	b.root.Pointer(widget.PointerEvent{Action: widget.Release, At: b.at(0, 0)})
	b.press(0, widget.KeySpace)
	b.require("...../...../...../...../....>")
}

func TestEverySquareOfTheLargestGridCanBeReached(t *testing.T) {
	b := newBench(t, picnic.Game, bare)
	far := image.Pt(100, 100)
	b.draft.Resize(image.Pt(levels.MaxSize, levels.MaxSize))
	b.root.Render(400, 300, 1)
	for b.board.CanZoomIn() {
		b.board.ZoomIn()
	}
	b.root.Render(400, 300, 1)
	if !b.board.shows(image.Point{}) || b.board.shows(far) {
		t.Fatal("zooming should close in on the cursor")
	}
	for _, rail := range b.board.Children() {
		b.drag(rail.Base().Bounds().Center(), paint.Pt(900, 900))
	}
	b.drag(b.at(far.X, far.Y))
	if b.draft.Level().Rows[far.Y][far.X] != '#' {
		t.Error("the rails do not lead to the far corner")
	}
	for range 10 {
		b.press(0, widget.KeyHome, widget.KeyPageUp)
	}
	if !b.board.shows(image.Point{}) {
		t.Error("the view does not follow the cursor")
	}
	b.root.Pointer(widget.PointerEvent{Action: widget.Wheel, At: paint.Pt(200, 150), Notches: -30})
	if b.board.CanZoomOut() || !b.board.shows(far) || !b.board.shows(image.Point{}) {
		t.Error("the wheel does not zoom out to the whole grid")
	}
}

func TestTheStartIsDraggedOverWallsWithoutHarmingThem(t *testing.T) {
	b := newBench(t, maze.Game, "...../.###./...../...../.....")
	b.press(0, '2')
	b.drag(b.at(0, 1), b.at(2, 1), b.at(4, 1))
	b.require("...../.###S/...../...../.....")
	b.press(0, widget.KeyDown, widget.KeySpace)
	b.require("...../.###./....S/...../.....")
	b.press(0, widget.KeySpace)
	b.require("...../.###./...../...../.....")
}

func TestEveryCornerOfAnOblongMazeCanBePainted(t *testing.T) {
	b := newBench(t, maze.Game, bare)
	b.draft.Resize(image.Pt(8, 5))
	b.root.Render(400, 300, 1)
	b.drag(b.at(7, 0), b.at(7, 4), b.at(9, 4))
	b.require(".......#/.......#/.......#/.......#/.......#")
}
