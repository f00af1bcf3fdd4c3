package driver

import (
	"fmt"
	"iter"

	"parlour/widget"
)

// All yields every element of type E that can be seen: the top dialog's, if one is open.
func All[E widget.Element](d *Driver) iter.Seq[E] {
	d.Frame()
	layers := d.Root.Children()
	top := layers[len(layers)-1]
	return func(yield func(E) bool) {
		walk(top, func(e widget.Element) bool {
			found, ok := e.(E)
			if !ok {
				return true
			}
			return yield(found)
		})
	}
}

// walk visits an element and all within it that is not hidden. It stops, and reports false, once visit does.
func walk(e widget.Element, visit func(widget.Element) bool) bool {
	if e.Base().Hidden {
		return true
	}
	if !visit(e) {
		return false
	}
	for _, child := range e.Base().Children() {
		if !walk(child, visit) {
			return false
		}
	}
	return true
}

// First returns the first of All, and panics if there is none.
func First[E widget.Element](d *Driver) E {
	for found := range All[E](d) {
		return found
	}
	panic(fmt.Sprintf("driver: no %T is on screen", new(E)))
}

// Texts lists what the labels and buttons on screen say.
func (d *Driver) Texts() []string {
	var texts []string
	for e := range All[widget.Element](d) {
		text := textOf(e)
		if text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

func textOf(e widget.Element) string {
	switch e := e.(type) {
	case *widget.Label:
		return e.Text
	case *widget.Button:
		return e.Text
	case *widget.Toggle:
		return e.Text
	}
	return ""
}
