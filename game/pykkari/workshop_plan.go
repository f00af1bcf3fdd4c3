package pykkari

import (
	"math"
	"strconv"

	"parlour/game/internal/art"
	"parlour/game/pykkari/internal/robot"
	"parlour/game/workshop"
	"parlour/widget/paint"
)

// floorPlan is a world of the workshop, with its picture.
type floorPlan struct {
	world *robot.World
	// hidesRobot is set in a goal that lets the robot end anywhere.
	hidesRobot bool
	// trouble, if set, is a square to point at, such as the wall that was hit.
	trouble *robot.Place
}

const (
	largestPlanSquare = 72
	// detailedSquare is the least side of a square that has bricks and tiles. A smaller one is a plain colour.
	detailedSquare = 9
)

func (f floorPlan) Rows() []string { return f.world.Rows() }

func pointOf(place robot.Place) paint.Point { return paint.Pt(float64(place.X), float64(place.Y)) }

// Draw always shows the whole world, since a program is judged by all of it.
func (f floorPlan) Draw(c paint.Canvas, area paint.Rect, before workshop.World, progress float64) {
	view := f.fit(area, 1/c.Scale())
	from := f.world
	earlier, hasEarlier := before.(floorPlan)
	if hasEarlier && progress < 1 && isOneActionApart(earlier.world, f.world) {
		from = earlier.world
	}
	place := pointOf(from.Robot.Place).Toward(pointOf(f.world.Robot.Place), progress)
	lag := place.Sub(pointOf(f.world.Robot.Place))

	c.Shadow(view.whole.Shift(paint.Pt(0, 2)), 2, 6, art.Shade.Fade(0.35))
	c.Box(view.whole, 0, floorColor)
	for at := range f.world.Squares {
		f.drawGround(c, at, view)
	}
	for at, square := range f.world.Squares {
		standsAt := pointOf(at)
		if from.At(at).IsFree() { // it is being pushed, and moves with the robot
			standsAt = standsAt.Add(lag)
		}
		drawLoad(c, square, view.square(standsAt))
	}
	if !f.hidesRobot {
		f.drawRobot(c, view.square(place), headingBetween(from.Robot.Facing, f.world.Robot.Facing, progress))
	}
	if f.trouble != nil {
		c.Draw(troubleMark, atLeast(view.square(f.withinEdge(*f.trouble)), 20))
	}
}

// fit centres the world in an area, with squares of whole pixels where there is room for that.
func (f floorPlan) fit(area paint.Rect, pixel float64) camera {
	columns := float64(f.world.Width)
	rows := float64(f.world.Height)
	unit := min(largestPlanSquare, area.W/columns, area.H/rows)
	if unit > pixel {
		unit = math.Floor(unit/pixel) * pixel
	}
	return camera{whole: paint.Around(area.Center(), unit*columns, unit*rows), unit: unit}
}

// withinEdge returns a place, or the edge of the world if it lies beyond that.
func (f floorPlan) withinEdge(place robot.Place) paint.Point {
	at := pointOf(place)
	at.X = max(-0.5, min(at.X, float64(f.world.Width)-0.5))
	at.Y = max(-0.5, min(at.Y, float64(f.world.Height)-0.5))
	return at
}

func isOneActionApart(a, b *robot.World) bool {
	distance := pointOf(a.Robot.Place).Sub(pointOf(b.Robot.Place)).Length()
	return a.Width == b.Width && a.Height == b.Height && distance <= 1
}

// headingBetween is the angle of the robot's picture, part of the shorter way from one facing to another.
func headingBetween(from, to robot.Direction, progress float64) float64 {
	end := 90 * (float64(to) - float64(robot.South))
	turn := math.Remainder(90*(float64(to)-float64(from)), 360)
	return end - turn*(1-progress)
}

func atLeast(area paint.Rect, side float64) paint.Rect {
	return paint.Around(area.Center(), max(side, area.W), max(side, area.H))
}

func (f floorPlan) drawGround(c paint.Canvas, at robot.Place, view camera) {
	square := f.world.At(at)
	area := view.square(pointOf(at))
	shade := (at.X + at.Y) % 2
	isDetailed := view.unit >= detailedSquare
	switch {
	case square.Wall && isDetailed:
		c.Tile(bricks[shade], area)
	case square.Wall:
		c.Box(area, 0, brickRed)
	case isDetailed:
		c.Tile(floorTiles[shade], area)
		if square.Painted {
			c.Tile(coat, area)
		}
		if at.Y > 0 && f.world.At(at.Next(robot.North)).Wall {
			c.Tile(wallShadow, area)
		}
	case square.Painted:
		c.Box(area, 0, paintColor)
	}
}

// drawLoad draws the box or the cones on a square. A pile of cones has its number.
func drawLoad(c paint.Canvas, square robot.Square, area paint.Rect) {
	switch {
	case square.Box:
		c.Draw(crate, area)
	case square.Cones > 0:
		c.Draw(cone, area)
	}
	if square.Cones > 1 {
		badge := paint.Around(area.At(0.76, 0.26), 0.44*area.W, 0.44*area.W)
		c.Box(badge, badge.W/2, art.Ink)
		c.Caption(strconv.Itoa(int(square.Cones)), art.Figures(0.75*badge.W), paint.White, badge)
	}
}

func (f floorPlan) drawRobot(c paint.Canvas, square paint.Rect, degrees float64) {
	area := atLeast(square.Scale(1.1), 12)
	c.Draw(robotShadow, area)
	c.Draw(robotFor(f.world.At(f.world.Ahead()).Wall).Turned(degrees), area)
	if f.world.Robot.Carrying {
		hands := paint.Pt(-math.Sin(degrees*math.Pi/180), math.Cos(degrees*math.Pi/180)).Mul(0.3 * area.W)
		c.Draw(cone, area.Scale(0.55).Shift(hands))
	}
}

const (
	floorColor paint.Color = 0xF5EDDA
	coneOrange paint.Color = 0xF07C2B
)

var (
	crate = art.Sprite(60, 60, func(p *paint.Picture) {
		art.Shadow(p, paint.Box(8, 8, 44, 44, 4), 2)
		p.Pen = 2
		p.Solid(paint.Box(8, 8, 44, 44, 4), art.Oak)
		p.Solid(paint.Box(15, 15, 30, 30, 1), art.Maple)
		p.Stroke(paint.SVG("M17 17 L43 43 M43 17 L17 43"), art.Oak.Darker(0.15), 4)
	})
	cone = art.Sprite(60, 60, func(p *paint.Picture) {
		body := paint.SVG("M26.5 9 Q30 5 33.5 9 L44 46 H16 Z")
		p.Pen = 2
		p.Solid(paint.Box(9, 44, 42, 8, 3), coneOrange.Darker(0.15))
		p.Solid(body, coneOrange)
		p.Fill(paint.Polygon(23.6, 22, 36.4, 22, 39.4, 33, 20.6, 33), paint.White)
	})
	// troubleMark frames a square, and leaves what is on it in view.
	troubleMark = art.Sprite(60, 60, func(p *paint.Picture) {
		frame := paint.Box(5, 5, 50, 50, 8)
		p.Stroke(frame, paint.White, 9)
		p.Stroke(frame, art.Red, 5)
		p.Pen = 2
		p.Outlined(paint.Circle(46, 14, 12), art.Red, paint.White)
		p.Stroke(paint.SVG("M46 8 V15 M46 20.5 v0.1"), paint.White, 3.5)
	})
)
