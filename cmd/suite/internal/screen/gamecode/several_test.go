package gamecode_test

import (
	"testing"

	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/widget"
)

func TestSeveralPastedCodesAreOfferedOneByOne(t *testing.T) {
	for _, pasted := range []string{
		"hangman word=otter\nhanoi",
		"1. hangman word=otter\r\n2. hanoi\r\n",
		"suite hangman word=otter\nsuite hanoi",
		"hangman word=otter, hanoi",
	} {
		d := screentest.RunIn(t, "", "")
		d.Clipboard = pasted
		d.App.PasteCode()
		screentest.RequireRows(t, d, "1. hangman word=otter", "2. hanoi")
		d.Press(widget.KeyDown)
		d.Press(widget.KeyEnter)
		if d.Playing() == nil || d.Playing().Code.Game != "hanoi" {
			t.Errorf("%q led to %q", pasted, d.Texts())
		}
	}
}

func TestAGamesNameInQuotesStartsNoSecondCode(t *testing.T) {
	d := screentest.RunIn(t, "", "")
	d.Clipboard = "hangman word=\"the\nriver bridge\""
	d.App.PasteCode()
	if d.Playing() == nil || d.Playing().Code.Values["word"] != "the river bridge" {
		t.Errorf("the screen says %q", d.Texts())
	}
}
