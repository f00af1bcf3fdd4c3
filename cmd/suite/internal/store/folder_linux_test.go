package store

import "testing"

func TestTheDefaultFolder(t *testing.T) {
	for _, c := range []struct{ parlour, config, home, want string }{
		{parlour: "/p", config: "/c", home: "/h", want: "/p"},
		{config: "/c", home: "/h", want: "/c/parlour"},
		{config: "relative", home: "/h", want: "/h/.config/parlour"},
		{home: "/h", want: "/h/.config/parlour"},
		{config: "relative"},
		{},
	} {
		t.Setenv("PARLOUR_HOME", c.parlour)
		t.Setenv("XDG_CONFIG_HOME", c.config)
		t.Setenv("HOME", c.home)
		wantEqual(t, "the folder", DefaultFolder(), c.want)
	}
}
