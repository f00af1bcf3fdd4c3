package window

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"parlour/widget"
)

func TestKeysGoByPlace(t *testing.T) {
	for key, want := range map[ebiten.Key]widget.Key{
		ebiten.KeyA: 'a', ebiten.KeyZ: 'z', ebiten.KeyDigit0: '0', ebiten.KeyDigit9: '9', ebiten.KeyNumpad7: '7',
		ebiten.KeyF1: widget.KeyF1, ebiten.KeyF11: widget.KeyF11, ebiten.KeyNumpadEnter: widget.KeyEnter,
	} {
		if got, known := keyOf(key, true); got != want || !known {
			t.Errorf("%v is %d, want %d", key, got, want)
		}
	}
}

func TestShortcutsGoByLetter(t *testing.T) {
	if got := letterOn("z", 'y'); got != 'z' {
		t.Errorf("on QWERTZ: %c", got)
	}
	if got := letterOn("я", 'z'); got != 'z' {
		t.Errorf("on a Cyrillic keyboard: %c", got)
	}
}

func TestTheKeypadGivesArrowsWithoutNumLock(t *testing.T) {
	if got, _ := keyOf(ebiten.KeyNumpad4, false); got != widget.KeyLeft {
		t.Errorf("its 4 is %d", got)
	}
	if got, known := keyOf(ebiten.KeyNumpad5, false); known {
		t.Errorf("its 5 is %d", got)
	}
}
