package widget_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// codeBlock matches a fenced block of the manual: the file to save it as, if any, its language and its text.
var codeBlock = regexp.MustCompile("(?s)(?:Save this as `([\\w.]+)`:\\s+)?```(\\w+)\\r?\\n(.*?)```")

// reader follows the manual to the letter.
type reader struct {
	t        *testing.T
	checkout string // the folder of Parlour's source
	folder   string // the working folder
}

func TestTheManualCanBeFollowedToTheLetter(t *testing.T) {
	checkout, err := filepath.Abs("..")
	check(t, err)
	page, err := os.ReadFile(filepath.Join(checkout, "docs", "toolkit.md"))
	check(t, err)

	r := &reader{t: t, checkout: checkout, folder: t.TempDir()}
	for _, block := range codeBlock.FindAllStringSubmatch(string(page), -1) {
		fileName := block[1]
		language := block[2]
		text := block[3]
		switch {
		case language == "sh":
			for line := range strings.Lines(text) {
				r.run(strings.Fields(line))
			}
		case fileName != "":
			r.save(fileName, []byte(text))
		default:
			t.Fatalf("the manual does not say where to save this:\n%s", text)
		}
	}

	programs, err := filepath.Glob(filepath.Join(r.folder, "hello*"))
	check(t, err)
	if len(programs) != 1 {
		t.Errorf("the commands built %q, want one program called hello", programs)
	}
}

func (r *reader) save(name string, content []byte) {
	check(r.t, os.WriteFile(filepath.Join(r.folder, name), content, 0o600))
}

// run carries out one command. It needs no shell, so it works on every system.
func (r *reader) run(words []string) {
	switch words[0] {
	case "mkdir":
		check(r.t, os.Mkdir(filepath.Join(r.folder, words[1]), 0o700))
	case "cd":
		r.folder = filepath.Join(r.folder, words[1])
		r.copyChecksums()
	case "go":
		r.runGo(words[1:])
	default:
		r.t.Fatalf("the manual has a command that this test does not know: %q", words)
	}
}

// copyChecksums gives the new module Parlour's own go.sum, so that Go need not ask the network for checksums.
func (r *reader) copyChecksums() {
	checksums, err := os.ReadFile(filepath.Join(r.checkout, "go.sum"))
	check(r.t, err)
	r.save("go.sum", checksums)
}

func (r *reader) runGo(arguments []string) {
	for i, argument := range arguments {
		arguments[i] = strings.ReplaceAll(argument, "../parlour", r.checkout)
	}
	command := exec.CommandContext(r.t.Context(), "go", arguments...)
	command.Dir = r.folder
	output, err := command.CombinedOutput()
	if err != nil {
		r.t.Fatalf("go %s: %v\n%s", strings.Join(arguments, " "), err, output)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
