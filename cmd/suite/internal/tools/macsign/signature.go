package main

import (
	"crypto/sha256"
	"debug/macho"
	"encoding/binary"
	"slices"
)

// The numbers and layouts of a signature are those of osfmk/kern/cs_blobs.h in Apple's kernel.
// A signature is made of blobs. Each starts with a magic number, which says what it is, and its length.
const (
	signatureMagic    = 0xfade0cc0
	directoryMagic    = 0xfade0c02
	requirementsMagic = 0xfade0c01
	certificateMagic  = 0xfade0b01
	blobHeaderSize    = 8
)

// The slots, under which a signature lists its blobs.
const (
	directorySlot    = 0
	requirementsSlot = 2
	certificateSlot  = 0x10000
)

// The values in a code directory.
const (
	directoryVersion = 0x20400
	adHocFlag        = 0x2
	mainProgramFlag  = 0x1
	sha256HashType   = 2
	pageBits         = 12
	pageSize         = 1 << pageBits
)

// bundle is what a program's signature says of the app round it.
type bundle struct {
	identifier string
	info       []byte // the file Info.plist
	resources  []byte // the file CodeResources
}

// directoryHeader is the start of a code directory, which is the blob that holds the hashes.
type directoryHeader struct {
	Version          uint32
	Flags            uint32
	PageHashOffset   uint32
	IdentifierOffset uint32
	FileHashCount    uint32
	PageHashCount    uint32
	CodeSize         uint32
	HashSize         uint8
	HashType         uint8
	_                uint8
	PageBits         uint8
	_                [24]byte // fields that this kind of signature leaves at zero
	TextOffset       uint64
	TextSize         uint64
	TextFlags        uint64
}

// signature returns the signature of a program's code. Its length does not depend on what the code's bytes are.
func signature(code []byte, text *macho.Segment, app bundle) []byte {
	requirements := blob(requirementsMagic, bigEndian(uint32(0))) // a list of none
	parts := []struct {
		slot uint32
		blob []byte
	}{
		{directorySlot, codeDirectory(code, text, app, requirements)},
		{requirementsSlot, requirements},
		{certificateSlot, blob(certificateMagic, nil)}, // empty, since nobody vouches for it
	}

	// An index gives the number of parts, and then the slot and the offset of each.
	const numberSize = 4
	index := []uint32{uint32(len(parts))}
	firstOffset := blobHeaderSize + numberSize*(1+2*len(parts))
	var blobs []byte
	for _, part := range parts {
		index = append(index, part.slot, uint32(firstOffset+len(blobs)))
		blobs = append(blobs, part.blob...)
	}
	return blob(signatureMagic, append(bigEndian(index), blobs...))
}

func codeDirectory(code []byte, text *macho.Segment, app bundle, requirements []byte) []byte {
	identifier := []byte(app.identifier + "\x00")
	// These hashes are numbered backward from the first page's: 3, 2 and 1.
	files := [][]byte{app.resources, requirements, app.info}
	pages := slices.Collect(slices.Chunk(code, pageSize))

	identifierOffset := blobHeaderSize + binary.Size(directoryHeader{})
	header := directoryHeader{
		Version:          directoryVersion,
		Flags:            adHocFlag,
		PageHashOffset:   uint32(identifierOffset + len(identifier) + len(files)*sha256.Size),
		IdentifierOffset: uint32(identifierOffset),
		FileHashCount:    uint32(len(files)),
		PageHashCount:    uint32(len(pages)),
		CodeSize:         uint32(len(code)),
		HashSize:         sha256.Size,
		HashType:         sha256HashType,
		PageBits:         pageBits,
		TextOffset:       text.Offset,
		TextSize:         text.Filesz,
		TextFlags:        mainProgramFlag,
	}
	return blob(directoryMagic, slices.Concat(bigEndian(header), identifier, hashes(files), hashes(pages)))
}

func hashes(pieces [][]byte) []byte {
	var all []byte
	for _, piece := range pieces {
		hash := sha256.Sum256(piece)
		all = append(all, hash[:]...)
	}
	return all
}

func blob(magic uint32, data []byte) []byte {
	header := []uint32{magic, uint32(blobHeaderSize + len(data))}
	return append(bigEndian(header), data...)
}

// bigEndian writes numbers in the byte order of a signature, which is the opposite of the program's.
func bigEndian[Value uint32 | []uint32 | directoryHeader](value Value) []byte {
	data, _ := binary.Append(nil, binary.BigEndian, value) // all of these types have a fixed size
	return data
}
