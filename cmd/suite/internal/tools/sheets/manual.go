package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/draw"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/testkit/gallery"
	"parlour/game"
	"parlour/game/scene"
)

// manualScreens are the screens that the README and the manual show, beside the games.
var manualScreens = []string{"launcher", "review", "editor", "workshop-paused"}

// writeManual writes the manual's pictures, and its page on the games.
func writeManual(folder string) error {
	pictures := filepath.Join(folder, "pictures")
	light := looks["light"]
	for _, screen := range gallery.Screens() {
		switch {
		case screen.Sheet == "middle": // a game in progress
			write(halved(light.render(screen)), pictures, screen.Subject)
		case slices.Contains(manualScreens, screen.Subject):
			write(light.render(screen), pictures, screen.Subject)
		}
	}
	return os.WriteFile(filepath.Join(folder, "games.md"), []byte(gamesPage()), 0o644)
}

// halved returns a picture at half its width and height.
func halved(whole image.Image) image.Image {
	half := image.NewRGBA(image.Rectangle{Max: whole.Bounds().Size().Div(2)})
	draw.CatmullRom.Scale(half, half.Rect, whole, whole.Bounds(), draw.Src, nil)
	return half
}

const gamesIntroduction = `# The games

<!-- Written by "go run ./cmd/suite/internal/tools/sheets -manual docs" ` +
	`from the games' definitions and their F1 texts. -->

A *game code* is a game's id and any of its options: ` + "`slide size=4 seed=42`" + `. It serves on the command line, in
*Paste a game* and in the [engine](engine.md). Letter case matters only in a file's path, ` +
	`and a value with spaces stands in
double quotes. Every game takes ` + "`seed=`" + `, a number from 0 to 2⁶⁴−1 that deals the same on every machine.
`

// dealKeys explains the options that have no list of values.
var dealKeys = map[game.Key]string{
	"board": "the starting board, in the [engine's notation](engine.md)",
	"clue":  "the category shown as a clue",
	"clues": "`off` deals a word without its clue",
	"draw":  "which word of the list, as the seed shuffles it, from 0",
	"given": "the squares of queens that stand from the start, as in `b3,e7`",
	"level": "a built-in level's English name, as *Copy the game code* gives it (the first by default), " +
		"or the path of a [level file](levels.md)",
	"list":     "`built-in` (the default), or the path of a [word list](levels.md)",
	"longest":  "the most characters that a dealt word may have; words with a clue come first",
	"mines":    "the mines' squares, as in `c5,d7`",
	"shortest": "the fewest characters that a dealt word may have",
	"word":     "the word or phrase to guess",
}

// gamesPage describes every game in the words that F1 shows, so that the two cannot differ.
func gamesPage() string {
	var contents, sections []string
	for _, g := range catalog.Games() {
		contents = append(contents, fmt.Sprintf("[%s](#%s)", textOf(g, "name"), g.ID))
		sections = append(sections, section(g))
	}
	return gamesIntroduction + "\n" + strings.Join(contents, " · ") + "\n\n" + strings.Join(sections, "\n")
}

// textOf returns one of a game's English texts, with each of its lines as a paragraph.
func textOf(g *scene.Game, topic string) string {
	id := game.MessageID(string(g.ID) + "." + topic)
	text := strings.TrimSpace(locale.For(locale.English).Text(id))
	return strings.ReplaceAll(text, "\n", "\n\n")
}

// section describes one game.
func section(g *scene.Game) string {
	name := textOf(g, "name")
	paragraphs := []string{
		fmt.Sprintf("## %s", g.ID),
		fmt.Sprintf("**%s.** %s", name, textOf(g, "summary")),
		fmt.Sprintf("![%s](pictures/%s.png)", name, g.ID),
		textOf(g, "rules"),
		"**Controls.** " + textOf(g, "controls"),
		optionTable(g),
	}
	return strings.Join(paragraphs, "\n\n")
}

func optionTable(g *scene.Game) string {
	table := "| option | values |\n|---|---|\n"
	for _, option := range g.Options {
		values := allowedValues(option)
		if option.Default != "" && option.Kind != game.Name {
			values += "; default " + option.Default
		}
		if option.Secret {
			values += "; `secret=` gives the same in a form that the eye cannot read"
		}
		table += fmt.Sprintf("| `%s` | %s |\n", option.Key, values)
	}
	return table
}

func allowedValues(option game.Option) string {
	switch option.Kind {
	case game.Choice:
		return strings.Join(option.Choices, ", ")
	case game.Name, game.Deal:
		return dealKeys[option.Key]
	default:
		return allowedNumbers(option)
	}
}

func allowedNumbers(option game.Option) string {
	values := strconv.Itoa(option.Min) + " to " + strconv.Itoa(option.Max)
	if option.Step == 2 {
		if option.Min%2 == 0 {
			values += ", even"
		} else {
			values += ", odd"
		}
	}
	if option.Limit != nil {
		values += ", within the size"
	}
	if option.Default == "" {
		values += ", to have a level generated"
	}
	return values
}
