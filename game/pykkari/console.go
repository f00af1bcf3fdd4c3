package pykkari

import (
	"strconv"

	"parlour/fonts"
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/widget/paint"
)

// consolePart is one of the three places on the console.
func consolePart(number int) paint.Rect {
	inner := console.Inset(8)
	return paint.R(inner.X+inner.W*float64(number)/3, inner.Y, inner.W/3, inner.H)
}

// drawGauges shows all that a watched robot knows.
func (s *pykkariScene) drawGauges(c paint.Canvas) {
	p := &s.Position
	sensor := game.Say("pykkari.no")
	if p.wallAhead() {
		sensor = game.Say("pykkari.yes")
	}
	round := max(1, min(roundCount, p.machine.rounds))
	s.drawGauge(c, consolePart(0), game.Say("pykkari.sensor"), sensor)
	s.drawGauge(c, consolePart(1), game.Say("pykkari.counter"), game.Figure(p.machine.counter))
	s.drawGauge(c, consolePart(2), game.Say("pykkari.round"), base.OutOf(round, roundCount))
}

func (s *pykkariScene) drawGauge(c paint.Canvas, area paint.Rect, label, value game.Message) {
	below, dial := area.Inset(6).CutBottom(26)
	c.Box(dial, 10, screenColor)
	c.Caption(s.Say(value), art.Figures(28), commandInk, dial.InsetXY(8, 0))
	c.Caption(s.Say(label), fonts.Font{Role: fonts.Medium, Size: 17}, art.Ink, below.Shift(paint.Pt(0, 4)))
}

var commandLabels = [...]game.MessageID{step: "pykkari.step", turnRight: "pykkari.right", paintFloor: "pykkari.paint"}

// drawButtons draws a button for each command, with its digit in the corner.
func (s *pykkariScene) drawButtons(c paint.Canvas) {
	for command, label := range commandLabels {
		face := s.DrawButton(c, base.Spot(command), art.Maple, commandIcons[command], game.Say(label))
		corner := paint.R(face.X+6, face.Y+5, 18, 20)
		c.Caption(strconv.Itoa(command+1), art.Figures(15), art.Walnut, corner)
	}
}
