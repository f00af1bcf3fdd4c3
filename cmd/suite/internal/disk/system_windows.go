package disk

import (
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/windows"
)

// Windows has numbers of its own for these faults, and never returns syscall.ENOSPC or syscall.EROFS.
var (
	fullErrors = []error{
		windows.ERROR_DISK_FULL,
		windows.ERROR_HANDLE_DISK_FULL,
		windows.ERROR_DISK_QUOTA_EXCEEDED,
	}
	readOnlyErrors = []error{windows.ERROR_WRITE_PROTECT}
	inUseErrors    = []error{windows.ERROR_SHARING_VIOLATION, windows.ERROR_LOCK_VIOLATION}
	// passingErrors are what renaming or removing a file gives while a scanner or a sync client has it open.
	passingErrors = append([]error{windows.ERROR_ACCESS_DENIED}, inUseErrors...)
)

// otherDrives lists the other drives, if a folder is the top of one.
func otherDrives(folder string) []Entry {
	if filepath.Dir(folder) != folder {
		return nil
	}
	var drives []Entry
	for letter := 'C'; letter <= 'Z'; letter++ {
		top := string(letter) + `:\`
		_, err := os.Stat(top)
		if err == nil && !strings.EqualFold(top, folder) {
			drives = append(drives, Entry{Name: top, Path: top, Folder: true})
		}
	}
	return drives
}
