package window

import (
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"
)

// droppedPaths lists the files and folders that were dropped. The engine gives them as a
// file system whose root is their common folder, with made-up folders on the way to each.
func droppedPaths(dropped fs.FS) []string {
	if dropped == nil {
		return nil
	}
	var paths []string
	_ = fs.WalkDir(dropped, ".", func(name string, entry fs.DirEntry, err error) error {
		file, hasPath := entry.(ebiten.AbsPather)
		if err != nil || !hasPath || entry.IsDir() && !isRealFolder(dropped, name) {
			return nil // what cannot be listed was not dropped
		}
		paths = append(paths, file.AbsPath())
		if entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
	return paths
}

// isRealFolder tells a dropped folder from a made-up one: only it is opened by the system.
func isRealFolder(dropped fs.FS, name string) bool {
	folder, err := dropped.Open(name)
	if err != nil {
		return true
	}
	_, hasHandle := folder.(interface{ Fd() uintptr })
	_ = folder.Close() // it was only looked at
	return hasHandle
}
