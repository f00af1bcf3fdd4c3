package rubik

import (
	"strings"

	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

func (p *position) Board() string {
	return p.grid.Text(func(square grid.Square) byte { return '1' + byte(p.colors[square]) })
}

// lineNames are the names of the lines that can go a shift's way.
func (s shift) lineNames() string {
	if s.upright() {
		return "abcdef"
	}
	return "123456"
}

func (s shift) lineName() string { return s.lineNames()[s.index : s.index+1] }

func (p *position) Parse(text string) (rules.Move, bool) {
	if len(text) != 2 {
		return 0, false
	}
	direction, ok := grid.ParseDirection(text[1:])
	s := shift{direction: direction}
	s.index = strings.IndexByte(s.lineNames()[:p.grid.Width], text[0])
	return s.move(), ok && s.index >= 0
}

func (*position) Format(move rules.Move) string {
	s := shiftOf(move)
	return s.lineName() + s.direction.String()
}
