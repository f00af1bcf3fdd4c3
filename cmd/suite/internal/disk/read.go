// Package disk reads the files that users name, which may be anything at all.
package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"parlour/game"
)

// MiB is the unit of the limits on files.
const MiB = 1 << 20

// ReadLevel reads a level or a word list. It is a game.Files.
func ReadLevel(path string) ([]byte, error) { return Read(path, MiB) }

// Read returns an ordinary file of at most limit bytes. Its errors are game.Messages.
func Read(path string, limit int64) ([]byte, error) {
	tooLarge := game.Say("file.tooLarge").WithNumber("Limit", int(limit/MiB))
	// Look before opening: opening a pipe would wait for ever.
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, Explain(err)
	case info.IsDir():
		return nil, game.Say("file.folder")
	case !info.Mode().IsRegular():
		return nil, game.Say("file.device")
	case info.Size() > limit:
		return nil, tooLarge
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
		return nil, tooLarge
	}
	return data, nil
}

// ErrMissing is the error for a file that does not exist.
var ErrMissing = game.Say("file.missing")

// Explain turns an error of the file system into a message, without the path.
func Explain(err error) game.Message {
	var pathError *fs.PathError
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return ErrMissing
	case errors.Is(err, fs.ErrPermission):
		return game.Say("file.forbidden")
	case errors.As(err, &pathError):
		err = pathError.Err
	}
	return game.Say("file.failed").Quoting("Cause", err.Error())
}
