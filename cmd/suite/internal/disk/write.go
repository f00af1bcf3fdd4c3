package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/natefinch/atomic"
)

// The modes of new files.
const (
	Private fs.FileMode = 0o600
	Public  fs.FileMode = 0o644
)

const scratchPattern = ".parlour-*.tmp"

// Write replaces a file whole or not at all, and returns once the change would
// outlast a power cut. Its errors are game.Messages.
func Write(path string, data []byte, mode fs.FileMode) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil {
		if err := checkOrdinary(info); err != nil {
			return err
		}
		mode &= info.Mode() | Private // a file that was private stays so
	}
	// atomic.WriteFile would flatten the cause of an error into text, and not sync the folder.
	scratch, err := os.CreateTemp(filepath.Dir(path), scratchPattern)
	if errors.Is(err, fs.ErrNotExist) {
		return errNoFolder
	} else if err != nil {
		return Explain(err)
	}
	err = fill(scratch, data, mode)
	if err == nil {
		err = atomic.ReplaceFile(scratch.Name(), path)
	}
	if err != nil {
		_ = os.Remove(scratch.Name()) // if it stays, Sweep takes it
		return Explain(err)
	}
	syncFolder(filepath.Dir(path))
	return nil
}

func fill(file *os.File, data []byte, mode fs.FileMode) error {
	_ = file.Chmod(mode) // a memory stick has no modes
	_, err := file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// syncFolder makes a change of names last. Not every system can, and the file is whole either way.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
}

// Sweep removes from a folder the scratch files of writes that were killed halfway.
func Sweep(folder string) {
	entries, _ := os.ReadDir(folder) // what cannot be listed need not be swept
	for _, entry := range entries {
		if scratch, _ := filepath.Match(scratchPattern, entry.Name()); !scratch {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Minute {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
