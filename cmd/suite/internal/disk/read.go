// Package disk reads the files that users name, which may be anything at all,
// and writes files so that no crash leaves half of one.
package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"syscall"

	"parlour/game"
)

// MiB is the unit of the limits on files.
const MiB = 1 << 20

// The errors for a file that does not exist, that lacks its end, and that a later Parlour wrote.
var (
	ErrMissing = game.Say("file.missing")
	ErrCut     = game.Say("file.cut")
	ErrNewer   = game.Say("file.newer")
)

var (
	errFolder   = game.Say("file.folder")
	errDevice   = game.Say("file.device")
	errNoFolder = game.Say("file.noFolder")
)

// TooLarge is the error for a file of more than limit bytes.
func TooLarge(limit int64) error {
	return game.Say("file.tooLarge").WithNumber("Limit", int(limit/MiB))
}

// Unfit reports whether Read refused a file for what it is, so that trying again cannot help.
func Unfit(err error) bool {
	return errors.Is(err, errFolder) || errors.Is(err, errDevice) || errors.Is(err, TooLarge(0))
}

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

// Explain turns an error of the file system into a message, without the path.
func Explain(err error) game.Message {
	var message game.Message
	var number syscall.Errno
	switch {
	case errors.As(err, &message):
		return message
	case errors.Is(err, fs.ErrNotExist):
		return ErrMissing
	case errors.Is(err, fs.ErrPermission):
		return game.Say("file.forbidden")
	case errors.Is(err, syscall.ENOSPC):
		return game.Say("file.diskFull")
	case errors.Is(err, syscall.EROFS):
		return game.Say("file.readOnly")
	case errors.As(err, &number):
		err = number
	}
	return game.Say("file.failed").Quoting("Cause", err.Error())
}

// Blame returns a message that names a file and what is wrong with it.
func Blame(path string, cause error) game.Message {
	return game.Say("file.named").Quoting("File", path).WithMessage("Cause", game.Explain(cause))
}
