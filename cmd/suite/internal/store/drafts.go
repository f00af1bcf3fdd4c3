package store

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"strings"

	"parlour/game"
	"parlour/levels"
)

// drafts holds the level editor's unsaved work, by game: a board as a game code writes it, and its name on a new line.
//
// A draft that another copy of Parlour wrote is never just replaced. It is displaced, to a key of the
// form "GAME displaced HASH", and goes from there into a level file when the drafts are next written.
type drafts map[game.ID]string

const displacedMark = " displaced "

func draftsKind(s *Store) kind[drafts] {
	return kind[drafts]{
		tidy:        ensure[drafts],
		merge:       (*drafts).merge,
		beforeWrite: s.setDraftsAside,
	}
}

// Draft returns the text that the editor last held for a game, if any.
func (p *Profile) Draft(id game.ID) string { return p.drafts.get()[id] }

// SetDraft keeps the editor's unsaved work, and returns at once. An empty text drops it.
func (p *Profile) SetDraft(id game.ID, text string) {
	former := p.Draft(id)
	if text != former {
		p.drafts.change(func(d *drafts) { d.replace(id, former, text) })
	}
}

// replace puts a text in the place of the former one. Any other that it finds there is displaced.
func (d *drafts) replace(id game.ID, former, text string) {
	found := (*d)[id]
	if found != "" && found != former && found != text {
		key := fmt.Sprintf("%s%s%.4x", id, displacedMark, sha256.Sum256([]byte(found)))
		(*d)[game.ID(key)] = found
	}
	if text == "" {
		delete(*d, id)
	} else {
		(*d)[id] = text
	}
}

func (d *drafts) merge(e edit[drafts]) {
	for id := range changedKeys(e.Before, e.After) {
		d.replace(id, e.Before[id], e.After[id])
	}
}

// setDraftsAside moves the displaced drafts into level files, and says so.
func (s *Store) setDraftsAside(d *drafts) error {
	asFile := func(id, text string) (string, []byte) {
		return fileName(id) + "-draft" + textExtension, levelFile(game.ID(id), text)
	}
	return s.setDisplacedAside(*d, asFile, "store.draftSetAside")
}

// fileMaker gives the name and the contents of the file for a text that was kept under an id.
type fileMaker func(id, text string) (name string, data []byte)

// setDisplacedAside moves each displaced text into a file, and tells the user with a notice.
// It writes none a second time when saving is tried again.
func (s *Store) setDisplacedAside(d drafts, asFile fileMaker, notice game.MessageID) error {
	for key, text := range d {
		id, _, displaced := strings.Cut(string(key), displacedMark)
		if !displaced {
			continue
		}
		if !s.hasTold(string(key)) {
			name, data := asFile(id, text)
			path := s.asidePath(name)
			if err := write(path, data); err != nil {
				return err
			}
			s.tell(string(key), game.Say(notice).With("File", filepath.Base(path)).With("Folder", asideFolder))
		}
		delete(d, key)
	}
	return nil
}

// levelFile writes a draft as a level, with its name if a file can hold that.
func levelFile(id game.ID, draft string) []byte {
	board, name, _ := strings.Cut(draft, "\n")
	rows := strings.Split(board, "/")
	data, err := levels.Format(levels.Kind(id), levels.Level{Name: name, Rows: rows})
	if err != nil {
		return []byte(strings.Join(rows, "\n") + "\n")
	}
	return data
}
