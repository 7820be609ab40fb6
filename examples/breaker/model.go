// Package breaker tests github.com/sony/gobreaker/v2 against its documentation.
package breaker

//go:generate go tool cordial generate

import (
	"slices"
	"time"

	"github.com/sony/gobreaker/v2"

	"github.com/cordial-mbt/cordial/model"
)

// Settings is the part of gobreaker.Settings that is tested.
type Settings struct {
	MaxRequests       uint32
	Interval, Timeout time.Duration
	// TripAt is the total of failures at which ReadyToTrip says yes. Zero leaves the default rule.
	TripAt uint32
}

// Model is a breaker, and the requests that it has let through.
type Model struct {
	Settings Settings
	Phase    gobreaker.State
	Tally    gobreaker.Counts
	Period   model.Clock // since the counts were cleared, while that matters
	// Running has an element for each request that is not done: whether its result still counts.
	Running []bool
	Changes []Change // that are yet to be announced
}

// Change is a change of state.
type Change struct{ From, To gobreaker.State }

// InitArgs lists the settings to try: given values, zero values, and negative ones.
func (m *Model) InitArgs() []Settings {
	return []Settings{
		{MaxRequests: 2, Interval: 10 * time.Second, Timeout: 4 * time.Second, TripAt: 2},
		{},
		{MaxRequests: 1, Interval: -time.Second, Timeout: -time.Second, TripAt: 1},
	}
}

// Init fills in the documented defaults.
func (m *Model) Init(settings Settings) {
	m.Settings = settings
	m.Settings.MaxRequests = max(settings.MaxRequests, 1)
	if settings.Timeout <= 0 {
		m.Settings.Timeout = 60 * time.Second
	}
	m.clear()
}

func (m *Model) clear() {
	m.Tally = gobreaker.Counts{}
	clear(m.Running)
	m.Period.Stop()
	if m.Phase == gobreaker.StateOpen || m.Phase == gobreaker.StateClosed && m.Settings.Interval > 0 {
		m.Period.Start()
	}
}

func (m *Model) enter(phase gobreaker.State) {
	m.Changes = append(m.Changes, Change{m.Phase, phase})
	m.Phase = phase
	m.clear()
}

// The documentation does not say when a period ends. In the library it lasts through its last
// instant, and ends only at the next call of Allow, Done or State.
func (m *Model) periodIsOver() bool {
	if m.Phase == gobreaker.StateOpen {
		return m.Period.Above(m.Settings.Timeout)
	}
	return m.Period.Running() && m.Period.Above(m.Settings.Interval)
}

func (m *Model) catchUp() {
	switch {
	case !m.periodIsOver():
	case m.Phase == gobreaker.StateOpen:
		m.enter(gobreaker.StateHalfOpen)
	default:
		m.clear()
	}
}

func (m *Model) settled() bool { return len(m.Changes) == 0 }

// AllowEnabled keeps the counts finite. The default rule needs a long run, so it gets a narrow one.
func (m *Model) AllowEnabled() bool {
	switch {
	case !m.settled():
		return false
	case m.Phase != gobreaker.StateClosed:
		return len(m.Running) <= int(m.Settings.MaxRequests)
	case m.Settings.TripAt == 0:
		return len(m.Running) == 0 && m.Tally.Requests < 8 && m.Tally.TotalSuccesses < 2
	}
	return len(m.Running) < 2 && (m.Tally.Requests <= m.Settings.TripAt || m.periodIsOver())
}

// Allow asks whether a request may go ahead.
func (m *Model) Allow() error {
	switch m.catchUp(); {
	case m.Phase == gobreaker.StateOpen:
		return gobreaker.ErrOpenState
	case m.Phase == gobreaker.StateHalfOpen && m.Tally.Requests >= m.Settings.MaxRequests:
		return gobreaker.ErrTooManyRequests
	}
	m.Tally.Requests++
	m.Running = append(m.Running, true)
	return nil
}

// Outcome is the arguments of Done.
type Outcome struct {
	Request int
	Success bool
}

// DoneArgs lets each running request end either way.
func (m *Model) DoneArgs() (outcomes []Outcome) {
	for i := range m.Running {
		outcomes = append(outcomes, Outcome{i, true}, Outcome{i, false})
	}
	return outcomes
}

// DoneEnabled says that only a running request can end.
func (m *Model) DoneEnabled(request int, _ bool) bool { return m.settled() && request < len(m.Running) }

// Done ends a request. One that began before the counts were cleared is ignored.
func (m *Model) Done(request int, success bool) {
	m.catchUp()
	counts := m.Running[request]
	m.Running = slices.Delete(m.Running, request, request+1)
	switch t := &m.Tally; {
	case !counts:
	case success:
		t.TotalSuccesses, t.ConsecutiveSuccesses, t.ConsecutiveFailures = t.TotalSuccesses+1, t.ConsecutiveSuccesses+1, 0
		if m.Phase == gobreaker.StateHalfOpen && t.ConsecutiveSuccesses >= m.Settings.MaxRequests {
			m.enter(gobreaker.StateClosed)
		}
	default:
		t.TotalFailures, t.ConsecutiveFailures, t.ConsecutiveSuccesses = t.TotalFailures+1, t.ConsecutiveFailures+1, 0
		if m.Phase == gobreaker.StateHalfOpen || m.readyToTrip() {
			m.enter(gobreaker.StateOpen)
		}
	}
}

func (m *Model) readyToTrip() bool {
	if m.Settings.TripAt == 0 {
		return m.Tally.ConsecutiveFailures > 5
	}
	return m.Tally.TotalFailures >= m.Settings.TripAt
}

// StateEnabled waits for the announcements.
func (m *Model) StateEnabled() bool { return m.settled() }

// State returns the state.
func (m *Model) State() gobreaker.State {
	m.catchUp()
	return m.Phase
}

// CountsEnabled waits for the announcements.
func (m *Model) CountsEnabled() bool { return m.settled() }

// Counts returns the counts as the last other call left them.
func (m *Model) Counts() gobreaker.Counts { return m.Tally }

// OnStateChangeEnabled owes each change its announcement.
func (m *Model) OnStateChangeEnabled(from, to gobreaker.State) bool {
	return !m.settled() && m.Changes[0] == Change{from, to}
}

// OnStateChange announces a change.
func (m *Model) OnStateChange(_, _ gobreaker.State) { m.Changes = m.Changes[1:] }

// Deadline has a change announced at once.
func (m *Model) Deadline(d *model.Deadline) {
	if !m.settled() {
		d.Now()
	}
}
