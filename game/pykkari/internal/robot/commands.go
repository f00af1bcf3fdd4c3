package robot

import "parlour/game"

// Mishap is a command that the robot could not carry out. The world is as it was before.
type Mishap struct {
	// Place is the square to point at, such as the wall that was hit. It may lie just beyond the edge.
	Place Place
	Cause game.Message
}

// Step moves one square ahead.
func (w *World) Step() *Mishap {
	ahead := w.Ahead()
	switch {
	case w.At(ahead).Wall:
		return &Mishap{ahead, game.Say("python.robot.hitWall")}
	case !w.At(ahead).IsFree():
		return &Mishap{ahead, game.Say("python.robot.hitThing")}
	}
	w.Robot.Place = ahead
	return nil
}

// Right makes a quarter turn clockwise, which never fails.
func (w *World) Right() *Mishap {
	w.Robot.Facing = (w.Robot.Facing + 1) % directions
	return nil
}

func (w *World) handsFull() *Mishap {
	return &Mishap{w.Robot.Place, game.Say("python.robot.handsFull")}
}

// Paint paints the square underneath.
func (w *World) Paint() *Mishap {
	if w.Robot.Carrying {
		return w.handsFull()
	}
	w.set(w.Robot.Place, Square{Painted: true})
	return nil
}

// Take picks up a cone from the square ahead.
func (w *World) Take() *Mishap {
	square := w.At(w.Ahead())
	switch {
	case w.Robot.Carrying:
		return w.handsFull()
	case square.Cones == 0:
		return &Mishap{w.Ahead(), game.Say("python.robot.noCone")}
	}
	square.Cones--
	w.set(w.Ahead(), square)
	w.Robot.Carrying = true
	return nil
}

// Put sets the cone down on the square ahead.
func (w *World) Put() *Mishap {
	square := w.At(w.Ahead())
	switch {
	case !w.Robot.Carrying:
		return &Mishap{w.Robot.Place, game.Say("python.robot.handsEmpty")}
	case square.Wall || square.Box || square.Cones == mostCones:
		return &Mishap{w.Ahead(), game.Say("python.robot.noRoom")}
	}
	square.Cones++
	w.set(w.Ahead(), square)
	w.Robot.Carrying = false
	return nil
}

// Push pushes the box or the cones ahead one square on, and follows.
func (w *World) Push() *Mishap {
	ahead := w.Ahead()
	behind := ahead.Next(w.Robot.Facing)
	load := w.At(ahead)
	switch {
	case w.Robot.Carrying:
		return w.handsFull()
	case !load.Box && load.Cones == 0:
		return &Mishap{ahead, game.Say("python.robot.nothingToPush")}
	case !w.At(behind).IsFree():
		return &Mishap{behind, game.Say("python.robot.stuck")}
	}
	w.set(behind, Square{Painted: w.At(behind).Painted, Box: load.Box, Cones: load.Cones})
	w.set(ahead, Square{Painted: load.Painted})
	w.Robot.Place = ahead
	return nil
}
