package explorer_test

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/cordial-mbt/cordial/explorer"
	"github.com/cordial-mbt/cordial/internal/randmodel"
)

// The naive explorer visits one point of each clock region. Its time goes in sixths of a unit, which
// is fine enough to meet every region from such a point.
const tick = randmodel.Unit / 6

type point struct {
	at int
	v  randmodel.Values
}

// representative keeps of each clock its whole units, and the order of the fractions.
func representative(v randmodel.Values) (r randmodel.Values) {
	const top = randmodel.MaxBound * randmodel.Unit
	for i, x := range v {
		fraction, other := x%randmodel.Unit, v[1-i]
		switch r[i] = x - fraction; {
		case x > top:
			r[i] = top + randmodel.Unit
		case fraction == 0:
		case other <= top && other%randmodel.Unit != 0 && other%randmodel.Unit < fraction:
			r[i] += 4 * tick
		default:
			r[i] += 2 * tick
		}
	}
	return r
}

type truth struct {
	states, steps      int
	deadlock, timeLock bool
}

func naive(table randmodel.Table) (found truth) {
	states, steps := map[int]bool{}, map[[4]int]bool{}
	seen, queue := map[point]bool{{}: true}, []point{{}}
	for ; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		l := table[p.at]
		states[p.at] = true
		for delay := time.Duration(0); ; delay += tick {
			v, stuck := p.v.After(delay), true
			for _, e := range l.Edges {
				if next := (point{e.To, representative(v.Take(e))}); v.Meet(e.Guard) {
					if steps[[4]int{p.at, e.Action, int(e.Result), e.To}], stuck = true, false; !seen[next] {
						seen[next], queue = true, append(queue, next)
					}
				}
			}
			if !l.Passes(v, tick) {
				found.timeLock = found.timeLock || locked(table, point{p.at, v}, map[point]bool{})
				break
			}
			if delay > randmodel.MaxBound*randmodel.Unit {
				found.deadlock = found.deadlock || stuck && !l.Accepting
				break
			}
		}
	}
	found.states, found.steps = len(states), len(steps)
	return found
}

func locked(table randmodel.Table, p point, seen map[point]bool) bool {
	if seen[p] {
		return true
	}
	seen[p] = true
	return !table[p.at].Passes(p.v, 1) && !slices.ContainsFunc(table[p.at].Edges, func(e randmodel.Edge) bool {
		return p.v.Meet(e.Guard) && !locked(table, point{e.To, p.v.Take(e)}, seen)
	})
}

// replays reports whether a witness's timed trace is a run of the table.
func replays(table randmodel.Table, w explorer.Witness) bool {
	names := []string{"A()", "B()", "Owed()", "OtherOwed()", "Optional()", "Internal()"}
	points, now := []point{{}}, time.Duration(0)
	for _, step := range w.Trace {
		var next []point
		for _, p := range points {
			l, v := table[p.at], p.v.After(step.Time-now)
			if step.Time > now && (l.Urgent || !v.Meet(l.Deadline)) {
				continue
			}
			if step.Msg == "" {
				next = append(next, point{p.at, v})
			}
			for _, e := range l.Edges {
				if names[e.Action] == step.Msg && v.Meet(e.Guard) {
					next = append(next, point{e.To, v.Take(e)})
				}
			}
		}
		points, now = next, step.Time
	}
	return len(points) > 0
}

func TestAgreesWithNaiveExplorer(t *testing.T) {
	var deadlocks, timeLocks int
	for seed := range uint64(6000) {
		// A strict deadline ends a nanosecond early, which sixths of a unit do not show.
		strict := seed%3 == 0
		table := randmodel.New(rand.New(rand.NewPCG(seed, 1)), strict)
		r, err := explorer.Explore(t.Context(), table.Program(), explorer.Options{})
		if err != nil {
			t.Fatal(err)
		}
		want, got := naive(table), truth{states: r.States, steps: r.Steps}
		for _, f := range r.Findings {
			got.deadlock, got.timeLock = got.deadlock || f.Kind == explorer.Deadlock, got.timeLock || f.Kind == explorer.TimeLock
			if !replays(table, f.Witness) {
				t.Errorf("seed %d: the trace does not replay:\n%s%+v", seed, f.Text(), table)
			}
		}
		if strict {
			want.timeLock = got.timeLock
		}
		if got != want {
			t.Fatalf("seed %d: got %+v, want %+v\n%+v\n%+v", seed, got, want, table, r.Findings)
		}
		if want.deadlock {
			deadlocks++
		}
		if want.timeLock {
			timeLocks++
		}
	}
	if deadlocks < 100 || timeLocks < 100 {
		t.Errorf("only %d models have a deadlock, and %d a time lock", deadlocks, timeLocks)
	}
}

func TestBoundsAreKept(t *testing.T) {
	for seed := range uint64(300) {
		a := randmodel.New(rand.New(rand.NewPCG(seed, 2)), true).Program()
		whole, _ := explorer.Explore(t.Context(), a, explorer.Options{})
		cut, _ := explorer.Explore(t.Context(), a, explorer.Options{StateBound: 2, StepBound: 4})
		if fits := whole.States <= 2 && whole.Steps <= 4; cut.States > 2 || cut.Steps > 4 || cut.Complete != fits {
			t.Fatalf("seed %d: of %s, the bounds leave %s", seed, text(whole), text(cut))
		}
	}
}

func TestInterruptGivesPartialResult(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r, err := explorer.Explore(ctx, randmodel.Punctual(rand.New(rand.NewPCG(1, 1))).Program(), explorer.Options{})
	if err != nil || r.Complete || !r.Aborted() {
		t.Fatalf("got %s, %v", text(r), err)
	}
}

func text(r *explorer.Result) []byte {
	data, _ := json.Marshal(r)
	return data
}
