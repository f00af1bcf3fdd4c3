package editor

import (
	"image"

	"parlour/levels"
	"parlour/widget"
)

// sizeFields are the spinners that resize a draft. If levels must be square, width sets both sides and stands alone.
type sizeFields struct{ width, height *widget.Spinner }

func newSizeFields(draft *Draft) *sizeFields {
	setWidth := func(width int) {
		height := width
		if draft.drafting.Oblong {
			height = draft.Size().Y
		}
		draft.Resize(image.Pt(width, height))
	}
	setHeight := func(height int) { draft.Resize(image.Pt(draft.Size().X, height)) }
	return &sizeFields{
		width:  widget.NewSpinner(levels.MinSize, levels.MaxSize, draft.Size().X, setWidth),
		height: widget.NewSpinner(levels.MinSize, levels.MaxSize, draft.Size().Y, setHeight),
	}
}

// show brings the spinners up to date. One that is right already is left alone, for a number may be half typed in it.
func (f *sizeFields) show(size image.Point) {
	if f.width.Value() != size.X {
		f.width.SetValue(size.X)
	}
	if f.height.Value() != size.Y {
		f.height.SetValue(size.Y)
	}
}
