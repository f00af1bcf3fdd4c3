package hangman

import (
	"strings"
	"time"

	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// drawingTime is how long a new part of the figure takes to appear.
const drawingTime = 300 * time.Millisecond

// hangmanScene shows a school slate, with letter keys under it. Each letter key is a spot.
type hangmanScene struct {
	base.Scene[position]
	keys   []rune // the letter on each key
	prompt *widget.TextField
	atOnce *widget.Toggle // makes each typed letter a guess
	exit   *widget.Button
	over   bool // the game had ended when it was last shown
}

func newScene(host scene.Host) scene.Scene {
	s := &hangmanScene{Scene: base.New[position](host, base.Width, base.Height)}
	s.addPrompt()
	return s
}

func (s *hangmanScene) Show(view scene.View) {
	s.Scene.Show(view)
	s.SetPace(drawingTime)
	s.keys = s.Position.keys()
	s.SetSpots(keyAreas(len(s.keys)))
	for spot, letter := range s.keys {
		s.Bind(rules.Move(letter), base.Spot(spot))
	}
	s.passFocus()
}

// missed returns the last guess, if it was a miss.
func (s *hangmanScene) missed() (rune, bool) {
	_, last := s.Previous()
	return rune(last), last != rules.None && !s.Position.holds(rune(last))
}

func (s *hangmanScene) Prompt() game.Message {
	letter, missed := s.missed()
	if missed {
		missesLeft := fatalMisses - s.Position.misses()
		return game.Say("hangman.miss").With("Letter", capital(letter)).Counting(missesLeft)
	}
	list := s.Position.list
	if list.SkippedCount > 0 && s.Position.guesses == "" {
		return game.Say("hangman.skipped").Counting(list.SkippedCount).WithMessage("First", list.Skipped[0])
	}
	return game.Say("hangman.prompt")
}

func (s *hangmanScene) Facts() []scene.Fact {
	return []scene.Fact{{Label: game.Say("hangman.misses"), Value: base.OutOf(s.Position.misses(), fatalMisses)}}
}

func (s *hangmanScene) Outcome() game.Message {
	outcome := game.Say("hangman.won")
	if s.Position.Result() == game.Lost {
		outcome = game.Say("hangman.lost")
	}
	return outcome.With("Word", strings.ToUpper(s.Position.word))
}

func (s *hangmanScene) Cue() scene.Cue {
	_, missed := s.missed()
	return base.CaptureIf(!missed)
}

func (s *hangmanScene) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, schoolSlate)
	motion := s.Motion()
	p := motion.After
	c.Draw(figure(motion.Before.misses(), motion.Before.Result()), figureArea)
	c.Fade(motion.Eased).Draw(figure(p.misses(), p.Result()), figureArea)
	drawClue(c, p.clue)
	drawWord(c, &p)
	drawHistory(c, s.Say(game.Say("hangman.history")), &p)
	s.drawKeys(c, &p)
}
