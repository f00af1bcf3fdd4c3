package disk

import (
	"errors"
	"io/fs"
	"slices"
	"syscall"

	"parlour/game"
)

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
	case isAny(err, fullErrors):
		return game.Say("file.diskFull")
	case isAny(err, readOnlyErrors):
		return game.Say("file.readOnly")
	case isAny(err, inUseErrors):
		return game.Say("file.inUse")
	case errors.As(err, &number):
		err = number
	}
	return game.Say("file.failed").Quoting("Cause", err.Error())
}

func isAny(err error, kinds []error) bool {
	return slices.ContainsFunc(kinds, func(kind error) bool { return errors.Is(err, kind) })
}

// Blame returns a message that names a file and what is wrong with it.
func Blame(path string, cause error) game.Message {
	return game.Say("file.named").Quoting("File", path).WithMessage("Cause", game.Explain(cause))
}
