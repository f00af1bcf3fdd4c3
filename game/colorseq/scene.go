package colorseq

import (
	"strconv"
	"time"

	"parlour/game"
	"parlour/game/internal/art"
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

var tones = [lightCount]scene.Cue{scene.LowTone, scene.MiddleTone, scene.HighTone}

// device is the scene. Its lights run on timers and not as an animation: they
// are the game itself, so they must also play with motion reduced.
type device struct {
	base.Scene[position]
	lit      rules.Move // or rules.None
	blink    *widget.Timer
	showEnds time.Time
	contrast int // the knob's notch
}

func newScene(host scene.Host) scene.Scene {
	s := &device{Scene: base.New[position](host, base.Width, base.Height), contrast: usualContrast}
	s.Repeatable = true
	s.SpotRadius = 16
	s.Numbered = []base.Spot{base.Spot(red), base.Spot(green), base.Spot(blue), knob}
	s.SetSpots([]paint.Rect{buttonArea(red), buttonArea(green), buttonArea(blue), knobArea})
	// The knob lies far up the board, but is one stop on the same row as the buttons.
	s.Navigate = func(from base.Spot, direction paint.Point) base.Spot {
		const stops = knob + 1
		return (from + stops + base.Spot(direction.X+direction.Y)) % stops
	}
	return s
}

// Show plays a sequence from its start each time, so that none of it is lost to a pause.
func (s *device) Show(view scene.View) {
	s.Scene.Show(view)
	for light := range lightCount {
		s.Bind(light, base.Spot(light))
	}
	s.OnTap(knob, func() { s.contrast = (s.contrast + 1) % len(contrasts) })

	s.blink.Stop()
	s.lit = rules.None
	s.showEnds = time.Time{}
	if _, last := s.Previous(); view.Animate && last != shown {
		s.lit = last
	}
	if s.Position.phase == showing {
		s.showEnds = s.Now().Add(leadTime + time.Duration(s.Position.level())*(lightTime+gapTime) - gapTime/2)
	}
	s.blink = s.After(pressTime, func() { s.darken(0) })
}

// darken puts the light out and, while the sequence is showing, waits for the one at that place.
func (s *device) darken(next int) {
	s.lit = rules.None
	if s.Position.phase != showing || next == s.Position.level() {
		return
	}
	// Counting back from the end keeps late timers from adding up.
	due := s.showEnds.Add(gapTime/2 - time.Duration(s.Position.level()-next)*(lightTime+gapTime))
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
func (s *device) Remaining() time.Duration { return max(0, s.showEnds.Sub(s.Now())) }

// mistake reports whether the last press was wrong, and returns the position in which it was made.
func (s *device) mistake() (position, bool) {
	before, _ := s.Previous()
	return before, before.phase == answering && s.Position.phase == waiting
}

func (s *device) Cue() scene.Cue {
	if _, wrong := s.mistake(); wrong {
		return scene.LossCue
	}
	_, last := s.Previous()
	if last == shown || last == rules.None {
		return scene.Silence
	}
	return tones[last]
}

func (s *device) Prompt() game.Message {
	if before, wrong := s.mistake(); wrong {
		due := [lightCount]game.MessageID{"colorseq.wasRed", "colorseq.wasGreen", "colorseq.wasBlue"}[before.light(before.answered)]
		return game.Say(due).WithNumber("Level", before.level())
	}
	return game.Say([...]game.MessageID{
		waiting: "colorseq.waiting", showing: "colorseq.showing", answering: "colorseq.answering",
	}[s.Position.phase])
}

func (s *device) Facts() []scene.Fact {
	return []scene.Fact{{Label: game.Say("colorseq.level"), Value: game.Figure(s.Position.level())}}
}

// display is what the LCD says.
func (s *device) display() game.Message {
	p := &s.Position
	_, wrong := s.mistake()
	switch {
	case wrong:
		return game.Say("colorseq.lcd.wrong")
	case p.phase == showing:
		return game.Say("colorseq.lcd.showing").WithNumber("Level", p.level())
	case p.phase == answering:
		return game.Say("colorseq.lcd.answering").WithNumber("Done", p.answered).WithNumber("Level", p.level())
	}
	return game.Say("colorseq.lcd.waiting")
}

func (s *device) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, breadboard())
	s.DrawMarks(c)
	drawLCD(c, s.Say(s.display()), contrasts[s.contrast])
	c.Draw(knobCap.Turned(knobAngle(s.contrast)), knobArea)
	for light := range lightCount {
		area := buttonArea(light)
		down := s.Held() == base.Spot(light) || s.lit == light && s.Remaining() == 0
		c.Draw(parts()[light].button(down), area)
		c.Caption(strconv.Itoa(int(light)+1), art.Figures(20), art.Ink, labelArea(light))
		// All three are lit while the device waits, to show that it is on.
		if s.lit == light || s.lit == rules.None && s.Position.phase == waiting {
			c.Draw(parts()[light].lit, ledArea(light))
		} else {
			c.Draw(parts()[light].dark, ledArea(light))
		}
	}
}
