// Package plaintext turns the bytes of a file into text. Every file that Parlour reads goes through it.
package plaintext

import (
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// lineEnds turns every system's line end into LF. CR CR LF is what a second conversion to Windows makes of CR LF.
var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Decode returns a file's text in UTF-8, with LF at the ends of its lines.
//
// A byte-order mark, if the file has one, says whether it is in UTF-8 or UTF-16. A file without one is read in the
// unmarked encoding. With encoding.Nop its bytes stay as they are, so the caller can refuse those that are not UTF-8.
func Decode(data []byte, unmarked encoding.Encoding) string {
	decoder := unicode.BOMOverride(unmarked.NewDecoder())
	text, _, _ := transform.Bytes(decoder, data) // a decoder does not fail: it replaces what it cannot read
	return lineEnds.Replace(string(text))
}
