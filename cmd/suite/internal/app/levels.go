package app

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"parlour/cmd/suite/internal/disk"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// levelGrid sets the cards of the level picker in as many columns as fit.
type levelGrid struct {
	widget.Widget
	cards []*card
}

func (g *levelGrid) Measure(width float64) paint.Point {
	return paint.Pt(width, g.arrange(paint.R(0, 0, width, 0), func(*widget.Widget, paint.Rect) {}))
}

func (g *levelGrid) Layout() { g.arrange(g.Bounds(), (*widget.Widget).Place) }

func (g *levelGrid) arrange(area paint.Rect, place func(*widget.Widget, paint.Rect)) float64 {
	columns, width := columnsIn(area.W)
	return placeCards(g.cards, area.At(0, 0), columns, width, place) - area.Y
}

func (g *levelGrid) HandleKey(e widget.KeyEvent) bool { return followFocusKey(g.cards, e) }

// showLevels shows the level picker. Each card is a level's start, which for a maze is a picture that shows none of its walls.
func (f *form) showLevels() {
	a, id, grid := f.app, f.game.ID, &levelGrid{Widget: widget.Widget{OneStop: true}}
	page := widget.NewColumn(grid)
	add := func(level game.Code) {
		code := f.levelCode(level)
		play := mustBegin(code)
		name := a.choiceName(id, levelKey, level.Values[levelKey])
		c := newCard(a, f.game, play, name, a.profile.Stars(level.Without(boardKey)), func() { f.begin(code) })
		caption := game.Verbatim(sizeOf(play.Code.Values[boardKey]))
		if best := a.profile.RecordOf(play.Settings).Best; best.Unit != "" {
			caption = scoreText(best)
		}
		c.setCaption(a.words.Say(caption))
		c.current = maps.Equal(play.Code.Without(game.Speed).Values, f.current.Code.Without(game.Speed).Values)
		grid.cards = append(grid.cards, c)
		grid.Add(c)
	}
	for _, name := range builtInLevels(id) {
		add(game.Code{Game: id}.With(levelKey, name))
	}
	for _, file := range a.ownLevels(id).files {
		if file.fault == nil {
			add(file.code(id))
			continue
		}
		complaint := newComplaint()
		a.complainIn(complaint, disk.Blame(file.path, file.fault))
		page.Add(complaint)
	}
	a.open(a.text("levels.title"), page,
		widget.NewButton(a.text("levels.editor"), func() { a.OpenEditor(id) }),
		widget.NewButton(a.text("own.levels"), func() { f.showOwnFiles(levelKey) })).Width = 920
	grid.cards[max(0, slices.IndexFunc(grid.cards, func(c *card) bool { return c.current }))].Focus()
}

// levelCode is a level's code at the form's speed.
func (f *form) levelCode(level game.Code) game.Code {
	speed := f.code().Values[game.Speed]
	if option, _ := f.game.Option(game.Speed); slices.Contains(option.Choices, speed) {
		return level.With(game.Speed, speed)
	}
	return level
}

// sizeOf gives a level's size, as in 7×7.
func sizeOf(board string) string {
	side := strconv.Itoa(strings.Count(board, "/") + 1)
	return side + "×" + side
}

// nextLevel returns the settings for the built-in level that follows a game's.
func nextLevel(play *game.Playthrough) (game.Code, bool) {
	names := builtInLevels(play.Definition.ID)
	at := slices.Index(names, play.Settings.Values[levelKey])
	if at < 0 || at == len(names)-1 {
		return game.Code{}, false
	}
	return play.Settings.With(levelKey, names[at+1]), true
}
