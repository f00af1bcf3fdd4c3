package game

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// OptionKind says what values an option takes.
type OptionKind uint8

// The kinds of option.
const (
	// Number is a whole number from Min to Max.
	Number OptionKind = iota
	// Choice is one of Choices.
	Choice
	// Name is a name or a file's path, and keeps its letter case. Choices are the names to offer.
	Name
	// Deal spells out what would otherwise be dealt, such as a board. The game checks it.
	Deal
)

// Option describes one key of a game's code. The new-game form, the command
// line and the engine all check values against it.
type Option struct {
	// Key is the option's name in a code.
	Key Key
	// Kind says which of the fields below apply.
	Kind OptionKind
	// Default is the value when the key is left out. If it is empty, so is the value.
	Default string

	// A Number is Min, Min+Step and so on. Step is 1, or 2 for only odd or only even numbers; zero is 1.
	Min, Max, Step int
	// Limit, if set, lowers Max to suit the options before this one.
	Limit func(Code) int
	// Presets are the numbers that the form offers by name.
	Presets []int

	// Choices are the values of a Choice, or the Names to offer.
	Choices []string
	// Mistake, if set, is what to call a wrong Choice.
	Mistake MessageID

	// Secret marks a Deal that the player must not see.
	Secret bool
	// Typed marks a Deal that the form has a field for.
	Typed bool
	// Bare marks the option whose value may follow the game's id on a command line with no key, as a word to guess.
	Bare bool
}

// NumberOption returns an option for a number from low to high.
func NumberOption(key Key, low, high, standard int, presets ...int) Option {
	return Option{Key: key, Min: low, Max: high, Default: strconv.Itoa(standard), Presets: presets}
}

// ChoiceOption returns an option for one of a few words.
func ChoiceOption(key Key, standard string, choices ...string) Option {
	return Option{Key: key, Kind: Choice, Default: standard, Choices: choices}
}

// InTwos returns the option with only every second number allowed.
func (o Option) InTwos() Option {
	o.Step = 2
	return o
}

// Highest is the largest value of a Number, given the options before it.
func (o Option) Highest(earlier Code) int {
	if o.Limit == nil {
		return o.Max
	}
	return max(o.Min, min(o.Max, o.Limit(earlier)))
}

// Check returns a value in its usual spelling, or an *OptionError.
func (o Option) Check(value string, earlier Code) (string, error) {
	if o.Kind != Name {
		value = strings.ToLower(value)
	}
	var cause Message
	switch {
	case o.Kind == Number:
		value, cause = o.checkNumber(value, o.Highest(earlier))
	case o.Kind == Choice && !slices.Contains(o.Choices, value):
		cause = o.wrongChoice()
	}
	if !cause.Empty() {
		return "", &OptionError{Key: o.Key, Value: value, Cause: cause}
	}
	return value, nil
}

// wrongChoice says that a value is none of the choices, and lists them.
func (o Option) wrongChoice() Message {
	mistake := Say("option.notOffered")
	if o.Mistake != "" {
		mistake = Say(o.Mistake)
	}
	return Say("option.allowed").WithMessage("Cause", mistake).With("Choices", strings.Join(o.Choices, ", "))
}

// checkNumber returns a number in its usual spelling, or else the text as it came and what is wrong with it.
func (o Option) checkNumber(text string, highest int) (string, Message) {
	var cause Message
	n, err := strconv.Atoi(text)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		cause = Say("option.notNumber")
	case n < o.Min:
		cause = Say("option.tooSmall")
	case n > highest:
		cause = Say("option.tooLarge")
	case o.Step < 2 || (n-o.Min)%2 == 0:
		return strconv.Itoa(n), Message{}
	case o.Min%2 == 0:
		cause = Say("option.mustBeEven")
	default:
		cause = Say("option.mustBeOdd")
	}
	return text, Say("option.range").WithMessage("Cause", cause).WithNumber("Min", o.Min).WithNumber("Max", highest)
}

// OptionError says which value of a code is wrong, and why.
type OptionError struct {
	// Key and Value are the option at fault, as the code has it.
	Key   Key
	Value string
	// Cause is a phrase, such as "too large".
	Cause Message
}

func (e *OptionError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the whole complaint as a Message.
func (e *OptionError) Unwrap() error {
	return Say("option.wrong").Quoting("Key", string(e.Key)).Quoting("Value", e.Value).WithMessage("Cause", e.Cause)
}
