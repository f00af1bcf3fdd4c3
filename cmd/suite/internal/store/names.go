package store

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
)

// LongestName is the most characters that a player's name may have.
const LongestName = savefile.LongestName

// cleanName returns a name in its usual form, on one line and with single spaces.
func cleanName(name string) string { return norm.NFC.String(strings.Join(strings.Fields(name), " ")) }

// nameKey is equal for names that differ only in case, spacing or encoding.
func nameKey(name string) string { return norm.NFC.String(cases.Fold().String(cleanName(name))) }

// SameName reports whether two names are one player's: they differ at most in case, spacing or encoding.
func SameName(a, b string) bool { return nameKey(a) == nameKey(b) }

// checkName says what is wrong with a clean name, other than that it is taken.
func checkName(name string) error {
	const joiners = "\u200c\u200d" // Persian, Sinhala and emoji need them
	unprintable := func(r rune) bool { return !unicode.IsPrint(r) && !strings.ContainsRune(joiners, r) }
	visible := func(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Number, unicode.Punct, unicode.Symbol) }
	switch {
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unprintable):
		return NameError{game.Say("player.nameUnprintable")}
	case !strings.ContainsFunc(name, visible):
		return NameError{game.Say("player.nameEmpty")}
	case utf8.RuneCountInString(name) > LongestName:
		return NameError{game.Say("player.nameLong").WithNumber("Most", LongestName)}
	}
	return nil
}

// NameError is a fault in a new player's name, and not in the password.
type NameError struct{ game.Message }

// Unwrap returns the message.
func (e NameError) Unwrap() error { return e.Message }

var errNameTaken = NameError{game.Say("player.nameTaken")}

const (
	playersFolder = "players"
	guestFolder   = "guest"
	// A player's folder is named with this many of the name's plain letters, and this many bytes of its hash.
	folderLetters   = 20
	folderHashBytes = 6
)

// playerFolder follows from the name alone, so a player's data is found even if the list of players is lost.
func playerFolder(name string) string {
	if name == "" {
		return filepath.Join(playersFolder, guestFolder)
	}
	key := nameKey(name)
	hash := sha256.Sum256([]byte(key))
	folder := hex.EncodeToString(hash[:folderHashBytes])
	letters := firstCharacters(plainLetters(key), folderLetters)
	if letters != "" {
		folder = letters + "-" + folder
	}
	return filepath.Join(playersFolder, folder)
}

var notPlain = regexp.MustCompile(`[^a-z0-9]`)

// plainLetters keeps a text's small Latin letters, without their accents, and its digits.
func plainLetters(text string) string { return notPlain.ReplaceAllString(norm.NFD.String(text), "") }

func firstCharacters(text string, most int) string { return fmt.Sprintf("%.*s", most, text) }

// deviceName matches the names that Windows keeps for devices.
var deviceName = regexp.MustCompile(`^(?i:con|prn|aux|nul|(com|lpt)\pN)$`)

// LongestTitle is how many characters of a title its file's name keeps.
const LongestTitle = 50

// fileName turns a title into a name, without an extension, that is an ordinary file's on every system.
func fileName(title string) string {
	isGap := func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number) }
	words := strings.FieldsFunc(norm.NFC.String(title), isGap)
	name := firstCharacters(strings.Join(words, "-"), LongestTitle)
	if name == "" || deviceName.MatchString(name) {
		name += "_"
	}
	return name
}
