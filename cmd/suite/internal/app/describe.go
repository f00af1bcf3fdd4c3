package app

import (
	"fmt"
	"strings"
	"time"

	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/game/scene"
)

// listed puts short texts side by side, and leaves out the empty ones.
func listed(texts ...string) string {
	var kept []string
	for _, text := range texts {
		if text != "" {
			kept = append(kept, text)
		}
	}
	return strings.Join(kept, " · ")
}

func namesOf[T any](values []T, name func(T) string) []string {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = name(value)
	}
	return names
}

// labelledValue joins a label and its value, as in "Moves: 7".
func labelledValue(label, value game.Message) game.Message {
	return game.Say("fact.labelled").WithMessage("Label", label).WithMessage("Value", value)
}

// wording returns a game's own message on a topic or else the shared one, or failing both a fallback.
func (a *App) wording(id game.ID, topic, fallback string) string {
	for _, message := range [...]game.MessageID{messageOf(id, topic), game.MessageID(topic)} {
		if a.words.Has(message) {
			return a.text(message)
		}
	}
	return fallback
}

func (a *App) optionName(id game.ID, key game.Key) string {
	return a.wording(id, "label."+string(key), string(key))
}

// choiceName is how a value of an option is shown.
func (a *App) choiceName(id game.ID, key game.Key, value string) string {
	plain := value
	if key == listKey {
		plain = titleOf(value)
	}
	return a.wording(id, "choice."+string(key)+"."+strings.ReplaceAll(strings.ToLower(value), " ", "-"), plain)
}

// optionsText says how a game was set, in the words of the new-game form. Of many options it leaves out the usual values.
func (a *App) optionsText(g *scene.Game, settings game.Code) string {
	const few = 4
	return listed(namesOf(g.Options, func(option game.Option) string {
		value := settings.Values[option.Key]
		if value == "" || len(g.Options) > few && option.Key != g.Options[0].Key && value == option.Default {
			return ""
		}
		if option.Kind != game.Number {
			value = a.choiceName(g.ID, option.Key, value)
		}
		return a.words.Say(game.Say("fact.labelled").With("Label", a.optionName(g.ID, option.Key)).Quoting("Value", value))
	})...)
}

// dateText says when something happened, as briefly as the present day allows.
func (a *App) dateText(when time.Time) string {
	now := a.Root.Now()
	when = when.In(now.Location())
	date := game.Say("date.earlier")
	switch day := when.Format(time.DateOnly); {
	case day == now.Format(time.DateOnly):
		date = game.Say("date.today")
	case day == now.AddDate(0, 0, -1).Format(time.DateOnly):
		date = game.Say("date.yesterday")
	case when.Year() == now.Year():
		date = game.Say("date.thisYear")
	}
	months := strings.Fields(a.text("date.months"))
	return a.words.Say(date.WithNumber("Year", when.Year()).With("Month", months[int(when.Month()-1)%len(months)]).
		WithNumber("Day", when.Day()).With("Time", when.Format("15:04")))
}

// scoreText puts a score into words, such as "31 moves".
func scoreText(score store.Score) game.Message {
	if score.Unit == store.Milliseconds {
		return exactTime(score.Time())
	}
	id := map[store.Unit]game.MessageID{
		store.Moves: "end.moves", store.Minutes: "score.minutes", store.Misses: "score.misses", store.Level: "score.level",
	}[score.Unit]
	return game.Say(id).Counting(score.Figure)
}

func clockTime(elapsed time.Duration) string {
	return fmt.Sprintf("%d:%02d", int(elapsed.Minutes()), int(elapsed.Seconds())%60)
}

func exactTime(elapsed time.Duration) game.Message {
	return game.Say("fact.exactTime").With("Time", clockTime(elapsed)).WithNumber("Tenths", int(elapsed.Milliseconds()/100%10))
}
