package paint

// Rect is a rectangle, given by its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// R is shorthand for Rect{x, y, w, h}.
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the rectangle of the given size and centre.
func Around(center Point, w, h float64) Rect { return Rect{center.X - w/2, center.Y - h/2, w, h} }

// Right is the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// At returns the point at the given fractions of the width and the height.
func (r Rect) At(fx, fy float64) Point { return Point{r.X + r.W*fx, r.Y + r.H*fy} }

// Center is the middle of r.
func (r Rect) Center() Point { return r.At(0.5, 0.5) }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Contains reports whether p lies in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Shift returns r moved by an offset.
func (r Rect) Shift(by Point) Rect { return Rect{r.X + by.X, r.Y + by.Y, r.W, r.H} }

// Inset returns r with a margin taken off all four sides; a negative one grows it.
func (r Rect) Inset(margin float64) Rect { return r.InsetXY(margin, margin) }

// InsetXY returns r with dx taken off the left and right, and dy off the top and bottom.
func (r Rect) InsetXY(dx, dy float64) Rect {
	return Around(r.Center(), max(0, r.W-2*dx), max(0, r.H-2*dy))
}

// Scale returns r grown by the factor k about its centre.
func (r Rect) Scale(k float64) Rect { return Around(r.Center(), r.W*k, r.H*k) }

// Fit returns the largest rectangle with the proportions w by h that is centred in r.
func (r Rect) Fit(w, h float64) Rect {
	k := min(r.W/w, r.H/h)
	return Around(r.Center(), w*k, h*k)
}

// CutTop splits r into its top h and the rest.
func (r Rect) CutTop(h float64) (top, rest Rect) {
	h = max(0, min(h, r.H))
	return Rect{r.X, r.Y, r.W, h}, Rect{r.X, r.Y + h, r.W, r.H - h}
}

// CutBottom splits r into its bottom h and the rest.
func (r Rect) CutBottom(h float64) (bottom, rest Rect) {
	rest, bottom = r.CutTop(r.H - h)
	return bottom, rest
}

// CutLeft splits r into its left w and the rest.
func (r Rect) CutLeft(w float64) (left, rest Rect) {
	w = max(0, min(w, r.W))
	return Rect{r.X, r.Y, w, r.H}, Rect{r.X + w, r.Y, r.W - w, r.H}
}

// CutRight splits r into its right w and the rest.
func (r Rect) CutRight(w float64) (right, rest Rect) {
	rest, right = r.CutLeft(r.W - w)
	return right, rest
}
