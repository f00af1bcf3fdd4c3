package maze

import (
	"slices"
	"time"

	"parlour/game"
	"parlour/game/internal/field"
	"parlour/game/internal/grid"
	"parlour/game/scene"
	"parlour/widget/paint"
)

const (
	// closeView is how many squares are in view by torchlight: more would only add darkness.
	closeView = 9
	dawnTime  = 700 * time.Millisecond
)

// vault is the scene.
type vault struct {
	field.Scene[position]
	shortest []grid.Square // the best way, once the maze is won
}

func newScene(host scene.Host) scene.Scene { return &vault{Scene: field.New[position](host)} }

func (s *vault) Show(view scene.View) {
	s.Scene.Show(view)
	s.SetWalker(s.Position.maze.Grid, s.Position.explorer)
	s.InView, s.shortest = closeView, nil
	s.SetPace(field.StrideTime)
	if s.won() {
		s.InView = s.Grid.Width
		_, s.shortest = wayOut(s.Position.maze, entrance)
		s.SetPace(dawnTime)
	}
}

func (s *vault) won() bool { return s.Position.Result() == game.Won }

func (*vault) Prompt() game.Message { return game.Say("maze.prompt") }

func (*vault) Outcome() game.Message { return game.Say("maze.out") }

func (s *vault) Draw(c paint.Canvas) {
	stage := s.Enter(c)
	s.Backdrop(stage, outerWall)
	c = s.Look(stage)
	if s.won() {
		s.drawRevealed(c)
	} else {
		s.drawTorchlit(c)
	}
	// The exit is no secret: it is marked in the dark too, and pointed to from afar.
	exit := exitOf(s.Grid)
	c.Draw(doorway, s.Square(exit))
	c.Draw(explorers[s.Facing], s.Walker().Scale(1.08))
	s.DrawSignpost(stage, exit, doorway)
}

// drawRevealed shows the whole maze, with the shortest way through it.
func (s *vault) drawRevealed(c paint.Canvas) {
	c = c.Fade(s.Motion().Eased)
	drawMaze(c, *s.Position.maze, s.Visible(), s.Square)
	for _, square := range s.shortest {
		c.Draw(trailMark, s.Square(square))
	}
}

// drawTorchlit shows what the torch lights. During a step the old light fades into the new.
func (s *vault) drawTorchlit(c paint.Canvas) {
	motion, maze := s.Motion(), s.Position.maze
	before, after := motion.Before.lit(), motion.After.lit()
	light := func(square grid.Square) float64 {
		was, is := slices.Contains(before, square), slices.Contains(after, square)
		switch {
		case was && is:
			return 1
		case was:
			return 1 - motion.Eased
		case is:
			return motion.Eased
		}
		return 0
	}
	// A wall's faces must not betray floor that lies in the dark.
	litFloor := func(square grid.Square) bool { return light(square) > 0 && maze.Open(square) }
	torch := s.Walker()
	pool := torch.Scale(poolSquares)
	c = c.Clip(pool.Inset(1))
	var dim []grid.Square
	for _, square := range s.Visible() {
		if light(square) > 0 {
			c.Tile(stonework(maze.Grid, square, maze.Open(square), litFloor), s.Square(square))
		}
		if light(square) < 1 && pool.Contains(s.Square(square).Center()) {
			dim = append(dim, square)
		}
	}
	c.Draw(torchlight, pool)
	for _, square := range dim {
		c.Fade(1-light(square)).Draw(shadow, s.Square(square).Scale(shadowSquares))
	}
}
