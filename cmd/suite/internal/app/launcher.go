package app

import (
	"context"
	"slices"
	"unicode"

	"parlour/cmd/suite/internal/background"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// roomyHeader is the least width at which the launcher's header has room for the title.
const roomyHeader = 780

// launcher shows every game as a card.
type launcher struct {
	widget.Widget
	app     *App
	title   *widget.Label
	search  *widget.TextField
	today   *today
	shelves *shelves
	nothing *widget.Label
	showAll *widget.Flow
	found   *card // the best match of the search
	loading background.Job
}

func newLauncher(a *App) *launcher {
	l := &launcher{app: a, shelves: newShelves(a), today: newToday(a), nothing: widget.NewNote(a.text("launcher.nothing"))}
	l.nothing.Hidden, l.nothing.Align = true, paint.Center
	l.title = widget.Growing(widget.NewHeading(a.text("app.name"), widget.TitleText))
	l.search = widget.NewTextField(a.text("launcher.search"))
	l.search.MaxLength = 40
	l.search.OnChange = l.filter
	l.search.OnSubmit = func(string) {
		if l.found != nil {
			l.found.OnClick()
		}
	}
	showAll := widget.NewButton(a.text("launcher.showAll"), l.endSearch)
	showAll.Icon, showAll.Focusable = backIcon, false // the keyboard has Alt+Left
	l.showAll = widget.NewFlow(paint.Left, showAll)
	l.showAll.Hidden = true
	tools := widget.NewRow(
		widget.NewIconButton(codeIcon, a.text("code.enter"), func() { a.askForCode("", nil, a.beginShared) }),
		widget.NewIconButton(recentIcon, a.text("launcher.recent"), a.showRecent),
		widget.NewIconButton(recordsIcon, a.text("launcher.records"), a.showRecords),
		a.playerButton(), a.settingsButton(),
		widget.NewIconButton(helpIcon, a.text("help.button"), func() { a.showHelp(nil) }),
	)
	tools.Gap = widget.Gap / 2
	header := widget.NewRow(&pictureView{picture: Logo, side: 40}, l.title, l.search, tools)
	page := widget.Growing(widget.NewScroll(widget.NewColumn(l.showAll, l.today, l.nothing, widget.Growing(l.shelves))))
	page.Padding = widget.Gap
	column := widget.NewColumn(widget.NewMargin(widget.Gap, header), page)
	column.Gap = 0
	l.Add(widget.NewMargin(widget.Gap, column))
	return l
}

// enter gives the focus to the game last played, so that Enter undoes an Esc pressed by mistake.
func (l *launcher) enter() {
	cards, last := l.shelves.cards, l.app.profile.Settings().LastPlayed
	cards[max(0, slices.IndexFunc(cards, func(c *card) bool { return c.game.ID == last }))].Focus()
	l.showWaiting()
}

// showWaiting marks the games that can be resumed and, once their files are read, shows their positions.
// A game against the clock is paused, so its board stays hidden.
func (l *launcher) showWaiting() {
	profile, waiting := l.app.profile, l.app.profile.Waiting()
	var live []*card
	for _, c := range l.shelves.cards {
		if c.waiting.Hidden = !waiting[c.game.ID]; !c.waiting.Hidden && c.game.Group != game.AgainstClock && !l.app.crashed[c.game.ID] {
			live = append(live, c)
		}
	}
	if len(live) == 0 {
		return
	}
	l.loading.Start(l.app.Root, func(context.Context) func() {
		plays := make([]*game.Playthrough, len(live))
		for i, c := range live {
			plays[i] = profile.LookAtLatest(c.game.ID)
		}
		return func() {
			for i, c := range live {
				if c.waiting.Hidden = plays[i] == nil; plays[i] != nil {
					c.miniature.Show(viewOf(plays[i]))
				}
			}
		}
	})
}

func (l *launcher) leave() { l.loading.Drop() }

func (l *launcher) reopen() { l.app.OpenLauncher() }

func (l *launcher) busy() bool { return l.loading.Running() }

// Layout gives the title's room to the search field in a narrow window.
func (l *launcher) Layout() {
	if l.title.Hidden, l.search.Grow = l.Bounds().W < roomyHeader, 0; l.title.Hidden {
		l.search.Grow = 1
	}
	l.Widget.Layout()
}

// filter shows the games that a query finds, and marks the one that Enter opens.
func (l *launcher) filter(query string) {
	l.found = nil
	closest := noMatch
	for _, c := range l.shelves.cards {
		match := matchOf(query, c.name.Text, c.game.ID)
		if c.Hidden, c.current = match == noMatch, false; match < closest {
			l.found, closest = c, match
		}
	}
	if l.found != nil {
		l.found.current = query != ""
	}
	l.nothing.Hidden, l.today.Hidden, l.showAll.Hidden = l.found != nil, query != "", query == ""
}

func (l *launcher) endSearch() {
	l.search.SetText("")
	l.filter("")
}

// HandleText sends typing to the search field, wherever the focus is.
func (l *launcher) HandleText(letter rune) bool {
	if unicode.IsSpace(letter) {
		return false
	}
	l.search.Focus()
	return l.search.HandleText(letter)
}

// arrowStops lists what the arrows go between: the cards, and the day's challenges above them.
func (l *launcher) arrowStops() (stops []widget.Element) {
	for _, c := range l.shelves.shown() {
		stops = append(stops, c)
	}
	for _, child := range l.today.Children() {
		if child.Base().Focusable && child.Base().Enabled() {
			stops = append(stops, child)
		}
	}
	return stops
}

func (l *launcher) HandleKey(e widget.KeyEvent) bool {
	switch {
	case followFocusKey(l.arrowStops(), e):
	case e.Back():
		l.endSearch()
	case e.Is(widget.KeyBackspace):
		l.search.Focus()
		l.search.HandleKey(e)
	case e.Is(widget.KeyF1):
		l.app.showHelp(nil)
	case e.Shortcut('v') && !e.Repeat:
		l.app.pasteCode()
	case e.Shortcut('o') && !e.Repeat:
		l.app.pickAnyFile()
	default:
		return false
	}
	return true
}
