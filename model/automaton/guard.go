package automaton

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cordial-mbt/cordial/model/value"
)

// MaxBound is the greatest bound that a clock may be compared with: ten years. It leaves room for
// the sums that zones form.
const MaxBound = int64(3653 * 24 * time.Hour)

// Op compares a clock with a bound.
type Op uint8

// The comparisons.
const (
	AtLeast Op = iota
	Above
	Below
	AtMost
)

// Upper reports whether the comparison bounds its clock from above.
func (o Op) Upper() bool { return o >= Below }

// Strict reports whether the bound itself fails the comparison.
func (o Op) Strict() bool { return o == Above || o == Below }

// String gives the comparison's sign.
func (o Op) String() string { return [...]string{"≥", ">", "<", "≤"}[o] }

// Constraint compares one clock with a constant.
type Constraint struct {
	Clock int32
	Op    Op
	Bound int64
}

// Not returns the opposite constraint.
func (c Constraint) Not() Constraint {
	c.Op ^= 2
	return c
}

// Whole returns the constraint that is not strict and holds for the same whole numbers.
func (c Constraint) Whole() Constraint {
	switch c.Op {
	case Above:
		return Constraint{c.Clock, AtLeast, c.Bound + 1}
	case Below:
		return Constraint{c.Clock, AtMost, c.Bound - 1}
	default:
		return c
	}
}

// Holds reports whether a clock with the value v meets c.
func (c Constraint) Holds(v int64) bool { return (2*v < c.cut()) == c.Op.Upper() }

// cut places c on a line where 2b is the point b, and 2b+1 all that lies between b and b+1. An
// upper bound holds below its cut, and a lower bound from its cut on.
func (c Constraint) cut() int64 { return 2*c.Bound + int64(c.Op&1) }

func lowerAt(clock int32, cut int64) Constraint { return Constraint{clock, Op(cut & 1), cut >> 1} }

// Guard is a conjunction of constraints; the empty Guard always holds. It is in order of clocks,
// with at most one lower and then one upper bound for each, and some clock values meet it.
type Guard []Constraint

// cuts returns the values that g allows a clock, as the cuts from and below which they lie.
func (g Guard) cuts(clock int32) (from, below int64) {
	below = math.MaxInt64
	for _, c := range g {
		switch {
		case c.Clock != clock:
		case c.Op.Upper():
			below = c.cut()
		default:
			from = c.cut()
		}
	}
	return from, below
}

// Implies reports whether c holds wherever g does.
func (g Guard) Implies(c Constraint) bool {
	from, below := g.cuts(c.Clock)
	if c.Op.Upper() {
		return below <= c.cut()
	}
	return from >= c.cut()
}

// Add narrows g by c, in g's own memory as append does. It reports false, and leaves g as it was,
// if nothing meets both.
func (g Guard) Add(c Constraint) (Guard, bool) {
	if g.Implies(c) {
		return g, true
	}
	if g.Implies(c.Not()) {
		return g, false
	}
	i := 0
	for i < len(g) && (g[i].Clock < c.Clock || g[i].Clock == c.Clock && c.Op.Upper() && !g[i].Op.Upper()) {
		i++
	}
	if i < len(g) && g[i].Clock == c.Clock && g[i].Op.Upper() == c.Op.Upper() {
		g[i] = c
		return g, true
	}
	return slices.Insert(g, i, c), true
}

// And returns a new guard for g and the constraints together, or false if nothing meets them all.
func (g Guard) And(constraints ...Constraint) (Guard, bool) {
	both := append(make(Guard, 0, len(g)+len(constraints)), g...)
	for _, c := range constraints {
		var ok bool
		if both, ok = both.Add(c); !ok {
			return nil, false
		}
	}
	return both, true
}

// Whole returns the guard with no strict bound that holds for the same whole numbers, or false if
// g holds for none.
func (g Guard) Whole() (Guard, bool) { return g.Rewrite(Constraint.Whole) }

// Rewrite returns a new guard with each constraint passed through f, or false if nothing meets it.
func (g Guard) Rewrite(f func(Constraint) Constraint) (Guard, bool) {
	var result Guard
	for _, c := range g {
		var ok bool
		if result, ok = result.Add(f(c)); !ok {
			return nil, false
		}
	}
	return result, true
}

// Before returns the clock values from which a step with the given sources arrives in g.
func (g Guard) Before(sources []Source) (Guard, bool) {
	var before Guard
	for _, c := range g {
		s := sources[c.Clock-1]
		c.Clock, c.Bound = s.From, c.Bound-s.Offset
		ok := c.Holds(0)
		if s.From != 0 {
			before, ok = before.Add(c)
		}
		if !ok {
			return nil, false
		}
	}
	return before, true
}

// Holds reports whether g holds where clock i has the value clocks[i].
func (g Guard) Holds(clocks []int64) bool {
	for _, c := range g {
		if !c.Holds(clocks[c.Clock]) {
			return false
		}
	}
	return true
}

// TimeText writes a bound or a delay: as a duration, or as a number if time has no unit.
func (s *Signature) TimeText(t int64) string {
	if s.Unitless {
		return strconv.FormatInt(t, 10)
	}
	return value.FormatDuration(time.Duration(t))
}

// GuardText writes a guard with the names that Describe gives its clocks: 1s ≤ Age < 5s, Idle = 1m.
func (s *Signature) GuardText(g Guard, clocks []string) string {
	var parts []string
	for i := 0; i < len(g); i++ {
		c := g[i]
		name := clocks[c.Clock-1]
		if i+1 == len(g) || g[i+1].Clock != c.Clock {
			parts = append(parts, name+" "+c.Op.String()+" "+s.TimeText(c.Bound))
			continue
		}
		i++
		if upper := g[i]; upper.Bound == c.Bound {
			parts = append(parts, name+" = "+s.TimeText(c.Bound))
		} else {
			parts = append(parts, strings.Join([]string{
				s.TimeText(c.Bound), (AtMost - c.Op).String(), name, upper.Op.String(), s.TimeText(upper.Bound),
			}, " "))
		}
	}
	return strings.Join(parts, ", ")
}
