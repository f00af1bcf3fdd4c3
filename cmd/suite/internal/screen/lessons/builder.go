package lessons

import (
	"slices"
	"strconv"

	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/filepicker"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
	"parlour/widget"
)

const (
	builderWidth     = 640
	heightBesideList = 170
)

// builder shows the lesson that is being built. It is kept after every change, so closing loses nothing.
type builder struct {
	*widget.Box
	ui    *ui.Context
	draft lesson.Lesson

	title     *widget.TextField
	helpOff   *widget.Toggle
	list      *widget.List
	tasks     *widget.Box // the list and its buttons
	howTo     *widget.Label
	complaint *widget.Label
	save      *widget.Button
	startAnew *widget.Button
}

// Build shows the lesson that the player is building, after adding any tasks to it.
func Build(c *ui.Context, added []lesson.Task) {
	c.Work(func() func() {
		draft, err := c.Sitting.LessonDraft()
		if err != nil {
			return func() { c.Tell("file.cannotOpen", game.Explain(err)) }
		}
		return func() { showBuilder(c, draft).add(added) }
	})
}

func showBuilder(c *ui.Context, draft lesson.Lesson) *builder {
	b := &builder{ui: c, draft: draft, howTo: c.Note("lesson.howToAdd"), complaint: ui.NewComplaint()}
	b.title = widget.NewTextField("")
	b.title.MaxLength = lesson.LongestTitle
	b.title.SetText(draft.Title)
	b.title.OnChange = func(string) { b.changed() }
	b.title.OnSubmit = func(string) { b.saveAs() }
	b.helpOff = widget.NewToggle(c.Text("lesson.turnHelpOff"), draft.HelpOff, func(bool) { b.changed() })

	b.list = widget.NewList(0, b.row)
	tools := widget.NewColumn(
		c.IconButton(icon.Up, "lesson.moveUp", func() { b.move(-1) }),
		c.IconButton(icon.Up.Turned(180), "lesson.moveDown", func() { b.move(1) }),
		c.IconButton(icon.Lost, "lesson.removeTask", b.removeSelected),
	)
	tools.Gap = 0
	b.tasks = widget.NewRow(widget.Growing(ui.NewFittedList(b.list, heightBesideList)), tools)
	b.tasks.AtTop = true
	b.Box = widget.NewColumn(ui.Labelled(c.Text("lesson.title"), b.title), b.complaint, b.tasks, b.howTo, b.helpOff)

	b.save = c.PrimaryButton("lesson.save", b.saveAs)
	b.startAnew = c.Button("lesson.startAnew", b.askToStartAnew)
	open := c.Button("lesson.openSaved", b.chooseSaved)
	b.showTasks()
	dialog := c.Open(c.Text("lesson.build"), b, b.save, open, b.startAnew)
	dialog.Width = builderWidth
	return b
}

func (b *builder) row(index int) widget.Row {
	return widget.Row{Text: strconv.Itoa(index+1) + ". " + b.draft.Tasks[index].NameWithAnswer(b.ui.Words())}
}

func (b *builder) showTasks() {
	b.list.Count = len(b.draft.Tasks)
	for _, part := range []widget.Element{b.tasks, b.save, b.startAnew} {
		part.Base().Hidden = len(b.draft.Tasks) == 0
	}
}

func (b *builder) changed() {
	b.draft.Title = lesson.CleanTitle(b.title.Text())
	b.draft.HelpOff = b.helpOff.On
	b.title.Invalid = false
	b.complaint.Hidden = true
	b.showTasks()
	kept := b.draft
	kept.Tasks = slices.Clone(kept.Tasks)
	b.ui.Sitting.KeepLessonDraft(kept)
}

// add takes as many tasks as there is room for, and says so if that is not all.
func (b *builder) add(tasks []lesson.Task) {
	if len(tasks) == 0 {
		return
	}
	var err error
	b.draft, err = b.draft.With(tasks...)
	b.changed()
	b.ui.Complain(b.complaint, err)
	b.list.Select(len(b.draft.Tasks) - 1)
}

func (b *builder) move(by int) {
	from := b.list.Selected()
	to := from + by
	if from < 0 || to < 0 || to >= len(b.draft.Tasks) {
		return
	}
	b.draft.Tasks[from], b.draft.Tasks[to] = b.draft.Tasks[to], b.draft.Tasks[from]
	b.list.Select(to)
	b.changed()
}

func (b *builder) removeSelected() {
	at := b.list.Selected()
	if at < 0 {
		return
	}
	b.draft.Tasks = slices.Delete(b.draft.Tasks, at, at+1)
	b.changed()
	if len(b.draft.Tasks) == 0 {
		b.title.Focus()
	}
}

func (b *builder) askToStartAnew() {
	b.ui.Confirm("lesson.startAnew", game.Say("lesson.startAnewSure"), func() {
		b.draft.Tasks = nil
		b.title.SetText("")
		b.changed()
		b.title.Focus()
	})
}

// chooseSaved asks for a lesson's file, to go on building that.
func (b *builder) chooseSaved() {
	extensions := append([]string{lesson.Extension}, filepicker.TextExtensions...)
	filepicker.Choose(b.ui, extensions, func(path string) {
		b.ui.Work(func() func() {
			saved, err := lesson.Read(path)
			if err != nil {
				return func() { b.ui.Tell("file.cannotOpen", game.Explain(err)) }
			}
			return func() { b.askToReplace(saved) }
		})
	})
}

// askToReplace makes another lesson the draft. It asks first if any task would be lost.
func (b *builder) askToReplace(saved lesson.Lesson) {
	replace := func() {
		b.draft = saved
		b.title.SetText(saved.Title)
		b.helpOff.On = saved.HelpOff
		b.changed()
		b.list.Select(0)
		b.list.Focus()
	}
	if len(b.draft.Tasks) == 0 || b.draft.ID() == saved.ID() {
		replace()
		return
	}
	b.ui.Confirm("lesson.replace", game.Say("lesson.replaceSure").With("Title", saved.Title), replace)
}

func (b *builder) saveAs() {
	if b.draft.Title == "" {
		b.ui.Complain(b.complaint, game.Say("lesson.needsTitle"))
		b.title.Invalid = true
		b.title.Focus()
		return
	}
	finished := b.draft
	finished.Tasks = slices.Clone(finished.Tasks)
	write := func(path string) error { return lesson.Write(path, finished) }
	filepicker.Save(b.ui, store.FileName(finished.Title)+lesson.Extension, write, game.Say("file.saved"))
}

// HandleKey removes the selected task on Delete, and moves it on Alt with Up or Down.
func (b *builder) HandleKey(e widget.KeyEvent) bool {
	switch {
	case !b.list.Focused():
		return false
	case e.Is(widget.KeyDelete) && !e.Repeat:
		b.removeSelected()
	case e.Key == widget.KeyUp && e.Modifiers == widget.Alt:
		b.move(-1)
	case e.Key == widget.KeyDown && e.Modifiers == widget.Alt:
		b.move(1)
	default:
		return false
	}
	return true
}
