// Package tester runs tests against a system, with the model's monitor as the judge.
//
// Generated tests import it, and so may tests written by hand:
//
//	leaseSuite.Run(t, func(s *tester.Session, sut Calls) {
//		sut.Acquire("a").Want(true)
//		t1 := s.Now()
//		s.WaitUntil(t1, 30*time.Second-1)
//		sut.Acquire("b").Want(false)
//		s.Await(sut.Expired("a"), t1.Plus(30*time.Second))
//	})
//
// Every result, every event and every silence is judged against the whole model, whatever the test
// says. The test's literals are only its plan. After the last step the system is watched for a while
// longer. A step that fails ends the test at once.
package tester

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing/synctest"
	"time"

	"github.com/cordial-mbt/cordial/explorer/monitor"
	"github.com/cordial-mbt/cordial/explorer/trace"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/value"
)

// Session is one run of one test. It is for the goroutine that runs the test's body.
type Session struct {
	*engine
	monitor  *monitor.Monitor
	sink     *Sink
	system   System
	tb       *adapterT
	ctx      context.Context
	began    time.Time
	now      time.Duration // up to which all has been judged
	waiting  []automaton.Label
	events   int
	unforced bool
	settled  bool          // all has been judged, and the system has had no call since
	late     time.Duration // the most that a wait has overrun
	sleeper  *time.Timer
	guard    *time.Timer // fires if a call takes time
	progress atomic.Int64
	ended    chan struct{}

	mu       sync.Mutex // guards the rest, which a supervisor may read
	calling  *automaton.Label
	calledAt time.Duration
	outcome  Outcome
	steps    []record
	over     bool
}

// record is a step that has been seen.
type record struct {
	at         time.Duration
	label      automaton.Label
	unanswered bool
}

// Mark is an instant of a test.
type Mark time.Duration

// Start is the instant at which the system was made.
const Start Mark = 0

// Window is when an event is due.
type Window struct{ from, to time.Duration }

// Plus is the window of one instant, d after the mark.
func (m Mark) Plus(d time.Duration) Window { return m.Between(d, d) }

// Between is the window between two times after the mark.
func (m Mark) Between(from, to time.Duration) Window {
	return Window{time.Duration(m) + from, time.Duration(m) + to}
}

// Event is an event to await.
type Event struct{ label automaton.Label }

// EventOf is for generated code.
func EventOf(action int, args []byte) Event {
	return Event{automaton.Label{Action: action, Args: args}}
}

// Now returns the end of the last step.
func (s *Session) Now() Mark { return Mark(s.now) }

// Trace returns the steps so far.
func (s *Session) Trace() trace.Trace { return traceOf(s.sig, s.steps) }

// WaitUntil lets time pass until d after a mark. The system must be silent, but for what the model
// allows.
func (s *Session) WaitUntil(m Mark, d time.Duration) {
	s.must(s.sleep(time.Duration(m)+d, nil))
}

// Sleep is WaitUntil from now.
func (s *Session) Sleep(d time.Duration) { s.WaitUntil(s.Now(), d) }

// Await waits for an event until the end of its window. It returns at once if the event has come
// since the last call, and has not been awaited.
func (s *Session) Await(e Event, w Window) {
	index := func() int {
		return slices.IndexFunc(s.waiting, func(l automaton.Label) bool { return s.sig.Admits(e.label, l) })
	}
	s.must(s.sleep(w.to+1, func() bool { return index() >= 0 }))
	i := index()
	if i < 0 {
		s.depart(fmt.Sprintf("%s did not come by %s, which the model allows", s.sig.CallText(e.label), value.FormatDuration(w.to)))
	}
	s.waiting = slices.Delete(s.waiting, i, i+1)
}

// Unforced says that the tester cannot force the rest of the test. If the system legally goes
// another way from here, the test ends there, and what it did not reach is not counted as covered.
func (s *Session) Unforced() { s.unforced = true }

// Returned is what a call returned.
type Returned struct {
	s      *Session
	label  automaton.Label
	before *monitor.Monitor
}

// Expect says which results the plan has. Generated code wraps it in a typed Want.
func (r Returned) Expect(results []byte) {
	s, want := r.s, r.label
	if want.Results = results; s.sig.Admits(want, r.label) && (s.Tolerance > 0 || spansAgree(s.sig, want, r.label)) {
		return
	}
	text := fmt.Sprintf("%s returned %s where the test has %s", s.sig.CallText(want), s.sig.ResultText(r.label), s.sig.ResultText(want))
	if !s.unforced && !s.RealTime && !r.before.Possible(want) {
		s.end(&trace.Report{Cause: trace.BadTest, Subject: "stale", Message: text + ", and the model agrees with the system. If the model has changed, run go generate"})
	}
	s.depart(text + ", which the model allows")
}

