// Package retry tests github.com/avast/retry-go/v4 against its documentation.
package retry

//go:generate go tool cordial generate

import (
	"errors"
	"time"

	"github.com/cordial-mbt/cordial/model"
)

// The ways in which an attempt fails.
var (
	ErrBusy    = errors.New("busy")
	ErrLimited = errors.New("limited") // Settings.ForLimited counts these
	ErrFatal   = errors.New("fatal")   // it is wrapped as unrecoverable
)

// Settings holds the options of Do. Zero Attempts, ForLimited and MaxDelay are no limit.
type Settings struct {
	Attempts, ForLimited       uint
	Delay, MaxDelay, MaxJitter time.Duration
}

// Outcome says which errors the result of Do is, by errors.Is.
type Outcome struct{ Busy, Limited, Fatal, Cancelled bool }

// Stage says how far Do has come.
type Stage int

// The stages.
const (
	Idle       Stage = iota
	Pausing          // before an attempt
	Attempting       // the function is running
	Reporting        // OnRetry is due
	Returning
	Finished
)

// maxFailures keeps the model finite where the attempts have no limit.
const maxFailures = 4

// Model is one call of Do.
type Model struct {
	Settings          Settings
	Stage             Stage
	Failures, Limited uint
	Err               error // of the last attempt
	Outcome           Outcome
	Cancelled         bool
	Pause             model.Clock
}

// InitArgs lists the settings to try.
func (m *Model) InitArgs() []Settings {
	const ms = time.Millisecond
	return []Settings{
		{Attempts: 4, ForLimited: 2, Delay: 70 * ms, MaxDelay: 250 * ms},
		{Delay: time.Second},
		{Attempts: 3, Delay: 200 * ms, MaxDelay: 410 * ms, MaxJitter: 20 * ms},
		{Attempts: 1, Delay: ms},
		{Attempts: 2, ForLimited: 1, Delay: ms},
	}
}

// Init takes the settings.
func (m *Model) Init(settings Settings) { m.Settings = settings }

// DoEnabled allows one call.
func (m *Model) DoEnabled() bool { return m.Stage == Idle }

// Do starts the first attempt at once, unless the context has ended.
func (m *Model) Do() { m.pause() }

func (m *Model) pause() {
	if m.Stage, m.Err = Pausing, nil; m.Cancelled {
		m.Stage, m.Outcome.Cancelled = Returning, true
	} else {
		m.Pause.Start()
	}
}

// window returns the shortest and the longest pause: the delay doubles after each failure but the
// first, less than MaxJitter is added, and MaxDelay limits the sum.
func (m *Model) window() (least, most time.Duration) {
	if m.Failures == 0 {
		return 0, 0
	}
	least = m.Settings.Delay << (m.Failures - 1)
	if most = least + max(m.Settings.MaxJitter-1, 0); m.Settings.MaxDelay > 0 {
		return min(least, m.Settings.MaxDelay), min(most, m.Settings.MaxDelay)
	}
	return least, most
}

// AttemptEnabled allows the next attempt after the pause.
func (m *Model) AttemptEnabled() bool {
	least, _ := m.window()
	return m.Stage == Pausing && m.Pause.AtLeast(least)
}

// Attempt is the start of the function.
func (m *Model) Attempt() {
	m.Stage = Attempting
	m.Pause.Stop()
}

// AttemptReplyEnabled lets a running function return.
func (m *Model) AttemptReplyEnabled(err error) bool {
	return m.Stage == Attempting && (m.Failures < maxFailures || isFinal(err))
}

func isFinal(err error) bool { return err == nil || errors.Is(err, ErrFatal) }

// AttemptReply is its result. Do returns all the errors; with no limit on the attempts it keeps
// none, and returns only what ends them.
func (m *Model) AttemptReply(err error) {
	if m.Stage, m.Err = Reporting, err; isFinal(err) {
		m.Stage = Returning
	}
	switch o := &m.Outcome; {
	case err == nil:
		*o = Outcome{}
	case errors.Is(err, ErrFatal):
		o.Fatal = true
	case m.Settings.Attempts > 0:
		o.Busy, o.Limited = o.Busy || errors.Is(err, ErrBusy), o.Limited || errors.Is(err, ErrLimited)
	}
}

// Retry is the arguments of OnRetry.
type Retry struct {
	Attempt uint
	Err     error
}

// OnRetryArgs gives the one call that can be due.
func (m *Model) OnRetryArgs() []Retry { return []Retry{{m.Failures, m.Err}} }

// OnRetryEnabled owes a call after each recoverable failure. The documentation leaves open whether
// the last one gets it; in the library it does.
func (m *Model) OnRetryEnabled(attempt uint, err error) bool {
	return m.Stage == Reporting && attempt == m.Failures && errors.Is(err, m.Err)
}

// OnRetry is followed by a pause or, at a limit, by the end.
func (m *Model) OnRetry(uint, error) {
	if m.Failures++; m.Settings.ForLimited > 0 && errors.Is(m.Err, ErrLimited) {
		m.Limited++
	}
	if m.Failures == m.Settings.Attempts || m.Limited > 0 && m.Limited == m.Settings.ForLimited {
		m.Stage = Returning
	} else {
		m.pause()
	}
}

// CancelEnabled allows the context to end while Do has nothing to do at once.
func (m *Model) CancelEnabled() bool {
	return !m.Cancelled && (m.Stage == Idle || m.Stage == Attempting || m.Stage == Pausing && m.Failures > 0)
}

// Cancel ends the context, and any pause.
func (m *Model) Cancel() {
	if m.Cancelled = true; m.Stage == Pausing {
		m.Pause.Stop()
		m.pause()
	}
}

// DoReturnEnabled says what Do must return.
func (m *Model) DoReturnEnabled(o Outcome) bool { return m.Stage == Returning && o == m.Outcome }

// DoReturn is the end of Do.
func (m *Model) DoReturn(Outcome) { *m = Model{Stage: Finished} }

// Accepting lets a test end only when the function is not running.
func (m *Model) Accepting() bool { return m.Stage != Attempting }

// Deadline says that only a pause takes time.
func (m *Model) Deadline(d *model.Deadline) {
	switch _, most := m.window(); m.Stage {
	case Pausing:
		d.AtMost(m.Pause, most)
	case Reporting, Returning:
		d.Now()
	default:
	}
}
