// Package scaffold writes a small working spec.
package scaffold

import (
	"embed"
	"errors"
	"fmt"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/cordial-mbt/cordial/internal/load"
)

//go:embed sample
var sample embed.FS

var notInPackageName = regexp.MustCompile(`[^a-z0-9]`)

// Write fills a folder that has no Go or Cord file yet, and returns the paths that it wrote.
func Write(dir string) (paths []string, err error) {
	for _, extension := range []string{".go", ".cord"} {
		found, err := load.FilesIn(dir, extension)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		if len(found) > 0 {
			return nil, fmt.Errorf("%s is already there; name a new folder for the spec", found[0])
		}
	}
	absolute, err := filepath.Abs(dir)
	if err = errors.Join(err, os.MkdirAll(dir, 0o777)); err != nil {
		return nil, err
	}
	name := notInPackageName.ReplaceAllString(strings.ToLower(filepath.Base(absolute)), "")
	if !token.IsIdentifier(name) || name == "main" {
		name = "spec"
	}
	entries, _ := sample.ReadDir("sample")
	for _, e := range entries {
		text, _ := sample.ReadFile("sample/" + e.Name())
		path := filepath.Join(dir, strings.TrimSuffix(e.Name(), ".txt"))
		if err := os.WriteFile(path, []byte(strings.NewReplacer("package spec", "package "+name, "Package spec", "Package "+name).Replace(string(text))), 0o666); err != nil {
			return paths, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}
