package game

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// ID names a game, such as "hanoi".
type ID string

// Key names an option of a game, such as "discs".
type Key string

// Code names a game and its start, as in `slide size=4 seed=42`.
type Code struct {
	Game ID
	// Values holds the options that the code gives, as they were written.
	Values map[Key]string
}

// ParseCode reads a code. It checks only the form; Definition.Begin checks the values.
func ParseCode(text string) (Code, error) {
	if !utf8.ValidString(text) {
		return Code{}, Say("code.notText")
	}
	if strings.Count(text, `"`)%2 != 0 {
		return Code{}, Say("code.openQuote")
	}
	words := splitWords(text)
	if len(words) == 0 {
		return Code{}, Say("code.empty")
	}
	code := Code{Game: ID(strings.ToLower(words[0])), Values: map[Key]string{}}
	for _, word := range words[1:] {
		name, value, found := strings.Cut(word, "=")
		key := Key(strings.ToLower(name))
		_, repeated := code.Values[key]
		if repeated {
			return code, Say("code.repeated").Quoting("Key", string(key))
		}
		if !found || key == "" {
			return code, Say("code.notSetting").Quoting("Word", word)
		}
		code.Values[key] = value
	}
	return code, nil
}

// splitWords splits at spaces outside double quotes, and drops the quotes.
func splitWords(text string) []string {
	var words []string
	var word strings.Builder
	quoted := false
	for _, letter := range text + " " {
		switch {
		case letter == '"':
			quoted = !quoted
		case quoted || !unicode.IsSpace(letter):
			word.WriteRune(letter)
		case word.Len() > 0:
			words = append(words, word.String())
			word.Reset()
		}
	}
	return words
}

// writable reports whether a value can stand in a code: on one line, and so that ParseCode reads it back.
func writable(value string) bool {
	return utf8.ValidString(value) && !strings.ContainsAny(value, "\"\r\n")
}

// String writes the code with its keys in alphabetical order.
func (c Code) String() string {
	words := []string{string(c.Game)}
	for _, key := range slices.Sorted(maps.Keys(c.Values)) {
		value := c.Values[key]
		if strings.ContainsFunc(value, unicode.IsSpace) {
			value = `"` + value + `"`
		}
		words = append(words, string(key)+"="+value)
	}
	return strings.Join(words, " ")
}

// Number returns a value as a number, or zero if it is none.
func (c Code) Number(key Key) int {
	n, _ := strconv.Atoi(c.Values[key])
	return n
}

// With returns a copy of the code with one value set.
func (c Code) With(key Key, value string) Code {
	changed := c.clone()
	changed.Values[key] = value
	return changed
}

// Without returns a copy of the code that lacks the keys.
func (c Code) Without(keys ...Key) Code {
	changed := c.clone()
	for _, key := range keys {
		delete(changed.Values, key)
	}
	return changed
}

// clone returns a copy with a map of its own, which is never nil.
func (c Code) clone() Code {
	values := map[Key]string{}
	maps.Copy(values, c.Values)
	return Code{Game: c.Game, Values: values}
}
