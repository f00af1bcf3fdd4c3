package widget_test

import (
	"fmt"

	"parlour/widget"
)

// A whole program: a spinner, a button and a label. Here the keys are sent by
// hand; package window's example shows the same tree on the screen.
func Example() {
	result := widget.NewLabel("")
	number := widget.NewSpinner(1, 99, 7, nil)
	square := widget.NewButton("Square it", func() {
		result.Text = fmt.Sprint(number.Value() * number.Value())
	})
	column := widget.NewColumn(widget.NewRow(number, square), result)
	root := widget.NewRoot(widget.NewPanel(column))

	number.Focus()
	root.Type('1')
	root.Type('2')
	root.KeyDown(widget.KeyEvent{Key: widget.KeyTab})
	root.KeyDown(widget.KeyEvent{Key: widget.KeyEnter})

	fmt.Println(result.Text, root.Render(320, 200, 1).Image().Bounds())
	// Output: 144 (0,0)-(320,200)
}
