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
	beatTime  = lightTime + gapTime

	// knob is the contrast knob's spot. Those of the buttons are numbered as their moves are.
	knob = base.Spot(lightCount)
)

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
	s.SetSpots([]paint.Rect{buttonArea(red), buttonArea(green), buttonArea(blue), knobArea})
	s.Navigate = nextStop
	return s
}

// nextStop moves the keyboard's cursor round the buttons and the knob, as if they were in one row.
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
		beats := time.Duration(s.Position.level())
		s.showEnds = s.Now().Add(leadTime + beats*beatTime - gapTime/2)
	}
	s.blink = s.After(pressTime, func() { s.darken(0) })
}

func (s *colorseqScene) turnKnob() { s.contrast = (s.contrast + 1) % len(contrasts) }

// darken puts the light out and, while the sequence is showing, waits for the one at that place.
func (s *colorseqScene) darken(next int) {
	s.lit = rules.None
	if s.Position.phase != showing || next == s.Position.level() {
		return
	}
	// Counting back from the end keeps late timers from adding up.
	beatsLeft := time.Duration(s.Position.level() - next)
	due := s.showEnds.Add(gapTime/2 - beatsLeft*beatTime)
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
	return before, before.phase == answering && s.Position.phase == waiting
}

func (s *colorseqScene) Cue() scene.Cue {
	if _, wrong := s.mistake(); wrong {
		return scene.LossCue
	}
	_, last := s.Previous()
	if last == shown || last == rules.None {
		return scene.Silence
	}
	return tones[last]
}

// corrections say which light the player should have pressed.
var corrections = [lightCount]game.MessageID{
	red:   "colorseq.wasRed",
	green: "colorseq.wasGreen",
	blue:  "colorseq.wasBlue",
}

var prompts = [...]game.MessageID{
	waiting:   "colorseq.waiting",
	showing:   "colorseq.showing",
	answering: "colorseq.answering",
}

func (s *colorseqScene) Prompt() game.Message {
	before, wrong := s.mistake()
	if wrong {
		due := before.light(before.answered)
		return game.Say(corrections[due]).WithNumber("Level", before.level())
	}
	return game.Say(prompts[s.Position.phase])
}

func (s *colorseqScene) Facts() []scene.Fact {
	return []scene.Fact{{Label: game.Say("colorseq.level"), Value: game.Figure(s.Position.level())}}
}

// display is what the LCD says.
func (s *colorseqScene) display() game.Message {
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

func (s *colorseqScene) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, breadboard())
	s.DrawMarks(c)
	drawLCD(c, s.Say(s.display()), contrasts[s.contrast])
	c.Draw(knobCap.Turned(knobAngle(s.contrast)), knobArea)
	for light := range lightCount {
		s.drawButton(c, light)
		s.drawLED(c, light)
	}
}

func (s *colorseqScene) drawButton(c paint.Canvas, light rules.Move) {
	held := s.Held() == base.Spot(light)
	justPressed := s.lit == light && s.Remaining() == 0
	c.Draw(parts()[light].button(held || justPressed), buttonArea(light))
	c.Caption(strconv.Itoa(int(light)+1), art.Figures(20), art.Ink, labelArea(light))
}

func (s *colorseqScene) drawLED(c paint.Canvas, light rules.Move) {
	// All three are lit while the device waits, to show that it is on.
	idle := s.lit == rules.None && s.Position.phase == waiting
	picture := parts()[light].dark
	if s.lit == light || idle {
		picture = parts()[light].lit
	}
	c.Draw(picture, ledArea(light))
}
