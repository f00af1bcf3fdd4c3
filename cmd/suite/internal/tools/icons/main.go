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
	"slices"

	"parlour/cmd/suite/internal/ui"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: icons FOLDER")
	}
	folder := os.Args[1]
	for _, side := range []int{16, 32, 48, 64, 128, 256, 512} {
		size := fmt.Sprintf("%dx%d", side, side)
		write(filepath.Join(folder, "hicolor", size, "apps", "parlour.png"), icon(side))
	}
	write(filepath.Join(folder, "Parlour.icns"), appleIcon())
}

// appleIcon returns the icon in Apple's format: a chunk of chunks, each a PNG under a tag for its size.
func appleIcon() []byte {
	sizes := slices.Concat(
		chunk("ic11", icon(32)),
		chunk("ic12", icon(64)),
		chunk("ic07", icon(128)),
		chunk("ic08", icon(256)),
		chunk("ic09", icon(512)),
		chunk("ic10", icon(1024)),
	)
	return chunk("icns", sizes)
}

// icon returns the icon as a PNG file.
func icon(side int) []byte {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, ui.Logo.Image(side, side)); err != nil {
		log.Fatal(err)
	}
	return encoded.Bytes()
}

// chunk puts a tag and a length before some data. The length counts the tag and itself too.
func chunk(tag string, data []byte) []byte {
	const headerBytes = 8
	header := binary.BigEndian.AppendUint32([]byte(tag), uint32(headerBytes+len(data)))
	return append(header, data...)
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
