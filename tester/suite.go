package tester

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/cordial-mbt/cordial/explorer/coverage"
	"github.com/cordial-mbt/cordial/explorer/monitor"
	"github.com/cordial-mbt/cordial/explorer/script"
	"github.com/cordial-mbt/cordial/explorer/trace"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/program"
)

// System makes a call of the adapter, and returns its results.
type System func(ctx context.Context, action int, args []byte) []byte

// Machine is what generated code knows of a Cord machine.
type Machine struct {
	Name     string
	Variable string // that holds the suite, for the tests that failures print
	Binding  func() *program.Binding
	Config   string // a program.Config, as JSON
	Connect  func(t testing.TB, sink *Sink, init []byte) System
	Table    string // the tests that are not written as Go

	RealTime              bool
	Quiescence, Tolerance time.Duration
	Idle                  time.Duration // how long to watch the system after a test
	ClearPools            bool
	SkipUnforced          bool // a test is inconclusive if the system leaves even its unforced part
}

// Suite runs tests of one machine. C is the generated type of its calls.
type Suite[C any] struct {
	machine Machine
	calls   func(*Session) C
	once    sync.Once
	engine  *engine
	err     error
}

// NewSuite is for generated code.
func NewSuite[C any](m Machine, calls func(*Session) C) *Suite[C] {
	return &Suite[C]{machine: m, calls: calls}
}

// engine is the part of a suite that does not depend on its type.
type engine struct {
	Machine
	binding              *program.Binding
	sig                  *automaton.Signature
	model                *monitor.Model
	watched              []bool
	hasInit, hasInternal bool
	tests                []script.Test
	shard, shards        uint32
	ledger
}

func newEngine(m Machine) (*engine, error) {
	e := &engine{Machine: m, binding: m.Binding(), shard: 1, shards: 1}
	e.sig = e.binding.Signature
	var config program.Config
	if err := json.Unmarshal([]byte(m.Config), &config); err != nil {
		return nil, err
	}
	if err := e.binding.Check(); err != nil {
		return nil, err
	}
	if shard := os.Getenv(coverage.ShardVariable); shard != "" {
		if _, err := fmt.Sscanf(shard, "%d/%d\n", &e.shard, &e.shards); err != nil || e.shard < 1 || e.shard > e.shards {
			return nil, fmt.Errorf("%s is %q; it must be i/n, with i from 1 to n", coverage.ShardVariable, shard)
		}
	}
	e.watched = make([]bool, len(e.sig.Actions))
	for _, d := range config.Domains {
		a := &e.sig.Actions[d.Action]
		e.watched[d.Action] = true
		e.hasInit, e.hasInternal = e.hasInit || a.Role == automaton.Init, e.hasInternal || a.Kind == automaton.Internal
	}
	e.model = monitor.NewModel(program.New(e.binding, config), m.Quiescence, m.Tolerance)
	nameTestsInCrashes()
	var err error
	e.tests, err = script.Parse(e.sig, "the table of "+m.Name, m.Table)
	return e, err
}

// nameTestsInCrashes has the runtime print goroutine labels, which hold the running test's name.
var nameTestsInCrashes = sync.OnceFunc(func() {
	if !strings.Contains(os.Getenv("GODEBUG"), "tracebacklabels") {
		_ = os.Setenv("GODEBUG", strings.TrimPrefix(os.Getenv("GODEBUG")+",tracebacklabels=1", ","))
	}
	if os.Getenv("GOTRACEBACK") == "" {
		debug.SetTraceback("all") // the goroutine of a timer has no labels
	}
})

func (s *Suite[C]) prepare(t *testing.T) *engine {
	t.Helper()
	s.once.Do(func() { s.engine, s.err = newEngine(s.machine) })
	if s.err != nil {
		t.Fatal(s.err)
	}
	return s.engine
}

// Run runs one test against a new system. A failure is shrunk, saved and reported. If the system
// legally leaves the plan, the test is skipped as inconclusive.
func (s *Suite[C]) Run(t *testing.T, body func(*Session, C)) {
	t.Helper()
	s.prepare(t).test(t, func(session *Session) { body(session, s.calls(session)) })
}

// Judge is Run, but it only returns the outcome.
func (s *Suite[C]) Judge(t *testing.T, body func(*Session, C)) Outcome {
	t.Helper()
	return s.prepare(t).run(t, func(session *Session) { body(session, s.calls(session)) })
}

// Begin starts a run of the whole suite: it replays the saved failures, and runs the tours. When t
// ends, it reports what the run has covered.
func (s *Suite[C]) Begin(t *testing.T) {
	t.Helper()
	e := s.prepare(t)
	e.open(t)
	e.replaySaved(t)
	e.runTable(t, true)
}

// Rest runs the table's tests that are not tours.
func (s *Suite[C]) Rest(t *testing.T) {
	t.Helper()
	s.prepare(t).runTable(t, false)
}

func (e *engine) runTable(t *testing.T, tours bool) {
	t.Helper()
	for _, test := range e.tests {
		if strings.HasPrefix(test.Name, "tour_") == tours && e.owns(t.Name()+"/"+test.Name) && !e.givenUp() {
			t.Run(test.Name, func(t *testing.T) {
				t.Helper()
				e.test(t, func(s *Session) { s.Play(test) })
			})
		}
	}
}

func (e *engine) owns(name string) bool {
	return crc32.ChecksumIEEE([]byte(name))%e.shards == e.shard-1
}

// Play takes the steps of a script.
func (s *Session) Play(test script.Test) {
	ends := make([]Mark, len(test.Ops)+1)
	for i, op := range test.Ops {
		switch mark := ends[op.Mark+1]; op.Kind {
		case script.Call:
			if returned := s.Call(op.Label.Action, op.Label.Args); !op.AnyResults {
				returned.Expect(op.Label.Results)
			}
		case script.Wait:
			s.WaitUntil(mark, op.From)
		case script.Await:
			s.Await(Event{op.Label}, mark.Between(op.From, op.To))
		case script.Unforced:
			s.Unforced()
		}
		ends[i+1] = s.Now()
	}
}

// test runs a test, and reports its verdict.
func (e *engine) test(t *testing.T, body func(*Session)) {
	t.Helper()
	if !e.owns(t.Name()) {
		t.Skipf("in another shard than %d/%d", e.shard, e.shards)
	}
	if e.givenUp() {
		t.Skip("not run, after the failures above")
	}
	o := e.run(t, body)
	e.record(t.Name(), o)
	e.report(t, o)
}

func (e *engine) report(t *testing.T, o Outcome) {
	t.Helper()
	if len(o.Logs) > 0 {
		t.Log(strings.Join(slices.Compact(o.Logs), "\n"))
	}
	switch o.Report.Verdict() {
	case trace.Fail:
		e.fail(t, o)
	case trace.Inconclusive:
		t.Skip("inconclusive: " + o.Report.String())
	case trace.Pass:
		if o.Left != "" {
			t.Log("the unforced part was not reached, and is not counted: " + o.Left)
		}
	}
}
