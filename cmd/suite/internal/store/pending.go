package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"parlour/cmd/suite/internal/disk"
)

// A run that ends while another holds the lock may not replace a document's file. It leaves its edits in a
// pending file, named as in "pending/records-000001-5d1c07aa.json". Every reader merges such files into what
// it reads, and the next writer that holds the lock writes the result and removes them.

const pendingFolder = "pending"

// rememberedMerges is how many pending files a document goes on naming after they are gone.
// A reader may have opened one just before it went.
const rememberedMerges = 10

// pendingFile is a pending file that has been read.
type pendingFile[T any] struct {
	name  string
	edits []edit[T]
}

func (d *document[T]) pendingPath(name string) string {
	return filepath.Join(filepath.Dir(d.path), pendingFolder, name)
}

func (d *document[T]) pendingPrefix() string { return disk.Title(d.path) + "-" }

// pendingNames lists the document's pending files, the oldest first.
func (d *document[T]) pendingNames() []string {
	if d.path == "" {
		return nil
	}
	var names []string
	files, _ := os.ReadDir(d.pendingPath("")) // there is seldom such a folder
	for _, file := range files {
		if strings.HasPrefix(file.Name(), d.pendingPrefix()) {
			names = append(names, file.Name())
		}
	}
	return names
}

// newPendingName returns a name that sorts after those of the document's other pending files.
func (d *document[T]) newPendingName() string {
	highest := 0
	for _, name := range d.pendingNames() {
		digits, _, _ := strings.Cut(strings.TrimPrefix(name, d.pendingPrefix()), "-")
		number, _ := strconv.Atoi(digits) // a name without one counts as 0
		highest = max(highest, number)
	}
	return fmt.Sprintf("%s%06d-%s.json", d.pendingPrefix(), highest+1, randomTag())
}

func (d *document[T]) readPending() []pendingFile[T] {
	var files []pendingFile[T]
	for _, name := range d.pendingNames() {
		contents, damaged, err := readJSON[[]edit[T]](d.pendingPath(name), nil)
		if err != nil {
			d.store.readFailed(d.pendingPath(name), err, damaged)
			continue
		}
		files = append(files, pendingFile[T]{name: name, edits: contents.Data})
	}
	return files
}

// merged returns a document's contents with a pending file merged in, unless they include it already.
func (d *document[T]) merged(contents envelope[T], file pendingFile[T]) envelope[T] {
	if slices.Contains(contents.Merged, file.name) {
		return contents
	}
	return envelope[T]{
		Data:   d.kind.edited(contents.Data, file.edits),
		Merged: append(slices.Clone(contents.Merged), file.name),
	}
}

// stillRemembered shortens a list of merged files to those that still exist, and the last few.
func (d *document[T]) stillRemembered(merged []string) []string {
	wanted := append(d.pendingNames(), lastOf(merged, rememberedMerges)...)
	return slices.DeleteFunc(slices.Clone(merged), func(name string) bool { return !slices.Contains(wanted, name) })
}

func (d *document[T]) removePending(merged []string) {
	for _, name := range d.pendingNames() {
		if slices.Contains(merged, name) {
			_ = disk.Remove(d.pendingPath(name)) // if it stays, it is still not merged again
		}
	}
}

func (d *document[T]) saveUnlocked() error {
	known, unsaved, _ := d.state()
	if len(unsaved) == 0 {
		return nil
	}
	file := pendingFile[T]{name: d.newPendingName(), edits: d.kind.edits(known.Data, unsaved)}
	if err := writeJSON(d.pendingPath(file.name), envelope[[]edit[T]]{Data: file.edits}); err != nil {
		return err
	}
	d.settle(d.merged(known, file), len(unsaved))
	return nil
}