func spansAgree(sig *automaton.Signature, want, got automaton.Label) bool {
	a := &sig.Actions[want.Action]
	return !a.HasSpans() || slices.EqualFunc(value.Decode(a.Results, want.Results), value.Decode(a.Results, got.Results), func(v, w value.Value) bool {
		return v.Type.Kind != value.Span || v.Int == w.Int
	})
}

// Sink is for generated code.
func (r Returned) Sink() *Sink { return r.s.sink }

// Object returns the number of the object that a constructor returned.
func (r Returned) Object() int {
	return value.Decode(r.s.sig.Actions[r.label.Action].Results, r.label.Results)[0].Ref
}

// Sink is for generated code.
func (s *Session) Sink() *Sink { return s.sink }

// Call makes a call, and has its results judged. Generated code wraps it in typed methods.
func (s *Session) Call(action int, args []byte) Returned {
	l := automaton.Label{Action: action, Args: args}
	if s.ready(); !s.monitor.Allows(l) {
		if fault := s.monitor.Fault(); fault != nil {
			s.end(&trace.Report{Cause: trace.BadTest, Message: "the model has an error: " + fault.Message})
		}
		s.depart(s.sig.CallText(l) + " is not enabled in every state that the system may be in")
	}
	s.waiting, s.settled = s.waiting[:0], false
	before := s.monitor.Clone()
	l.Results = s.invoke(l)
	s.must(s.judgeCall(l))
	return Returned{s, l, before}
}

// invoke makes a call in the system.
func (s *Session) invoke(l automaton.Label) []byte {
	switch role := s.sig.Actions[l.Action].Role; role {
	case automaton.Init:
		s.connect(&l)
	case automaton.Reply:
		if !s.sink.answer(l) {
			s.end(&trace.Report{Cause: trace.BadTest, Message: "the model enables " + s.sig.CallText(l) + " while no callback waits for it; guard that rule"})
		}
	case automaton.Async:
		go func() {
			defer s.catchPanic(&l, s.complain)
			s.sink.Raise(l.Action+1, append(receiverOf(s.sig, l), s.system(s.ctx, l.Action, l.Args)...))
		}()
	default:
		if role == automaton.Constructor {
			s.sink.constructing(true)
			defer s.sink.constructing(false)
		}
		defer s.guarded(&l, s.callLimit())()
		return s.system(s.ctx, l.Action, l.Args)
	}
	return nil
}

func (s *Session) callLimit() time.Duration {
	if s.RealTime {
		return s.Quiescence
	}
	return 1
}

// connect makes the system. Time counts from when that is done.
func (s *Session) connect(init *automaton.Label) {
	var args []byte
	if init.Action != automaton.NoAction {
		args = init.Args
	}
	defer s.guarded(init, s.Quiescence)()
	s.system = s.Connect(s.tb, s.sink, args)
	s.began = time.Now()
}

// guarded notes that the system has control, until the function that it returns is called.
func (s *Session) guarded(l *automaton.Label, limit time.Duration) (done func()) {
	s.mu.Lock()
	s.calling, s.calledAt = l, s.now
	s.mu.Unlock()
	s.guard.Reset(limit)
	started := time.Now()
	return func() {
		if cause := recover(); cause != nil {
			s.end(s.panicReport(l, cause))
		}
		if s.guard.Stop(); time.Since(started) >= limit {
			s.end(s.blockedReport(l))
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		s.calling = nil
	}
}

func (s *Session) since(t time.Time) time.Duration { return max(t.Sub(s.began), s.now) }

func (s *Session) settle() {
	if s.progress.Add(1); !s.RealTime {
		synctest.Wait()
	}
}

// judgeCall judges a call that began at s.now, and the events that came during it.
func (s *Session) judgeCall(l automaton.Label) *trace.Report {
	start := s.now
	s.note(record{at: start, label: l})
	if !s.RealTime {
		return s.monitor.Step(l)
	}
	// The call took effect at some time while it ran, and any of its events may have come before.
	events, returned, _ := s.sink.take()
	end := s.since(returned)
	if s.sig.Actions[l.Action].Role == automaton.Init {
		end = 0
	}
	var merged *monitor.Monitor
	var first *trace.Report
	for before := 0; before <= min(len(events), 16); before++ {
		m := s.monitor.Clone()
		r := s.stepAll(m, events[:before])
		if r == nil {
			r = m.Pass(start, end)
		}
		if r == nil {
			r = m.Step(l)
		}
		if r == nil {
			r = s.stepAll(m, events[before:])
		}
		switch {
		case r != nil && first == nil:
			first = r
		case r == nil && merged == nil:
			merged = m
		case r == nil:
			merged.Merge(m)
		}
	}
	for _, e := range events {
		s.heard(e)
	}
	if merged == nil {
		return first
	}
	s.monitor, s.now = merged, max(end, s.since(returned))
	return nil
}

func (s *Session) stepAll(m *monitor.Monitor, events []raised) *trace.Report {
	for _, e := range events {
		if r := m.Pass(s.since(e.at), s.since(e.at)); r != nil {
			return r
		}
		if r := m.Step(e.label); r != nil {
			return r
		}
	}
	return nil
}

func (s *Session) heard(e raised) {
	s.note(record{at: s.since(e.at), label: e.label})
	s.waiting = append(s.waiting, e.label)
	s.events++
}

func (s *Session) note(r record) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.steps = append(s.steps, r)
}

