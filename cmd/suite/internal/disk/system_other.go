//go:build !windows

package disk

import "syscall"

var (
	fullErrors     = []error{syscall.ENOSPC, syscall.EDQUOT}
	readOnlyErrors = []error{syscall.EROFS}
	// On Unix a file can be renamed or removed whoever has it open, so these two are empty.
	inUseErrors, passingErrors []error
)

// otherDrives lists nothing, since all folders are in one tree.
func otherDrives(string) []Entry { return nil }
