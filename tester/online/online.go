// Package online tests a system by walks that are chosen as they go, with no exploration beforehand.
// It suits systems that are very free, and models that are too big to explore.
//
// A walk asks the model's monitor what it may do, and takes the call, and the delay before it, that
// it has tried least. The monitor judges as it does for generated tests, so a failure is shrunk, saved
// and reported in the same way.
package online

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"testing"
	"time"

	"github.com/cordial-mbt/cordial/explorer/trace"
	"github.com/cordial-mbt/cordial/tester"
)

// Options says how long to test. With neither budget, it is DefaultSteps.
type Options struct {
	Seed  uint64
	Steps int           // calls and waits, over all the walks
	Time  time.Duration // of the real clock
}

// DefaultSteps takes some tens of milliseconds in virtual time.
const DefaultSteps = 2000

// The environment variables that override the options.
const (
	SeedVariable   = "CORDIAL_SEED"
	BudgetVariable = "CORDIAL_ONLINE" // a number of steps, or a duration
)

func (o Options) overridden() (Options, error) {
	var err error
	if text := os.Getenv(SeedVariable); text != "" {
		if o.Seed, err = strconv.ParseUint(text, 10, 64); err != nil {
			return o, fmt.Errorf("%s is %q; it must be a whole number", SeedVariable, text)
		}
	}
	if text := os.Getenv(BudgetVariable); text != "" {
		o.Steps, _ = strconv.Atoi(text)
		if o.Time, _ = time.ParseDuration(text); o.Steps <= 0 && o.Time <= 0 {
			return o, fmt.Errorf("%s is %q; it must be a number of steps, or a duration such as 10m", BudgetVariable, text)
		}
	}
	return o, nil
}

// Run walks new systems until the budget is spent or one fails. The same seed gives the same walks,
// as far as the system behaves the same.
func Run[C any](t *testing.T, suite *tester.Suite[C], opt Options) {
	t.Helper()
	opt, err := opt.overridden()
	if err != nil {
		t.Fatal(err)
	}
	calls, failure := Search(t, suite, opt)
	if failure != nil {
		t.Logf("after %d calls, with %s=%d", calls, SeedVariable, opt.Seed)
		suite.Report(t, *failure)
	}
}

// Search is Run, but it only returns the calls that it made, and the outcome that ended it early.
// That is a failure or, if no walk at all has passed, the last inconclusive one.
func Search[C any](t *testing.T, suite *tester.Suite[C], opt Options) (calls int, end *tester.Outcome) {
	t.Helper()
	if opt.Time == 0 {
		opt.Steps = cmp.Or(opt.Steps, DefaultSteps)
	}
	w, start, passed := newWalker(rand.NewPCG(opt.Seed, suite.Shard(t)), suite.RealTime()), time.Now(), false
	for walks := 0; (opt.Steps == 0 || w.steps < opt.Steps) && (opt.Time == 0 || time.Since(start) < opt.Time); walks++ {
		length := lengthOf(walks)
		if opt.Steps > 0 {
			length = min(length, opt.Steps-w.steps)
		}
		w.steps++ // for making the system
		o := suite.Judge(t, func(s *tester.Session, _ C) { w.walk(s, length) })
		switch calls += o.Calls; o.Report.Verdict() {
		case trace.Fail:
			return calls, &o
		case trace.Pass:
			passed, end = true, nil
		case trace.Inconclusive:
			if !passed {
				end = &o
			}
		}
	}
	return calls, end
}

// lengthOf makes most walks short, since they fail soonest and shrink best, and a few long.
func lengthOf(walk int) int {
	length := 25
	for n := walk + 1; n%4 == 0 && length < 1600; n /= 4 {
		length *= 4
	}
	return length
}

// Fuzz has Go's fuzzer choose the steps of a walk.
func Fuzz[C any](f *testing.F, suite *tester.Suite[C]) {
	f.Add([]byte("a walk takes its choices from these bytes"))
	f.Fuzz(func(t *testing.T, choices []byte) {
		w := newWalker(&byteSource{data: choices}, suite.RealTime())
		w.candidates = 1
		suite.Report(t, suite.Judge(t, func(s *tester.Session, _ C) { w.walk(s, min(len(choices)/3+1, 1000)) }))
	})
}

// byteSource spends one byte on each choice, so that the fuzzer can change them one by one.
type byteSource struct {
	data []byte
	used uint64
}

func (s *byteSource) Uint64() uint64 {
	if s.used++; s.used > uint64(len(s.data)) {
		return s.used * 0x9e3779b97f4a7c15
	}
	return uint64(s.data[s.used-1])<<56 | 1<<55 | 0x123456789
}
