package boxes

import (
	"cmp"
	"slices"
	"time"

	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

const stampTime = 300 * time.Millisecond

// boxesScene shows a notepad. Each line is a spot, numbered as its move is, and the dots follow them.
type boxesScene struct {
	base.Scene[position]
	lines    []rules.Move
	field    paint.Rect // whose corners are the outer dots
	pitch    float64    // from dot to dot
	pen      pen
	backdrop *paint.Picture
}

func newScene(host scene.Host) scene.Scene {
	s := &boxesScene{Scene: base.New[position](host, base.Width, base.Height)}
	s.Navigate = s.navigate
	s.SpotRadius = 100
	s.AreasOf = s.boxAreas
	return s
}

func (s *boxesScene) Show(view scene.View) {
	s.Scene.Show(view)
	all := allLines(s.Position.shape)
	lines := all.list(s.Position.shape, nil)
	if len(lines) != len(s.lines) {
		s.layOut(lines)
	}
	for _, line := range s.lines {
		from, to := s.Position.ends(line)
		s.Bind(line, base.Spot(line))
		s.OnTap(base.Spot(line), func() { s.Submit(line) }) // while a dot is picked
		s.Bind(line, s.dotSpot(from), s.dotSpot(to))
		s.Bind(line, s.dotSpot(to), s.dotSpot(from))
	}
	if _, last := s.Previous(); last != rules.None {
		s.MarkLast(base.Spot(last))
	}
	if s.closedBox() {
		s.SetPace(stampTime)
	}
}

// layOut spreads the dots over the page, and makes a spot of each line and each dot.
func (s *boxesScene) layOut(lines []rules.Move) {
	shape := s.Position.shape
	size := float64(shape.Width)
	width := 500 - 100/size // few boxes have thick lines, which need more margin
	s.lines = lines
	s.field = paint.Around(paperArea.Center().Add(paint.Pt(10, 4)), width, width)
	s.pitch = s.field.W / size
	s.pen = penFor(s.pitch)
	s.backdrop = notepad(s.field, shape.Width)

	length := s.pitch * 0.9
	breadth := min(46, s.pitch*0.44)
	areas := make([]paint.Rect, s.dotSpot(0))
	for _, line := range lines {
		x, y := midpoint(shape, line)
		areas[line] = paint.Around(s.place(x, y), length, breadth)
		if y%2 == 1 { // an upright line
			areas[line] = paint.Around(s.place(x, y), breadth, length)
		}
	}
	for dot := range s.Position.dots().Count() {
		areas = append(areas, paint.Around(s.dotPlace(dot), breadth, breadth))
	}
	s.SetSpots(areas)
	s.SetCursor(base.Spot(side(shape, 0, grid.South)))
}

// boxAreas is the inside of the box that a mark names, which leaves its sides in view.
func (s *boxesScene) boxAreas(mark string) []paint.Rect {
	box, exists := s.Position.shape.Parse(mark)
	if !exists {
		return nil
	}
	x, y := s.Position.shape.XY(box)
	width := s.pitch * 0.62
	return []paint.Rect{paint.Around(s.place(2*x+1, 2*y+1), width, width)}
}

// dotSpot is the spot of a dot. The dots come after the lines, which take four numbers for each box.
func (s *boxesScene) dotSpot(dot grid.Square) base.Spot {
	return base.Spot(4*s.Position.shape.Count() + dot)
}

// isDot reports whether a spot is a dot, and not a line.
func (s *boxesScene) isDot(spot base.Spot) bool { return spot >= s.dotSpot(0) }

// dotPlace is where a dot is on the stage.
func (s *boxesScene) dotPlace(dot grid.Square) paint.Point {
	x, y := s.Position.dots().XY(dot)
	return s.place(2*x, 2*y)
}

// place is the point of the stage that lies x and y half steps from the bottom left dot.
func (s *boxesScene) place(x, y int) paint.Point {
	return s.field.At(0, 1).Add(paint.Pt(float64(x), float64(-y)).Mul(s.pitch / 2))
}

// navigate moves the cursor half a step, so that it meets level and upright
// lines in turn. It sways within one row or column of boxes, and the opposite arrow leads back.
func (s *boxesScene) navigate(from base.Spot, direction paint.Point) base.Spot {
	if s.isDot(from) { // the mouse left it on a dot
		return base.Spot(s.nearestLine(s.Area(from).Center()))
	}
	x, y := midpoint(s.Position.shape, rules.Move(from))
	for range 2 { // along the top and the right edge every other place has no line
		// Flipping the lowest bit goes between a line of dots and the middle of the boxes beside it.
		if direction.X != 0 {
			x += int(direction.X)
			y ^= 1
		} else {
			x ^= 1
			y -= int(direction.Y)
		}
		if line, there := lineAt(s.Position.shape, x, y); there {
			return base.Spot(line)
		}
	}
	return from
}

// HandlePointer takes the pointer to mean the nearest line unless it is on a dot,
// so that no click between the dots is lost.
func (s *boxesScene) HandlePointer(e widget.PointerEvent) bool {
	at := s.ToStage(e.At)
	if s.field.Inset(-s.pitch/3).Contains(at) && !s.isDot(s.SpotAt(at)) {
		e.At = s.ToWindow(s.Area(base.Spot(s.nearestLine(at))).Center())
	}
	return s.Scene.HandlePointer(e)
}

func (s *boxesScene) nearestLine(at paint.Point) rules.Move {
	distance := func(line rules.Move) float64 { return s.Area(base.Spot(line)).Center().Sub(at).Length() }
	return slices.MinFunc(s.lines, func(a, b rules.Move) int { return cmp.Compare(distance(a), distance(b)) })
}

// closedBox reports whether the last move won a box.
func (s *boxesScene) closedBox() bool {
	before, _ := s.Previous()
	return before.closed() != s.Position.closed()
}

func (s *boxesScene) Prompt() game.Message {
	if s.closedBox() {
		return game.Say("boxes.again")
	}
	return game.Say("boxes.prompt")
}

func (s *boxesScene) Cue() scene.Cue { return base.CaptureIf(s.closedBox()) }
