package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Entry is a file or a folder in a listing.
type Entry struct {
	Name    string
	Path    string
	Folder  bool
	Changed time.Time
}

// List returns a folder's folders and then those of its files that are wanted, each by name, without
// the hidden ones. At the top of a Windows drive the other drives come first. Its errors are game.Messages.
func List(folder string, wanted func(name string) bool) ([]Entry, error) {
	entries, err := ListInside(folder, wanted)
	if err != nil {
		return nil, err
	}
	return slices.Concat(otherDrives(folder), entries), nil
}

// ListInside is List without the other drives.
func ListInside(folder string, wanted func(name string) bool) ([]Entry, error) {
	found, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errNoFolder
	}
	if err != nil {
		return nil, Explain(err)
	}
	var folders, files []Entry
	for _, item := range found {
		name := item.Name()
		hidden := strings.HasPrefix(name, ".")
		if hidden || item.Type().IsRegular() && !wanted(name) {
			continue
		}
		path := filepath.Join(folder, name)
		info, err := os.Stat(path) // follows a link
		if err != nil {
			continue
		}
		entry := Entry{Name: name, Path: path, Folder: info.IsDir(), Changed: info.ModTime()}
		if info.IsDir() {
			folders = append(folders, entry)
		} else if info.Mode().IsRegular() && wanted(name) {
			files = append(files, entry)
		}
	}
	slices.SortStableFunc(folders, byName)
	slices.SortStableFunc(files, byName)
	return slices.Concat(folders, files), nil
}

func byName(a, b Entry) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) }
