package classlist

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestNamesAreReadAsTeachersBringThem(t *testing.T) {
	want := []string{"Mari Tamm", "Győző Kovács"}
	for _, text := range []string{
		"Mari Tamm\nGyőző Kovács",
		"\ufeff Mari  Tamm \r\n\r\nGyőző\u00a0Kovács\r\n",
		"1. Mari Tamm\n2) Győző Kovács",
		"• Mari Tamm\n- Győző Kovács",
		"Mari Tamm, Győző Kovács",
		"Mari\tTamm\nGyőző\tKovács",
		"1;Mari Tamm;4b;mari@example.org\n;;;\n2;Győző Kovács;4b;",
		"Class 4B\n\nName\nMari Tamm\nGyőző Kovács",
		"Nr,First name,Last name,Town\n1,Mari,Tamm,Tartu\n2,\"Győző\",Kovács,Pécs",
		"Name,Note\nMari Tamm,quick\tand tidy\nGyőző Kovács,",
		"sep=;\nEesnimi;Perekonnanimi;Märkus\nMari;Tamm;tubli\nGyőző;Kovács",
		"Name,Note\nMari Tamm,\"quick; tidy\"\nGyőző Kovács,\"two\nlines\"",
	} {
		got, err := Parse(text)
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: %q, %v", text, got, err)
		}
	}
}

func TestASpreadsheetsCodePageIsRead(t *testing.T) {
	path := filepath.Join(t.TempDir(), "4b.csv")
	if err := os.WriteFile(path, []byte("N\xe9v\r\nGy\xf5z\xf5\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	got, err := ReadFile(path, "hu")
	if err != nil || !slices.Equal(got, []string{"Győző"}) {
		t.Errorf("%q, %v", got, err)
	}
}

func TestAListWithNoNamesOrTooManyIsRefused(t *testing.T) {
	for _, text := range []string{"", "Name\n", "1\n2\n", strings.Repeat("Mari\n", MostNames+1)} {
		if names, err := Parse(text); err == nil {
			t.Errorf("%.20q gives %d names", text, len(names))
		}
	}
}
