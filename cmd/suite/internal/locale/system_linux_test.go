package locale

import "testing"

func TestTheEnvironmentChoosesTheLanguage(t *testing.T) {
	cases := []struct {
		lang, languages string
		want            Language
	}{
		{"et_EE.UTF-8", "", "et"},
		{"et_EE@euro", "", "et"},
		{"hu_HU", "", "hu"},
		{"ro_MD.UTF-8", "", "ro"},
		{"fi_FI.UTF-8", "fi:et:en", "et"},
		{"de_DE.UTF-8", "", English},
		{"C.UTF-8", "", English},
		{"C", "hu", English},
		{"", "", English},
	}
	t.Setenv("LC_ALL", "")
	t.Setenv("LC_MESSAGES", "")
	for _, c := range cases {
		t.Setenv("LANG", c.lang)
		t.Setenv("LANGUAGE", c.languages)
		preferred, err := preferredLanguages()
		if err != nil || bestFor(preferred) != c.want {
			t.Errorf("%+v: %q gave %s, %v", c, preferred, bestFor(preferred), err)
		}
	}
}
