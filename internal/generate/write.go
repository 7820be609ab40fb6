package generate

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"github.com/natefinch/atomic"

	"github.com/cordial-mbt/cordial/codegen/gosource"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/internal/load"
)

// Change is a file that is not as it should be.
type Change struct {
	Path     string
	Old, New []byte // nil if there is, or should be, no such file
}

// Changes compares the output with its folder. It is an error if a file of the user's is in the way.
func (o *Output) Changes() (changes []Change, err error) {
	var diags diag.List
	for _, f := range o.Files {
		path := filepath.Join(o.Dir, f.Name)
		old, err := os.ReadFile(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			changes = append(changes, Change{path, nil, f.Data})
		case err != nil:
			return nil, err
		case f.Stub || bytes.Equal(unix(old), unix(f.Data)):
		case !isOurs(f.Name, old):
			diags.Errorf(diag.Pos{File: path}, "cordial did not write this file, and will not overwrite it; move it, or set GeneratedTestFile")
		default:
			changes = append(changes, Change{path, old, f.Data})
		}
	}
	for _, extension := range []string{".go", ".tests", ".svg"} {
		paths, _ := load.FilesIn(o.Dir, extension)
		for _, path := range paths {
			name := filepath.Base(path)
			if slices.ContainsFunc(o.Files, func(f File) bool { return f.Name == name }) {
				continue
			}
			if old, err := os.ReadFile(path); err == nil && isOurs(name, old) {
				changes = append(changes, Change{path, old, nil})
			}
		}
	}
	return changes, diags.Err()
}

// unix undoes what a checkout or an editor on Windows does to text.
func unix(text []byte) []byte {
	return bytes.ReplaceAll(bytes.TrimPrefix(text, []byte("\ufeff")), []byte("\r\n"), []byte("\n"))
}

func isOurs(name string, data []byte) bool {
	first, _, _ := bytes.Cut(data, []byte("\n"))
	if filepath.Ext(name) == ".go" {
		return string(bytes.TrimSpace(unix(first))) == "// "+gosource.Mark && (strings.HasPrefix(name, "cordial_") || strings.HasSuffix(name, "_cordial_test.go"))
	}
	return bytes.Contains(first, []byte(markOf(name)))
}

// Apply makes the change. A file is replaced whole or not at all.
func (c Change) Apply() error {
	if c.New == nil {
		return os.Remove(c.Path)
	}
	if err := atomic.WriteFile(c.Path, bytes.NewReader(c.New)); err != nil || c.Old != nil {
		return err
	}
	return os.Chmod(c.Path, 0o644) // it was made as a temporary file
}

// maxDiffed is the most bytes of a file whose lines are compared.
const maxDiffed = 1 << 20

// Diff shows the change.
func (c Change) Diff() string {
	path := filepath.ToSlash(c.Path)
	if filepath.Ext(path) == ".svg" || len(c.Old)+len(c.New) > 2*maxDiffed {
		return "--- " + path + "\n+++ " + path + " (generated)\nThe files differ.\n"
	}
	return udiff.Unified(path, path+" (generated)", string(unix(c.Old)), string(c.New))
}
