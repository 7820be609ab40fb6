package tester_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/cordial-mbt/cordial/explorer"
	"github.com/cordial-mbt/cordial/explorer/plan"
	"github.com/cordial-mbt/cordial/explorer/script"
	"github.com/cordial-mbt/cordial/explorer/trace"
	"github.com/cordial-mbt/cordial/internal/randmodel"
	"github.com/cordial-mbt/cordial/tester"
	"github.com/cordial-mbt/cordial/tester/online"
)

// system acts out a table, and makes any legal choice at any legal instant.
type system struct {
	sync.Mutex
	table  randmodel.Table
	random *rand.Rand
	sink   *tester.Sink
	at     int
	values randmodel.Values
	since  time.Time
	moves  int
	over   bool
}

func (s *system) take(e randmodel.Edge) {
	s.at, s.values, s.since = e.To, s.values.After(time.Since(s.since)).Take(e), time.Now()
	s.moves++
	s.plan()
}

// instants lists the delays at which anything can change, and some between them.
func (s *system) instants() []time.Duration {
	delays := []time.Duration{0, 1, time.Duration(s.random.Int64N(int64(randmodel.Unit)))}
	for _, v := range s.values {
		for bound := range randmodel.MaxBound + 3 {
			for off := time.Duration(-1); off <= 1; off++ {
				delays = append(delays, max(0, time.Duration(bound)*randmodel.Unit+off-v))
			}
		}
	}
	slices.Sort(delays)
	return slices.Compact(delays)
}

// plan chooses the system's next step, unless it may do nothing and chooses that.
func (s *system) plan() {
	type option struct {
		randmodel.Edge
		delay time.Duration
	}
	var options []option
	l, must, delays := s.table[s.at], false, s.instants()
	for i, delay := range delays {
		v, blocked := s.values.After(delay), i+1 < len(delays) && !l.Passes(s.values.After(delay), delays[i+1]-delay)
		for _, e := range l.Edges {
			if e.Action > randmodel.CallB && v.Meet(e.Guard) {
				options, must = append(options, option{e, delay}), must || blocked || e.Action != randmodel.Optional
			}
		}
		if blocked {
			break
		}
	}
	if len(options) == 0 || !must && s.random.IntN(2) == 0 {
		return
	}
	chosen, moves := options[s.random.IntN(len(options))], s.moves
	time.AfterFunc(chosen.delay, func() {
		s.Lock()
		defer s.Unlock()
		if s.moves == moves && !s.over {
			if chosen.Action != randmodel.Internal {
				s.sink.Raise(chosen.Action, nil)
			}
			s.take(chosen.Edge)
		}
	})
}

func (s *system) call(_ context.Context, action int, _ []byte) []byte {
	s.Lock()
	defer s.Unlock()
	now := s.values.After(time.Since(s.since))
	edges := slices.DeleteFunc(slices.Clone(s.table[s.at].Edges), func(e randmodel.Edge) bool { return e.Action != action || !now.Meet(e.Guard) })
	e := edges[s.random.IntN(len(edges))] // it panics if the tester makes a call that is not enabled
	s.take(e)
	return []byte{e.Result}
}

// quiescence is far longer than any system here takes.
const quiescence = 100 * randmodel.Unit

// trial is the suite of a table.
type trial struct {
	table randmodel.Table
	*plan.Suite
}

func trialOf(t *testing.T, table randmodel.Table, budget int) (trial, bool) {
	explored, err := explorer.Explore(t.Context(), table.Program(), explorer.Options{Keep: true, Threads: 1})
	if err != nil || len(explored.Findings) > 0 {
		return trial{}, false
	}
	planned, err := plan.Select(t.Context(), explored, plan.Options{
		Steps: true, Bounds: true, States: true, Pairs: true, Cycles: true, Describe: true,
		StepBudget: budget, Quiescence: quiescence,
	})
	if err != nil {
		t.Fatal(err)
	}
	return trial{table, planned}, true
}

// against returns the suite, for a system made of a table.
func (tr trial) against(actual randmodel.Table, random *rand.Rand) *tester.Suite[struct{}] {
	config, _ := json.Marshal(randmodel.Config())
	return tester.NewSuite(tester.Machine{
		Binding: tr.table.Binding, Config: string(config), Quiescence: quiescence, Idle: tr.Idle,
		Connect: func(t testing.TB, sink *tester.Sink, _ []byte) tester.System {
			s := &system{table: actual, random: random, sink: sink, since: time.Now()}
			t.Cleanup(func() { s.Lock(); s.over = true; s.Unlock() })
			s.Lock()
			defer s.Unlock()
			s.plan()
			return s.call
		},
	}, func(*tester.Session) struct{} { return struct{}{} })
}

// run gives judge the outcome of each test, until it returns false.
func (tr trial) run(t *testing.T, actual randmodel.Table, random *rand.Rand, judge func(script.Test, tester.Outcome) bool) {
	suite := tr.against(actual, random)
	for _, test := range slices.Concat(tr.Tours, tr.Rest) {
		if !judge(test, suite.Judge(t, func(s *tester.Session, _ struct{}) { s.Play(test) })) {
			return
		}
	}
}

func (tr trial) text(test script.Test) string {
	return fmt.Sprintf("%+v\n%s", tr.table, script.Table(tr.table.Binding().Signature, []script.Test{test}))
}

