package network_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/cordial-mbt/cordial/explorer"
	"github.com/cordial-mbt/cordial/internal/load"
)

// The first line of each network has the counts of the graph that tck-reach prints for it.
func TestCountsAreTCheckers(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join("testdata", "*.tck"))
	if err != nil || len(paths) == 0 {
		t.Fatal("no networks", err)
	}
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		var states, steps int
		_, err := fmt.Sscanf(string(text), "# %d states, %d steps", &states, &steps)
		a, diags := load.Network(path)
		if err != nil || a == nil {
			t.Fatal(path, err, diags)
		}
		for _, opt := range []explorer.Options{{Threads: 1}, {Threads: 3}, {ForTests: true}} {
			if r, err := explorer.Explore(t.Context(), a, opt); err != nil || r.States != states || r.Steps != steps {
				t.Errorf("%s with %+v: got %+v, %v; want %d states and %d steps", path, opt, r, err, states, steps)
			}
		}
	}
}
