package app

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// launcher shows every game as a card.
type launcher struct {
	widget.Widget
	app     *App
	search  *widget.TextField
	shelves *shelves
	nothing *widget.Label
}

func newLauncher(a *App) *launcher {
	l := &launcher{app: a, shelves: newShelves(a), nothing: widget.NewNote(a.text("launcher.nothing"))}
	l.nothing.Hidden, l.nothing.Align = true, paint.Center
	l.search = widget.NewTextField(a.text("launcher.search"))
	l.search.MaxLength = 40
	l.search.OnChange = l.filter
	l.search.OnSubmit = func(string) {
		if found := l.shelves.shown(); len(found) > 0 {
			found[0].open()
		}
	}
	header := widget.NewRow(
		&pictureView{picture: Logo, side: 40},
		widget.Growing(widget.NewHeading(a.text("app.name"), widget.TitleText)),
		l.search,
		widget.NewIconButton(helpIcon, a.text("help.button"), func() { a.showHelp(nil) }),
	)
	page := widget.Growing(widget.NewScroll(widget.NewColumn(l.nothing, widget.Growing(l.shelves))))
	page.Padding = widget.Gap
	l.Add(widget.NewMargin(widget.Gap, widget.NewColumn(widget.NewMargin(widget.Gap, header), page)))
	return l
}

// enter gives the focus to the game last played, so that Enter undoes an Esc pressed by mistake.
func (l *launcher) enter() {
	cards := l.shelves.cards
	cards[max(0, slices.IndexFunc(cards, func(c *card) bool { return c.game.ID == l.app.lastPlayed }))].Focus()
}

func (*launcher) leave() {}

func (l *launcher) filter(query string) {
	for _, c := range l.shelves.cards {
		c.Hidden = !strings.Contains(searchable(c.name.Text+" "+string(c.game.ID)), searchable(query))
	}
	l.nothing.Hidden = len(l.shelves.shown()) > 0
}

// searchable drops case and accents, so that "vadasz" finds "Vadászat".
func searchable(text string) string {
	return strings.Map(func(letter rune) rune {
		if unicode.Is(unicode.Mn, letter) {
			return -1
		}
		return unicode.ToLower(letter)
	}, norm.NFD.String(strings.TrimSpace(text)))
}

// HandleText sends typing to the search field, wherever the focus is.
func (l *launcher) HandleText(letter rune) bool {
	if unicode.IsSpace(letter) {
		return false
	}
	l.search.Focus()
	return l.search.HandleText(letter)
}

func (l *launcher) HandleKey(e widget.KeyEvent) bool {
	direction, isArrow := e.Arrow()
	switch {
	case isArrow:
		l.shelves.moveFocus(direction)
	case e.Is(widget.KeyBackspace):
		l.search.Focus()
		l.search.HandleKey(e)
	case e.Is(widget.KeyF1):
		l.app.showHelp(nil)
	default:
		return false
	}
	return true
}

// choose opens a game from its card.
func (a *App) choose(id game.ID) {
	if err := a.begin(game.Code{Game: id}, nil, nil); err != nil {
		panic(err) // every game starts with its defaults
	}
}

// showing returns the position for a game's card.
func (a *App) showing(id game.ID) *game.Playthrough {
	g, _ := catalog.Find(id)
	return catalog.Sample(g)
}
