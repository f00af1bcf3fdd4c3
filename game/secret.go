package game

import (
	"bytes"
	"compress/flate"
	"encoding/base32"
	"hash/crc32"
	"io"
	"strings"
	"unicode/utf8"
)

// A secret is: one check byte (the low byte of the value's CRC-32), then the
// value deflated and XORed with the low bytes of Random seeded by that check
// byte; all in unpadded base 32. It hides from the eye, and from nothing more.

// longestSecret is the most bytes that a secret may unpack to.
const longestSecret = 64 << 10

var secretAlphabet = base32.StdEncoding.WithPadding(base32.NoPadding)

// secretOption returns the key of the option that the player must not see, if the game has one.
func (d *Definition) secretOption() (Key, bool) {
	for _, option := range d.Options {
		if option.Secret {
			return option.Key, true
		}
	}
	return "", false
}

// Conceal returns a code that starts the same game, with what the player must not see given as secret=.
func (d *Definition) Conceal(code Code) Code {
	key, _ := d.secretOption()
	value, has := code.Values[key]
	if !has {
		return code
	}
	return code.Without(key).With(Secret, seal(value))
}

// reveal undoes Conceal, and returns the key that the secret stood for.
func (d *Definition) reveal(code Code) (Code, Key, error) {
	key, takesSecret := d.secretOption()
	secret, hasSecret := code.Values[Secret]
	if !hasSecret || !takesSecret {
		return code, "", nil
	}
	_, hasPlain := code.Values[key]
	if hasPlain {
		cause := Say("option.secretAndPlain").With("Key", string(key))
		return code, "", &OptionError{Key: Secret, Value: secret, Cause: cause}
	}
	value, whole := unseal(secret)
	if !whole {
		return code, "", &OptionError{Key: Secret, Value: secret, Cause: Say("option.secretDamaged")}
	}
	return code.Without(Secret).With(key, value), key, nil
}

// seal writes a value as a secret.
func seal(value string) string {
	var packed bytes.Buffer
	deflater, _ := flate.NewWriter(&packed, flate.BestCompression) // the level is valid, and a buffer takes all
	_, _ = io.WriteString(deflater, value)
	_ = deflater.Close()

	check := checkByte([]byte(value))
	sealed := append([]byte{check}, scramble(packed.Bytes(), check)...)
	return strings.ToLower(secretAlphabet.EncodeToString(sealed))
}

// unseal reads a secret, and reports whether it was whole.
func unseal(secret string) (string, bool) {
	sealed, err := secretAlphabet.DecodeString(strings.ToUpper(secret))
	if err != nil || len(sealed) < 2 {
		return "", false
	}
	check := sealed[0]
	packed := scramble(sealed[1:], check)

	inflater := flate.NewReader(bytes.NewReader(packed))
	value, err := io.ReadAll(io.LimitReader(inflater, longestSecret))
	if err != nil || checkByte(value) != check || !utf8.Valid(value) {
		return "", false
	}
	return string(value), true
}

func checkByte(value []byte) byte { return byte(crc32.ChecksumIEEE(value)) }

// scramble makes data unreadable. Scrambling it again with the same seed brings it back.
func scramble(data []byte, seed byte) []byte {
	stream := NewRandom(uint64(seed))
	scrambled := make([]byte, len(data))
	for i, plain := range data {
		scrambled[i] = plain ^ byte(stream.Uint64())
	}
	return scrambled
}
