package colorseq

import (
	"time"

	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	pressTime = 280 * time.Millisecond  // a pressed button's LED is lit
	leadTime  = 1000 * time.Millisecond // from a level's start to its first light
	lightTime = 450 * time.Millisecond
	gapTime   = 220 * time.Millisecond // so that two of a colour are seen as two

	// knob is the contrast knob's spot. Those of the buttons are numbered as their moves are.
	knob = base.Spot(lightCount)
)

// beats is how long that many lights take, each with the gap after it.
func beats(lights int) time.Duration { return time.Duration(lights) * (lightTime + gapTime) }

// lampSpot is the spot of a light's LED, which can be clicked in place of its button.
func lampSpot(light rules.Move) base.Spot { return knob + 1 + base.Spot(light) }

var tones = [lightCount]scene.Cue{scene.LowTone, scene.MiddleTone, scene.HighTone}

// colorseqScene shows the device. Its lights run on timers and not as an animation: they
// are the game itself, so they must also play with motion reduced.
type colorseqScene struct {
	base.Scene[position]
	lit      rules.Move    // the light that is on, or rules.None
	blink    *widget.Timer // runs until a light next goes on or off
	showEnds time.Time     // zero unless a sequence is showing
	contrast int           // the knob's notch
}

func newScene(host scene.Host) scene.Scene {
	s := &colorseqScene{Scene: base.New[position](host, base.Width, base.Height), contrast: usualContrast}
	s.Repeatable = true
	s.SpotRadius = 16
	s.Numbered = []base.Spot{base.Spot(red), base.Spot(green), base.Spot(blue), knob}
	s.SetSpots([]paint.Rect{
		buttonArea(red), buttonArea(green), buttonArea(blue),
		knobArea,
		lampArea(red), lampArea(green), lampArea(blue),
	})
	s.Navigate = nextStop
	return s
}

// nextStop moves the keyboard's cursor round the buttons and the knob, as if they were in one row.
// A lamp that was clicked counts as its button.
func nextStop(from base.Spot, direction paint.Point) base.Spot {
	const stops = knob + 1
	step := base.Spot(direction.X + direction.Y) // 1 for right or down, -1 for left or up
	return (from + step + stops) % stops
}

// Show plays a sequence from its start each time, so that none of it is lost to a pause.
func (s *colorseqScene) Show(view scene.View) {
	s.Scene.Show(view)
	for light := range lightCount {
		s.Bind(light, base.Spot(light))
		s.Bind(light, lampSpot(light))
	}
	s.OnTap(knob, s.turnKnob)

	s.blink.Stop()
	s.lit = rules.None
	s.showEnds = time.Time{}
	_, last := s.Previous()
	if view.Animate && last != shown {
		s.lit = last
	}
	if s.Position.phase == showing {
		s.showEnds = s.Now().Add(leadTime + beats(s.Position.level()) - gapTime/2)
	}
	_, wrong := s.mistake()
	s.blink = s.After(pressTime, func() {
		s.darken(0)
		if wrong && view.Animate {
			s.Sound(scene.LossCue)
		}
	})
}

func (s *colorseqScene) turnKnob() { s.contrast = (s.contrast + 1) % len(contrasts) }

// darken puts the light out and, while the sequence is showing, waits for the one at that place.
func (s *colorseqScene) darken(next int) {
	s.lit = rules.None
	if s.Position.phase != showing || next == s.Position.level() {
		return
	}
	// Counting back from the end keeps late timers from adding up.
	lightsLeft := s.Position.level() - next
	due := s.showEnds.Add(gapTime/2 - beats(lightsLeft))
	s.blink = s.After(due.Sub(s.Now()), func() {
		if !s.Enabled() {
			return // paused
		}
		s.lit = s.Position.light(next)
		s.Sound(tones[s.lit])
		s.blink = s.After(lightTime, func() { s.darken(next + 1) })
	})
}

// Remaining is the time until the lights are done.
func (s *colorseqScene) Remaining() time.Duration { return max(0, s.showEnds.Sub(s.Now())) }

// mistake reports whether the last press was wrong, and returns the position in which it was made.
func (s *colorseqScene) mistake() (position, bool) {
	before, _ := s.Previous()
	return before, failed(&before, &s.Position)
}

// Cue is a light's tone. A mistake gets the low knock of a refusal before
// the tune of a loss, which alone could be taken for three more lights.
func (s *colorseqScene) Cue() scene.Cue {
	if _, wrong := s.mistake(); wrong {
		return scene.RefusalCue
	}
	_, last := s.Previous()
	if last == shown || last == rules.None {
		return scene.Silence
	}
	return tones[last]
}

var prompts = [...]game.MessageID{
	waiting:   "colorseq.waiting",
	showing:   "colorseq.showing",
	answering: "colorseq.answering",
}

func (s *colorseqScene) Prompt() game.Message {
	before, wrong := s.mistake()
	if wrong {
		return before.correction()
	}
	return game.Say(prompts[s.Position.phase])
}

// Facts gives the level. After a mistake that is the one reached, until the player starts again.
func (s *colorseqScene) Facts() []scene.Fact {
	before, wrong := s.mistake()
	if wrong {
		return []scene.Fact{{Label: game.Say("colorseq.reached"), Value: game.Figure(before.level())}}
	}
	return []scene.Fact{{Label: game.Say("colorseq.level"), Value: game.Figure(s.Position.level())}}
}
