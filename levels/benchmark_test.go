package levels_test

import (
	"strings"
	"testing"

	"parlour/levels"
)

// BenchmarkWorstFiles reads files of nearly the largest size, each made of one awkward piece, as both kinds of file.
func BenchmarkWorstFiles(b *testing.B) {
	const size = 1_000_000
	pieces := map[string]string{
		"bad lines":    "1\n",
		"blank lines":  "\n",
		"quoted lines": "\"1\"\n",
		"one long row": ".",
		"code page":    "\xf5\n",
	}
	for name, piece := range pieces {
		data := []byte(strings.Repeat(piece, size/len(piece)))
		b.Run("words/"+name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, _ = levels.ParseWords(data, "") // only its cost matters here
			}
		})
		b.Run("level/"+name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, _ = levels.Parse(levels.Maze, data) // only its cost matters here
			}
		})
	}
}
