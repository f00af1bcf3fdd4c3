// Package launcher is the first screen: every game as a card, with a search and the day's challenges.
package launcher

import (
	"context"
	"slices"
	"unicode"

	"parlour/cmd/suite/internal/background"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/filepicker"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	logoSide      = 40
	longestSearch = 40
)

// Screen shows every game as a card.
type Screen struct {
	ui.BaseScreen
	ui      *ui.Context
	title   *widget.Label
	search  *widget.TextField
	today   *challengeRow
	shelves *shelves
	nothing *widget.Label // says that the search finds no game
	showAll *widget.Flow  // ends the search
	found   *ui.Card      // the best match of the search
	loading background.Job
}

// New returns the launcher.
func New(c *ui.Context) *Screen {
	s := &Screen{ui: c, shelves: newShelves(c), today: newChallengeRow(c)}
	s.today.Hidden = c.IsYoung()
	s.nothing = c.Note("launcher.nothing")
	s.nothing.Hidden = true
	s.nothing.Align = paint.Center

	showAll := c.Button("launcher.showAll", s.endSearch)
	showAll.Icon = icon.Back
	showAll.Focusable = false // the keyboard has Alt+Left
	s.showAll = widget.NewFlow(paint.Left, showAll)
	s.showAll.Hidden = true

	page := widget.NewScroll(widget.NewColumn(s.showAll, s.today, s.nothing, widget.Growing(s.shelves)))
	page.Padding = widget.Gap
	column := ui.TightColumn(widget.NewMargin(widget.Gap, s.newHeader()), widget.Growing(page))
	s.Add(widget.NewMargin(widget.Gap, column))
	return s
}

func (s *Screen) newHeader() widget.Element {
	c := s.ui
	s.title = widget.Growing(widget.NewHeading(c.Text("app.name"), widget.TitleText))
	s.search = widget.NewTextField(c.Text("launcher.search"))
	s.search.MaxLength = longestSearch
	s.search.OnChange = s.filter
	s.search.OnSubmit = func(string) { s.openFound() }

	enterCode := c.IconButton(icon.Code, "code.enter", c.Navigator.AskForCode)
	enterCode.Hidden = c.IsYoung()
	lessons := c.IconButton(icon.Done, "lesson.lessons", c.Navigator.ShowLessons)
	lessons.Hidden = !c.Sitting.HasLessons()
	tools := widget.NewRow(
		lessons,
		enterCode,
		c.IconButton(icon.Recent, "launcher.recent", func() { c.Navigator.ShowRecent(s.showWaiting) }),
		c.IconButton(icon.Records, "launcher.records", c.Navigator.ShowRecords),
	)
	tools.Add(c.CommonButtons(s.showHelp)...)
	tools.Gap = widget.Gap / 2
	return widget.NewRow(ui.NewPicture(ui.Logo, logoSide), s.title, s.search, tools)
}

func (s *Screen) showHelp() { s.ui.Navigator.ShowHelp(ui.HelpTopic{}) }

// Title is the program's name.
func (s *Screen) Title() string { return s.ui.Text("app.name") }

// Enter gives the focus to the game last played, so that Enter undoes an Esc pressed by mistake.
func (s *Screen) Enter() {
	last := s.ui.Sitting.Settings().LastPlayed
	at := slices.IndexFunc(s.shelves.cards, func(card *ui.Card) bool { return card.Game.ID == last })
	s.shelves.cards[max(0, at)].Focus()
	s.showWaiting()
}

// Leave stops reading the waiting games.
func (s *Screen) Leave() { s.loading.Drop() }

// Refresh notices a new day, in a window that was left open.
func (s *Screen) Refresh() { s.today.showDay(s.ui.Root.Now()) }

// Rebuild shows a new launcher.
func (s *Screen) Rebuild() { s.ui.Navigator.ShowLauncher() }

// Busy reports whether the waiting games are still being read.
func (s *Screen) Busy() bool { return s.loading.Running() }

// showWaiting marks the games that can be resumed. A game against the clock is paused, so its board stays hidden.
func (s *Screen) showWaiting() {
	waiting := s.ui.Sitting.Profile().Waiting()
	var toShow []*ui.Card
	for _, card := range s.shelves.cards {
		id := card.Game.ID
		card.SetWaiting(waiting[id])
		if waiting[id] && !card.Game.OnTheClock() && !s.ui.Sitting.IsSuspect(id) {
			toShow = append(toShow, card)
		}
	}
	if len(toShow) > 0 {
		s.loadPositions(toShow)
	}
}

// loadPositions reads the waiting games in the background, and then shows them on their cards.
func (s *Screen) loadPositions(cards []*ui.Card) {
	profile := s.ui.Sitting.Profile()
	s.loading.Start(s.ui.Root, func(context.Context) func() {
		plays := make([]*game.Playthrough, len(cards))
		for i, card := range cards {
			plays[i] = profile.LookAtLatest(card.Game.ID)
		}
		return func() {
			for i, card := range cards {
				card.SetWaiting(plays[i] != nil)
				if plays[i] != nil {
					card.Show(plays[i])
				}
			}
		}
	})
}

// Layout gives the title's room to the search field in a narrow window.
func (s *Screen) Layout() {
	narrow := s.Bounds().W < ui.RoomyWindow
	s.title.Hidden = narrow
	s.search.Grow = 0
	if narrow {
		s.search.Grow = 1
	}
	s.Widget.Layout()
}

// HandleText sends typing to the search field, wherever the focus is.
func (s *Screen) HandleText(letter rune) bool {
	if unicode.IsSpace(letter) {
		return false
	}
	s.search.Focus()
	return s.search.HandleText(letter)
}

// arrowStops lists what the arrows go between: the cards, and the day's challenges above them.
func (s *Screen) arrowStops() []widget.Element {
	var stops []widget.Element
	for _, card := range s.shelves.shown() {
		stops = append(stops, card)
	}
	for _, child := range s.today.Children() {
		if child.Base().Focusable && child.Base().Enabled() {
			stops = append(stops, child)
		}
	}
	return stops
}

// HandleKey moves among the cards, and takes the launcher's shortcuts.
func (s *Screen) HandleKey(e widget.KeyEvent) bool {
	if ui.FollowFocusKey(s.arrowStops(), e) {
		return true
	}
	switch {
	case e.Back():
		s.endSearch()
	case e.Is(widget.KeyBackspace):
		s.search.Focus()
		s.search.HandleKey(e)
	case e.Is(widget.KeyF1):
		s.showHelp()
	case s.ui.IsYoung() || e.Repeat:
		return false
	case e.Shortcut('v'):
		s.ui.Navigator.PasteCode()
	case e.Shortcut('o'):
		filepicker.OpenAny(s.ui)
	default:
		return false
	}
	return true
}
