package workshop

import (
	"slices"

	"parlour/cmd/suite/internal/workbench"
)

// commands is what the parts of the screen may ask for. It is all that they know of the screen.
type commands interface {
	runOrPause()
	step()
	stepBack()
	stop()
	seek(number int)
	setPace(pace int)

	answer(line string)
	runInTrial(trial int)
	nextTask()
}

// runOrPause goes on with a run that is paused, and makes a new one if there is none or it is at its end.
func (s *Screen) runOrPause() {
	view := s.playback.View()
	if view.Playing && !view.AtEnd {
		s.playback.Pause()
		return
	}
	if !view.Started || view.AtEnd {
		s.start()
	}
	s.playback.Play()
}

// start makes a new run. In a small window, the end of the last one may have scrolled the world out of view.
func (s *Screen) start() {
	s.playback.Start(s.editor.Text())
	s.stage.Reveal()
}

func (s *Screen) step() {
	view := s.playback.View()
	if view.Started {
		s.seek(view.Number + 1)
	} else {
		s.start()
	}
}

func (s *Screen) stepBack() { s.seek(s.playback.View().Number - 1) }

func (s *Screen) stop() { s.playback.Stop() }

func (s *Screen) seek(number int) { s.playback.Seek(number) }

func (s *Screen) setPace(pace int) { s.playback.Pace = pace }

func (s *Screen) answer(line string) { s.playback.Answer(line) }

func (s *Screen) runInTrial(trial int) {
	s.playback.SetTrial(trial)
	s.runOrPause()
}

func (s *Screen) nextTask() {
	tasks := workbench.Kit().Tasks()
	s.ui.Navigator.ShowWorkshop(tasks[slices.Index(tasks, s.task)+1])
}
