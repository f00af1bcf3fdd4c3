package store

// Window is the size of the window. It is zero until one has been kept.
type Window struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	// Maximized says that the window filled the screen. The size is then the one that it returns to.
	Maximized bool `json:"maximized,omitempty"`
}

// longestSide is the most pixels that a kept window may be wide or high.
const longestSide = 16384

var windowKind = kind[Window]{tidy: (*Window).tidy, merge: (*Window).merge}

// tidy drops a size that no window can have.
func (w *Window) tidy() {
	if min(w.Width, w.Height) <= 0 || max(w.Width, w.Height) > longestSide {
		*w = Window{Maximized: w.Maximized}
	}
}

func (w *Window) merge(e edit[Window]) { *w = e.After }

// Window returns the size that the window last had.
func (s *Store) Window() Window { return s.window.get() }

// SetWindow keeps the window's size.
func (s *Store) SetWindow(size Window) {
	if size != s.Window() {
		s.window.change(func(w *Window) { *w = size })
	}
}
