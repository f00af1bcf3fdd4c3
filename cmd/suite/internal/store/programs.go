package store

import (
	"maps"

	"parlour/game"
)

// programs is a player's work in the workshop, by the name of each task's program, as in "pykkari-wall.py".
type programs struct {
	// Sources are kept as the editor's drafts are: one that the writer has not seen is displaced, and goes to a file.
	Sources drafts `json:"sources"`
	// Stars is the most that each task has earned.
	Stars map[string]int `json:"stars"`
	// Last is the one that was open last.
	Last string `json:"last"`
}

func programsKind(s *Store) kind[programs] {
	return kind[programs]{
		tidy:        (*programs).tidy,
		merge:       (*programs).merge,
		clone:       clonePrograms,
		beforeWrite: s.setProgramsAside,
	}
}

// clonePrograms shares the texts, so that typing does not slow down as they grow.
func clonePrograms(p programs) programs {
	return programs{Sources: maps.Clone(p.Sources), Stars: maps.Clone(p.Stars), Last: p.Last}
}

func (p *programs) tidy() {
	ensure(&p.Sources)
	ensure(&p.Stars)
}

func (p *programs) merge(e edit[programs]) {
	p.Sources.merge(edit[drafts]{Before: e.Before.Sources, After: e.After.Sources})
	for name, stars := range e.After.Stars {
		p.Stars[name] = max(p.Stars[name], stars)
	}
	if e.After.Last != e.Before.Last {
		p.Last = e.After.Last
	}
}

// Program returns the program that is kept under a name, if any.
func (p *Profile) Program(name string) string { return p.programs.get().Sources[game.ID(name)] }

// SetProgram keeps a program in the place of the former one that it was edited from, and returns at once. Any other
// that it finds there is set aside in a file, and the user is told. An empty text drops the program.
func (p *Profile) SetProgram(name, former, source string) {
	p.programs.change(func(all *programs) { all.Sources.replace(game.ID(name), former, source) })
}

// ProgramStars is the most stars that the programs under a name have earned.
func (p *Profile) ProgramStars(name string) int { return p.programs.get().Stars[name] }

// AddProgramStars keeps a program's stars, if they are the most yet.
func (p *Profile) AddProgramStars(name string, stars int) {
	if stars > p.ProgramStars(name) {
		p.programs.change(func(all *programs) { all.Stars[name] = max(all.Stars[name], stars) })
	}
}

// LastProgram names the program that was open last, if any.
func (p *Profile) LastProgram() string { return p.programs.get().Last }

// SetLastProgram notes which program is open.
func (p *Profile) SetLastProgram(name string) {
	if name != p.LastProgram() {
		p.programs.change(func(all *programs) { all.Last = name })
	}
}

// setProgramsAside moves the displaced programs into files, and says so.
func (s *Store) setProgramsAside(all *programs) error {
	asFile := func(name, source string) (string, []byte) { return name, []byte(source) }
	return s.setDisplacedAside(all.Sources, asFile, "workshop.setAside")
}
