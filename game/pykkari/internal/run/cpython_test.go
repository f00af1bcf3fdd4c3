package run

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
)

// answer is what CPython made of a program. The files of answers are written by testdata/record.py.
type answer struct {
	Source  string
	Outcome Outcome
	Line    int
	World   string
	Output  string
}

func readFile(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil || len(data) == 0 {
		t.Fatalf("%s has %d bytes: %v", name, len(data), err)
	}
	return string(data)
}

func readRecords[Record any](t testing.TB, name string) []Record {
	t.Helper()
	var records []Record
	for line := range strings.Lines(readFile(t, name)) {
		var record Record
		err := json.Unmarshal([]byte(line), &record)
		if err != nil {
			t.Fatal(err)
		}
		records = append(records, record)
	}
	return records
}

var inputComment = regexp.MustCompile(`(?m)^# input: (.*)`)

// runSource runs a program with the input that a comment in it gives.
func runSource(t testing.TB, source string) Result {
	t.Helper()
	var options Options
	typed := inputComment.FindStringSubmatch(source)
	if typed != nil {
		options.Input = ReadFrom(strings.NewReader(strings.ReplaceAll(typed[1], ", ", "\n")))
	}
	result, err := Program(t.Context(), source, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func compareWithCPython(t *testing.T, source string, result Result, want answer) {
	t.Helper()
	got := answer{Source: want.Source, Outcome: result.Outcome, Line: result.Line(), Output: result.Output}
	if result.World != nil {
		got.World = result.World.String()
	}
	if got != want {
		t.Errorf("%s\ngot  %s %d %q %q (%v)\nwant %s %d %q %q", source, got.Outcome, got.Line, got.World, got.Output,
			result.Cause(), want.Outcome, want.Line, want.World, want.Output)
	}
}

// ending writes how a run ended, as a heading in scripts.txt starts, and gives the cause.
func ending(result Result) (heading, cause string) {
	switch {
	case result.Fault != nil:
		return fmt.Sprintf("%s %d:%d", result.Outcome, result.Fault.Line, result.Fault.Column), result.Cause().Error()
	case result.Warnings != nil:
		first := result.Warnings[0]
		return fmt.Sprintf("warning %d:%d", first.Line, first.Column), first.Cause.Error()
	}
	return string(result.Outcome), ""
}

func TestScripts(t *testing.T) {
	scripts := strings.Split(readFile(t, "scripts.txt"), "### ")[1:]
	answers := readRecords[answer](t, "scripts.jsonl")
	if len(scripts) != len(answers) {
		t.Fatalf("%d scripts have %d answers", len(scripts), len(answers))
	}
	for i, script := range scripts {
		heading, source, _ := strings.Cut(script, "\n")
		result := runSource(t, source)
		got, cause := ending(result)
		wantedCause, matches := strings.CutPrefix(heading+" ", got+" ")
		if !matches || !strings.Contains(cause, strings.TrimSpace(wantedCause)) {
			t.Errorf("%s\ngot  %s %s\nwant %s", source, got, cause, heading)
		}
		if result.Outcome != Unsupported {
			compareWithCPython(t, source, result, answers[i])
		}
	}
}

func TestGeneratedPrograms(t *testing.T) {
	for _, want := range readRecords[answer](t, "generated.jsonl") {
		compareWithCPython(t, want.Source, runSource(t, want.Source), want)
	}
}

// mayBeRefused matches what the generated expressions can ask for that Parlour lacks.
var mayBeRefused = regexp.MustCompile(
	`bigNumbers|complexNumbers|feature\.format|% …|\((count|index)\)|\((sin|cos|tan)\(|\[nan\]`)

func TestGeneratedExpressions(t *testing.T) {
	handlers := ""
	for _, name := range strings.Fields("ZeroDivision Overflow Index Value Type Attribute") {
		handlers += "except " + name + "Error: print('" + name + "Error')\n"
	}
	const imports = "power = pow\nimport math\nfrom math import *\npow = power\n"
	cases := readRecords[[2]string](t, "expressions.jsonl")
	refused := 0
	for _, c := range cases {
		result := runSource(t, imports+"try: print(["+c[0]+"])\n"+handlers)
		if result.Outcome == Unsupported && mayBeRefused.MatchString(result.Cause().Error()) {
			refused++
		} else if result.Output != c[1]+"\n" {
			t.Errorf("%s gives %q (%v), want %s", c[0], result.Output, result.Cause(), c[1])
		}
	}
	t.Logf("%d of %d are refused", refused, len(cases))
	if refused > len(cases)/20 {
		t.Error("that is too many")
	}
}
