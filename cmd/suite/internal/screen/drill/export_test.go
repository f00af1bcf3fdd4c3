package drill

import "parlour/cmd/suite/internal/exercise"

// View lets the tests see the attempt as the screen last showed it.
func (s *Screen) View() exercise.View { return s.view }
