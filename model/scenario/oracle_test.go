package scenario_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cordial-mbt/cordial/explorer/driver"
	"github.com/cordial-mbt/cordial/explorer/graph"
	"github.com/cordial-mbt/cordial/internal/load"
)

// The oracle gives each behaviour its set of traces, up to a length. A trace has a letter a step:
// a and b for the actions A and B, and 1 and 2 for P(1) and P(2).
const (
	letters   = "ab12"
	maxLength = 4
)

type traces map[string]bool

type behavior struct {
	text    string
	traces  traces
	actions string // the letters of the actions that it names
}

func setOf(words ...string) traces {
	set := traces{}
	for _, w := range words {
		if len(w) <= maxLength {
			set[w] = true
		}
	}
	return set
}

func (s traces) union(other traces) traces {
	return setOf(slices.AppendSeq(slices.Collect(maps.Keys(s)), maps.Keys(other))...)
}

func (s traces) combine(other traces, join func(x, y string) []string) traces {
	var words []string
	for x := range s {
		for y := range other {
			words = append(words, join(x, y)...)
		}
	}
	return setOf(words...)
}

func (s traces) then(other traces) traces {
	return s.combine(other, func(x, y string) []string { return []string{x + y} })
}

func (s traces) repeat(least, most int) traces {
	all, power := traces{}, setOf("")
	for n := 0; n <= most; n, power = n+1, power.then(s) {
		if n >= least {
			all = all.union(power)
		}
	}
	return all
}

// shuffles interleaves two traces, but for the shared letters, which both must take at once.
func shuffles(x, y, shared string, room int) (words []string) {
	if x == "" && y == "" {
		return []string{""}
	}
	add := func(letter, x, y string) {
		for _, rest := range shuffles(x, y, shared, room-1) {
			words = append(words, letter+rest)
		}
	}
	if room < max(len(x), len(y)) {
		return nil
	}
	if x != "" && !strings.Contains(shared, x[:1]) {
		add(x[:1], x[1:], y)
	}
	if y != "" && !strings.Contains(shared, y[:1]) {
		add(y[:1], x, y[1:])
	}
	if x != "" && strings.HasPrefix(y, x[:1]) && strings.Contains(shared, x[:1]) {
		add(x[:1], x[1:], y[1:])
	}
	return words
}

func oneOf(choices string) traces { return setOf(strings.Split(choices, "")...) }

var anything = oneOf(letters).repeat(0, maxLength)

var leaves = []behavior{
	{"A", oneOf("a"), "a"}, {"B()", oneOf("b"), "b"}, {"P(1)", oneOf("1"), "12"}, {"P(_)", oneOf("12"), "12"}, {"P({2..5})", oneOf("2"), "12"},
	{"_", oneOf(letters), letters}, {"!A", oneOf("b12"), letters}, {"!P(2)", oneOf("ab1"), letters}, {"...", anything, letters}, {"()", setOf(""), ""},
	{"(let int v in P(v); A?; P(v))", setOf("11", "22", "1a1", "2a2"), "a12"},
	{"(let int v, int w where v in {1, 2}, w in {1, 2}, (. v < w .) in P(w); P(v))", setOf("21"), "12"},
	{"Twice(2)", setOf("22"), "12"},
}

func randomBehavior(r *rand.Rand, depth int) behavior {
	if depth == 0 || r.IntN(6) == 0 {
		return leaves[r.IntN(len(leaves))]
	}
	x, y := randomBehavior(r, depth-1), randomBehavior(r, depth-1)
	shared := strings.Join(slices.DeleteFunc(strings.Split(letters, ""), func(l string) bool {
		return !strings.Contains(x.actions, l) || !strings.Contains(y.actions, l)
	}), "")
	unary := func(format string, t traces) behavior { return behavior{fmt.Sprintf(format, x.text), t, x.actions} }
	binary := func(op string, t traces) behavior {
		return behavior{"(" + x.text + " " + op + " " + y.text + ")", t, x.actions + y.actions}
	}
	shuffled := func(shared string) traces {
		return x.traces.combine(y.traces, func(x, y string) []string { return shuffles(x, y, shared, maxLength) })
	}
	switch r.IntN(14) {
	case 0:
		return unary("(%s)*", x.traces.repeat(0, maxLength))
	case 1:
		return unary("(%s)+", x.traces.repeat(1, maxLength))
	case 2:
		return unary("(%s)?", x.traces.repeat(0, 1))
	case 3:
		return unary("(%s){2,3}", x.traces.repeat(2, 3))
	case 4:
		return unary("(%s){2,}", x.traces.repeat(2, maxLength+2))
	case 5:
		kept := maps.Clone(x.traces)
		maps.DeleteFunc(kept, func(w string, _ bool) bool { return strings.Contains(w, "2") })
		return unary("(bind P(1) in %s)", kept)
	case 6:
		return unary("(construct accepting paths for %s)", x.traces)
	case 7:
		return binary("|", x.traces.union(y.traces))
	case 8:
		return binary("&", x.traces.then(y.traces).union(y.traces.then(x.traces)))
	case 9:
		b := binary("->", x.traces.then(anything).then(y.traces))
		b.actions = letters
		return b
	case 10:
		b := binary("||", shuffled(letters))
		b.actions = shared
		return b
	case 11:
		return binary("|||", shuffled(""))
	case 12:
		return binary("|?|", shuffled(shared))
	}
	return binary(";", x.traces.then(y.traces))
}

func accepted(g *graph.Graph) traces {
	all, steps := traces{}, map[int][]graph.Step{}
	for _, s := range g.Steps {
		steps[s.From] = append(steps[s.From], s)
	}
	var walk func(state int, word string)
	walk = func(state int, word string) {
		if g.States[state].Accepting {
			all[word] = true
		}
		for i := 0; len(word) < maxLength && i < len(steps[state]); i++ {
			s := steps[state][i]
			walk(s.To, word+map[string]string{"A()": "a", "B()": "b", "P(1)": "1", "P(2)": "2"}[s.Label])
		}
	}
	walk(g.Initial, "")
	return all
}

func explore(t *testing.T, path string) (*graph.Graph, error) {
	spec, diags := load.Open(path)
	if diags.Err() != nil {
		return nil, diags
	}
	p, diags := spec.Lower(t.Context(), spec.Machine("M"))
	if p == nil {
		return nil, diags
	}
	answers, err := p.Run(t.Context(), []driver.Job{{Machine: p.Machines[0].Machine, Task: driver.Draw}}, load.Observer{})
	if err != nil {
		return nil, err
	}
	return answers[0].Picture, nil
}

func TestOperatorsAgreeWithSetsOfTraces(t *testing.T) {
	path := filepath.Join(t.TempDir(), "random.cord")
	for seed := range uint64(300) {
		b := randomBehavior(rand.New(rand.NewPCG(seed, 5)), 3)
		text := `config C { action void A(); action void B(); action void P(int x) where x in {1, 2}; switch StateBound = 20000; }
			machine Twice(int x) : C { P(x){2} }
			machine M() : C { ` + b.text + ` }`
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		g, err := explore(t, path)
		if err != nil && strings.Contains(err.Error(), "the product is empty") && len(b.traces) == 0 {
			continue
		}
		if err != nil {
			t.Fatalf("seed %d: %s: %v", seed, b.text, err)
		}
		if got := accepted(g); !maps.Equal(got, b.traces) {
			t.Fatalf("seed %d: %s\n got %q\nwant %q", seed, b.text, slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(b.traces)))
		}
	}
}
