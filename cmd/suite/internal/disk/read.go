// Package disk reads the files that users name, which may be anything at all,
// and writes files so that no crash leaves half of one.
package disk

import (
	"io"
	"io/fs"
	"os"
)

// MiB is the unit of the limits on files.
const MiB = 1 << 20

// ReadLevel reads a level or a word list. It is a game.Files.
func ReadLevel(path string) ([]byte, error) { return Read(path, MiB) }

// Read returns an ordinary file of at most limit bytes. Its errors are game.Messages.
func Read(path string, limit int64) ([]byte, error) {
	// Look before opening: opening a pipe would wait for ever.
	info, err := os.Stat(path)
	if err != nil {
		return nil, Explain(err)
	}
	if err := checkOrdinary(info); err != nil {
		return nil, err
	}
	if info.Size() > limit {
		return nil, TooLarge(limit)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, Explain(err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if err != nil {
		return nil, Explain(err)
	}
	if int64(len(data)) > limit { // it grew, or its size was not true
		return nil, TooLarge(limit)
	}
	return data, nil
}

func checkOrdinary(info fs.FileInfo) error {
	switch {
	case info.IsDir():
		return errFolder
	case !info.Mode().IsRegular():
		return errDevice
	}
	return nil
}
