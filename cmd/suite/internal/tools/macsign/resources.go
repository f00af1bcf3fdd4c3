package main

import (
	"bytes"
	"crypto/sha1"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"io/fs"
	"os"
	"path/filepath"
	"text/template"
)

// resourceList is the form of the file CodeResources. Its rules say which files must be listed in it.
//
//go:embed CodeResources.xml
var resourceList string

// resource is a file of the app, with its hashes in Base64.
type resource struct {
	Path   string
	SHA1   string
	SHA256 string
}

// writeResourceList writes CodeResources into an app's Contents folder, and returns what it wrote.
func writeResourceList(contents string) ([]byte, error) {
	resources, err := hashResources(os.DirFS(contents))
	if err != nil {
		return nil, err
	}
	var list bytes.Buffer
	form := template.Must(template.New("CodeResources").Parse(resourceList))
	if err := form.Execute(&list, resources); err != nil {
		return nil, err
	}
	folder := filepath.Join(contents, "_CodeSignature")
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	return list.Bytes(), os.WriteFile(filepath.Join(folder, "CodeResources"), list.Bytes(), 0o644)
}

func hashResources(contents fs.FS) ([]resource, error) {
	var resources []resource
	err := fs.WalkDir(contents, "Resources", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(contents, path)
		if err != nil {
			return err
		}
		oldHash := sha1.Sum(data)
		newHash := sha256.Sum256(data)
		resources = append(resources, resource{
			Path:   path,
			SHA1:   base64.StdEncoding.EncodeToString(oldHash[:]),
			SHA256: base64.StdEncoding.EncodeToString(newHash[:]),
		})
		return nil
	})
	return resources, err
}
