// Package model is what a Go model imports: clocks, deadlines, and the choices of the system.
//
// A model is a struct named Model with one method, or rule, for each action of its Cord file.
// Cordial runs the rules with symbolic clocks: once for each way in which their comparisons can
// come out. So a rule must depend on nothing but its receiver and its arguments.
package model

import (
	"time"

	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/internal/symbolic"
	"github.com/cordial-mbt/cordial/model/value"
)

// Clock measures the time since it was started. The zero Clock is stopped. A Clock may be copied,
// and may sit anywhere in the model but in a map's key. Comparing a stopped one is a model error.
type Clock symbolic.Clock

// Start sets the clock to zero, and lets it run.
func (c *Clock) Start() { *c = Clock(symbolic.Started()) }

// Stop stops the clock. A stopped clock costs the explorer nothing.
func (c *Clock) Stop() { *c = Clock{} }

// Running reports whether the clock has been started, and not stopped since.
func (c Clock) Running() bool { return symbolic.Clock(c).Number() != symbolic.Stopped }

// Below reports whether less than d has passed.
func (c Clock) Below(d time.Duration) bool { return symbolic.Clock(c).Compare(automaton.Below, d) }

// AtMost reports whether d, or less, has passed.
func (c Clock) AtMost(d time.Duration) bool { return symbolic.Clock(c).Compare(automaton.AtMost, d) }

// AtLeast reports whether d, or more, has passed.
func (c Clock) AtLeast(d time.Duration) bool { return symbolic.Clock(c).Compare(automaton.AtLeast, d) }

// Above reports whether more than d has passed.
func (c Clock) Above(d time.Duration) bool { return symbolic.Clock(c).Compare(automaton.Above, d) }

// Elapsed returns the time that has passed, as a rule's result.
func (c Clock) Elapsed() Span { return Span(symbolic.Clock(c).Span(value.Elapsed, 0)) }

// Until returns the time left until d has passed, or zero if it has, as a rule's result.
func (c Clock) Until(d time.Duration) Span { return Span(symbolic.Clock(c).Span(value.Until, d)) }

// Span is a result that is a time; the adapter returns a time.Duration in its place. The zero Span
// is no time. A model cannot look into a Span, nor store one.
type Span symbolic.Span

// Deadline collects the bounds that time does not pass in a state. Before it would, the system
// must take a step or, if only an action can meet the deadline, the tester.
type Deadline symbolic.Deadline

// AtMost keeps the clock from going beyond limit.
func (d *Deadline) AtMost(clock Clock, limit time.Duration) {
	(*symbolic.Deadline)(d).Add(symbolic.Clock(clock), automaton.AtMost, limit)
}

// Below keeps the clock from reaching limit.
func (d *Deadline) Below(clock Clock, limit time.Duration) {
	(*symbolic.Deadline)(d).Add(symbolic.Clock(clock), automaton.Below, limit)
}

// Now lets no time pass at all.
func (d *Deadline) Now() { (*symbolic.Deadline)(d).Now() }

// Step is the optional first parameter of a rule.
type Step symbolic.Run

// Choose returns a number from 0 to n-1 that the system picks. Every pick is legal.
func (s *Step) Choose(n int) int { return (*symbolic.Run)(s).Choose(n) }

// Requirement says that this step shows the requirement with that id to be met.
func (s *Step) Requirement(id string) { (*symbolic.Run)(s).Require(id) }
