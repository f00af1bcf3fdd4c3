package rulecases

import "testing"

func TestWhatIsMissingFailsTheTest(t *testing.T) {
	for name, ask := range map[string]func(){
		"a game with no file":  func() { Of("chess") },
		"a kind with no facts": func() { Facts("rumour") },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("it passed for a list of nothing")
				}
			}()
			ask()
		})
	}
}
