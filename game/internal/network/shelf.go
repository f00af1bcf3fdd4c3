package network

import (
	"embed"
	"encoding/binary"
	"fmt"
	"sync"
)

// Shelf holds a game's networks, and reads each when it is first asked for.
type Shelf struct {
	// Files has a file for each size of board that has a network, under its FileName.
	Files embed.FS

	read sync.Map // a *Network for each size
}

// FileName is where the network for a size of board lies, in its game's folder.
func FileName(size int) string { return fmt.Sprintf("networks/%d.bin", size) }

// For returns the network for a square board of a size, or nil if there is none.
func (s *Shelf) For(size int) *Network {
	known, found := s.read.Load(size)
	if !found {
		known, _ = s.read.LoadOrStore(size, s.load(size))
	}
	network, _ := known.(*Network)
	return network
}

func (s *Shelf) load(size int) *Network {
	data, err := s.Files.ReadFile(FileName(size))
	if err != nil {
		return nil
	}
	return decode(data, size)
}

// Encode gives the bytes of a network's file: the words of its rows, each with its lowest byte first.
func (n *Network) Encode() ([]byte, error) { return binary.Append(nil, binary.LittleEndian, n.rows) }

// decode undoes Encode.
func decode(data []byte, size int) *Network {
	n := &Network{squares: size * size, rows: make([]row, len(data)/binary.Size(row{}))}
	n.planes = (len(n.rows) - planeRows) / n.squares
	_, _ = binary.Decode(data, binary.LittleEndian, n.rows) // it fails only on too few bytes
	return n
}
