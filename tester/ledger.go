package tester

import (
	"maps"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/cordial-mbt/cordial/explorer/coverage"
	"github.com/cordial-mbt/cordial/explorer/monitor"
	"github.com/cordial-mbt/cordial/explorer/trace"
	"github.com/cordial-mbt/cordial/internal/diag"
)

// MaxFailures is how many causes of failure a run reports, or how many tests may fail in real time,
// before the rest are not run. One hang or flood ends it too.
const MaxFailures = 10

// maxRepeats is how many tests are listed as failing from a cause that has been reported. The rest
// are only counted.
const maxRepeats = 2

// ledger keeps what the tests of one run of a suite have found.
type ledger struct {
	lock     sync.Mutex
	whole    bool // the whole suite is being run
	results  []coverage.Test
	covered  map[monitor.Goal]bool
	failures int
	causes   int
	reported map[string]string // by a failure's cause and subject: the test that shows it in full
	repeats  map[string]int    // by such a test
}

func (e *engine) open(t *testing.T) {
	t.Helper()
	e.lock.Lock()
	defer e.lock.Unlock()
	e.whole, e.results, e.covered, e.failures, e.reported = true, nil, map[monitor.Goal]bool{}, 0, map[string]string{}
	e.repeats, e.causes = map[string]int{}, 0
	t.Cleanup(func() {
		t.Helper()
		if e.givenUp() {
			t.Log("the other tests were not run")
		}
		e.lock.Lock()
		defer e.lock.Unlock()
		for _, first := range slices.Sorted(maps.Keys(e.repeats)) {
			if n := e.repeats[first] - maxRepeats; n > 0 {
				t.Errorf("and %s failed as %s did", diag.Count(n, "more test"), first)
			}
		}
		e.whole, e.reported = false, nil
		if dir := os.Getenv(coverage.DirVariable); dir != "" {
			run := coverage.Run{Machine: e.Name, Tests: e.results, Covered: slices.Sorted(maps.Keys(e.covered))}
			if err := run.Save(dir); err != nil {
				t.Error(err)
			}
		}
	})
}

func (e *engine) record(name string, o Outcome) {
	e.lock.Lock()
	defer e.lock.Unlock()
	if !e.whole {
		return
	}
	result := coverage.Test{Name: name, Verdict: o.Report.Verdict(), Calls: o.Calls, Reason: o.Left}
	if o.Report != nil {
		result.Reason = string(o.Report.Cause) + ": " + o.Report.Message
	}
	e.results = append(e.results, result)
	for _, goal := range o.Covered {
		e.covered[goal] = true
	}
	if result.Verdict == trace.Fail {
		if o.Report.Cause == trace.Hang || o.Report.Cause == trace.Flood {
			e.failures = MaxFailures // each further one would take as long
		} else if e.RealTime {
			e.failures++
		}
	}
}

func (e *engine) givenUp() bool {
	e.lock.Lock()
	defer e.lock.Unlock()
	return e.whole && (e.failures >= MaxFailures || e.causes >= MaxFailures)
}

// repeated counts a test that fails as another did, and reports whether to list it.
func (e *engine) repeated(first string) (listed bool) {
	e.lock.Lock()
	defer e.lock.Unlock()
	e.repeats[first]++
	return e.repeats[first] <= maxRepeats
}

// alike notes that a test's failure has shrunk to that of an earlier one.
func (e *engine) alike(test, first string) {
	e.lock.Lock()
	defer e.lock.Unlock()
	for key, shown := range e.reported {
		if shown == test {
			e.reported[key] = first
		}
	}
}

// firstWith returns the test that has shown a failure of this cause. If there is none, it is this one.
func (e *engine) firstWith(r *trace.Report, test string) string {
	e.lock.Lock()
	defer e.lock.Unlock()
	key := string(r.Cause) + ": " + r.Subject
	if e.reported == nil {
		return test
	}
	if e.reported[key] == "" {
		e.reported[key] = test
	}
	return e.reported[key]
}
