package maze

import (
	"time"

	"parlour/game"
	"parlour/game/internal/field"
	"parlour/game/internal/grid"
	"parlour/game/scene"
	"parlour/widget/paint"
)

const (
	// closeView is how many squares are in view by torchlight: more would only add darkness.
	closeView = 7
	// mostInStone is the size of the largest maze whose stones can be made out when it is shown whole.
	mostInStone  = 41
	signpostSide = 96
	dawnTime     = 700 * time.Millisecond
)

// mazeScene shows the maze by torchlight, and all of it once it is won.
type mazeScene struct {
	field.Scene[position]
	shortest []grid.Square  // the best way, once the maze is won
	plan     *paint.Picture // of a maze that is won and too large to draw in stone
	cover    *paint.Picture // of a maze at its start, in a scene that is only looked at
}

func newScene(host scene.Host) scene.Scene {
	s := &mazeScene{Scene: field.New[position](host)}
	s.SignpostSide = signpostSide
	return s
}

func (s *mazeScene) Show(view scene.View) {
	s.Scene.Show(view)
	maze := s.Position.maze
	s.SetWalker(maze.Grid, s.Position.explorer)
	s.InView = closeView
	s.Centred = true
	s.shortest = nil
	s.plan = nil
	s.cover = nil
	if view.Before == nil && !s.Interactive() && !view.Animate { // a level's card, and not the start of a review
		s.cover = cover(maze)
	}
	s.SetPace(field.StrideTime)
	if s.won() {
		s.InView = maze.LongerSide()
		s.Centred = false
		_, s.shortest = wayOut(maze, entranceOf(maze))
		if maze.LongerSide() > mostInStone {
			s.plan = groundPlan(maze, s.shortest)
		}
		s.SetPace(dawnTime)
	}
}

func (s *mazeScene) won() bool { return s.Position.Result() == game.Won }

func (s *mazeScene) Prompt() game.Message {
	if s.Position.exit == topRight(s.Grid) {
		return game.Say("maze.prompt")
	}
	return game.Say("maze.promptAnywhere")
}

func (*mazeScene) Outcome() game.Message { return game.Say("maze.out") }

func (s *mazeScene) Draw(c paint.Canvas) {
	stage := s.Enter(c)
	s.Backdrop(stage, outerWall)
	if s.cover != nil && s.Miniature() {
		stage.Draw(s.cover, s.View())
		return
	}
	c = s.Look(stage)
	exit := s.Position.exit
	if s.won() {
		s.drawRevealed(c.Fade(s.Motion().Eased))
	} else {
		s.drawTorchlit(c)
		view := s.View()
		stage.Draw(cobweb, paint.R(view.X, view.Y, 150, 150))
		stage.Draw(bat, paint.R(view.Right()-110, view.Bottom()-96, 96, 96))
	}
	// The exit is no secret: it is marked in the dark too, and pointed to from afar.
	if s.InSight(exit) || !s.Interactive() {
		c.Draw(daylight, s.Square(exit).Scale(2))
		c.Draw(doorway, s.Square(exit))
	}
	c.Draw(explorers[s.Facing], s.Hopping(s.Walker()).Scale(1.08))
	s.DrawSignpost(stage, exit, doorway)
}

// drawRevealed shows the whole maze, with the shortest way through it.
func (s *mazeScene) drawRevealed(c paint.Canvas) {
	if s.plan != nil {
		corner := s.View()
		size := paint.Pt(float64(s.Grid.Width), float64(s.Grid.Height)).Mul(s.Unit())
		c.Draw(s.plan, paint.R(corner.X, corner.Y, size.X, size.Y))
		return
	}
	drawMaze(c, *s.Position.maze, s.Visible(), s.Square)
	for _, square := range s.shortest {
		c.Draw(trailMark, s.Square(square))
	}
}
