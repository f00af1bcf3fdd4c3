package store

import (
	"fmt"
	"strings"
	"time"

	"parlour/cmd/suite/internal/disk"
)

const crashLogLimit = disk.MiB

// LogCrash adds a report, such as a panic and its stack, to the log, and returns the log's path.
// It waits for the lock.
func (s *Store) LogCrash(report string) (path string, err error) {
	path = s.path("crash.log")
	err = s.locked(func() error {
		log, _ := disk.Read(path, crashLogLimit) // the new report matters more than the old ones
		log = fmt.Appendf(log, "%s %s\n\n", time.Now().Format(time.RFC3339), strings.TrimSpace(report))
		return write(path, lastOf(log, crashLogLimit))
	})
	return path, err
}
