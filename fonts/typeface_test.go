package fonts

import "testing"

func TestEveryTypefaceHasTheLettersOfOurLanguages(t *testing.T) {
	for role, typeface := range typefaces {
		for _, letter := range "šžõäöüáéíóőúűăâîșțŠŽÕÄÖÜÁÉÍÓŐÚŰĂÂÎȘȚ×·–…←→↑↓•“”„«»" {
			_, has := typeface().ruler.GlyphAdvance(letter)
			if !has {
				t.Errorf("role %d lacks %c", role, letter)
			}
		}
	}
}
