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

// workshop is the scene. In Drive each command has a button, whose spot is numbered as its move is.
type workshop struct{ base.Scene[position] }

func newScene(host scene.Host) scene.Scene {
	s := &workshop{base.New[position](host, base.Width, base.Height)}
	s.Repeatable = true
	s.SpotRadius = 16
	s.Numbered = []base.Spot{base.Spot(step), base.Spot(turnRight), base.Spot(paintFloor)}
	return s
}

// consolePart is one of the three places on the console.
func consolePart(number int) paint.Rect {
	inner := console.Inset(8)
	return paint.R(inner.X+inner.W*float64(number)/3, inner.Y, inner.W/3, inner.H)
}

func (s *workshop) Show(view scene.View) {
	s.Scene.Show(view)
	var buttons []paint.Rect
	if _, last := s.Previous(); s.Position.watched {
		s.SetPace(s.Position.stride(last))
	} else {
		for command := range commands {
			buttons = append(buttons, consolePart(command))
			s.Bind(rules.Move(command), base.Spot(command))
		}
	}
	s.SetSpots(buttons)
}

// HandleKey lets the key for a step be held, as a large world is a long walk.
func (s *workshop) HandleKey(e widget.KeyEvent) bool {
	if e.Is('1') && s.Legal(step) {
		e.Repeat = false
	}
	return s.Scene.HandleKey(e)
}

// Remaining is zero for a watched robot: its program allows for each stride, even with motion reduced.
func (s *workshop) Remaining() time.Duration {
	if s.Position.watched {
		return 0
	}
	return s.Scene.Remaining()
}

// Cue keeps a watched robot's many steps silent.
func (s *workshop) Cue() scene.Cue {
	if _, last := s.Previous(); s.Position.watched && last == step {
		return scene.Silence
	}
	return scene.MoveCue
}

func (s *workshop) Prompt() game.Message {
	if s.Position.watched {
		return game.Say("pykkari.watching")
	}
	return game.Say("pykkari.driving")
}

func (s *workshop) Outcome() game.Message {
	if s.Position.Result() == game.Lost {
		return game.Say("pykkari.lost")
	}
	return game.Say("pykkari.won")
}

func (s *workshop) Draw(c paint.Canvas) {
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
