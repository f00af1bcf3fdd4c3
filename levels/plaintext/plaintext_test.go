package plaintext

import (
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
)

func TestDecode(t *testing.T) {
	cases := []struct {
		why      string
		data     string
		unmarked encoding.Encoding
		want     string
	}{
		{"an empty file", "", encoding.Nop, ""},
		{"plain UTF-8", "õ\n", encoding.Nop, "õ\n"},
		{"every line end", "a\r\nb\rc\r\r\nd\n", encoding.Nop, "a\nb\nc\nd\n"},
		{"bytes that are not text stay", "a\xff", encoding.Nop, "a\xff"},
		{"a code page", "\xf5", charmap.Windows1250, "ő"},
		{"a mark overrules the code page", "\ufeffõ", charmap.Windows1250, "õ"},
		{"little-endian UTF-16", "\xff\xfe\xf5\x00\r\x00\n\x00", encoding.Nop, "õ\n"},
		{"big-endian UTF-16", "\xfe\xff\x00\xf5", encoding.Nop, "õ"},
		{"UTF-16 that is cut short", "\xff\xfea\x00b", encoding.Nop, "a\ufffd"},
	}
	for _, c := range cases {
		got := Decode([]byte(c.data), c.unmarked)
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.why, got, c.want)
		}
	}
}
