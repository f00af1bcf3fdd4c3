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
	Definition *Definition
	// Code spells out the deal, and starts this very game again.
	Code Code
	// Settings leaves the deal out, and starts another game like it.
	Settings Code
	State    State
}

// Setup is what a game's Start reads its options from and spells its deal into.
type Setup struct {
	// Random deals from the code's seed, or from a fresh one.
	Random *Random
	Seed   uint64
	Files  Files

	code    Code
	implied []Key
	hidden  Key // the option that came as a secret, and must not show in an error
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
	deals := []Key{Seed}
	for _, option := range d.Options {
		if !writable(setup.Text(option.Key)) { // the game could be saved, but never opened again
			return Opening{}, setup.Wrong(option.Key, Say("option.unwritable"))
		}
		if option.Kind == Deal {
			deals = append(deals, option.Key)
		}
	}
	return Opening{d, setup.code.Without(setup.implied...), setup.code.Without(deals...), state}, nil
}

func (d *Definition) check(code Code) (*Setup, error) {
	code, hidden, err := d.reveal(code)
	if err != nil {
		return nil, err
	}
	for _, key := range slices.Sorted(maps.Keys(code.Values)) {
		if _, known := d.Option(key); !known && key != Seed {
			return nil, &OptionError{key, code.Values[key], Say("option.unknown").With("Keys", d.keys())}
		}
	}
	setup := &Setup{Seed: rand.Uint64(), code: Code{d.ID, map[Key]string{}}, hidden: hidden}
	if text, given := code.Values[Seed]; given {
		setup.Seed, err = strconv.ParseUint(text, 10, 64)
		if err != nil {
			return nil, &OptionError{Seed, text, Say("option.seed")}
		}
	}
	setup.Random = NewRandom(setup.Seed)
	for _, option := range d.Options {
		value, given := code.Values[option.Key]
		if !given {
			value = option.Default
		}
		if given || value != "" {
			setup.code.Values[option.Key], err = option.Check(value, setup.code)
			if err != nil {
				return nil, err
			}
		}
	}
	return setup, nil
}

func (d *Definition) keys() string {
	keys := make([]string, 0, len(d.Options)+1)
	for _, option := range d.Options {
		keys = append(keys, string(option.Key))
	}
	return strings.Join(append(keys, string(Seed)), ", ")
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
	return errors.Join(&OptionError{key, value, Explain(cause)}, cause)
}
