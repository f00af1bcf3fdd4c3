// Package wording says what a game, a score or a date is called. The window
// and text play both use it, so both tell the player the same.
package wording

import (
	"strings"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
)

// Words speaks one language, and knows the names of things in it.
type Words struct {
	*locale.Translator
}

// In returns the words of a language, or the English ones if there is no such language.
func In(language locale.Language) Words { return Words{locale.For(language)} }

// MessageOf returns the id of one of a game's own messages, such as its "name" or its "rules".
func MessageOf(id game.ID, topic string) game.MessageID {
	return game.MessageID(string(id) + "." + topic)
}

// GameName is what a game is called.
func (w Words) GameName(id game.ID) string { return w.Text(MessageOf(id, "name")) }

// PlayerName is what a player is called. Guest's name depends on the language.
func (w Words) PlayerName(player store.Player) string {
	if player.Guest() {
		return w.Text("players.guest")
	}
	return player.Name
}

// topicOf returns a game's own message on a topic, or else the shared one, or else a fallback.
func (w Words) topicOf(id game.ID, topic, fallback string) string {
	for _, message := range [...]game.MessageID{MessageOf(id, topic), game.MessageID(topic)} {
		if w.Has(message) {
			return w.Text(message)
		}
	}
	return fallback
}

// OptionName is the label of one of a game's options.
func (w Words) OptionName(id game.ID, key game.Key) string {
	return w.topicOf(id, "label."+string(key), string(key))
}

// ChoiceName is how a value of an option is shown.
func (w Words) ChoiceName(id game.ID, key game.Key, value string) string {
	fallback := value
	if key == game.ListKey {
		fallback = disk.Title(value)
	}
	slug := strings.ReplaceAll(strings.ToLower(value), " ", "-")
	return w.topicOf(id, "choice."+string(key)+"."+slug, fallback)
}

// Options says how a game was set, in the words of the new-game form.
// Of many options it names the first, and those that differ from their defaults.
func (w Words) Options(settings game.Code) string {
	const fewOptions = 4
	g := catalog.MustFind(settings.Game)
	var parts []string
	for i, option := range g.Options {
		value := settings.Values[option.Key]
		goesWithoutSaying := len(g.Options) > fewOptions && i > 0 && value == option.Default
		if value == "" || goesWithoutSaying {
			continue
		}
		if option.Kind != game.Number {
			value = w.ChoiceName(g.ID, option.Key, value)
		}
		label := w.OptionName(g.ID, option.Key)
		parts = append(parts, w.Say(game.Say("fact.labelled").With("Label", label).Quoting("Value", value)))
	}
	return Listed(parts...)
}

// MoveName writes a move for people to read.
func (w Words) MoveName(id game.ID, move game.Move) string {
	g := catalog.MustFind(id)
	switch {
	case move == game.Tick:
		return w.Text("review.tick")
	case move == game.Pass:
		return w.Text("review.pass")
	case move != "" && g.NameMove != nil:
		return w.Say(g.NameMove(move))
	}
	return string(move)
}

// Date says when something happened, as briefly as the present day allows.
func (w Words) Date(when, now time.Time) string {
	when = when.In(now.Location())
	day := when.Format(time.DateOnly)
	date := game.Say("date.earlier")
	switch {
	case day == now.Format(time.DateOnly):
		date = game.Say("date.today")
	case day == now.AddDate(0, 0, -1).Format(time.DateOnly):
		date = game.Say("date.yesterday")
	case when.Year() == now.Year():
		date = game.Say("date.thisYear")
	}
	months := strings.Fields(w.Text("date.months"))
	date = date.WithNumber("Year", when.Year()).With("Month", months[when.Month()-time.January])
	date = date.WithNumber("Day", when.Day()).With("Time", when.Format("15:04"))
	return w.Say(date)
}

// Listed puts short texts side by side, and leaves out the empty ones.
func Listed(texts ...string) string {
	var kept []string
	for _, text := range texts {
		if text != "" {
			kept = append(kept, text)
		}
	}
	return strings.Join(kept, " · ")
}

// Each returns the name of each of some values.
func Each[T any](values []T, name func(T) string) []string {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = name(value)
	}
	return names
}
