package disk

import (
	"os"
	"time"
)

// A file that another program has open is tried this often, with pauses that are short enough for quitting.
const (
	tries      = 8
	retryPause = 15 * time.Millisecond
)

// Rename is os.Rename, but waits a moment for a file that another program has open.
func Rename(from, to string) error {
	return retry(passingErrors, func() error { return os.Rename(from, to) })
}

// Remove is os.Remove, but waits a moment for a file that another program has open.
func Remove(path string) error {
	return retry(passingErrors, func() error { return os.Remove(path) })
}

// retry repeats an action for as long as it fails with one of the passing errors, up to the number of tries.
func retry(passing []error, action func() error) error {
	err := action()
	for try := 1; try < tries && isAny(err, passing); try++ {
		time.Sleep(retryPause)
		err = action()
	}
	return err
}
