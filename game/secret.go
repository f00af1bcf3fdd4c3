package game

import (
	"bytes"
	"compress/flate"
	"encoding/base32"
	"hash/crc32"
	"io"
	"slices"
	"strings"
	"unicode/utf8"
)

// A secret is: one check byte (the low byte of the value's CRC-32), then the
// value deflated and XORed with the low bytes of Random seeded by that check
// byte; all in unpadded base 32. It hides from the eye, and from nothing more.

const longestSecret = 1 << 16

var secretAlphabet = base32.StdEncoding.WithPadding(base32.NoPadding)

func (d *Definition) secretOption() (Key, bool) {
	at := slices.IndexFunc(d.Options, func(o Option) bool { return o.Secret })
	if at < 0 {
		return "", false
	}
	return d.Options[at].Key, true
}

// Conceal returns a code that starts the same game, with what the player must not see given as secret=.
func (d *Definition) Conceal(code Code) Code {
	key, _ := d.secretOption()
	value, has := code.Values[key]
	if !has {
		return code
	}
	sealed := bytes.NewBuffer([]byte{checkByte([]byte(value))})
	deflater, _ := flate.NewWriter(sealed, flate.BestCompression) // the level is valid, and a buffer takes all
	_, _ = io.WriteString(deflater, value)
	_ = deflater.Close()
	return code.Without(key).With(Secret, strings.ToLower(secretAlphabet.EncodeToString(scramble(sealed.Bytes()))))
}

// reveal undoes Conceal, and returns the key that the secret stood for.
func (d *Definition) reveal(code Code) (Code, Key, error) {
	key, takesSecret := d.secretOption()
	text, has := code.Values[Secret]
	if !has || !takesSecret {
		return code, "", nil
	}
	if _, both := code.Values[key]; both {
		return code, "", &OptionError{Secret, text, Say("option.secretAndPlain").With("Key", string(key))}
	}
	sealed, err := secretAlphabet.DecodeString(strings.ToUpper(text))
	if err == nil && len(sealed) > 1 {
		value, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(scramble(sealed)[1:])), longestSecret))
		if err == nil && checkByte(value) == sealed[0] && utf8.Valid(value) {
			return code.Without(Secret).With(key, string(value)), key, nil
		}
	}
	return code, "", &OptionError{Secret, text, Say("option.secretDamaged")}
}

func checkByte(value []byte) byte { return byte(crc32.ChecksumIEEE(value)) }

// scramble is its own inverse, and works in place.
func scramble(sealed []byte) []byte {
	stream := NewRandom(uint64(sealed[0]))
	for i := 1; i < len(sealed); i++ {
		sealed[i] ^= byte(stream.Uint64())
	}
	return sealed
}
