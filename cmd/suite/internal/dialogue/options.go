package dialogue

import (
	"context"
	"errors"
	"slices"
	"strings"

	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// askOptions asks for each of a game's options in turn. An empty answer keeps the usual value.
func (d *dialogue) askOptions(ctx context.Context, definition *game.Definition, usual game.Code) (game.Code, error) {
	d.say(game.Say("dialogue.setUp").With("Game", d.words().GameName(definition.ID)))
	code := game.Code{Game: definition.ID}
	for _, option := range fromFirstNumber(definition.Options) {
		offered, err := option.Check(usual.Values[option.Key], code)
		if err != nil {
			offered = option.Default
		}
		value, err := d.askOption(ctx, option, code, offered)
		if err != nil {
			return code, err
		}
		code = code.With(option.Key, value)
	}
	return code, nil
}

// fromFirstNumber moves to the end the choices that stand before the sizes, so that the world is asked for first.
func fromFirstNumber(options []game.Option) []game.Option {
	first := max(0, slices.IndexFunc(options, func(option game.Option) bool { return option.Kind == game.Number }))
	return slices.Concat(options[first:], options[:first])
}

// askOption asks for one value until it is right, given the values before it.
func (d *dialogue) askOption(ctx context.Context, option game.Option, code game.Code, offered string) (string, error) {
	question := game.Say("dialogue.askOption").With("Option", d.words().OptionName(code.Game, option.Key))
	question = question.WithMessage("Allowed", d.allowedValues(option, code)).With("Usual", offered)
	for {
		answer, err := d.ask(ctx, question)
		switch {
		case errors.Is(err, errExit), d.isExit(answer):
			return "", errExit
		case err != nil:
			d.say(game.Explain(err))
			continue
		case answer == "":
			return offered, nil
		}
		value, err := option.Check(d.choiceCalled(answer, code.Game, option), code)
		wrong, isWrong := errors.AsType[*game.OptionError](err)
		if !isWrong {
			return value, nil
		}
		d.say(wrong.Cause)
	}
}

func (d *dialogue) allowedValues(option game.Option, earlier game.Code) game.Message {
	if option.Kind == game.Number {
		return game.Say("dialogue.range").WithNumber("Min", option.Min).WithNumber("Max", option.Highest(earlier))
	}
	choices := wording.Each(option.Choices, func(choice string) string {
		name := d.words().ChoiceName(earlier.Game, option.Key, choice)
		if strings.EqualFold(name, choice) {
			return choice
		}
		return choice + " = " + name
	})
	return game.Verbatim(strings.Join(choices, ", "))
}

// choiceCalled returns the choice that has a name in the player's language, or else the name itself.
func (d *dialogue) choiceCalled(name string, id game.ID, option game.Option) string {
	for _, choice := range option.Choices {
		if wording.Plain(d.words().ChoiceName(id, option.Key, choice)) == wording.Plain(name) {
			return choice
		}
	}
	return name
}
