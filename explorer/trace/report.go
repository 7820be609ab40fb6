package trace

import (
	"fmt"
	"strings"
	"time"
)

// Verdict is the outcome of a test.
type Verdict string

// The verdicts.
const (
	Pass         Verdict = "pass"
	Fail         Verdict = "fail"
	Inconclusive Verdict = "inconclusive"
)

// Cause says why a test did not pass.
type Cause string

// The causes of failure.
const (
	WrongResult     Cause = "wrong result"
	UnexpectedEvent Cause = "unexpected event"
	TooEarly        Cause = "too early"
	Timeout         Cause = "timeout"
	Panic           Cause = "panic"
	Blocked         Cause = "blocked call"
	Hang            Cause = "hang"
	Flood           Cause = "flood of events"
	AdapterError    Cause = "adapter error"
	BadTest         Cause = "bad test" // the test, or the model, is at fault
)

// The causes of an inconclusive verdict.
const (
	Departed Cause = "left the plan"
	Late     Cause = "tester too late"
	TooHard  Cause = "too many possibilities"
	Skipped  Cause = "skipped"
)

// Verdict returns the verdict that a cause gives.
func (c Cause) Verdict() Verdict {
	switch c {
	case "":
		return Pass
	case Departed, Late, TooHard, Skipped:
		return Inconclusive
	default:
		return Fail
	}
}

// Report is what a test found.
type Report struct {
	Cause    Cause    `json:"cause,omitempty"` // none for a pass
	Message  string   `json:"message,omitempty"`
	Trace    Trace    `json:"trace,omitempty"`
	Expected []string `json:"expected,omitempty"` // any one of these
	Got      string   `json:"got,omitempty"`
	States   []string `json:"states,omitempty"` // those that the model may be in
	// Until is, after a silence that went on too long, the last time that the model allows.
	Until time.Duration `json:"-"`
	// Subject is the same for failures that seem to have one cause.
	Subject string `json:"-"`
}

// Verdict returns the report's verdict. A nil report is a pass.
func (r *Report) Verdict() Verdict {
	if r == nil {
		return Pass
	}
	return r.Cause.Verdict()
}

// shownSteps is the most steps of a trace that a report prints.
const shownSteps = 60

// String writes the report for a person.
func (r *Report) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s: %s\n", r.Cause, r.Message)
	if hidden := len(r.Trace) - shownSteps; hidden > 0 {
		fmt.Fprintf(&b, "\n  (%d earlier steps)\n%s", hidden, r.Trace[hidden:])
	} else if len(r.Trace) > 0 {
		fmt.Fprintf(&b, "\n%s", r.Trace)
	}
	list := func(label string, items []string) {
		for i, item := range items {
			if i == 5 {
				fmt.Fprintf(&b, "  %9s (%d more)\n", "", len(items)-i)
				break
			}
			fmt.Fprintf(&b, "  %9s %s\n", label, item)
			label = "or"
		}
	}
	if len(r.Expected)+len(r.States) > 0 || r.Got != "" {
		b.WriteString("\n")
	}
	if list("expected:", r.Expected); r.Got != "" {
		list("got:", []string{r.Got})
	}
	list("model:", r.States)
	return b.String()
}
