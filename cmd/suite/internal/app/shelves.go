package app

import (
	"slices"

	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	narrowestCard = 118
	widestCard    = 300
	cardGap       = 10
	shelfGap      = 24 // between groups that stand side by side
	headingHeight = 32
)

var groupNames = [...]game.MessageID{
	game.Puzzles: "group.puzzles", game.TwoPlayers: "group.twoPlayers",
	game.AgainstClock: "group.clock", game.Others: "group.others",
}

// shelves lays the cards out under their groups' headings: as four blocks in a
// wide window, so that all can be seen at once, and one under another in a narrow one.
type shelves struct {
	widget.Widget
	headings [len(groupNames)]*widget.Label
	cards    []*card
}

func newShelves(a *App) *shelves {
	s := &shelves{Widget: widget.Widget{OneStop: true}}
	for group, name := range groupNames {
		s.headings[group] = widget.NewHeading(a.text(name), widget.BodyText)
		s.headings[group].Tone = widget.Muted
		s.Add(s.headings[group])
		for _, g := range catalog.Games() {
			if g.Group == game.Group(group) {
				s.cards = append(s.cards, newGameCard(a, g))
				s.Add(s.cards[len(s.cards)-1])
			}
		}
	}
	return s
}

func newGameCard(a *App, g *scene.Game) *card {
	c := newCard(a, g, catalog.Sample(g), a.gameName(g.ID), a.profile.Stars(game.Code{Game: g.ID}), func() { a.choose(g.ID) })
	c.Tip, c.waiting.Tip = a.text(messageOf(g.ID, "summary")), a.text("launcher.waiting")
	return c
}

func (s *shelves) shown() []*card {
	return slices.DeleteFunc(slices.Clone(s.cards), func(c *card) bool { return c.Hidden })
}

// Measure asks for the height that the smallest cards need; Layout grows them into any more.
func (s *shelves) Measure(width float64) paint.Point {
	return paint.Pt(width, s.arrange(paint.R(0, 0, width, 0), func(*widget.Widget, paint.Rect) {}))
}

func (s *shelves) Layout() { s.arrange(s.Bounds(), (*widget.Widget).Place) }

// arrange places everything in area, and returns the height that it took.
func (s *shelves) arrange(area paint.Rect, place func(*widget.Widget, paint.Rect)) float64 {
	const left, right, rows = 3, 4, 3
	width := (area.W - shelfGap - cardGap*(left+right-2)) / (left + right)
	if width < narrowestCard {
		columns, width := columnsIn(area.W)
		y := area.Y
		for group := range groupNames {
			y = s.shelf(game.Group(group), paint.Pt(area.X, y), columns, width, place)
		}
		return y - area.Y
	}
	width = max(narrowestCard, min(width, widestCard, cardWidthFor((area.H-2*headingHeight)/rows-cardGap)))
	x := area.Center().X - (width*(left+right)+cardGap*(left+right-2)+shelfGap)/2
	rightX, y := x+(width+cardGap)*left-cardGap+shelfGap, area.Y
	for _, pair := range [...][2]game.Group{{game.Puzzles, game.TwoPlayers}, {game.AgainstClock, game.Others}} {
		y = max(s.shelf(pair[0], paint.Pt(x, y), left, width, place), s.shelf(pair[1], paint.Pt(rightX, y), right, width, place))
	}
	return y - area.Y
}

// shelf places one group from a corner, and returns the y below it.
func (s *shelves) shelf(group game.Group, corner paint.Point, columns int, width float64, place func(*widget.Widget, paint.Rect)) float64 {
	cards := slices.DeleteFunc(s.shown(), func(c *card) bool { return c.game.Group != group })
	if s.headings[group].Hidden = len(cards) == 0; len(cards) == 0 {
		return corner.Y
	}
	place(s.headings[group].Base(), paint.R(corner.X, corner.Y, (width+cardGap)*float64(columns)-cardGap, headingHeight))
	return placeCards(cards, corner.Add(paint.Pt(0, headingHeight)), columns, width, place) + cardGap
}
