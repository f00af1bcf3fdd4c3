package store

import (
	"bytes"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"parlour/cmd/suite/internal/disk"
	"parlour/game"
)

const (
	papersFolder = "lessons"
	// paperLimit is the size of the largest paper.
	paperLimit = 16 * disk.MiB
)

// Paper is one of a player's files for lessons: their work on one, or the one that they are building.
// The store does not judge what it holds.
type Paper struct {
	store *Store
	path  string

	mu      sync.Mutex             // is never held while waiting for the disk
	unsaved func() ([]byte, error) // gives the new contents, or is nil
	changes int                    // rises at each Keep
	seen    []byte                 // the file, as this copy of Parlour last read or wrote it
}

// FileName turns a title into a name, without an extension, to suggest for a file.
func FileName(title string) string { return fileName(title) }

// Paper returns the paper with a file's name. It need not exist yet.
func (p *Profile) Paper(name string) *Paper {
	p.mu.Lock()
	defer p.mu.Unlock()
	ensure(&p.papers)
	if p.papers[name] == nil {
		p.papers[name] = &Paper{store: p.store, path: p.path(papersFolder, name)}
	}
	return p.papers[name]
}

// Papers lists the names of the papers that have an extension, the one changed last first.
func (p *Profile) Papers(extension string) []string {
	hasExtension := func(name string) bool { return strings.HasSuffix(name, extension) }
	files, _ := disk.ListInside(p.path(papersFolder), hasExtension) // there is no folder before the first
	slices.SortStableFunc(files, func(a, b disk.Entry) int { return b.Changed.Compare(a.Changed) })

	p.mu.Lock()
	defer p.mu.Unlock()
	var names []string
	for name, paper := range p.papers {
		contents, _ := paper.pending()
		if contents != nil && hasExtension(name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	for _, file := range files {
		if !file.Folder && !slices.Contains(names, file.Name) {
			names = append(names, file.Name)
		}
	}
	return names
}

func (p *Paper) pending() (contents func() ([]byte, error), changes int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.unsaved, p.changes
}

// Read returns what the paper holds, or disk.ErrMissing.
func (p *Paper) Read() ([]byte, error) {
	contents, changes := p.pending()
	if contents != nil {
		return contents()
	}
	data, err := disk.Read(p.path, paperLimit)
	if err == nil {
		p.settle(data, changes)
	}
	return data, err
}

// settle notes what the file holds after some number of changes.
func (p *Paper) settle(data []byte, changes int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.seen = data
	if p.changes == changes {
		p.unsaved = nil
	}
}

// Keep has the paper saved soon, and returns at once. Its contents are asked for later, on another goroutine.
func (p *Paper) Keep(contents func() ([]byte, error)) {
	p.mu.Lock()
	p.unsaved = contents
	p.changes++
	p.mu.Unlock()
	p.store.writer.schedule(p)
}

// Reject sets a damaged paper aside, and says so.
func (p *Paper) Reject(cause error) { p.store.reject(p.path, cause) }

// Remove sets the paper aside. It waits for the lock.
func (p *Paper) Remove() error {
	p.store.Flush()
	if disk.Exists(p.path) {
		if err := p.store.locked(func() error { return p.store.setAside(p.path) }); err != nil {
			return err
		}
	}
	_, changes := p.pending()
	p.settle(nil, changes)
	return nil
}

func (p *Paper) save() error {
	contents, changes := p.pending()
	if contents == nil {
		return nil
	}
	data, err := contents()
	if err != nil {
		return err
	}
	if err := p.keepOthersWork(); err != nil {
		return err
	}
	if err := write(p.path, data); err != nil {
		return err
	}
	p.settle(data, changes)
	return nil
}

// saveUnlocked needs no new name: the file is replaced whole, and another copy's work is set aside first.
func (p *Paper) saveUnlocked() error { return p.save() }

// keepOthersWork sets aside what another copy of Parlour has written since this one last looked.
func (p *Paper) keepOthersWork() error {
	found, err := disk.Read(p.path, paperLimit)
	if errors.Is(err, disk.ErrMissing) {
		return nil
	}
	if err != nil {
		return err
	}
	p.mu.Lock()
	known := bytes.Equal(found, p.seen)
	p.mu.Unlock()
	if known {
		return nil
	}
	aside := p.store.asidePath(p.path)
	if err := write(aside, found); err != nil {
		return err
	}
	p.store.tell(p.path, game.Say("lesson.setAside").With("File", filepath.Base(aside)).With("Folder", asideFolder))
	return nil
}
