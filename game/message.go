package game

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// MessageID names a text in the message catalog.
type MessageID string

// Message is something to tell the user, in no language yet. It is also the
// error that rules return. A Message with no ID is its Text, as it stands.
type Message struct {
	// ID names the text in the catalog.
	ID MessageID
	// Text is the same in every language. It counts only if there is no ID.
	Text string
	// Args fill the blanks of the catalog's text.
	Args []Arg
}

// Arg fills the blank of that name in a message.
type Arg struct {
	Name  string
	Value Message
}

// CountArg is the name of the blank that also picks a message's plural form.
const CountArg = "Count"

// Say returns the catalog's message with that id.
func Say(id MessageID) Message { return Message{ID: id} }

// Verbatim returns a message that is the same in every language.
func Verbatim(text string) Message { return Message{Text: text} }

// Figure returns a number as a message.
func Figure(n int) Message { return Verbatim(strconv.Itoa(n)) }

// WithMessage fills a blank with another message.
func (m Message) WithMessage(name string, value Message) Message {
	m.Args = append(slices.Clip(m.Args), Arg{Name: name, Value: value})
	return m
}

// With fills a blank with text.
func (m Message) With(name, text string) Message { return m.WithMessage(name, Verbatim(text)) }

// WithNumber fills a blank with a number.
func (m Message) WithNumber(name string, n int) Message { return m.WithMessage(name, Figure(n)) }

// Counting fills the blank named Count, and picks the plural form that suits n.
func (m Message) Counting(n int) Message { return m.WithNumber(CountArg, n) }

// Quoting fills a blank with text that came from outside, made short and printable.
func (m Message) Quoting(name, text string) Message {
	return m.With(name, printable(shortened(text)))
}

// longestQuote is the most characters of a text from outside that a message repeats.
const longestQuote = 60

// shortened leaves out the middle of a long text.
func shortened(text string) string {
	letters := []rune(strings.ToValidUTF8(text, "?"))
	if len(letters) <= longestQuote {
		return string(letters)
	}
	beginning := letters[:longestQuote/2]
	end := letters[len(letters)-longestQuote/2:]
	return string(beginning) + "…" + string(end)
}

// printable puts a question mark for each character that cannot be shown.
func printable(text string) string {
	return strings.Map(func(letter rune) rune {
		if strconv.IsPrint(letter) {
			return letter
		}
		return '?'
	}, text)
}

// Empty reports whether there is nothing to say.
func (m Message) Empty() bool { return m.ID == "" && m.Text == "" }

// Error gives the id and the arguments, for logs and tests.
func (m Message) Error() string {
	parts := []string{string(m.ID) + m.Text}
	for _, arg := range m.Args {
		parts = append(parts, arg.Name+"=("+arg.Value.Error()+")")
	}
	return strings.Join(parts, " ")
}

// Is lets errors.Is match messages by their id.
func (m Message) Is(target error) bool {
	var other Message
	return errors.As(target, &other) && other.ID == m.ID && other.Text == m.Text
}

// Explain returns the message inside an error or, failing that, the error's own text.
func Explain(err error) Message {
	var message Message
	if errors.As(err, &message) {
		return message
	}
	return Verbatim(err.Error())
}
