package about

import (
	"flag"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite notices.txt")

func goCommand(t *testing.T, system string, arguments ...string) string {
	t.Helper()
	command := exec.Command("go", arguments...)
	command.Env = append(os.Environ(), "GOOS="+system, "CGO_ENABLED=0")
	output, err := command.Output()
	if err != nil {
		t.Fatalf("go %v: %v", arguments, err)
	}
	return strings.TrimSpace(string(output))
}

// moduleFolders says where each module is that the program has on any system.
func moduleFolders(t *testing.T) map[string]string {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
	folders := map[string]string{}
	for _, system := range []string{"linux", "windows", "darwin"} {
		listing := goCommand(t, system, "list", "-deps", "-f", format, "parlour/cmd/suite")
		for line := range strings.SplitSeq(listing, "\n") {
			module, folder, found := strings.Cut(line, " ")
			if found {
				folders[module] = folder
			}
		}
	}
	return folders
}

func TestNoticesCoverEveryModuleInTheProgram(t *testing.T) {
	folders := moduleFolders(t)
	var wanted strings.Builder
	add := func(title string, paths ...string) {
		if len(paths) == 0 {
			t.Fatalf("%s has no licence file", title)
		}
		wanted.WriteString("== " + title + " ==\n\n")
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			wanted.WriteString(strings.TrimSpace(strings.ReplaceAll(string(text), "\r", "")) + "\n\n")
		}
	}
	add("Parlour", "../../../../LICENSE")
	imageModule := folders["golang.org/x/image"]
	add("golang.org/x/image/font/gofont", filepath.Join(imageModule, "font", "gofont", "ttfs", "README"))
	// Go's own licence is that of its x modules; some distributions leave it out of GOROOT.
	add("Go", filepath.Join(imageModule, "LICENSE"))
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		var paths []string
		for _, pattern := range []string{"LICENSE*", "COPYING*", "NOTICE*"} {
			found, _ := filepath.Glob(filepath.Join(folders[module], pattern))
			paths = append(paths, found...)
		}
		add(module, paths...)
	}
	if *update {
		if err := os.WriteFile("notices.txt", []byte(wanted.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if strings.ReplaceAll(notices, "\r", "") != wanted.String() {
		t.Error("notices.txt is out of date; run go test -update in this folder")
	}
}

func TestLicencesBeginWithOurOwn(t *testing.T) {
	licences := Licences()
	first := licences[0]
	if first.Of != "Parlour" || !strings.HasPrefix(first.Text, "MIT License") ||
		licences[1].Of != "golang.org/x/image/font/gofont" {
		t.Errorf("the first licences are %v", licences[:2])
	}
}
