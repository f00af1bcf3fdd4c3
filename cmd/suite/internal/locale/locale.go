// Package locale puts messages into the user's language. The catalog is the
// folder messages: a folder for each language, with a TOML file for each game or topic.
package locale

import (
	"embed"
	"errors"
	"io/fs"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"parlour/game"
)

//go:embed messages
var catalog embed.FS

// Language is a two-letter code, such as "et".
type Language string

// English is the language of the engine protocol, and of any message that another language lacks.
const English Language = "en"

// Translator speaks one language. It is safe for concurrent use.
type Translator struct {
	// Language is the one that it speaks.
	Language  Language
	localizer *i18n.Localizer
	known     map[game.MessageID]bool
}

// Languages lists those that the catalog has, English first.
func Languages() []Language {
	languages := []Language{English}
	folders, _ := catalog.ReadDir("messages") // it is compiled in
	for _, folder := range folders {
		if Language(folder.Name()) != English {
			languages = append(languages, Language(folder.Name()))
		}
	}
	return languages
}

// translators loads each language once, when it is first wanted.
var translators = func() map[Language]func() *Translator {
	all := map[Language]func() *Translator{}
	for _, code := range Languages() {
		all[code] = sync.OnceValue(func() *Translator { return load(code) })
	}
	return all
}()

// For returns the translator of a language, or the English one if the catalog lacks it.
func For(code Language) *Translator {
	translator, known := translators[code]
	if !known {
		translator = translators[English]
	}
	return translator()
}

func load(code Language) *Translator {
	messages := Messages(code)
	bundle := i18n.NewBundle(language.English)
	bundle.MustAddMessages(language.Make(string(code)), messages...)
	known := make(map[game.MessageID]bool, len(messages))
	for _, message := range messages {
		known[game.MessageID(message.ID)] = true
	}
	return &Translator{Language: code, localizer: i18n.NewLocalizer(bundle, string(code)), known: known}
}

// Messages reads all that the catalog has in a language.
func Messages(code Language) []*i18n.Message {
	formats := map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal}
	paths, _ := fs.Glob(catalog, "messages/"+string(code)+"/*.toml") // the pattern is valid
	var messages []*i18n.Message
	for _, path := range paths {
		data, _ := catalog.ReadFile(path) // it is compiled in
		file, err := i18n.ParseMessageFileBytes(data, path, formats)
		if err != nil {
			panic(path + ": " + err.Error())
		}
		messages = append(messages, file.Messages...)
	}
	return messages
}

// Has reports whether the catalog has a message in this language.
func (t *Translator) Has(id game.MessageID) bool { return t.known[id] }

// Say returns a message's text. One that no language has shows as its id in angle quotes.
func (t *Translator) Say(message game.Message) string {
	switch {
	case message.ID == "":
		return message.Text
	case !t.Has(message.ID) && t.Language != English:
		return For(English).Say(message)
	}
	blanks := make(map[string]string, len(message.Args))
	config := i18n.LocalizeConfig{MessageID: string(message.ID), TemplateData: blanks}
	for _, arg := range message.Args {
		blanks[arg.Name] = t.Say(arg.Value)
		if arg.Name == game.CountArg {
			config.PluralCount = arg.Value.Text
		}
	}
	text, err := t.localizer.Localize(&config)
	var missing *i18n.MessageNotFoundErr
	if errors.As(err, &missing) {
		return "«" + string(message.ID) + "»"
	}
	return text
}

// Text returns a message that has no blanks.
func (t *Translator) Text(id game.MessageID) string { return t.Say(game.Say(id)) }

// Sentence returns a message as a sentence of its own. Reasons are written as
// phrases, so that they can also follow a colon.
func (t *Translator) Sentence(message game.Message) string {
	text := t.Say(message)
	if text == "" {
		return ""
	}
	last, _ := utf8.DecodeLastRuneInString(text)
	if !strings.ContainsRune(".!?…", last) {
		text += "."
	}
	if opensWithBlank(text, message) {
		return text
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// opensWithBlank reports whether a message's text starts with what fills one of its blanks.
// That may be a file's name, whose letter case must stay.
func opensWithBlank(text string, message game.Message) bool {
	for _, arg := range message.Args {
		if opensWithWord(text, arg.Value.Text) || opensWithBlank(text, arg.Value) {
			return true
		}
	}
	return false
}

// opensWithWord reports whether a text starts with a word, and not with a longer one that begins the same.
func opensWithWord(text, word string) bool {
	rest, opens := strings.CutPrefix(text, word)
	next, _ := utf8.DecodeRuneInString(rest)
	return word != "" && opens && !unicode.IsLetter(next)
}
