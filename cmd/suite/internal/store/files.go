package store

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"time"

	"parlour/cmd/suite/internal/disk"
)

// folderMode keeps other users of the computer out.
const folderMode = 0o700

// swept holds the folders that this run has cleared of what a killed one left.
var swept sync.Map

// write replaces one of the store's files, and makes its folder if need be.
func write(path string, data []byte) error {
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, folderMode); err != nil {
		return err
	}
	_, wasSwept := swept.LoadOrStore(folder, true)
	if !wasSwept {
		disk.Sweep(folder)
	}
	return disk.Write(path, data, disk.Private)
}

// move renames a file or a folder, and makes the folder that it goes to if need be.
func move(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), folderMode); err != nil {
		return err
	}
	return disk.Rename(from, to)
}

// dateTag is the date and time as a part of a name. It is for people: no order is taken from it.
func dateTag() string { return time.Now().Format("20060102-150405") }

// randomTag is a part of a name that no other copy of Parlour will choose.
func randomTag() string { return fmt.Sprintf("%08x", rand.Uint32()) }
