// Package preview is the dialog that shows what a level file or a word list was understood to be, before it is
// added. Where the file can be read in two ways, the player picks there.
package preview

import (
	"path/filepath"
	"slices"

	"parlour/cmd/suite/internal/library"
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
	"parlour/widget"
)

const (
	dialogWidth = 760
	// mostRemarkRows is how many remarks show at once, and mostRemarkLabels how many are written out in full.
	mostRemarkRows   = 3
	mostRemarkLabels = 3
)

// Request is a file to show.
type Request struct {
	// Arrival is the file. The dialog leaves in it the reading that the player chose.
	Arrival *library.Arrival
	// Number is its place among the files that came together, from 1, and Of how many they are.
	Number, Of int
	// Failures says why some of the earlier ones could not be opened.
	Failures []game.Message
	// OnAdd and OnSkip are called once the dialog has closed. Cancelling calls neither.
	OnAdd, OnSkip func()
}

// page is the dialog's content.
type page struct {
	widget.Box

	ui      *ui.Context
	request Request
	summary *widget.Label
	remarks *widget.Box
	add     *widget.Button
}

// Show opens the dialog, with the focus on the button that accepts.
func Show(c *ui.Context, request Request) {
	p := &page{Box: *widget.NewColumn(), ui: c, request: request}
	p.summary = widget.NewLabel("")
	p.remarks = ui.TightColumn()
	p.add = c.PrimaryButton("preview.add", nil)
	skip := c.Button("preview.skip", nil)
	skip.Hidden = request.Of == 1
	if request.Number < request.Of {
		place := game.Say("preview.oneOf").WithNumber("Number", request.Number).WithNumber("All", request.Of)
		p.Add(widget.NewNote(c.Say(place)))
	}
	p.Add(p.summary)
	if request.Arrival.File.List != nil {
		p.Add(newListView(p))
	} else {
		p.Add(newLevelView(p))
	}
	p.Add(p.remarks)

	title := game.Say("preview.title").Quoting("File", filepath.Base(request.Arrival.Path))
	dialog := c.Ask(c.Say(title), p, p.add, skip)
	dialog.Width = dialogWidth
	p.add.OnClick = ui.AfterClosing(dialog, request.OnAdd)
	skip.OnClick = ui.AfterClosing(dialog, request.OnSkip)
	dialog.FocusClose() // so that the content stays at its top
	p.add.Focus()
}

// HandleKey accepts on Enter, from any control that has no use for that key.
func (p *page) HandleKey(e widget.KeyEvent) bool {
	if !e.Is(widget.KeyEnter) || e.Repeat || p.add.Disabled {
		return false
	}
	p.add.OnClick()
	return true
}

// sumUp says what the present reading gives, or why it cannot be added.
func (p *page) sumUp(summary game.Message, fault error) {
	p.summary.Text = p.ui.Say(summary)
	p.summary.Tone = widget.Normal
	p.add.Disabled = fault != nil
	if fault != nil {
		p.summary.Text = p.ui.Sentence(game.Explain(fault))
		p.summary.Tone = widget.Danger
	}
}

// remark shows what was left out, and then the lesser notes. Many of them go in a list that scrolls.
func (p *page) remark(leftOut, notes []game.Message) {
	all := slices.Concat(leftOut, p.request.Failures, notes)
	toneOf := func(i int) widget.Tone {
		if i < len(all)-len(notes) {
			return widget.Danger
		}
		return widget.Muted
	}
	empty(p.remarks)
	if len(all) > mostRemarkLabels {
		list := widget.NewList(len(all), func(i int) widget.Row { return widget.Row{Text: p.ui.Sentence(all[i])} })
		list.Rows = mostRemarkRows
		p.remarks.Add(list)
		return
	}
	for i, remark := range all {
		label := widget.NewNote(p.ui.Sentence(remark))
		label.Tone = toneOf(i)
		p.remarks.Add(label)
	}
}

// spareHeight is the height for the table or the map, so that the dialog seldom needs to scroll.
func (p *page) spareHeight(controls float64) float64 {
	const frame, least, most = 230, 120, 400 // the frame is the dialog's margins, title, summary and buttons
	remarks := p.remarks.Measure(dialogWidth).Y
	return max(least, min(most, p.Root().Bounds().H-frame-controls-remarks))
}

func empty(box widget.Element) {
	for _, child := range slices.Clone(box.Base().Children()) {
		child.Base().Remove()
	}
}
