// Icons writes Parlour's icon, in the sizes and formats that the packages need, into the folder that it is given.
package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"parlour/cmd/suite/internal/ui"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: icons FOLDER")
	}
	for _, side := range []int{16, 32, 48, 64, 128, 256, 512} {
		write(filepath.Join(os.Args[1], "hicolor", fmt.Sprintf("%dx%[1]d", side), "apps", "parlour.png"), icon(side))
	}
	// Apple's format is a chunk of chunks, each a PNG under a tag for its size.
	write(filepath.Join(os.Args[1], "Parlour.icns"), chunk("icns", bytes.Join([][]byte{
		chunk("ic11", icon(32)), chunk("ic12", icon(64)), chunk("ic07", icon(128)),
		chunk("ic08", icon(256)), chunk("ic09", icon(512)), chunk("ic10", icon(1024)),
	}, nil)))
}

func icon(side int) []byte {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, ui.Logo.Image(side, side)); err != nil {
		log.Fatal(err)
	}
	return encoded.Bytes()
}

func chunk(tag string, data []byte) []byte {
	const header = 8
	return append(binary.BigEndian.AppendUint32([]byte(tag), uint32(header+len(data))), data...)
}

func write(path string, data []byte) {
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err == nil {
		err = os.WriteFile(path, data, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
