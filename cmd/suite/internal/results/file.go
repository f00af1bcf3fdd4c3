package results

import (
	"fmt"
	"hash/crc32"
	"path/filepath"
	"strings"

	"parlour/cmd/suite/internal/disk"
)

const (
	// Extension ends the name of a results file.
	Extension = ".results"
	// Limit is the size of the largest results file, in bytes.
	Limit = 16 * disk.MiB

	signature = "Parlour results, version"
	version   = 1
	// quoteMark begins each line of a lesson, a game or a program that the file holds.
	quoteMark = ">"
)

// The forms of the lines, for writing and for reading.
const (
	pupilLine  = "pupil %q"
	sheetLine  = "sheet %s revision %d"
	lessonLine = "lesson"
	taskLine   = "task %d tries %d seconds %d"
	tryLine    = "try %s"
	inputLine  = "input"
	endLine    = "end %08x"
)

// Encode returns the text of a results file. It fails only for a sheet too large to be opened again.
func (s Sheet) Encode() ([]byte, error) {
	var text strings.Builder
	fmt.Fprintln(&text, signature, version)
	fmt.Fprintf(&text, pupilLine+"\n", s.Pupil)
	fmt.Fprintf(&text, sheetLine+"\n", s.ID, s.Revision)
	fmt.Fprintln(&text, lessonLine)
	quote(&text, s.lessonText)
	for i, work := range s.Work {
		fmt.Fprintf(&text, taskLine+"\n", i+1, work.Count, int(work.Spent.Seconds()))
		for _, try := range work.Tries {
			fmt.Fprintf(&text, tryLine+"\n", try.Claimed)
			quote(&text, try.Text)
			if try.Input != "" {
				fmt.Fprintln(&text, inputLine)
				quote(&text, try.Input)
			}
		}
	}
	fmt.Fprintf(&text, endLine+"\n", checksum(text.String()))
	if text.Len() > Limit {
		return nil, disk.TooLarge(Limit)
	}
	return []byte(text.String()), nil
}

// quote writes a text with a mark before each line, so that none can be taken for one of the file's own.
func quote(file *strings.Builder, text string) {
	plain := disk.Text([]byte(strings.ToValidUTF8(text, "?")))
	for line := range strings.Lines(plain) {
		fmt.Fprintln(file, quoteMark, strings.TrimSuffix(line, "\n"))
	}
}

// checksum covers the words and not the space between them, which editors change.
func checksum(text string) uint32 {
	return crc32.ChecksumIEEE([]byte(strings.Join(strings.Fields(text), " ")))
}

// Write saves a sheet, whole or not at all. Its error names the file.
func (s Sheet) Write(path string) error {
	data, err := s.Encode()
	if err == nil {
		err = disk.Write(path, data, disk.Public)
	}
	if err != nil {
		return disk.Blame(path, err)
	}
	return nil
}

// IsFile reports whether a file is meant as results, even damaged ones. A mail program may have renamed it.
func IsFile(path string) bool {
	if strings.EqualFold(filepath.Ext(path), Extension) {
		return true
	}
	data, _ := disk.Read(path, Limit) // whoever opens the file says what is wrong
	return strings.HasPrefix(strings.TrimSpace(disk.Text(data)), signature)
}
