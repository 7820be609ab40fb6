package tester

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"runtime/pprof"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/cordial-mbt/cordial/explorer/monitor"
	"github.com/cordial-mbt/cordial/explorer/trace"
	"github.com/cordial-mbt/cordial/internal/survey"
	"github.com/cordial-mbt/cordial/model/automaton"
)

// Outcome is the result of one run of a test.
type Outcome struct {
	Report  *trace.Report // nil for a pass
	Covered []monitor.Goal
	Calls   int
	// Left says where the system legally went another way in the unforced part of a test.
	Left  string
	Logs  []string // the adapter's
	steps []record
}

// trouble is an end to a test that comes from outside its body.
type trouble trace.Report

func (t *trouble) report() *trace.Report { return new(trace.Report(*t)) }

var (
	errFlood = &trouble{
		Cause:   trace.Flood,
		Message: fmt.Sprintf("the system raised more than %d events without a pause; look for a loop in it, or in the adapter", MaxBacklog),
	}
	errForeign = &trouble{
		Cause: trace.AdapterError,
		Message: "an event came from a goroutine that was started outside this test, and so runs in real time; " +
			"start the system in newAdapter, or set switch RealTime = true",
	}
)

// systems keeps every system that ran in virtual time. A finalizer that touched one of its channels
// would be fatal.
var systems struct {
	sync.Mutex
	all []System
}

// manySystems is where it becomes worth looking whether any of the code has finalizers.
const manySystems = 10_000

func releaseSystems() {
	systems.Lock()
	defer systems.Unlock()
	if len(systems.all) >= manySystems {
		if found := survey.Package("."); found.Path != "" && found.Finalizers == "" {
			systems.all = nil
		}
	}
}

// run runs a test's body against a new system.
func (e *engine) run(t *testing.T, body func(*Session)) Outcome {
	releaseSystems()
	s := &Session{engine: e, monitor: e.model.Start()}
	finished, bubble := make(chan struct{}), make(chan string, 1)
	if e.ClearPools && !e.RealTime {
		runtime.GC() // a pooled timer of one bubble is fatal in the next, and outlives one collection
		runtime.GC()
	}
	go func() {
		defer close(finished)
		// A panic on a goroutine of the system's ends the process; the label says in which test.
		pprof.SetGoroutineLabels(pprof.WithLabels(context.Background(), pprof.Labels("test", t.Name())))
		if e.RealTime {
			s.supervise(t, body)
			return
		}
		defer func() {
			// Goroutines that the system leaves behind are no fault against the model.
			if cause := recover(); cause != nil && !strings.HasPrefix(fmt.Sprint(cause), "deadlock: ") {
				panic(cause)
			}
		}()
		synctest.Test(t, func(*testing.T) {
			bubble <- bubbleName()
			s.supervise(t, body)
		})
	}()
	if r := s.watch(finished, bubble); r != nil {
		s.decide(r)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.outcome
}

// supervise runs the body on a goroutine of its own, so that a call that never returns can be left.
func (s *Session) supervise(t *testing.T, body func(*Session)) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	s.ctx, s.ended, s.began = ctx, make(chan struct{}), time.Now()
	s.sink = &Sink{binding: s.binding, watched: s.watched, virtual: !s.RealTime, notify: make(chan struct{}, 1), fresh: -1}
	s.tb = &adapterT{TB: t, s: s}
	s.sleeper, s.guard = time.NewTimer(time.Hour), time.NewTimer(time.Hour)
	s.sleeper.Stop()
	s.guard.Stop()
	go func() {
		defer close(s.ended)
		defer s.catchPanic(nil, s.decide)
		defer s.keepSystem()
		if !s.hasInit {
			s.connect(&automaton.Label{Action: automaton.NoAction})
		}
		body(s)
		s.end(s.linger())
	}()
	select {
	case <-s.ended:
		if _, _, t := s.sink.take(); t != nil {
			s.decide(t.report()) // the adapter has called Fatal or Skip
		}
		s.decide(&trace.Report{Cause: trace.BadTest, Message: "the test's body ended its goroutine"})
	case <-s.guard.C:
		s.mu.Lock()
		l := s.calling
		s.mu.Unlock()
		if _, _, t := s.sink.take(); t != nil {
			s.decide(t.report()) // the sink has stopped a flood
		}
		s.decide(s.blockedReport(l))
	}
	s.sink.close()
	cancel()
	s.tb.cleanUp()
}

func (s *Session) keepSystem() {
	if !s.RealTime {
		systems.Lock()
		defer systems.Unlock()
		systems.all = append(systems.all, s.system)
	}
}

// decide gives the verdict, unless there is one.
func (s *Session) decide(r *trace.Report) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.over {
		return
	}
	s.over = true
	o := &s.outcome
	if o.steps = slices.Clip(s.steps); s.calling != nil && s.calling.Action != automaton.NoAction {
		o.steps = append(o.steps, record{s.calledAt, *s.calling, true})
	}
	o.Calls = 0
	for _, step := range o.steps {
		if s.sig.Actions[step.label.Action].Kind == automaton.Call {
			o.Calls++
		}
	}
	if o.Report = r; r != nil {
		r.Trace = traceOf(s.sig, o.steps)
		if r.Cause == trace.Timeout {
			r.Trace = append(r.Trace, trace.Step{Time: r.Until + 1, Kind: trace.Wait})
		}
	}
}

