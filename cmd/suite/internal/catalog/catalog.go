// Package catalog lists the games, and starts the one that a code names. Adding a game is one line in games.go.
package catalog

import (
	"strings"

	"parlour/game"
	"parlour/game/scene"
)

// Games lists every game, in the launcher's order.
func Games() []*scene.Game { return games }

// IDs lists the games' ids, separated by spaces.
func IDs() string {
	ids := make([]string, len(games))
	for i, g := range games {
		ids[i] = string(g.ID)
	}
	return strings.Join(ids, " ")
}

// Find returns the game with an id, or a game.Message that lists the ids.
func Find(id game.ID) (*scene.Game, error) {
	for _, g := range games {
		if g.ID == id {
			return g, nil
		}
	}
	return nil, game.Say("code.unknownGame").Quoting("Game", string(id)).With("Games", IDs())
}

// Of returns the game that a playthrough from this catalog belongs to.
func Of(play *game.Playthrough) *scene.Game {
	g, _ := Find(play.Definition.ID)
	return g
}

// Begin starts the game that a code names.
func Begin(code game.Code, files game.Files) (*game.Playthrough, error) {
	g, err := Find(code.Game)
	if err != nil {
		return nil, err
	}
	opening, err := g.Begin(code, files)
	if err != nil {
		return nil, err
	}
	play := game.NewPlaythrough(opening)
	if isGiven(g, code, opening) {
		play.Help = game.GivenDeal
	}
	return play, nil
}

// isGiven reports whether someone chose the deal, so that it may be easier than a dealt one.
func isGiven(g *scene.Game, code game.Code, opening game.Opening) bool {
	if !spellsOutDeal(g, code, opening) {
		return false
	}
	_, namesLevel := opening.Settings.Values[game.LevelKey]
	if !namesLevel {
		return true
	}
	// A level has records of its own, under its name. But no other board may borrow a built-in level's.
	builtIn, err := g.Begin(opening.Settings, nil)
	return err == nil && builtIn.Code.String() != opening.Code.String()
}

// spellsOutDeal reports whether a code gave a part of the deal, plainly or as a secret, and the game has used it.
func spellsOutDeal(g *scene.Game, code game.Code, opening game.Opening) bool {
	_, secret := code.Values[game.Secret]
	for _, option := range g.Options {
		_, plain := code.Values[option.Key]
		_, used := opening.Code.Values[option.Key]
		if option.Kind == game.Deal && used && (plain || secret) {
			return true
		}
	}
	return false
}

// Parse reads a code for one of the games. If the game is unknown, that is the error, whatever else is wrong.
func Parse(text string) (game.Code, error) {
	code, err := game.ParseCode(text)
	if code.Game == "" {
		return code, err
	}
	if _, unknown := Find(code.Game); unknown != nil {
		return code, unknown
	}
	return code, err
}

// BeginText is Begin for a code that is still text.
func BeginText(text string, files game.Files) (*game.Playthrough, error) {
	code, err := Parse(text)
	if err != nil {
		return nil, err
	}
	return Begin(code, files)
}

// Sample plays out a game's sample. It panics if the game refuses it, which the conformance test rules out.
func Sample(g *scene.Game) *game.Playthrough {
	play, err := playSample(g)
	if err != nil {
		panic("the sample of " + string(g.ID) + ": " + err.Error())
	}
	play.Help = 0 // it stands for a game as it is dealt
	return play
}

func playSample(g *scene.Game) (*game.Playthrough, error) {
	play, err := BeginText(string(g.ID)+" "+g.Sample.Options, nil)
	if err != nil {
		return nil, err
	}
	for move := range strings.FieldsSeq(g.Sample.Moves) {
		if err := play.Play(game.Move(move)); err != nil {
			return nil, err
		}
	}
	return play, nil
}

// MustBegin starts a code of the program's own, and panics if the game refuses it.
func MustBegin(code game.Code) *game.Playthrough {
	play, err := Begin(code, nil)
	if err != nil {
		panic(err)
	}
	return play
}

// MustFind returns a game whose id has been checked, and panics if there is none.
func MustFind(id game.ID) *scene.Game {
	g, err := Find(id)
	if err != nil {
		panic(err)
	}
	return g
}

// Taking lists the games that take one kind of material.
func Taking(material game.Material) []*scene.Game {
	var takers []*scene.Game
	for _, g := range games {
		if g.Material == material {
			takers = append(takers, g)
		}
	}
	return takers
}

// SideOf returns how a player of a game for two is known.
func SideOf(g *scene.Game, player game.Player) scene.Side { return g.Sides[player-game.First] }
