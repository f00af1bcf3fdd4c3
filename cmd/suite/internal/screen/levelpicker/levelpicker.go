// Package levelpicker is the dialog that shows a game's levels as cards.
package levelpicker

import (
	"maps"
	"slices"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/library"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/widget"
)

// grid holds the levels' cards.
type grid struct {
	ui.CardSheet
	ui     *ui.Context
	choice ui.LevelChoice
}

// Show opens the dialog: the built-in levels, then the players' own, and then what is wrong with any others.
func Show(c *ui.Context, choice ui.LevelChoice) {
	g := catalog.Of(choice.Current)
	cards := &grid{ui: c, choice: choice}
	page := widget.NewColumn(cards)
	for _, name := range library.BuiltInLevels(g.ID) {
		cards.addLevel(game.Code{Game: g.ID}.With(game.LevelKey, name))
	}
	for _, file := range c.Sitting.Library.Levels(g.ID).Files {
		if file.Fault == nil {
			cards.addLevel(file.Code())
			continue
		}
		complaint := ui.NewComplaint()
		c.Complain(complaint, disk.Blame(file.Path, file.Fault))
		page.Add(complaint)
	}

	edit := c.Button("levels.editor", func() { c.Navigator.ShowEditor(g.ID) })
	ownFiles := c.Button("own.levels", func() { c.Navigator.ShowOwnFiles(g) })
	edit.Hidden = c.IsYoung()
	ownFiles.Hidden = c.IsYoung()
	dialog := c.Open(c.Text("levels.title"), page, edit, ownFiles)
	dialog.Width = ui.CardsDialog
	current := slices.IndexFunc(cards.Cards, func(card *ui.Card) bool { return card.Current })
	cards.Cards[max(0, current)].Focus()
}

// addLevel adds a card that shows a level's start, with its record or else its size.
func (g *grid) addLevel(level game.Code) {
	code := g.atChosenSpeed(level)
	play := catalog.MustBegin(code)
	book := g.ui.Sitting.Records()
	name := g.ui.Words().ChoiceName(code.Game, game.LevelKey, level.Values[game.LevelKey])
	card := g.ui.NewCard(play, name, book.Stars(level.Without(game.BoardKey)), func() { g.choice.OnChoose(code) })

	caption := game.Verbatim(library.SizeOf(play.Code.Values[game.BoardKey]))
	best := book.For(play.Settings).Best
	if best.Exists() {
		caption = wording.Score(best)
	}
	card.SetCaption(g.ui.Say(caption))
	card.Current = maps.Equal(play.Code.Without(game.Speed).Values, g.choice.Current.Code.Without(game.Speed).Values)
	g.AddCard(card)
}

func (g *grid) atChosenSpeed(level game.Code) game.Code {
	speeds, _ := g.choice.Current.Definition.Option(game.Speed)
	if slices.Contains(speeds.Choices, g.choice.Speed) {
		return level.With(game.Speed, g.choice.Speed)
	}
	return level
}
