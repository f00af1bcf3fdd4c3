package pykkari

import (
	"time"

	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// The parts of the stage: the world, the console under it, and the program beside both.
var (
	window  = paint.R(16, 16, 496, 484)
	console = paint.R(16, 514, 496, 110)
	listing = paint.R(526, 16, 218, 608)
)

// pykkariScene shows the robot at work.
// In Drive each command has a button, whose spot is numbered as its move is.
type pykkariScene struct {
	base.Scene[position]
	camera camera // as the world was last drawn
}

func newScene(host scene.Host) scene.Scene {
	s := &pykkariScene{Scene: base.New[position](host, base.Width, base.Height)}
	s.Repeatable = true
	s.SpotRadius = 16
	s.AreasOf = s.areasOf
	s.Numbered = []base.Spot{base.Spot(step), base.Spot(turnRight), base.Spot(paintFloor)}
	return s
}

func (s *pykkariScene) Show(view scene.View) {
	s.Scene.Show(view)
	var buttons []paint.Rect
	if s.Position.watched {
		_, last := s.Previous()
		s.SetPace(s.Position.stride(last))
	} else {
		for command := range commandNames {
			buttons = append(buttons, consolePart(command))
			s.Bind(rules.Move(command), base.Spot(command))
		}
	}
	s.SetSpots(buttons)
}

// areasOf finds a square by its X and Y, unless it has scrolled out of the window.
func (s *pykkariScene) areasOf(mark string) []paint.Rect {
	square, found := s.Position.parsePlace(mark)
	area := s.camera.square(s.Position.point(square))
	if !found || !window.Contains(area.Center()) {
		return nil
	}
	return []paint.Rect{area}
}

// HandleKey lets the key for a step be held, as a large world is a long walk.
func (s *pykkariScene) HandleKey(e widget.KeyEvent) bool {
	if e.Is('1') && s.Legal(step) {
		e.Repeat = false
	}
	return s.Scene.HandleKey(e)
}

// Remaining is zero for a watched robot: its program allows for each stride, even with motion reduced.
func (s *pykkariScene) Remaining() time.Duration {
	if s.Position.watched {
		return 0
	}
	return s.Scene.Remaining()
}

// Cue keeps a watched robot's many steps silent.
func (s *pykkariScene) Cue() scene.Cue {
	_, last := s.Previous()
	if s.Position.watched && last == step {
		return scene.Silence
	}
	return scene.MoveCue
}

func (s *pykkariScene) Prompt() game.Message {
	if s.Position.watched {
		return game.Say("pykkari.watching")
	}
	return game.Say("pykkari.driving")
}

func (s *pykkariScene) Outcome() game.Message {
	if s.Position.Result() == game.Lost {
		return game.Say("pykkari.lost")
	}
	return game.Say("pykkari.won")
}

func (s *pykkariScene) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, bench)
	s.drawWorld(c)
	if s.Position.watched {
		s.drawProgram(c)
		s.drawGauges(c)
	} else {
		s.drawCommands(c)
		s.drawButtons(c)
	}
}