// canSpin reports whether the system's own steps have a cycle that need take no time. A system that
// went round it for ever would be a flood, or a hang.
func canSpin(table randmodel.Table, path []int) bool {
	for from, l := range table {
		for _, e := range l.Edges {
			takesTime := slices.ContainsFunc(e.Guard, func(t randmodel.Test) bool { return !t.Op.Upper() && t.Bound > 0 && e.Restart[t.Clock] })
			if e.Action <= randmodel.CallB || takesTime || len(path) > 0 && path[len(path)-1] != from {
				continue
			}
			if slices.Contains(path, e.To) || canSpin(table, append(slices.Clip(path), e.To)) {
				return true
			}
		}
	}
	return false
}

func TestConformingSystemNeverFails(t *testing.T) {
	for part := range uint64(4) {
		t.Run(fmt.Sprint(part), func(t *testing.T) {
			t.Parallel()
			for seed, models := part, 0; models < 260; seed += 4 {
				random := rand.New(rand.NewPCG(seed, 3))
				table := randmodel.New(random, true)
				if canSpin(table, nil) {
					continue
				}
				tr, ok := trialOf(t, table, 60)
				if !ok {
					continue
				}
				models++
				tr.run(t, tr.table, random, func(test script.Test, o tester.Outcome) bool {
					if o.Report.Verdict() != trace.Pass {
						t.Errorf("seed %d: %s%s", seed, o.Report, tr.text(test))
					}
					return o.Report == nil
				})
				if _, end := online.Search(t, tr.against(tr.table, random), online.Options{Seed: seed, Steps: 100}); end != nil {
					t.Errorf("seed %d, online: %s%+v", seed, end.Report, tr.table)
				}
			}
		})
	}
}

// mutate moves a bound, flips its strictness, drops or adds a restart, redirects a step or changes a
// result. The table stays punctual.
func mutate(table randmodel.Table, r *rand.Rand) (mutant randmodel.Table) {
	data, _ := json.Marshal(table)
	_ = json.Unmarshal(data, &mutant)
	l := &mutant[r.IntN(len(mutant))]
	switch e, clock := &l.Edges[r.IntN(len(l.Edges))], r.IntN(randmodel.Clocks); r.IntN(6) {
	case 0:
		l.Edges[1].Guard[0].Bound++
		l.Edges[2].Guard[0].Bound++
	case 1:
		l.Edges[1].Guard[0].Op ^= 1
		l.Edges[2].Guard[0].Op ^= 1
	case 2:
		l.Edges[r.IntN(3)].Result++
	case 3:
		e.To = (e.To + 1) % len(mutant)
	case 4:
		e = &l.Edges[r.IntN(3)]
		e.Restart[clock] = !e.Restart[clock]
	case 5:
		if len(l.Deadline) > 0 {
			l.Deadline[0].Bound++
			l.Edges[3].Guard[0].Bound++
		}
	}
	return mutant
}

// differ reports whether some test tells two punctual tables apart, by a search of their product in
// halves of a unit.
func differ(a, b randmodel.Table) bool {
	type side struct {
		at int
		v  randmodel.Values
	}
	step := func(table randmodel.Table, s side, action int) (next side, result int) {
		for _, e := range table[s.at].Edges {
			if e.Action == action && s.v.Meet(e.Guard) {
				return side{e.To, s.v.Take(e)}, int(e.Result)
			}
		}
		return s, -1
	}
	later := func(s side) side {
		for i := range s.v {
			s.v[i] = min(s.v[i]+randmodel.Unit/2, (randmodel.MaxBound+1)*randmodel.Unit)
		}
		return s
	}
	seen, queue := map[[2]side]bool{}, [][2]side{{}}
	for ; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		if seen[p] {
			continue
		}
		seen[p] = true
		for _, action := range []int{randmodel.Owed, randmodel.CallA, randmodel.CallB} {
			x, want := step(a, p[0], action)
			y, got := step(b, p[1], action)
			if want != got {
				return true
			}
			if queue = append(queue, [2]side{x, y}); action == randmodel.Owed && want >= 0 {
				break
			}
			if action == randmodel.Owed {
				queue = append(queue, [2]side{later(x), later(y)})
			}
		}
	}
	return false
}

func TestMutantsThatDoNotConformFail(t *testing.T) {
	t.Parallel()
	faulty, foundOnline := 0, 0
	for seed := range uint64(120) {
		random := rand.New(rand.NewPCG(seed, 4))
		tr, ok := trialOf(t, randmodel.Punctual(random), plan.DefaultStepBudget)
		for i := 0; ok && i < 10; i++ {
			mutant, failed := mutate(tr.table, random), false
			instants := rand.New(rand.NewPCG(seed, 5))
			tr.run(t, mutant, instants, func(_ script.Test, o tester.Outcome) bool {
				failed = o.Report.Verdict() == trace.Fail
				return !failed
			})
			if differs := differ(tr.table, mutant); differs && !failed {
				t.Errorf("seed %d: a mutant that does not conform passes\n%+v\n%+v", seed, tr.table, mutant)
			} else if differs {
				faulty++
				if _, end := online.Search(t, tr.against(mutant, instants), online.Options{Seed: seed, Steps: 5000}); end != nil {
					foundOnline++
				}
			}
		}
	}
	if faulty < 500 || foundOnline < faulty*95/100 {
		t.Errorf("%d mutants do not conform, and walks find %d", faulty, foundOnline)
	}
}
