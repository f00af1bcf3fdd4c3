package cli

import (
	"os"
	"strings"
	"testing"
)

const (
	robotImport = "from pykkar import *\n"
	walkProgram = robotImport + "while not is_wall(): step()\n"
)

// runSource runs a program from the file p.py, in a folder that also has a teacher's task.
func runSource(t *testing.T, source, input, arguments string) result {
	t.Helper()
	t.Chdir(t.TempDir())
	const task = "[world]\n#> #\n[goal]\n# >#\n[unseen world]\n#>  #\n[goal]\n#  >#\n"
	files := map[string]string{"p.py": source, "t.txt": task}
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return run(t, input, strings.Fields("run "+arguments)...)
}

func TestRunReportsAProgram(t *testing.T) {
	const world = robotImport + "create_world('#> #')\n"
	for _, c := range []struct {
		source, input, arguments string
		status                   int
		output, remark           string
	}{
		{world + "step()\nprint(input('? '), end='')", "õ\n", "p.py", 0, "? õ\n# >#\n", ""},
		{world + "step()\nstep()", "", "p.py", 1, "# >#\n", "p.py:4:1: "},
		{world + "step", "", "p.py", 0, "#> #\n", "p.py:3:1: warning: "},
		{walkProgram, "", "--task t.txt p.py", 0, "#  >#\np.py: passed; worlds 2/2, stars 3/3, lines 2, steps 3\n", ""},
		{robotImport + "step()", "", "p.py --task=t.txt", 1, "# > #\np.py: failed in world 2; worlds 1/2\n", "x=3"},
		{
			world + "print(input('? '))", "a", "--json p.py", 0,
			`{"outcome":"finished","line":0,"message":"","world":"#> #","output":"? a\n"}` + "\n", "",
		},
		{
			robotImport, "", "--json --task t.txt p.py", 1,
			`{"outcome":"finished","line":0,"message":"the robot should end at x=2, y=0","world":"#> #","output":"",` +
				`"passed":0,"worlds":2}` + "\n", "",
		},
		{"x =\u200B1", "", "p.py", 1, "", "p.py:1:4: the character “U+200B”"},
		{"", "", "", 1, "", "usage: "},
		{"", "", "p.py p.py", 1, "", "usage: "},
		{"", "", "p.py --task", 1, "", "usage: "},
		{"", "", "--jsno p.py", 1, "", "usage: "},
		{"", "", "--task free p.py", 1, "", "nor a built-in task (wall back "},
		{"", "", "--task p.py p.py", 1, "", "[world] is missing"},
		{"", "", "--json q.py", 1, "", "q.py"},
	} {
		got := runSource(t, c.source, c.input, c.arguments)
		remarksFit := strings.Contains(got.errors, c.remark) && (c.remark != "" || got.errors == "")
		if got.status != c.status || got.output != c.output || !remarksFit {
			t.Errorf("%q with %q gives %+v", c.source, c.arguments, got)
		}
	}
}

func TestRunNamesEachOutcome(t *testing.T) {
	for source, want := range map[string]string{
		"\nprint(1/0)":             `{"outcome":"error","line":2,`,
		"input()":                  `{"outcome":"error","line":1,`,
		"\n\nx = {}":               `{"outcome":"unsupported","line":3,`,
		"while True: pass":         `{"outcome":"limit","line":0,`,
		strings.Repeat("#", 2<<20): `{"outcome":"limit","line":0,`,
	} {
		got := runSource(t, source, "", "--json p.py")
		if got.status != 1 || !strings.HasPrefix(got.output, want) {
			t.Errorf("%.20q gives %+v", source, got)
		}
	}
}

func TestRunKnowsTheCourse(t *testing.T) {
	got := runSource(t, walkProgram, "", "--task wall p.py")
	if got.status != 0 || !strings.Contains(got.output, "stars 3/3") {
		t.Errorf("got %+v", got)
	}
}
