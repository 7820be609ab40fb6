// Package ratelimit tests github.com/juju/ratelimit against its documentation.
package ratelimit

//go:generate go tool cordial generate

import (
	"time"

	"github.com/cordial-mbt/cordial/model"
)

// Settings describes a bucket, which gains Quantum tokens every Interval.
type Settings struct {
	Interval          time.Duration
	Capacity, Quantum int64
}

// maxDebt keeps the model finite: the tester takes no more than this beyond what is there.
const maxDebt = 3

// Model is a bucket, with at most one caller waiting.
type Model struct {
	Settings Settings
	Tokens   int64
	Phase    model.Clock // since the last refill
	Waiting  bool
	Refills  int64 // that the caller still waits for
}

// InitArgs lists the settings to try.
func (m *Model) InitArgs() []Settings {
	return []Settings{{time.Second, 3, 2}, {2 * time.Second, 1, 1}}
}

// Init makes a full bucket.
func (m *Model) Init(settings Settings) {
	m.Settings, m.Tokens = settings, settings.Capacity
	m.Phase.Start()
}

// RefillEnabled says that refills keep to the intervals, counted from the start. The tokens are there
// at the first instant of each.
func (m *Model) RefillEnabled() bool { return m.Phase.AtLeast(m.Settings.Interval) }

// Refill adds tokens, unseen.
func (m *Model) Refill() {
	m.Tokens, m.Refills = min(m.Tokens+m.Settings.Quantum, m.Settings.Capacity), max(m.Refills-1, 0)
	m.Phase.Start()
}

// Available returns the tokens, which are negative while some are promised.
func (m *Model) Available() int64 { return m.Tokens }

// TakeAvailable takes what is there, up to count.
func (m *Model) TakeAvailable(count int64) int64 {
	taken := max(min(count, m.Tokens), 0)
	m.Tokens -= taken
	return taken
}

// refillsFor returns how many refills it takes until there are count tokens.
func (m *Model) refillsFor(count int64) int64 {
	if count <= 0 {
		return 0
	}
	return max(count-m.Tokens+m.Settings.Quantum-1, 0) / m.Settings.Quantum
}

// dueAt returns what Phase would read by then.
func (m *Model) dueAt(count int64) time.Duration {
	return time.Duration(m.refillsFor(count)) * m.Settings.Interval
}

// TakeEnabled limits the debt.
func (m *Model) TakeEnabled(count int64) bool { return m.Tokens-count >= -maxDebt }

// Take takes tokens, and returns how long it is until they are there.
func (m *Model) Take(count int64) model.Span {
	wait := m.Phase.Until(m.dueAt(count))
	m.Tokens -= max(count, 0)
	return wait
}

// TakeMaxDurationEnabled limits the debt.
func (m *Model) TakeMaxDurationEnabled(count int64, _ time.Duration) bool {
	return m.TakeEnabled(count)
}

// TakeMaxDuration is Take, unless the wait would be longer than maxWait.
func (m *Model) TakeMaxDuration(count int64, maxWait time.Duration) (model.Span, bool) {
	if m.Phase.Below(m.dueAt(count) - maxWait) {
		return model.Span{}, false
	}
	return m.Take(count), true
}

// WaitEnabled allows one caller at a time.
func (m *Model) WaitEnabled(count int64) bool { return !m.Waiting && m.TakeEnabled(count) }

// Wait takes tokens, and blocks until they are there.
func (m *Model) Wait(count int64) {
	m.Waiting, m.Refills = true, m.refillsFor(count)
	m.Take(count)
}

// WaitReturnEnabled lets the caller go once its tokens are there.
func (m *Model) WaitReturnEnabled() bool { return m.Waiting && m.Refills == 0 }

// WaitReturn is the end of Wait.
func (m *Model) WaitReturn() { m.Waiting = false }

// Deadline makes the refills punctual, and the caller too.
func (m *Model) Deadline(d *model.Deadline) {
	if d.AtMost(m.Phase, m.Settings.Interval); m.WaitReturnEnabled() {
		d.Now()
	}
}
