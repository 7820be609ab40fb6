// Package coverage holds what a run of a suite has exercised, as its monitors saw it.
package coverage

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/cordial-mbt/cordial/explorer/monitor"
	"github.com/cordial-mbt/cordial/explorer/trace"
)

// DirVariable names the environment variable that gives the folder into which each run of a suite
// writes its Run.
const DirVariable = "CORDIAL_REPORT"

// ShardVariable names the environment variable that splits the tests: i/n runs the i-th of n parts,
// counted from 1.
const ShardVariable = "CORDIAL_SHARD"

// Run is one run of a suite, or of a shard of it.
type Run struct {
	Machine string         `json:"machine"`
	Tests   []Test         `json:"tests"`
	Covered []monitor.Goal `json:"covered"`
}

// Test is the outcome of a test.
type Test struct {
	Name    string        `json:"name"`
	Verdict trace.Verdict `json:"verdict"`
	Calls   int           `json:"calls"`
	// Reason says why it did not pass, or where the system left its unforced part.
	Reason string `json:"reason,omitempty"`
}

// Save writes the run as a new file in a folder.
func (r *Run) Save(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	f, err := os.CreateTemp(dir, "run-*.json")
	if err != nil {
		return err
	}
	if err := json.NewEncoder(f).Encode(r); err != nil {
		f.Close()
		return err
	}
	return f.Close()
}

// Load joins the runs of a machine that a folder holds.
func Load(dir, machine string) (*Run, error) {
	paths, err := filepath.Glob(filepath.Join(dir, "run-*.json"))
	all := &Run{Machine: machine}
	for _, path := range paths {
		var run Run
		data, err := os.ReadFile(path)
		if err == nil {
			err = json.Unmarshal(data, &run)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if run.Machine == machine {
			all.Tests, all.Covered = append(all.Tests, run.Tests...), append(all.Covered, run.Covered...)
		}
	}
	return all, err
}