// catchUp lets the system settle, and judges all up to now.
func (s *Session) catchUp() *trace.Report {
	s.settle()
	events, now, t := s.sink.take()
	for _, e := range events {
		at := s.since(e.at)
		if r := s.monitor.Pass(at, at); r != nil {
			if r.Cause == trace.Timeout {
				r.Got = s.sig.CallText(e.label) + " at " + value.FormatDuration(at)
			}
			return r
		}
		s.heard(e)
		s.now = at
		if r := s.monitor.Step(e.label); r != nil {
			return r
		}
		s.harvest()
	}
	if t != nil {
		return t.report()
	}
	at := s.since(now)
	r := s.monitor.Pass(at, at)
	if r == nil {
		s.now, s.settled = at, true
		s.harvest()
	}
	return r
}

func (s *Session) harvest() {
	hits := s.monitor.Harvest()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.outcome.Covered = append(s.outcome.Covered, hits...)
}

// sleep lets time pass until then, or until enough says so after an event.
func (s *Session) sleep(until time.Duration, enough func() bool) *trace.Report {
	if s.system == nil {
		s.end(&trace.Report{Cause: trace.BadTest, Message: "a test must begin with Init"})
	}
	for {
		if r := s.catchUp(); r != nil || s.now >= until || enough != nil && enough() {
			return r
		}
		s.sleeper.Reset(min(until, maxTime) - time.Since(s.began))
		select {
		case <-s.sink.notify:
			s.sleeper.Stop()
		case <-s.sleeper.C:
			if s.late = max(s.late, time.Since(s.began)-until); until > maxTime {
				return &trace.Report{Cause: trace.BadTest, Message: "the test waits for more than the limit of 200 years"}
			}
		}
	}
}

// maxTime keeps the virtual clock before the year 2262, where the runtime's ends.
const maxTime = 200 * 365 * 24 * time.Hour

// The limits of watching a system that never falls silent.
const (
	idleEvents = 64
	idleWork   = 300
)

// linger watches the system after a test's last step: for the suite's idle time, and then for as
// long as an event is owed.
func (s *Session) linger() *trace.Report {
	if s.system == nil {
		return nil
	}
	events, work, end := s.events+idleEvents, s.monitor.Work()+idleWork, s.now+s.Idle
	busy := func() bool { return s.events > events || s.monitor.Work() > work }
	stride := s.Idle
	if s.hasInternal {
		stride = s.Idle/32 + 1
	}
	r := s.catchUp()
	for ; r == nil && s.now < end && !busy(); stride *= 2 {
		r = s.sleep(min(end, s.now+stride), busy)
	}
	for round := 0; r == nil && s.monitor.Owes() && round < idleEvents && (round == 0 || !busy()); round++ {
		before, limit := s.events, s.now+s.Quiescence+s.Tolerance+1
		r = s.sleep(limit, func() bool { return !s.monitor.Owes() || round > 0 && s.events > before })
		if s.now >= limit && s.events == before {
			break
		}
	}
	if r != nil && r.Cause == trace.Departed {
		return nil // it is the tester's turn
	}
	return r
}

func (s *Session) must(r *trace.Report) {
	if r != nil && r.Cause == trace.Departed && s.unforced && !s.SkipUnforced {
		s.leave(r.Message)
	} else if r != nil {
		s.end(r)
	}
}

// depart ends a test whose system has legally left its plan, once that has been judged to its end.
func (s *Session) depart(why string) {
	r := &trace.Report{Cause: trace.Departed, Message: why, States: s.monitor.States()}
	if failure := s.linger(); failure != nil {
		s.end(failure)
	}
	s.must(r)
}

func (s *Session) leave(why string) {
	s.mu.Lock()
	s.outcome.Left = why
	s.mu.Unlock()
	s.end(nil)
}

// end gives the verdict, and ends the goroutine of the test's body.
func (s *Session) end(r *trace.Report) {
	if r != nil && s.RealTime && s.late > s.Tolerance/2 && (r.Cause == trace.Timeout || r.Cause == trace.Departed) {
		r.Cause, r.Message = trace.Late, fmt.Sprintf("%s, but the test itself woke %v late; raise Tolerance", r.Message, s.late)
	}
	s.decide(r)
	runtime.Goexit()
}
