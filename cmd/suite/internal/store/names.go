package store

import (
	"crypto/sha256"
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
	visible := func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }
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

// playerFolder follows from the name alone, so a player's data is found even if the list of players is lost.
func playerFolder(name string) string {
	if name == "" {
		return filepath.Join("players", "guest")
	}
	key := nameKey(name)
	plain := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || '0' <= r && r <= '9' {
			return r
		}
		return -1
	}, norm.NFD.String(key))
	sum := sha256.Sum256([]byte(key))
	return filepath.Join("players", strings.TrimPrefix(fmt.Sprintf("%.20s-%x", plain, sum[:6]), "-"))
}

var deviceName = regexp.MustCompile(`^(?i:con|prn|aux|nul|(com|lpt)\pN)$`)

// LongestTitle is how many characters of a title its file's name keeps.
const LongestTitle = 50

// fileName turns a title into a name, without an extension, that is an ordinary file's on every system.
func fileName(title string) string {
	words := strings.FieldsFunc(norm.NFC.String(title), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	name := fmt.Sprintf("%.*s", LongestTitle, strings.Join(words, "-"))
	if name == "" || deviceName.MatchString(name) {
		name += "_"
	}
	return name
}
