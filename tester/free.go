package tester

import (
	"testing"
	"time"

	"github.com/cordial-mbt/cordial/explorer/monitor"
	"github.com/cordial-mbt/cordial/model/automaton"
)

// The methods in this file are for tests that have no plan, and choose each step as they go.

// Choices returns the calls that the tester may make now, with the arguments of their domains.
func (s *Session) Choices() []automaton.Label {
	s.ready()
	return s.monitor.Choices()
}

// Look says what the tester could do next, and reports whether the system has been made yet.
func (s *Session) Look(v *monitor.View) (started bool) {
	s.ready()
	s.monitor.Look(v)
	return s.system != nil
}

// Allows reports whether a call is enabled now, whatever state the system is in.
func (s *Session) Allows(call automaton.Label) bool {
	s.ready()
	return s.monitor.Allows(call)
}

// Owes reports whether the system may owe an event that no deadline bounds.
func (s *Session) Owes() bool { return s.monitor.Owes() }

// Pause waits for a time, and reports false if an event came first. If the model needed an action
// meanwhile, the test passes on what it has seen.
func (s *Session) Pause(d time.Duration) (whole bool) {
	events := s.events
	s.rest(s.now+d, func() bool { return s.events > events })
	return s.events == events
}

// ready judges all up to now, unless nothing can have happened since that was done.
func (s *Session) ready() {
	if s.system != nil && (s.RealTime || !s.settled || time.Since(s.began) != s.now) {
		s.must(s.catchUp())
	}
}

// Report gives t the verdict of an outcome, as Run does.
func (s *Suite[C]) Report(t *testing.T, o Outcome) {
	t.Helper()
	s.prepare(t).report(t, o)
}

// RealTime reports whether the suite runs in real time.
func (s *Suite[C]) RealTime() bool { return s.machine.RealTime }

// Shard returns which part of the tests this process runs, counted from 1.
func (s *Suite[C]) Shard(t *testing.T) uint64 {
	t.Helper()
	return uint64(s.prepare(t).shard)
}
