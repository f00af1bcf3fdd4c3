package levels_test

import (
	"maps"
	"slices"
	"testing"

	"parlour/levels"
)

func TestOnlyAListOfVersionTwoHasClues(t *testing.T) {
	const lines = "[River]\nOtter: swims: on its back\nnewt\n"
	list, clues, err := levels.ParseWordsAndClues([]byte("; Parlour word list 2\n"+lines), "")
	wantWords := []levels.Word{{"otter", "River"}, {"newt", "River"}}
	wantClues := map[string]string{"otter": "swims: on its back"}
	if err != nil || !slices.Equal(list.Words, wantWords) || !maps.Equal(clues, wantClues) {
		t.Errorf("got %v, %v, %v", list, clues, err)
	}
	list, clues, err = levels.ParseWordsAndClues([]byte(lines), "")
	if err != nil || !slices.Equal(list.Words, wantWords[1:]) || len(clues) > 0 {
		t.Errorf("without the first line, got %v, %v, %v", list, clues, err)
	}
}
