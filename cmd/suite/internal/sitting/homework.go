package sitting

import (
	"errors"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/store"
)

// Homework is a lesson that the player has opened, with their work on it. It is saved after every change.
type Homework struct {
	sitting *Sitting
	paper   *store.Paper
	sheet   results.Sheet
}

// OpenLesson returns the player's work on a lesson, which is empty the first time.
// It may be slow, and may run on any goroutine.
func (s *Sitting) OpenLesson(set lesson.Lesson) (*Homework, error) {
	paper := s.Profile().Paper(set.ID() + results.Extension)
	homework, err := s.readHomework(paper)
	if !errors.Is(err, disk.ErrMissing) {
		return homework, err
	}
	homework = &Homework{sitting: s, paper: paper}
	homework.keep(results.NewSheet(set))
	return homework, nil
}

// OpenLessonFile is OpenLesson for a lesson's file.
func (s *Sitting) OpenLessonFile(path string) (*Homework, error) {
	set, err := lesson.Read(path)
	if err != nil {
		return nil, err
	}
	return s.OpenLesson(set)
}

// readHomework sets a damaged file aside, and then counts it as missing.
func (s *Sitting) readHomework(paper *store.Paper) (*Homework, error) {
	inUse := s.homework.Load()
	if inUse != nil && inUse.paper == paper { // a second copy would miss what its open task has yet to save
		return inUse, nil
	}
	data, err := paper.Read()
	if err != nil {
		return nil, err
	}
	sheet, err := results.Decode(data)
	if err != nil {
		paper.Reject(err)
		return nil, disk.ErrMissing
	}
	return &Homework{sitting: s, paper: paper, sheet: sheet}, nil
}

// HasLessons reports whether the player has ever opened a lesson, or begun to build one.
func (s *Sitting) HasLessons() bool { return len(s.Profile().Papers("")) > 0 }

// Lessons lists those that the player has opened, the latest first. It may be slow, and may run on any goroutine.
func (s *Sitting) Lessons() []*Homework {
	profile := s.Profile()
	var all []*Homework
	for _, name := range profile.Papers(results.Extension) {
		homework, err := s.readHomework(profile.Paper(name))
		if err == nil {
			all = append(all, homework)
		}
	}
	return all
}

// EveryonesResults lists the work of all who play on this computer. It may be slow, and may run on any goroutine.
func (s *Sitting) EveryonesResults() []results.Source {
	var sources []results.Source
	for _, player := range s.Store.Players() {
		pupil := s.Words().PlayerName(player)
		profile := s.Store.Profile(player.Name)
		for _, name := range profile.Papers(results.Extension) {
			source := results.Source{Name: pupil + "/" + name, Read: profile.Paper(name).Read, Pupil: pupil}
			sources = append(sources, source)
		}
	}
	return sources
}

// Sheet is the work so far.
func (h *Homework) Sheet() results.Sheet { return h.sheet }

// Lesson is the one that was set.
func (h *Homework) Lesson() lesson.Lesson { return h.sheet.Lesson }

func (h *Homework) keep(sheet results.Sheet) {
	h.sheet = sheet
	h.paper.Keep(sheet.Encode)
}

// Signed is the work so far under a pupil's name, ready to be handed in.
func (h *Homework) Signed(pupil string) results.Sheet {
	sheet := h.sheet
	sheet.Pupil = pupil
	return sheet
}

// Remove sets the work aside, and takes the lesson off the player's list.
func (h *Homework) Remove() error {
	h.sitting.homework.Store(nil)
	return h.paper.Remove()
}

// draftName is the file of the lesson that the player is building.
const draftName = "draft" + lesson.Extension

// LessonDraft returns the lesson that the player is building. It may be slow, and may run on any goroutine.
func (s *Sitting) LessonDraft() (lesson.Lesson, error) {
	paper := s.Profile().Paper(draftName)
	data, err := paper.Read()
	if errors.Is(err, disk.ErrMissing) {
		return lesson.Lesson{}, nil
	}
	if err != nil {
		return lesson.Lesson{}, err
	}
	draft, err := lesson.ParseDraft(disk.Text(data))
	if err != nil {
		paper.Reject(err)
	}
	return draft, nil
}

// KeepLessonDraft saves the lesson that the player is building. Its tasks must not be changed afterwards.
func (s *Sitting) KeepLessonDraft(draft lesson.Lesson) {
	s.Profile().Paper(draftName).Keep(func() ([]byte, error) { return []byte(draft.Format()), nil })
}
