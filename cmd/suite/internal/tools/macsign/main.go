// Macsign signs a macOS app ad hoc, on any system, as `codesign --sign -` does on a Mac.
//
//	macsign Parlour.app IDENTIFIER PROGRAM...
//
// Such a signature names no developer. It is a chain of hashes which shows that the app is whole:
// the file CodeResources holds the hash of each resource, and the program holds the hashes of
// that file, of Info.plist, and of its own pages. Without it macOS calls a downloaded app damaged.
//
// Each PROGRAM is the app's executable for one processor, and is signed where it lies.
// Join them into Contents/MacOS afterwards, and change nothing else in the app.
// The script .ci/check-macos tests the result.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
)

func main() {
	if len(os.Args) < 4 {
		log.Fatal("usage: macsign APP IDENTIFIER PROGRAM...")
	}
	if err := signApp(os.Args[1], os.Args[2], os.Args[3:]); err != nil {
		log.Fatal(err)
	}
}

func signApp(app, identifier string, programs []string) error {
	contents := filepath.Join(app, "Contents")
	info, err := os.ReadFile(filepath.Join(contents, "Info.plist"))
	if err != nil {
		return err
	}
	resources, err := writeResourceList(contents)
	if err != nil {
		return err
	}
	for _, path := range programs {
		err := signFile(path, bundle{identifier: identifier, info: info, resources: resources})
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}

func signFile(path string, app bundle) error {
	program, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	signed, err := sign(program, app)
	if err != nil {
		return err
	}
	return os.WriteFile(path, signed, 0o755)
}
