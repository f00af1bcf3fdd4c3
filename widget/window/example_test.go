package window_test

import (
	"image"
	"log"

	"parlour/widget"
	"parlour/widget/window"
)

// A window with a greeting and a button that closes it.
func Example() {
	quit := widget.NewButton("Goodbye", nil)
	root := widget.NewRoot(widget.NewPanel(widget.NewColumn(widget.NewLabel("Hello!"), quit)))
	w := window.New(root, window.Options{Title: "Hello", Size: image.Pt(320, 200)})
	quit.OnClick = w.Close
	if err := w.Run(); err != nil {
		log.Fatal(err)
	}
}
