package disk

import (
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Text undoes what editors and mail programs do to a UTF-8 file: a byte-order
// mark, UTF-16 and other line ends. Bytes that are not text stay as they are.
func Text(data []byte) string {
	if decoded, _, err := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), data); err == nil {
		data = decoded
	}
	return lineEnds.Replace(string(data))
}
