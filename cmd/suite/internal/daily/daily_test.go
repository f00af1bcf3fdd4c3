package daily

import (
	"fmt"
	"hash/crc32"
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
)

// The checksums are of the full codes, so they pin the dealers too.
func TestTheDealsOfSomeDatesNeverChange(t *testing.T) {
	for date, want := range map[string]string{
		"2026-12-25": "slide 65466611; picnic 5f78e231; bridge b1eca721; ",
		"2027-01-01": "rubik 0ceba480; maze 06382664; bridge ef707b28; ",
		"2028-02-29": "rubik c882c941; escape 569e4226; pykkari 8f3f32f8; ",
		"2030-06-15": "slide 6b16771c; maze c4b6a2d0; pykkari 5c6b7db4; ",
	} {
		day, _ := time.ParseInLocation(time.DateOnly, date, time.FixedZone("far east", 14*3600))
		got := ""
		for _, code := range Challenges(day) {
			play, err := catalog.Begin(code, nil)
			if err != nil {
				t.Fatal(err)
			}
			got += fmt.Sprintf("%s %08x; ", code.Game, crc32.ChecksumIEEE([]byte(play.Code.String())))
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", date, got, want)
		}
	}
}

func TestEveryDayHasThreeGamesThatStart(t *testing.T) {
	for day := range 60 {
		for _, code := range Challenges(time.Date(2027, 1, 1+day, 0, 0, 0, 0, time.UTC)) {
			if _, err := catalog.Begin(code, nil); err != nil {
				t.Errorf("%s: %v", code, err)
			}
		}
	}
}

// The checksum covers two years of guests, and so each step of a ladder that can be drawn.
func TestTheGuestsNeverChange(t *testing.T) {
	const want = 0x99b233fb
	drawn := crc32.NewIEEE()
	for day := range 730 {
		id, rung := Guest(time.Date(2027, 1, 1+day, 0, 0, 0, 0, time.UTC))
		_, _ = fmt.Fprintln(drawn, id, rung.Options, rung.Goal, rung.Drill, rung.DrillSeed) // a hash takes all
	}
	if drawn.Sum32() != want {
		t.Errorf("the checksum is %#08x: days that are past would get other challenges", drawn.Sum32())
	}
}
