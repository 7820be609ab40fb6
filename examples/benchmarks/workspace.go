package main

import (
	"errors"
	"os"
	"path/filepath"
)

// workspace copies the examples module, with one example in it, to a new folder.
func workspace(example string) (dir string, err error) {
	checkout, err := filepath.Abs("..")
	if err != nil {
		return "", err
	}
	if dir, err = os.MkdirTemp("", "cordial-benchmark"); err != nil {
		return "", err
	}
	for _, folder := range []string{example, filepath.Join("benchmarks", "drive")} {
		err = errors.Join(err, os.CopyFS(filepath.Join(dir, folder), os.DirFS(folder)))
	}
	for _, name := range []string{"go.mod", "go.sum"} {
		data, failure := os.ReadFile(name)
		err = errors.Join(err, failure, os.WriteFile(filepath.Join(dir, name), data, 0o666))
	}
	if err == nil {
		_, err = goCommand(dir, "mod", "edit", "-replace", "github.com/cordial-mbt/cordial="+checkout)
	}
	return dir, err
}
