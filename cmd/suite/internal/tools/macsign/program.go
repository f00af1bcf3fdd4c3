package main

import (
	"bytes"
	"debug/macho"
	"encoding/binary"
	"errors"
	"slices"
)

// A macOS program is a header, a list of load commands, and segments. The signature is
// the end of the last segment, __LINKEDIT, and a load command says where it starts.
const (
	headerSize           = 32
	signatureLoadCommand = 0x1d
	signatureAlignment   = 16
	// memoryPage is the unit in which Apple silicon maps a segment.
	memoryPage = 16 << 10
)

// signatureCommand is the load command that points to the signature.
type signatureCommand struct {
	Kind   macho.LoadCmd
	Length uint32
	Offset uint32
	Size   uint32
}

// sign returns a program for one processor with a new signature, in place of any that it had.
func sign(program []byte, app bundle) ([]byte, error) {
	file, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return nil, err
	}
	text := file.Segment("__TEXT")
	linkEdit := file.Segment("__LINKEDIT")
	if file.Magic != macho.Magic64 || text == nil || linkEdit == nil {
		return nil, errors.New("it is not a 64-bit program")
	}
	if linkEdit.Offset+linkEdit.Filesz != uint64(len(program)) {
		return nil, errors.New("it does not end with its __LINKEDIT segment")
	}

	code, commandAt, err := withoutSignature(program, file)
	if err != nil {
		return nil, err
	}
	// The load commands are hashed too, so they must tell the signature's size before it is made.
	size := len(signature(code, text, app))
	command := signatureCommand{Kind: signatureLoadCommand, Offset: uint32(len(code)), Size: uint32(size)}
	command.Length = uint32(binary.Size(command))
	put(code, commandAt, command)

	linkEditAt, _ := findCommand(file, func(load macho.Load) bool { return load == linkEdit })
	segment := get[macho.Segment64](code, linkEditAt)
	segment.Filesz = uint64(len(code)+size) - segment.Offset
	segment.Memsz = uint64(roundUp(int(segment.Filesz), memoryPage))
	put(code, linkEditAt, segment)

	return append(code, signature(code, text, app)...), nil
}

// withoutSignature returns a copy of a program up to where its signature goes, and the place for the load command.
// Go's linker gives a program for Apple silicon a signature that knows of no app, and one for Intel none.
func withoutSignature(program []byte, file *macho.File) (code []byte, commandAt int, err error) {
	commandAt, signed := findCommand(file, func(load macho.Load) bool {
		return file.ByteOrder.Uint32(load.Raw()) == signatureLoadCommand
	})
	if signed {
		old := get[signatureCommand](program, commandAt)
		return slices.Clone(program[:old.Offset]), commandAt, nil
	}

	commandSize := binary.Size(signatureCommand{})
	if len(file.Sections) == 0 || commandAt+commandSize > int(file.Sections[0].Offset) {
		return nil, 0, errors.New("it has no room for another load command")
	}
	code = make([]byte, roundUp(len(program), signatureAlignment))
	copy(code, program)
	header := file.FileHeader
	header.Ncmd++
	header.Cmdsz += uint32(commandSize)
	put(code, 0, header)
	return code, commandAt, nil
}

// findCommand returns the offset of a load command or, if there is no such command, of the list's end.
func findCommand(file *macho.File, wanted func(macho.Load) bool) (offset int, found bool) {
	offset = headerSize
	for _, load := range file.Loads {
		if wanted(load) {
			return offset, true
		}
		offset += len(load.Raw())
	}
	return offset, false
}

func roundUp(size, unit int) int { return (size + unit - 1) / unit * unit }

// record is a part of a program that is read or written whole.
type record interface {
	macho.FileHeader | macho.Segment64 | signatureCommand
}

func get[Record record](program []byte, offset int) (value Record) {
	if _, err := binary.Decode(program[offset:], binary.LittleEndian, &value); err != nil {
		panic(err) // the package macho has checked the load commands
	}
	return value
}

func put[Record record](program []byte, offset int, value Record) {
	if _, err := binary.Encode(program[offset:], binary.LittleEndian, value); err != nil {
		panic(err) // its place has been checked
	}
}
