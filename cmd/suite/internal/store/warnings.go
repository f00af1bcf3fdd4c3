package store

import (
	"os"

	"parlour/cmd/suite/internal/disk"
	"parlour/game"
)

// tell passes on the first message about a topic.
func (s *Store) tell(topic string, message game.Message) {
	s.mu.Lock()
	told := s.told[topic]
	s.told[topic] = true
	s.mu.Unlock()
	if !told {
		s.notify(message)
	}
}

func (s *Store) hasTold(topic string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.told[topic]
}

// noteSaving hears how a flush went. It warns when saving begins to fail, or fails for a new cause.
func (s *Store) noteSaving(err error) {
	var cause game.Message
	if err != nil {
		cause = disk.Explain(err)
	}
	s.mu.Lock()
	isNews := cause.ID != s.fault
	s.fault = cause.ID
	s.mu.Unlock()
	if err != nil && isNews {
		s.notify(game.Say("store.notSaving").WithMessage("Cause", cause))
	}
}

// The mark is an empty file, whose name tells the next run whether the last save failed.
// It is made beforehand, since a full disk may refuse a new file but still lets one be renamed.
const (
	goodMark   = "last-save.ok"
	failedMark = "last-save.failed"
)

func (s *Store) prepareMark() {
	if !disk.Exists(s.path(goodMark)) {
		_ = os.WriteFile(s.path(goodMark), nil, disk.Private) // the next write tries again
	}
}

// noteClose hears how the last save went.
func (s *Store) noteClose(err error) {
	s.mu.Lock()
	failedBefore := s.unsaved != nil
	s.unsaved = err
	s.mu.Unlock()
	if err != nil {
		s.prepareMark()
		_ = disk.Rename(s.path(goodMark), s.path(failedMark)) // on a read-only disk, only Unsaved can tell
	} else if failedBefore {
		s.clearMark()
	}
}

func (s *Store) clearMark() {
	_ = disk.Rename(s.path(failedMark), s.path(goodMark)) // if it stays, the user is told once more
}

// reportLastClose tells the user if an earlier run could not save as it ended.
func (s *Store) reportLastClose() {
	if disk.Exists(s.path(failedMark)) {
		s.clearMark()
		s.notify(game.Say("store.lastSaveFailed"))
	}
}

// Unsaved returns nil, unless the last Close left changes unsaved. Its error is a game.Message and a whole sentence.
func (s *Store) Unsaved() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.unsaved == nil {
		return nil
	}
	return game.Say("store.notSaved").WithMessage("Cause", disk.Explain(s.unsaved))
}
