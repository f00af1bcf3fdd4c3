// Package password judges new passwords, and keeps them as salted Argon2id hashes in the PHC form.
package password

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"parlour/game"
)

// shortest is the least number of characters in a password.
const shortest = 8

// The costs and sizes of a new hash.
const (
	memoryKiB = 19 << 10
	passes    = 2
	lanes     = 1
	saltBytes = 16
	keyBytes  = 32
)

// The bounds on a hash that is read, so that a garbled one cannot take all memory or time.
const (
	mostMemoryKiB  = 256 << 10
	mostPasses     = 16
	leastSaltBytes = 8
)

// checkNew returns, as a game.Message, the first of three checks that a password and its repetition fail.
func checkNew(password, again string) error {
	password = norm.NFC.String(password)
	switch {
	case password != norm.NFC.String(again):
		return game.Say("password.differ")
	case utf8.RuneCountInString(password) < shortest:
		return game.Say("password.short").WithNumber("Least", shortest)
	case !strings.ContainsFunc(password, unicode.IsLetter) || !strings.ContainsFunc(password, unicode.IsDigit):
		return game.Say("password.plain")
	}
	return nil
}

// Hashed is a password that has passed the checks, as its hash.
type Hashed struct{ phc string }

func (h Hashed) String() string { return h.phc }

// New checks a password and its repetition, and hashes it. That takes a moment, so call it in the background.
func New(password, again string) (Hashed, error) {
	if err := checkNew(password, again); err != nil {
		return Hashed{}, err
	}
	return Hashed{newHash(password)}, nil
}

// hash is a PHC string taken apart.
type hash struct {
	memory uint32 // in KiB
	passes uint32
	lanes  uint8
	salt   []byte
	key    []byte
}

const costsFormat = "m=%d,t=%d,p=%d"

var encoding = base64.RawStdEncoding

// newHash returns the hash of a password, with a fresh salt.
func newHash(password string) string {
	h := hash{memory: memoryKiB, passes: passes, lanes: lanes, salt: make([]byte, saltBytes)}
	_, _ = rand.Read(h.salt) // it never fails
	h.key = h.derive(password)
	return h.String()
}

// IsHash reports whether a text is a hash that Matches can check.
func IsHash(text string) bool {
	_, valid := parse(text)
	return valid
}

// Matches reports whether a password is the one that a hash was made from.
func Matches(text, password string) bool {
	h, valid := parse(text)
	return valid && subtle.ConstantTimeCompare(h.derive(password), h.key) == 1
}

// derive computes a password's key with this hash's salt and costs.
func (h hash) derive(password string) []byte {
	composed := norm.NFC.String(password)
	return argon2.IDKey([]byte(composed), h.salt, h.passes, h.memory, h.lanes, keyBytes)
}

func (h hash) String() string {
	return fmt.Sprintf("$argon2id$v=%d$"+costsFormat+"$%s$%s", argon2.Version, h.memory, h.passes, h.lanes,
		encoding.EncodeToString(h.salt), encoding.EncodeToString(h.key))
}

// parse takes a PHC string apart: $argon2id$version$costs$salt$key.
func parse(text string) (h hash, valid bool) {
	parts := strings.Split(text, "$")
	if len(parts) != 6 {
		return h, false
	}
	// The errors can be ignored: a part that fails to be read is not written back the same, which is checked below.
	_, _ = fmt.Sscanf(parts[3], costsFormat, &h.memory, &h.passes, &h.lanes)
	h.salt, _ = encoding.DecodeString(parts[4])
	h.key, _ = encoding.DecodeString(parts[5])
	return h, h.String() == text && h.withinBounds()
}

func (h hash) withinBounds() bool {
	affordable := h.memory <= mostMemoryKiB && h.passes <= mostPasses
	computable := h.passes >= 1 && h.lanes >= 1
	return affordable && computable && len(h.salt) >= leastSaltBytes && len(h.key) == keyBytes
}
