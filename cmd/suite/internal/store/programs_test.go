package store

import (
	"testing"
	"testing/synctest"
)

func TestTwoCopiesLoseNoProgramOrStar(t *testing.T) {
	const name = "robot-wall.py"
	for _, lockHeld := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			first := start(t, t.TempDir())
			second := start(t, first.Folder())
			first.guest.SetProgram(name, "", "first")
			first.guest.AddProgramStars(name, 3)
			first.Close()
			second.guest.SetProgram(name, "", "sec")
			second.guest.SetProgram(name, "sec", "second")
			second.guest.AddProgramStars(name, 1)
			second.guest.SetLastProgram(name)
			if lockHeld {
				release := holdLock(t, first.Folder())
				second.Close()
				release()
				second = start(t, first.Folder())
			}
			second.wantMessages(t, "workshop.setAside")

			r := second.restart(t)
			wantEqual(t, "the program", r.guest.Program(name), "second")
			wantEqual(t, "the stars", r.guest.ProgramStars(name), 3)
			wantEqual(t, "the last", r.guest.LastProgram(), name)
			aside := r.files("set-aside/*.py")
			wantEqual(t, "the number of files set aside", len(aside), 1)
			wantEqual(t, "the file", contents(t, aside[0]), "first")
		})
	}
}

// The file testdata/programs-v1.json was written by the first version that kept programs, and is never to be changed.
func TestProgramsOfVersionOneOpen(t *testing.T) {
	r := start(t, t.TempDir())
	fixture := contents(t, "testdata/programs-v1.json")
	must(t, write(r.path("players/guest/programs.json"), []byte(fixture)))
	r = r.restart(t)
	const name = "pykkari-wall.py"
	wantEqual(t, "the program", r.guest.Program(name), "from pykkar import *\nwhile not is_wall():\n    step()")
	wantEqual(t, "the stars", r.guest.ProgramStars(name), 3)
	wantEqual(t, "the last", r.guest.LastProgram(), name)
	r.wantMessages(t)
}
