package hangman

import (
	"strings"
	"time"

	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// slate is the scene. Each letter key is a spot.
type slate struct {
	base.Scene[position]
	keys   []rune
	prompt *widget.TextField
	atOnce *widget.Toggle
	exit   *widget.Button
	over   bool
}

func newScene(host scene.Host) scene.Scene {
	s := &slate{Scene: base.New[position](host, base.Width, base.Height)}
	s.addPrompt()
	return s
}

func (s *slate) Show(view scene.View) {
	s.Scene.Show(view)
	s.SetPace(300 * time.Millisecond)
	s.keys = s.Position.keys()
	s.SetSpots(keyAreas(len(s.keys)))
	for spot, letter := range s.keys {
		s.Bind(rules.Move(letter), base.Spot(spot))
	}
	s.passFocus()
}

// missed returns the last guess, if it was a miss.
func (s *slate) missed() (rune, bool) {
	_, last := s.Previous()
	return rune(last), last != rules.None && !s.Position.holds(rune(last))
}

func (s *slate) Prompt() game.Message {
	if letter, missed := s.missed(); missed {
		return game.Say("hangman.miss").With("Letter", capital(letter)).Counting(fatalMisses - s.Position.misses())
	}
	skipped := s.Position.list.Skipped
	if len(skipped) > 0 && s.Position.guesses == "" {
		return game.Say("hangman.skipped").Counting(len(skipped)).WithMessage("First", skipped[0])
	}
	return game.Say("hangman.prompt")
}

func (s *slate) Facts() []scene.Fact {
	return []scene.Fact{{Label: game.Say("hangman.misses"), Value: base.OutOf(s.Position.misses(), fatalMisses)}}
}

func (s *slate) Outcome() game.Message {
	outcome := game.Say("hangman.won")
	if s.Position.Result() == game.Lost {
		outcome = game.Say("hangman.lost")
	}
	return outcome.With("Word", strings.ToUpper(s.Position.word))
}

func (s *slate) Cue() scene.Cue {
	_, missed := s.missed()
	return base.CaptureIf(!missed)
}

func (s *slate) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, schoolSlate)
	motion := s.Motion()
	p := motion.After
	c.Draw(figure(motion.Before.misses(), motion.Before.Result()), figureArea)
	c.Fade(motion.Eased).Draw(figure(p.misses(), p.Result()), figureArea)
	drawClue(c, p.clue)
	drawWord(c, &p)
	drawGuesses(c, &p)
	s.drawKeys(c, &p)
}

func (s *slate) drawKeys(c paint.Canvas, p *position) {
	for spot, letter := range s.keys {
		area := s.Area(base.Spot(spot)).Inset(3).Shift(s.Offset(base.Spot(spot)))
		ground := art.Maple
		switch {
		case p.tried(letter) && p.holds(letter):
			ground = 0x9CCB8E
		case p.tried(letter):
			ground = 0xB9A484
		case s.Held() == base.Spot(spot):
			ground = art.Oak
		case s.Pointed() == base.Spot(spot):
			ground = art.Paper
		}
		c.Draw(keyPicture(area, ground, p.tried(letter), p.holds(letter)), area)
		c.Caption(capital(letter), art.Figures(area.H*0.5), art.Ink, area.Shift(paint.Pt(0, -2)))
	}
}
