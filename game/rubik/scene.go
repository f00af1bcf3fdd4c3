package rubik

import (
	"math"

	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/board"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// stickers is the scene. The squares are spots, and so is an arrow at each end of each line.
type stickers struct {
	board.Scene[position]
	swipe base.Swipe
	// loose is the line that was dragged last, which glides into its track when let go.
	loose shift
}

// looseGlide is the id of the loose line's glide, whose X is its lead in squares.
const looseGlide = 0

func newScene(host scene.Host) scene.Scene {
	s := &stickers{Scene: board.New[position](host, margin)}
	s.SpotRadius = 14
	return s
}

func (s *stickers) Show(view scene.View) {
	s.Scene.Show(view)
	s.Grid = s.Position.grid
	var arrows []paint.Rect
	for _, move := range s.Position.Moves(nil) {
		arrows = append(arrows, s.arrowArea(shiftOf(move)))
		s.bind(shiftOf(move))
	}
	s.SetGrid(s.Grid, arrows...)
	if _, last := s.Previous(); last != rules.None {
		s.MarkLast(s.arrow(shiftOf(last)))
	}
}

// bind makes a shift of a click on its arrow, and of picking a sticker and then the spot ahead of it.
func (s *stickers) bind(sh shift) {
	ahead := s.arrow(sh)
	s.Bind(sh.move(), ahead)
	s.OnTap(ahead, func() { s.Submit(sh.move()) }) // while some other line's sticker is picked
	for place := range s.Grid.Width {
		spot := base.Spot(sh.square(s.Grid, place))
		s.Bind(sh.move(), spot, ahead)
		ahead = spot
	}
}

// arrow is the spot of a shift's arrow. The arrows follow the squares, in the order of the moves.
func (s *stickers) arrow(sh shift) base.Spot {
	return base.Spot(int(s.Grid.Count()) + int(sh.direction)*s.Grid.Width + sh.line)
}

func (s *stickers) arrowArea(sh shift) paint.Rect {
	front := s.Square(sh.square(s.Grid, 0))
	return paint.Around(front.Center().Add(base.Toward(sh.direction).Mul(front.W/2+arrowReach)), arrowSide, arrowSide)
}

func (s *stickers) Prompt() game.Message {
	if s.Selected() != base.NoSpot {
		return game.Say("rubik.pickWay")
	}
	return game.Say("rubik.pick")
}

func (s *stickers) Facts() []scene.Fact {
	return []scene.Fact{{Label: game.Say("rubik.plainLines"), Value: base.OutOf(s.Position.plainLines(), s.Grid.Width)}}
}

func (s *stickers) HandlePointer(e widget.PointerEvent) bool {
	squares := base.Spot(s.Grid.Count())
	s.Repeatable = s.SpotAt(s.ToStage(e.At)) >= squares // arrows are buttons, and stickers are pieces
	return s.Follow(&s.swipe, squares, e, s.drop)
}

// swiped returns the shift that the swipe is making, and by how many squares.
func (s *stickers) swiped() (shift, float64) {
	x, y := s.Grid.XY(grid.Square(s.swipe.From))
	sh := shift{y, grid.East}
	if s.swipe.Upright {
		sh = shift{x, grid.South}
	}
	if s.swipe.Distance < 0 {
		sh.direction = sh.direction.Opposite()
	}
	return sh, min(math.Abs(s.swipe.Distance)/s.Square(0).W, float64(s.Grid.Width-1))
}

// drop makes a move for each square that the line was dragged.
func (s *stickers) drop() {
	const enough = 0.35 // of a square
	sh, lead := s.swiped()
	for lead > enough && s.Submit(sh.move()) {
		s.SetPace(0) // the hand has already shown the move
		lead--
	}
	s.loose = sh
	s.Put(looseGlide, paint.Pt(lead, 0))
}

// adrift returns the position to draw, the line of it that is out of its track, and by how many squares.
func (s *stickers) adrift() (position, shift, float64) {
	if s.Swiping(s.swipe) {
		sh, lead := s.swiped()
		return s.Position, sh, lead
	}
	motion := s.Motion()
	if motion.Moving() {
		return motion.Before, shiftOf(motion.Move), motion.Eased
	}
	return s.Position, s.loose, s.Glide(looseGlide, paint.Point{}).X
}

func (s *stickers) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, casing)
	s.drawTrack(c)
	s.DrawMarks(c)
	for _, move := range s.Position.Moves(nil) {
		s.drawArrow(c, shiftOf(move))
	}
	p, sh, lead := s.adrift()
	for square := range s.Grid.Count() {
		area := s.Square(square)
		if base.Spot(square) == s.Selected() {
			area = area.Scale(0.86)
		}
		picture := stickerPictures[p.colors[square]]
		if lead == 0 || !sh.moves(s.Grid, square) {
			c.Draw(picture, area)
			continue
		}
		// What leaves at one end comes in at the other, so draw it a lap behind and ahead as well.
		for lap := -1.0; lap <= 1; lap++ {
			c.Clip(s.Field).Draw(picture, area.Shift(base.Toward(sh.direction).Mul(lead*area.W+lap*s.Field.W)))
		}
	}
}

// drawArrow draws a shift's button, with the name that its line has in the list of moves.
func (s *stickers) drawArrow(c paint.Canvas, sh shift) {
	area := s.Area(s.arrow(sh))
	c.Draw(arrowPicture(sh.direction, s.Preview() == sh.move()), area)
	c.Caption(sh.lineName(), art.Figures(15), art.Ink, area.Shift(base.Toward(sh.direction).Mul(-2)))
}

// drawTrack lights the line that a click, the drag or the hint would shift.
func (s *stickers) drawTrack(c paint.Canvas) {
	var sh shift
	switch {
	case s.Swiping(s.swipe):
		sh, _ = s.swiped()
	case s.Preview() != rules.None:
		sh = shiftOf(s.Preview())
	case s.Hint() != rules.None:
		sh = shiftOf(s.Hint())
	default:
		return
	}
	front := s.Square(sh.square(s.Grid, 0))
	back := s.Square(sh.square(s.Grid, s.Grid.Width-1))
	way := back.Center().Sub(front.Center())
	track := paint.Around(front.Center().Add(way.Mul(0.5)), front.W+math.Abs(way.X), front.H+math.Abs(way.Y))
	c.Box(track.Inset(-2), 0.18*front.W, trackColor)
}
