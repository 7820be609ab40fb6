// Package trace holds what every way of testing reports in: the timed trace and its file format,
// the verdict, and the failure report.
package trace

import (
	"strings"
	"time"

	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/value"
)

// Kind says what a step of a trace is.
type Kind string

// The kinds of step.
const (
	Call     Kind = "call"
	Event    Kind = "event"
	Internal Kind = "internal"
	Wait     Kind = "wait" // nothing but time passing, at the end of a trace
)

// Step is one line of a trace. Objects are numbered in the order in which the trace made them.
type Step struct {
	Time   time.Duration // since the start
	Kind   Kind
	Msg    string // the action with its arguments
	Result string
}

// StepOf writes a label as a step.
func StepOf(sig *automaton.Signature, at time.Duration, l automaton.Label) Step {
	return Step{
		Time:   at,
		Kind:   Kind(sig.Actions[l.Action].Kind.String()),
		Msg:    sig.CallText(l),
		Result: sig.ResultText(l),
	}
}

// Text writes the step without its time.
func (s Step) Text() string {
	switch {
	case s.Kind == Wait:
		return "time passes"
	case s.Kind != Call:
		return string(s.Kind) + " " + s.Msg
	case s.Result != "":
		return s.Msg + " / " + s.Result
	}
	return s.Msg
}

// Trace is a run of a system or of a model, in order of time.
type Trace []Step

// String writes one step a line, with its time as a duration.
func (t Trace) String() string {
	return t.Format(func(ns int64) string { return value.FormatDuration(time.Duration(ns)) })
}

// Format writes one step a line, indented, with its time as timeText spells it.
func (t Trace) Format(timeText func(int64) string) string {
	times := make([]string, len(t))
	width := 0
	for i, s := range t {
		times[i] = timeText(int64(s.Time))
		width = max(width, len([]rune(times[i])))
	}
	var b strings.Builder
	for i, s := range t {
		b.WriteString(strings.Repeat(" ", 2+width-len([]rune(times[i]))) + times[i] + "  " + s.Text() + "\n")
	}
	return b.String()
}
