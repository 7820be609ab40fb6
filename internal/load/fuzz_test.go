package load

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cordial-mbt/cordial/explorer/driver"
	"github.com/cordial-mbt/cordial/internal/diag"
)

func write(t testing.TB, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func addFiles(f *testing.F, pattern string) {
	paths, _ := filepath.Glob(pattern)
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		f.Add(string(text))
	}
}

func checkPlaces(t *testing.T, diags diag.List) {
	for _, d := range diags {
		if d.Pos.File == "" && !strings.Contains(d.Message, "fuzz.") {
			t.Errorf("%q has no position", d.Message)
		}
	}
}

func FuzzCord(f *testing.F) {
	addFiles(f, "../../examples/*/*.cord")
	f.Add(`config C { action int A(int x, out bool y) where {. Condition.In(x, 1, 2); Combination.Pairwise(x); .}; action async void B(); action T(); action all I; }
		machine N(int n) : C { let T t, int v where v in {0..2}, (. v != n .) in new T / t; A(v, out _) / n as a; B within 1s from a }
		machine M() : C { bind A({1}, _) in construct bounded exploration where PathDepth = 2 for (N(1) |?| !B* -> Other(3)) : fail }`)
	f.Fuzz(func(t *testing.T, text string) {
		spec, diags := Open(write(t, "fuzz.cord", text))
		if checkPlaces(t, diags); spec == nil {
			return
		}
		more, _ := spec.Check(t.Context())
		checkPlaces(t, more)
		for _, m := range spec.Machines {
			if p, _ := spec.Lower(t.Context(), m); p != nil && diags.Err() == nil {
				p.Machines[0].StateBound = 20
				_, _ = p.Run(t.Context(), []driver.Job{{Machine: p.Machines[0].Machine, Task: driver.Draw}}, Observer{})
			}
		}
	})
}

func FuzzNetwork(f *testing.F) {
	addFiles(f, "../../model/network/testdata/random0[12].tck")
	f.Fuzz(func(t *testing.T, text string) {
		path := write(t, "fuzz.tck", text)
		a, diags := Network(path)
		if checkPlaces(t, diags); a != nil {
			_, _ = RunNetwork(t.Context(), path, driver.Job{Machine: driver.Machine{StateBound: 20, PathDepthBound: 8}, Task: driver.Export}, nil, Observer{})
		}
	})
}

func TestNestingHasALimit(t *testing.T) {
	machine := func(body string) string { return "config C { action void A(int x); } machine M() : C {" + body + "}" }
	for _, c := range []struct{ body, want string }{
		{strings.Repeat("bind A(1) in ", 900) + "A", ""},
		{strings.Repeat("bind A(1) in ", 1100) + "A", "fuzz.cord:1:13033: nested deeper than the limit of 1000"},
		{strings.Repeat("(", 1_000_000) + "A" + strings.Repeat(")", 1_000_000), "fuzz.cord:1:1052: nested deeper than the limit of 1000"},
	} {
		spec, diags := Open(write(t, "fuzz.cord", machine(c.body)))
		if spec != nil {
			diags, _ = spec.Check(t.Context())
		}
		if got := diags.Error(); !strings.HasSuffix(got, c.want) || c.want == "" && got != "" {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
