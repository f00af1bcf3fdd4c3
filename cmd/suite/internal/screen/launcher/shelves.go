package launcher

import (
	"slices"
	"strconv"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	widestCard    = 300
	shelfGap      = 24 // between groups that stand side by side
	headingHeight = 32

	// In a wide window the groups stand in two blocks, with this many cards across and down.
	leftColumns  = 3
	rightColumns = 4
	cardRows     = 3
)

var groupNames = [...]game.MessageID{
	game.Puzzles:      "group.puzzles",
	game.TwoPlayers:   "group.twoPlayers",
	game.AgainstClock: "group.clock",
	game.Others:       "group.others",
}

// shelves lays the cards out under their groups' headings: two groups side by side in a
// wide window, so that all can be seen at once, and one under another in a narrow one.
type shelves struct {
	widget.Widget
	headings [len(groupNames)]*widget.Label
	cards    []*ui.Card
}

func newShelves(c *ui.Context) *shelves {
	s := &shelves{}
	s.OneStop = true
	for group, name := range groupNames {
		heading := widget.NewHeading(c.Text(name), widget.BodyText)
		heading.Tone = widget.Muted
		s.headings[group] = heading
		s.Add(heading)
		for _, g := range catalog.Games() {
			if g.Group == game.Group(group) {
				card := newGameCard(c, g)
				s.cards = append(s.cards, card)
				s.Add(card)
			}
		}
	}
	return s
}

func newGameCard(c *ui.Context, g *scene.Game) *ui.Card {
	stars := c.Sitting.Records().Stars(game.Code{Game: g.ID})
	open := func() { c.OpenGame(c.Sitting.Choose(g.ID), c.CannotStart) }
	card := c.NewCard(catalog.Sample(g), c.Words().GameName(g.ID), stars, open)
	card.Tip = c.Text(wording.MessageOf(g.ID, "summary"))
	done, all := c.Sitting.Progress(g.ID)
	if done > 0 {
		card.SetCaption(strconv.Itoa(done) + "/" + strconv.Itoa(all))
	}
	return card
}

func (s *shelves) shown() []*ui.Card {
	return slices.DeleteFunc(slices.Clone(s.cards), func(card *ui.Card) bool { return card.Hidden })
}

func (s *shelves) shownIn(group game.Group) []*ui.Card {
	return slices.DeleteFunc(s.shown(), func(card *ui.Card) bool { return card.Game.Group != group })
}

// hideEmpty hides the heading of each group in which no card shows.
func (s *shelves) hideEmpty() {
	for group, heading := range s.headings {
		heading.Hidden = len(s.shownIn(game.Group(group))) == 0
	}
}

// Measure asks for the height that the smallest cards need. Layout grows them into any more.
func (s *shelves) Measure(width float64) paint.Point {
	return paint.Pt(width, s.arrange(paint.R(0, 0, width, 0), ui.OnlyMeasure))
}

func (s *shelves) Layout() { s.arrange(s.Bounds(), ui.PlaceWidget) }

// arrange places everything in an area, and returns the height that it took.
func (s *shelves) arrange(area paint.Rect, place ui.Placer) float64 {
	const columns = leftColumns + rightColumns
	widthAcross := (area.W - shelfGap - ui.CardGap*(columns-2)) / columns
	if widthAcross < ui.NarrowestCard {
		return s.arrangeInOneColumn(area, place)
	}
	widthDown := ui.CardWidthFor((area.H-2*headingHeight)/cardRows - ui.CardGap)
	width := max(ui.NarrowestCard, min(widthAcross, widthDown, widestCard))
	left := ui.CardGrid{Columns: leftColumns, CardWidth: width}
	right := ui.CardGrid{Columns: rightColumns, CardWidth: width}
	leftX := area.Center().X - (left.Width()+shelfGap+right.Width())/2
	rightX := leftX + left.Width() + shelfGap

	y := area.Y
	for _, pair := range [...][2]game.Group{{game.Puzzles, game.TwoPlayers}, {game.AgainstClock, game.Others}} {
		belowLeft := s.arrangeGroup(pair[0], paint.Pt(leftX, y), left, place)
		belowRight := s.arrangeGroup(pair[1], paint.Pt(rightX, y), right, place)
		y = max(belowLeft, belowRight)
	}
	return y - area.Y
}

func (s *shelves) arrangeInOneColumn(area paint.Rect, place ui.Placer) float64 {
	grid := ui.CardGridIn(area.W)
	y := area.Y
	for group := range groupNames {
		y = s.arrangeGroup(game.Group(group), paint.Pt(area.X, y), grid, place)
	}
	return y - area.Y
}

// arrangeGroup places one group from a corner, and returns the y below it.
func (s *shelves) arrangeGroup(group game.Group, corner paint.Point, grid ui.CardGrid, place ui.Placer) float64 {
	cards := s.shownIn(group)
	if len(cards) == 0 {
		return corner.Y
	}
	place(s.headings[group].Base(), paint.R(corner.X, corner.Y, grid.Width(), headingHeight))
	return grid.Arrange(cards, corner.Add(paint.Pt(0, headingHeight)), place) + ui.CardGap
}
