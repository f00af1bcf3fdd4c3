package engine_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlour/cmd/suite/internal/engine"
)

func TestReadSaysWhatAFileIsTakenToBe(t *testing.T) {
	for text, want := range map[string]string{
		"Pets:\ncat - it purrs\n7 - a number\n": `ok {"kind":"words","words":[{"word":"cat","clue":"it purrs",` +
			`"category":"Pets"}],"skipped":[{"line":3,"why":"“7” is left out; `,
		"S  # \n # # \n #   \n ### \n   #E\n": `ok {"kind":"maze","code":"maze board=S..#./.#.#./.#.../.###./...#E"}`,
		"1 2 3\n4 0 6\n7 5 8\n":               "slide board=1,2,3/4,0,6/7,5,8\n",
	} {
		path := filepath.Join(t.TempDir(), "a file.txt")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		var output strings.Builder
		err := engine.Run(strings.NewReader("read "+path), &output)
		if err != nil || !strings.Contains(output.String(), want) {
			t.Errorf("%q gave %s, %v", text, output.String(), err)
		}
	}
}
