// Package symbolic runs a piece of a model once for each way in which its clock comparisons and
// choices can come out. A comparison that is still open records a constraint and comes out true;
// the next run flips the last decision that has another outcome left.
package symbolic

import (
	"fmt"
	"slices"
	"time"

	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/value"
)

// The limits of one call of a rule.
const (
	MaxDecisions = 1000   // in one run
	MaxPaths     = 50_000 // runs
)

// Misuse is the panic of a model that does what it must not.
type Misuse string

// Endless is the panic of a run that goes past a limit. Its other paths are not worth trying.
type Endless string

// Run is the state of the runs of one piece of code.
type Run struct {
	guard        automaton.Guard
	requirements []string
	decisions    []decision
	made         int // of the decisions, in this run
	paths        int
}

type decision struct{ taken, of int }

// Begin starts the first run.
func (r *Run) Begin() {
	r.guard, r.requirements, r.decisions, r.made, r.paths = r.guard[:0], r.requirements[:0], r.decisions[:0], 0, 0
}

// Decided reports whether this run has made any decision.
func (r *Run) Decided() bool { return r.made > 0 }

// Next starts the next run, or reports false if all paths are seen.
func (r *Run) Next() bool {
	r.decisions = r.decisions[:r.made]
	for n := len(r.decisions); n > 0; n-- {
		if d := &r.decisions[n-1]; d.taken+1 < d.of {
			d.taken++
			r.guard, r.requirements, r.decisions, r.made = r.guard[:0], r.requirements[:0], r.decisions[:n], 0
			r.paths++
			return true
		}
	}
	return false
}

// Guard returns the clock values for which this run goes as it has.
func (r *Run) Guard() automaton.Guard { return r.guard }

// Requirements returns those that this run has named.
func (r *Run) Requirements() []string { return r.requirements }

// Require names a requirement.
func (r *Run) Require(id string) {
	if i, found := slices.BinarySearch(r.requirements, id); !found {
		r.requirements = slices.Insert(r.requirements, i, id)
	}
}

// Choose makes a decision with n outcomes.
func (r *Run) Choose(n int) int {
	switch {
	case n < 1:
		panic(Misuse(fmt.Sprintf("calls Choose(%d), which leaves nothing to choose", n)))
	case r.made == MaxDecisions:
		panic(Endless(fmt.Sprintf("keeps comparing clocks or choosing: more than %d times in one call", MaxDecisions)))
	case r.paths == MaxPaths:
		panic(Endless(fmt.Sprintf("has more than %d outcomes in one call", MaxPaths)))
	case r.made == len(r.decisions):
		r.decisions = append(r.decisions, decision{0, n})
	}
	r.made++
	return min(r.decisions[r.made-1].taken, n-1)
}

// The numbers of clocks that are not clocks of the state being unfolded.
const (
	Stopped = 0
	Fresh   = -1 // started in this step
)

// Clock is a clock in a run.
type Clock struct {
	_      [0]func() // two clocks are never compared
	run    *Run
	number int32
}

// Started returns a clock at zero.
func Started() Clock { return Clock{number: Fresh} }

// Clock returns a clock of the state.
func (r *Run) Clock(number int32) Clock { return Clock{run: r, number: number} }

// Number returns the clock's number in the state, Stopped or Fresh.
func (c Clock) Number() int32 { return c.number }

func (c Clock) check(use string, d time.Duration) {
	if c.number == Stopped {
		panic(Misuse(use + " a stopped clock; start it first, or ask Running"))
	}
	if int64(d) > automaton.MaxBound {
		panic(Misuse(fmt.Sprintf("%s a clock with a bound of %v, which is beyond the limit of ten years", use, d)))
	}
}

// Compare decides a comparison.
func (c Clock) Compare(op automaton.Op, d time.Duration) bool {
	c.check("compares", d)
	constraint, r := automaton.Constraint{Clock: c.number, Op: op, Bound: max(int64(d), -1)}, c.run
	switch {
	case c.number == Fresh:
		return constraint.Holds(0)
	case r.guard.Implies(constraint):
		return true
	case r.guard.Implies(constraint.Not()):
		return false
	}
	holds := r.Choose(2) == 0
	if !holds {
		constraint = constraint.Not()
	}
	r.guard, _ = r.guard.Add(constraint)
	return holds
}

// Span is a time that depends on a clock.
type Span struct {
	_     [0]func()
	kind  value.SpanKind
	clock int32
	bound int64
}

// Span returns a time that depends on c.
func (c Clock) Span(kind value.SpanKind, d time.Duration) Span {
	c.check("reads", d)
	if c.number == Fresh || kind == value.Until && d <= 0 {
		return Span{bound: max(int64(d), 0)}
	}
	return Span{kind: kind, clock: c.number, bound: int64(d)}
}

// AppendTo appends the span's encoding.
func (s Span) AppendTo(b []byte) []byte { return value.AppendSpan(b, s.kind, int(s.clock), s.bound) }

// Deadline is the deadline of a state.
type Deadline struct {
	guard  automaton.Guard
	urgent bool
}

// Add adds an upper bound.
func (d *Deadline) Add(c Clock, op automaton.Op, limit time.Duration) {
	c.check("sets a deadline on", limit)
	ok := c.number != Fresh
	if ok {
		d.guard, ok = d.guard.Add(automaton.Constraint{Clock: c.number, Op: op, Bound: max(int64(limit), -1)})
	}
	d.urgent = d.urgent || !ok
}

// Now lets no time pass.
func (d *Deadline) Now() { d.urgent = true }

// Take returns the deadline, which is valid until the next Add, and leaves d with none.
func (d *Deadline) Take() (guard automaton.Guard, urgent bool) {
	guard, urgent = d.guard, d.urgent
	if d.guard, d.urgent = d.guard[:0], false; urgent {
		return nil, true
	}
	return guard, false
}
