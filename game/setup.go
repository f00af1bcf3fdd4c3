package game

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// The keys that every game takes, or every game with a Secret option.
const (
	Seed   Key = "seed"
	Secret Key = "secret"
)

// Files reads a file that a code names. A nil Files allows no file to be read.
type Files func(path string) ([]byte, error)

// Opening is the start of one game.
type Opening struct {
	// Definition is the game that was started.
	Definition *Definition
	// Code spells out the deal, and starts this very game again.
	Code Code
	// Settings leaves the deal out, and starts another game like it.
	Settings Code
	// State is the first position.
	State State
}

// Setup is what a game's Start reads its options from and spells its deal into.
type Setup struct {
	// Random deals from Seed.
	Random *Random
	// Seed is the code's, or else a fresh one.
	Seed uint64
	// Files reads the files that the code names. It may be nil.
	Files Files

	code    Code  // the checked options, with their defaults and whatever Start has spelled out
	implied []Key // the options that the full code leaves out
	hidden  Key   // the option that came as a secret, and must not show in an error
}

// Begin checks a code against the game's options and starts it.
func (d *Definition) Begin(code Code, files Files) (Opening, error) {
	setup, err := d.check(code)
	if err != nil {
		return Opening{}, err
	}
	setup.Files = files
	state, err := d.Start(setup)
	if err != nil {
		return Opening{}, err
	}
	for _, option := range d.Options {
		if !writable(setup.Text(option.Key)) { // the game could be saved, but never opened again
			return Opening{}, setup.Wrong(option.Key, Say("option.unwritable"))
		}
	}
	return Opening{
		Definition: d,
		Code:       setup.code.Without(setup.implied...),
		Settings:   setup.code.Without(d.dealKeys()...),
		State:      state,
	}, nil
}

// dealKeys lists the keys that tell one deal from another.
func (d *Definition) dealKeys() []Key {
	keys := []Key{Seed}
	for _, option := range d.Options {
		if option.Kind == Deal {
			keys = append(keys, option.Key)
		}
	}
	return keys
}

// check makes a setup of a code, or says what is wrong with the code.
func (d *Definition) check(code Code) (*Setup, error) {
	code, hidden, err := d.reveal(code)
	if err != nil {
		return nil, err
	}
	if err := d.checkKeys(code); err != nil {
		return nil, err
	}
	seed, err := seedOf(code)
	if err != nil {
		return nil, err
	}
	checked, err := d.checkValues(code)
	if err != nil {
		return nil, err
	}
	return &Setup{Random: NewRandom(seed), Seed: seed, code: checked, hidden: hidden}, nil
}

// checkKeys refuses a key that the game does not take.
func (d *Definition) checkKeys(code Code) error {
	for _, key := range slices.Sorted(maps.Keys(code.Values)) {
		_, known := d.Option(key)
		if !known && key != Seed {
			cause := Say("option.unknown").With("Keys", d.keyList())
			return &OptionError{Key: key, Value: code.Values[key], Cause: cause}
		}
	}
	return nil
}

// keyList names all the keys that the game takes, for a message.
func (d *Definition) keyList() string {
	var keys []string
	for _, option := range d.Options {
		keys = append(keys, string(option.Key))
	}
	keys = append(keys, string(Seed))
	return strings.Join(keys, ", ")
}

// seedOf returns a code's seed, or a fresh one if it gives none.
func seedOf(code Code) (uint64, error) {
	text, given := code.Values[Seed]
	if !given {
		return rand.Uint64(), nil
	}
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, &OptionError{Key: Seed, Value: text, Cause: Say("option.seed")}
	}
	return seed, nil
}

// checkValues returns a code with each option in its usual spelling, and the defaults filled in.
func (d *Definition) checkValues(code Code) (Code, error) {
	checked := Code{Game: d.ID, Values: map[Key]string{}}
	for _, option := range d.Options {
		value, given := code.Values[option.Key]
		if !given && option.Default == "" {
			continue
		}
		if !given {
			value = option.Default
		}
		value, err := option.Check(value, checked)
		if err != nil {
			return Code{}, err
		}
		checked.Values[option.Key] = value
	}
	return checked, nil
}

// Has reports whether the option has a value, from the code or by default.
func (s *Setup) Has(key Key) bool {
	_, has := s.code.Values[key]
	return has
}

// Text returns an option's value.
func (s *Setup) Text(key Key) string { return s.code.Values[key] }

// Number returns the value of a Number option.
func (s *Setup) Number(key Key) int { return s.code.Number(key) }

// Spell writes a value into the full code, such as the board that was dealt.
func (s *Setup) Spell(key Key, value string) { s.code.Values[key] = value }

// Imply sets a number that follows from the deal, so that the full code can leave it out.
func (s *Setup) Imply(key Key, n int) {
	s.Spell(key, strconv.Itoa(n))
	s.Omit(key)
}

// Omit keeps a value in the settings but leaves it out of the full code, which has no need of it.
func (s *Setup) Omit(key Key) { s.implied = append(s.implied, key) }

// Drop removes a value that turned out not to matter.
func (s *Setup) Drop(key Key) { delete(s.code.Values, key) }

// Wrong returns the error for an option whose value the game cannot use: an
// *OptionError, beside which errors.As also finds the cause.
func (s *Setup) Wrong(key Key, cause error) error {
	value := s.Text(key)
	if s.hidden == key {
		key = Secret
		value = "…"
	}
	return errors.Join(&OptionError{Key: key, Value: value, Cause: Explain(cause)}, cause)
}
