package disk

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/adrg/xdg"
)

// DocumentsFolder is the user's folder for documents, whatever it is called and wherever it was moved.
// It need not exist.
func DocumentsFolder() string { return xdg.UserDirs.Documents }

// Exists reports whether anything has that name, even a broken link.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// FreeName returns the path, with a number added if something has that name already.
func FreeName(path string) string {
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension)
	for number := 2; Exists(path); number++ {
		path = stem + "-" + strconv.Itoa(number) + extension
	}
	return path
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
