package disk

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/adrg/xdg"
)

func TestWritingFollowsALinkAndKeepsAFilePrivate(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	link := filepath.Join(t.TempDir(), "link")
	must(t, os.Symlink(file, link))
	must(t, Write(file, []byte("old"), Private))
	must(t, Write(link, []byte("new"), Public))
	data, err := os.ReadFile(file)
	must(t, err)
	info, err := os.Stat(file)
	must(t, err)
	if string(data) != "new" || info.Mode() != Private {
		t.Errorf("the file holds %q, with mode %v", data, info.Mode())
	}
}

func TestTheDocumentsFolderHasTheUsersNameForIt(t *testing.T) {
	t.Cleanup(xdg.Reload)
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", home)
	t.Setenv("XDG_DOCUMENTS_DIR", "")
	line := `XDG_DOCUMENTS_DIR="$HOME/Dokumendid"` + "\n"
	must(t, Write(filepath.Join(home, "user-dirs.dirs"), []byte(line), Public))
	xdg.Reload()
	if DocumentsFolder() != filepath.Join(home, "Dokumendid") {
		t.Errorf("got %s", DocumentsFolder())
	}
}
