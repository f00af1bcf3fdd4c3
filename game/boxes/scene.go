package boxes

import (
	"cmp"
	"slices"
	"time"

	"parlour/fonts"
	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

const stampTime = 300 * time.Millisecond

// sheet is the scene. Each line is a spot, numbered as its move is, and the dots follow them.
type sheet struct {
	base.Scene[position]
	lines    []rules.Move
	field    paint.Rect // whose corners are the outer dots
	pitch    float64    // from dot to dot
	pen      pen
	backdrop *paint.Picture
}

func newScene(host scene.Host) scene.Scene {
	s := &sheet{Scene: base.New[position](host, base.Width, base.Height)}
	s.Navigate = s.navigate
	s.SpotRadius = 100
	return s
}

func (s *sheet) Show(view scene.View) {
	s.Scene.Show(view)
	all := allLines(s.Position.shape)
	if lines := all.list(s.Position.shape, nil); len(lines) != len(s.lines) {
		s.layOut(lines)
	}
	for _, line := range s.lines {
		x, y := midpoint(s.Position.shape, line)
		from, to := s.dotSpot(x/2, y/2), s.dotSpot((x+1)/2, (y+1)/2)
		s.Bind(line, base.Spot(line))
		s.OnTap(base.Spot(line), func() { s.Submit(line) }) // while a dot is picked
		s.Bind(line, from, to)
		s.Bind(line, to, from)
	}
	if _, last := s.Previous(); last != rules.None {
		s.MarkLast(base.Spot(last))
	}
	if s.closedBox() {
		s.SetPace(stampTime)
	}
}

func (s *sheet) layOut(lines []rules.Move) {
	shape := s.Position.shape
	size := float64(shape.Width)
	s.lines = lines
	s.field = paint.Around(paperArea.Center().Add(paint.Pt(10, 4)), 500-100/size, 500-100/size)
	s.pitch = s.field.W / size
	s.pen = penFor(s.pitch)
	areas := make([]paint.Rect, 4*shape.Count())
	length := s.pitch * 0.9
	breadth := min(46, s.pitch*0.44)
	for _, line := range lines {
		x, y := midpoint(shape, line)
		areas[line] = paint.Around(s.place(x, y), length, breadth)
		if y%2 == 1 {
			areas[line] = paint.Around(s.place(x, y), breadth, length)
		}
	}
	dots := s.Position.dots()
	for square := range dots.Count() {
		x, y := dots.XY(square)
		areas = append(areas, paint.Around(s.place(2*x, 2*y), breadth, breadth))
	}
	s.SetSpots(areas)
	s.SetCursor(base.Spot(side(shape, 0, grid.South)))
	s.backdrop = notepad(s.field, shape.Width)
}

func (s *sheet) dotSpot(x, y int) base.Spot {
	return base.Spot(4*s.Position.shape.Count() + s.Position.dots().At(x, y))
}

// place is the point of the stage that lies x and y half steps from the bottom left dot.
func (s *sheet) place(x, y int) paint.Point {
	return s.field.At(0, 1).Add(paint.Pt(float64(x), float64(-y)).Mul(s.pitch / 2))
}

// navigate moves the cursor half a step, so that it meets level and upright
// lines in turn. It sways within one row or column of boxes, and the opposite arrow leads back.
func (s *sheet) navigate(from base.Spot, direction paint.Point) base.Spot {
	if from >= s.dotSpot(0, 0) { // the mouse left it on a dot
		return base.Spot(s.nearestLine(s.Area(from).Center()))
	}
	x, y := midpoint(s.Position.shape, rules.Move(from))
	for range 2 { // along the top and the right edge every other place has no line
		if direction.X != 0 {
			x, y = x+int(direction.X), y^1
		} else {
			x, y = x^1, y-int(direction.Y)
		}
		if line, there := lineAt(s.Position.shape, x, y); there {
			return base.Spot(line)
		}
	}
	return from
}

// HandlePointer takes the pointer to mean the nearest line unless it is on a dot, so that no click between the dots is lost.
func (s *sheet) HandlePointer(e widget.PointerEvent) bool {
	at := s.ToStage(e.At)
	if s.field.Inset(-s.pitch/3).Contains(at) && s.SpotAt(at) < s.dotSpot(0, 0) {
		e.At = s.ToWindow(s.Area(base.Spot(s.nearestLine(at))).Center())
	}
	return s.Scene.HandlePointer(e)
}

func (s *sheet) nearestLine(at paint.Point) rules.Move {
	distance := func(line rules.Move) float64 { return s.Area(base.Spot(line)).Center().Sub(at).Length() }
	return slices.MinFunc(s.lines, func(a, b rules.Move) int { return cmp.Compare(distance(a), distance(b)) })
}

// closedBox reports whether the last move won a box.
func (s *sheet) closedBox() bool {
	before, _ := s.Previous()
	return before.closed() != s.Position.closed()
}

func (s *sheet) Prompt() game.Message {
	if s.closedBox() {
		return game.Say("boxes.again")
	}
	return game.Say("boxes.prompt")
}

func (s *sheet) Cue() scene.Cue { return base.CaptureIf(s.closedBox()) }

func (s *sheet) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, s.backdrop)
	motion := s.Motion()
	for _, player := range [...]game.Player{game.First, game.Second} {
		area := pencilArea(player, s.Position.turn == player && s.Position.Result() == game.Playing)
		c.Draw(pencils[player], paint.Around(s.Glide(int(player), area.Center()), area.W, area.H))
	}
	s.drawNames(c)
	s.drawBoxes(c, motion)
	s.DrawMarks(c)
	for _, line := range s.lines {
		author := motion.After.author(line)
		reach := 1.0
		if line == motion.Move {
			reach = base.Ease(base.Phase(motion.T, 0, 0.7))
		}
		if author != game.Nobody {
			s.drawLine(c, line, s.pen.strokes[author], reach)
		}
	}
	if line := s.Preview(); line != rules.None {
		s.drawLine(c.Fade(0.45), line, s.pen.strokes[s.Position.turn], 1)
	}
	dots := s.Position.dots()
	for square := range dots.Count() {
		x, y := dots.XY(square)
		c.Draw(dot, paint.Around(s.place(2*x, 2*y), 2*s.pen.width, 2*s.pen.width))
	}
}

