package pykkari

import (
	"strconv"
	"strings"

	"parlour/fonts"
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/widget/paint"
)

const (
	lineHeight = 26
	// listedLines is how many lines the listing has room for.
	listedLines = 21
	// legible is the size in pixels under which a line is drawn as a bar, as in a miniature.
	legible = 5

	commandInk paint.Color = 0x8FE3CF
	loopInk    paint.Color = 0xF6C878
	plainInk   paint.Color = 0xE9EEEC
	remarkInk  paint.Color = 0x9DB0B3
)

var codeFont = fonts.Font{Role: fonts.Mono, Size: 14}

func (s *pykkariScene) drawTitle(c paint.Canvas, title game.MessageID) {
	area := paint.R(listing.X+12, listing.Y+6, listing.W-24, 34)
	c.Caption(s.Say(game.Say(title)), art.Figures(18), plainInk, area)
}

// drawLine writes a line of the listing, in smaller type if it is long. A running line has a bar and an arrow.
func drawLine(c paint.Canvas, row, depth int, text string, ink paint.Color, running bool) {
	area := paint.R(listing.X+6, listing.Y+56+lineHeight*float64(row), listing.W-12, lineHeight)
	gutter, room := area.InsetXY(3, 0).CutLeft(16 + 13*float64(depth))
	if running {
		c.Box(area, 7, art.Amber)
		c.Draw(pointer, paint.Around(paint.Pt(gutter.X+7, gutter.Center().Y), 12, 14))
		ink = art.Ink
	}
	room.W = min(room.W, codeFont.Width(text))
	if codeFont.Size*c.Scale() < legible {
		c.Box(room.InsetXY(0, 8), 5, ink)
		return
	}
	c.Caption(text, codeFont, ink, room)
}

// drawProgram lists the robot's own program.
func (s *pykkariScene) drawProgram(c paint.Canvas) {
	s.drawTitle(c, "pykkari.ownProgram")
	row := 0
	for at, line := range program {
		if line.remark != "" {
			drawLine(c, row, line.depth, "# "+s.Say(game.Say(line.remark)), remarkInk, false)
			row++
		}
		running := at == s.Position.machine.running
		drawLine(c, row, line.depth, line.text, inkOf(line.text), running)
		row++
	}
}

// inkOf colours commands, loops and sums apart.
func inkOf(statement string) paint.Color {
	switch {
	case strings.HasSuffix(statement, "()"):
		return commandInk
	case strings.HasSuffix(statement, ":"):
		return loopInk
	default:
		return plainInk
	}
}

// drawCommands lists the player's latest commands, which make a program too.
func (s *pykkariScene) drawCommands(c paint.Canvas) {
	s.drawTitle(c, "pykkari.yourProgram")
	latest := s.Position.driven
	if latest == nil {
		drawLine(c, 0, 0, "# "+s.Say(game.Say("pykkari.remark.empty")), remarkInk, false)
		return
	}
	given := latest
	for row := min(latest.number, listedLines) - 1; row >= 0; row-- {
		text := commandNames[given.command] + "()"
		if given.times > 1 {
			text += " × " + strconv.Itoa(given.times)
		}
		drawLine(c, row, 0, text, commandInk, given == latest)
		given = given.before
	}
}
