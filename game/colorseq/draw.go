package colorseq

import (
	"strconv"

	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/rules"
	"parlour/widget/paint"
)

// display is what the LCD says.
func (s *colorseqScene) display() game.Message {
	p := &s.Position
	before, wrong := s.mistake()
	switch {
	case wrong:
		return game.Say("colorseq.lcd.wrong").WithNumber("Level", before.level())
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
	_, wrong := s.mistake()
	if wrong {
		c.Box(glass, 7, alarmColor)
	}
	drawLCD(c, s.Say(s.display()), contrasts[s.contrast])
	c.Draw(knobCap.Turned(knobAngle(s.contrast)), knobArea)
	for light := range lightCount {
		s.drawButton(c, light)
		s.drawLED(c, light)
	}
	if wrong {
		_, pressed := s.Previous()
		c.Draw(wrongMark, buttonArea(pressed))
	}
}

func (s *colorseqScene) drawButton(c paint.Canvas, light rules.Move) {
	held := s.Held() == base.Spot(light) || s.Held() == lampSpot(light)
	justPressed := s.lit == light && s.Remaining() == 0
	c.Draw(parts()[light].button(held || justPressed), buttonArea(light))
	c.Caption(strconv.Itoa(int(light)+1), art.Figures(20), art.Ink, labelArea(light))
}

func (s *colorseqScene) drawLED(c paint.Canvas, light rules.Move) {
	picture := parts()[light].dark
	if s.isOn(light) {
		picture = parts()[light].lit
	}
	c.Draw(picture, ledArea(light))
}

// isOn reports whether an LED shines. After a mistake only the one that was due does.
// Before the first game all three do, to show that the device is on.
func (s *colorseqScene) isOn(light rules.Move) bool {
	before, wrong := s.mistake()
	if wrong {
		return light == before.due()
	}
	return s.lit == light || s.Position.phase == waiting
}