func traceOf(sig *automaton.Signature, steps []record) trace.Trace {
	t := make(trace.Trace, len(steps))
	for i, step := range steps {
		if step.unanswered {
			t[i] = trace.Step{Time: step.at, Kind: trace.Call, Msg: sig.CallText(step.label)}
		} else {
			t[i] = trace.StepOf(sig, step.at, step.label)
		}
	}
	return t
}

func (s *Session) complain(r *trace.Report) {
	s.sink.complain((*trouble)(r))
	s.sink.wake()
}

func (s *Session) catchPanic(l *automaton.Label, handle func(*trace.Report)) {
	if cause := recover(); cause != nil {
		handle(s.panicReport(l, cause))
	}
}

func (s *Session) callName(l *automaton.Label) string {
	switch {
	case l == nil:
		return "the test"
	case l.Action == automaton.NoAction || s.sig.Actions[l.Action].Role == automaton.Init:
		return "newAdapter"
	}
	return s.sig.CallText(*l)
}

func (s *Session) panicReport(l *automaton.Label, cause any) *trace.Report {
	stack := string(debug.Stack())
	if i := strings.LastIndex(stack, "\npanic("); i >= 0 {
		stack = strings.SplitN(stack[i+1:], "\n", 3)[2]
	}
	text := fmt.Sprint(cause)
	return &trace.Report{Cause: trace.Panic, Subject: text, Message: fmt.Sprintf("%s panicked: %s\n%s", s.callName(l), text, topFrames(stack))}
}

// topFrames indents the frames of a stack down to Cordial's own.
func topFrames(stack string) string {
	lines := strings.Split(strings.TrimSpace(stack), "\n")
	end := slices.IndexFunc(lines, func(line string) bool {
		return strings.Contains(line, "cordial/tester.") || strings.Contains(line, ".cordialConnect")
	})
	if end < 0 {
		end = len(lines)
	}
	return "    " + strings.Join(lines[:min(end, 16)], "\n    ")
}

func (s *Session) blockedReport(l *automaton.Label) *trace.Report {
	r := &trace.Report{Cause: trace.Blocked, Subject: s.callName(l)}
	switch {
	case r.Subject == "newAdapter" || s.RealTime:
		r.Message = fmt.Sprintf("%s did not return within the QuiescenceTimeout of %v", r.Subject, s.Quiescence)
	default:
		r.Message = r.Subject + " did not return at once. If it is meant to wait, for time or for a callback's reply, declare it as action async"
	}
	if l != nil && l.Action != automaton.NoAction {
		r.Subject = s.sig.Actions[l.Action].Name
	}
	return r
}

// adapterT is the testing.TB of an adapter. Its errors become the test's verdict, so that a failure
// can be run again while it shrinks.
type adapterT struct {
	testing.TB
	s        *Session
	mu       sync.Mutex
	cleanups []func()
}

func (t *adapterT) Cleanup(f func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.cleanups = append(t.cleanups, f)
}

// cleanUp runs the cleanups, the last first. It leaves one that takes too long.
func (t *adapterT) cleanUp() {
	t.mu.Lock()
	cleanups := t.cleanups
	t.mu.Unlock()
	for _, f := range slices.Backward(cleanups) {
		done, limit := make(chan struct{}), time.NewTimer(t.s.Quiescence)
		go func() {
			defer close(done)
			defer t.s.catchPanic(nil, t.s.overrule)
			f()
		}()
		select {
		case <-done:
			limit.Stop()
		case <-limit.C:
		}
	}
}

// overrule fails a test that would have passed.
func (s *Session) overrule(r *trace.Report) {
	s.mu.Lock()
	s.over = s.over && s.outcome.Report.Verdict() == trace.Fail
	s.mu.Unlock()
	s.decide(r)
}

func (t *adapterT) Context() context.Context { return t.s.ctx }
func (t *adapterT) Helper()                  {}

func (t *adapterT) Log(args ...any) {
	t.s.mu.Lock()
	defer t.s.mu.Unlock()
	t.s.outcome.Logs = append(t.s.outcome.Logs, strings.TrimSuffix(fmt.Sprintln(args...), "\n"))
}

func (t *adapterT) Error(args ...any) {
	text := strings.TrimSuffix(fmt.Sprintln(args...), "\n")
	r := &trace.Report{Cause: trace.AdapterError, Message: text, Subject: text}
	t.s.sink.mu.Lock()
	closed := t.s.sink.closed
	t.s.sink.mu.Unlock()
	if closed {
		t.s.overrule(r)
	} else {
		t.s.sink.complain((*trouble)(r))
	}
}

func (t *adapterT) Skip(args ...any) {
	t.s.sink.complain(&trouble{Cause: trace.Skipped, Message: strings.TrimSuffix(fmt.Sprintln(args...), "\n")})
	runtime.Goexit()
}

func (t *adapterT) Fatal(args ...any) {
	t.Error(args...)
	runtime.Goexit()
}

func (t *adapterT) Logf(format string, args ...any)   { t.Log(fmt.Sprintf(format, args...)) }
func (t *adapterT) Errorf(format string, args ...any) { t.Error(fmt.Sprintf(format, args...)) }
func (t *adapterT) Fatalf(format string, args ...any) { t.Fatal(fmt.Sprintf(format, args...)) }
func (t *adapterT) Skipf(format string, args ...any)  { t.Skip(fmt.Sprintf(format, args...)) }
func (t *adapterT) Fail()                             { t.Error("the adapter failed the test") }
func (t *adapterT) FailNow()                          { t.Fatal("the adapter failed the test") }
func (t *adapterT) SkipNow()                          { t.Skip("the adapter skipped the test") }
