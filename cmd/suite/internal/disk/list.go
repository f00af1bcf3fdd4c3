package disk

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Entry is a file or a folder in a listing.
type Entry struct {
	Name, Path string
	Folder     bool
	Changed    time.Time
}

// List returns a folder's folders and then those of its files that are wanted, each by name, without
// the hidden ones. At the top of a Windows drive the other drives come first. Its errors are game.Messages.
func List(folder string, wanted func(name string) bool) ([]Entry, error) {
	found, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errNoFolder
	} else if err != nil {
		return nil, Explain(err)
	}
	var entries []Entry
	for _, entry := range found {
		name := entry.Name()
		path := filepath.Join(folder, entry.Name())
		if strings.HasPrefix(name, ".") || entry.Type().IsRegular() && !wanted(name) {
			continue
		}
		if info, err := os.Stat(path); err == nil && (info.IsDir() || info.Mode().IsRegular() && wanted(name)) {
			entries = append(entries, Entry{name, path, info.IsDir(), info.ModTime()})
		}
	}
	rank := map[bool]int{true: 0, false: 1}
	slices.SortStableFunc(entries, func(a, b Entry) int {
		return cmp.Or(rank[a.Folder]-rank[b.Folder], strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)))
	})
	if runtime.GOOS == "windows" && filepath.Dir(folder) == folder {
		entries = append(drivesOtherThan(folder), entries...)
	}
	return entries, nil
}

func drivesOtherThan(current string) (drives []Entry) {
	for letter := 'C'; letter <= 'Z'; letter++ {
		root := string(letter) + `:\`
		if _, err := os.Stat(root); err == nil && !strings.EqualFold(root, current) {
			drives = append(drives, Entry{Name: root, Path: root, Folder: true})
		}
	}
	return drives
}

// FreeName returns the path, with a number added if something has that name already.
func FreeName(path string) string {
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension)
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = stem + "-" + strconv.Itoa(n) + extension
	}
}

// SameFile reports whether two paths lead to one file, as those that differ only in case do on some systems.
func SameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// Title is a file's name without its folder and its extension.
func Title(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}