// drawLine draws a stroke along a line, as far as the pen has reached from its first dot.
func (s *sheet) drawLine(c paint.Canvas, line rules.Move, stroke strokes, reach float64) {
	x, y := midpoint(s.Position.shape, line)
	area := paint.Around(s.place(x, y), s.pitch, s.pitch).Shift(s.Offset(base.Spot(line)))
	if x%2 == 1 {
		inked, _ := area.CutLeft(s.pitch * reach)
		c.Clip(inked).Draw(stroke.level, area.InsetXY(0, s.pitch*(1-strokeBreadth)/2))
	} else {
		inked, _ := area.CutBottom(s.pitch * reach)
		c.Clip(inked).Draw(stroke.upright, area.InsetXY(s.pitch*(1-strokeBreadth)/2, 0))
	}
}

func (s *sheet) drawBoxes(c paint.Canvas, motion base.Motion[position]) {
	p := &motion.After
	for boxes := p.closed(); boxes != 0; boxes = boxes.Rest() {
		box := boxes.First()
		landed := 1.0
		if !motion.Before.closed().Has(box) {
			landed = base.Ease(base.Phase(motion.T, 0.35, 1))
		}
		x, y := p.shape.XY(box)
		area := paint.Around(s.place(2*x+1, 2*y+1), s.pitch, s.pitch)
		owner := p.owner(box)
		c.Box(area, 0, washOf(owner).Fade(landed))
		c.Fade(landed).Draw(stamps[owner].Turned(float64(box*5%7-3)*3), area.Scale(1.4-0.4*landed))
	}
}

// drawNames writes the columns' letters under the dots, and the rows' numbers to their left.
func (s *sheet) drawNames(c paint.Canvas) {
	font := fonts.Font{Role: fonts.Medium, Size: 15}
	for i := range s.Position.dots().Width {
		c.Caption(grid.ColumnName(i), font, graphite, paint.Around(s.place(2*i, 0).Add(paint.Pt(0, 29)), 20, 20))
		c.Caption(grid.RowName(i), font, graphite, paint.Around(s.place(0, 2*i).Add(paint.Pt(-29, 0)), 20, 20))
	}
}
