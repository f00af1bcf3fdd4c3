package syntax

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"parlour/game/pykkari/internal/fault"
)

// What programs mean, and what is wrong with them, is tested by the scripts of package run.

func TestHoweverATextIsSaved(t *testing.T) {
	for source, want := range map[string]string{
		"\uFEFFif 1:\r\n\tpass\r\n":                               "",
		"if 1:\r pass":                                            "",
		"# coding: latin-1\npass":                                 "",
		"# -*- coding: utf-8 -*-\nõ":                              "",
		"#!\n# coding: latin-1\n'õ'":                              "python.unsupported",
		"pass\n'\xf5'":                                            "Line=(2) Column=(2) Cause=(python.notUTF8",
		"\xff\xfep\x00a\x00s\x00s\x00":                            "python.notUTF8",
		strings.Repeat("a = 1\n", 1000):                           "",
		strings.Repeat("(", 100) + "1" + strings.Repeat(")", 100): "",
	} {
		_, err := Parse(source)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", source, err, want)
		}
	}
}

func TestColours(t *testing.T) {
	// Each line has the first letter of a colour under every character.
	lines := [][2]string{
		{`if õ > 1.5: go(f"#") # x`, "kk     nnn  cc ssss  ###"},
		{`w = """a`, "    ssss"},
		{``, ""},
		{`if""" or 'open`, "sssss kk sssss"},
		{`pass`, "kkkk"},
	}
	var open OpenQuote
	for _, line := range lines {
		var spans []Span
		spans, open = Colours(line[0], open)
		got := slices.Repeat([]byte{' '}, len([]rune(line[0])))
		for _, span := range spans {
			for i := span.From; i < span.To; i++ {
				got[i] = " kcns#"[span.Colour]
			}
		}
		if string(got) != line[1] {
			t.Errorf("%s\n%s", line[0], got)
		}
	}
}

func TestNearest(t *testing.T) {
	names := []string{"step", "right", "is_wall", "x"}
	for misspelt, want := range map[string]string{
		"setp": "step", "Right": "right", "iswal": "", "is_wal": "is_wall", "y": "", "left": "",
	} {
		got := Nearest(misspelt, names)
		if got != want {
			t.Errorf("%s: got %q, want %q", misspelt, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("from m import *\ndef f(a, b=1):\n\tglobal c\n\treturn a[1:b], -2e3 ** 0x1 if not a else f'{a!r:>{b}}\\n'\n")
	f.Add("try:\n  for a, b in [(1,), r'''x''']: break\nexcept E as e: raise\nfinally: x.y(z=1); x += \\\n1 # c\n")
	f.Fuzz(func(t *testing.T, source string) {
		Colours(source, "")
		program, err := Parse(source)
		var problem *fault.Fault
		if program == nil && (!errors.As(err, &problem) || problem.Line < 1 || problem.Column < 1) {
			t.Errorf("got %v", err)
		}
	})
}
