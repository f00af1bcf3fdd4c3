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

// scratchPattern names the file that a write fills before it takes the real name.
const scratchPattern = ".parlour-*.tmp"

// Write replaces a file whole or not at all, and returns once the change would
// outlast a power cut. Its errors are game.Messages.
func Write(path string, data []byte, mode fs.FileMode) error {
	target, err := filepath.EvalSymlinks(path)
	if err == nil {
		path = target
	}
	old, err := os.Stat(path)
	if err == nil {
		if err := checkOrdinary(old); err != nil {
			return err
		}
		mode &= old.Mode() | Private // a file that was private stays so
	}
	return replace(path, data, mode)
}

// replace does what atomic.WriteFile does, but keeps the cause of an error and syncs the folder.
func replace(path string, data []byte, mode fs.FileMode) error {
	scratch, err := os.CreateTemp(filepath.Dir(path), scratchPattern)
	if errors.Is(err, fs.ErrNotExist) {
		return errNoFolder
	}
	if err != nil {
		return Explain(err)
	}
	err = fill(scratch, data, mode)
	if err == nil {
		err = retry(passingErrors, func() error { return atomic.ReplaceFile(scratch.Name(), path) })
	}
	if err != nil {
		_ = Remove(scratch.Name()) // if it stays, Sweep takes it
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
	folder, err := os.Open(path)
	if err != nil {
		return
	}
	defer folder.Close()
	_ = folder.Sync()
}

// longestWrite is more than any write takes, so an older scratch file is nobody's.
const longestWrite = time.Minute

// Sweep removes from a folder the scratch files of writes that were killed halfway.
func Sweep(folder string) {
	entries, _ := os.ReadDir(folder) // what cannot be listed need not be swept
	for _, entry := range entries {
		if isAbandoned(entry) {
			_ = Remove(filepath.Join(folder, entry.Name())) // if it stays, the next sweep tries again
		}
	}
}

func isAbandoned(entry fs.DirEntry) bool {
	isScratch, _ := filepath.Match(scratchPattern, entry.Name()) // the pattern is well formed
	if !isScratch {
		return false
	}
	info, err := entry.Info()
	// A file from the future was left before the clock was set back.
	return err == nil && time.Since(info.ModTime()).Abs() > longestWrite
}
