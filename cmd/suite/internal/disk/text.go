package disk

import (
	"golang.org/x/text/encoding"

	"parlour/levels/plaintext"
)

// Text reads a file that Parlour wrote in UTF-8, and that an editor or a mail program may have saved again.
// Bytes that are not text stay as they are, for the caller to refuse.
func Text(data []byte) string { return plaintext.Decode(data, encoding.Nop) }
