package automaton

import (
	"math"
	"slices"
)

// Region is the union of some guards. The empty Region holds nowhere.
type Region []Guard

// Holds reports whether r holds where clock i has the value clocks[i].
func (r Region) Holds(clocks []int64) bool {
	return slices.ContainsFunc(r, func(g Guard) bool { return g.Holds(clocks) })
}

// And returns the part of r that meets g.
func (r Region) And(g Guard) Region {
	var both Region
	for _, h := range r {
		if h, ok := h.And(g...); ok {
			both = append(both, h)
		}
	}
	return both
}

// Map returns the union of what f makes of each guard.
func (r Region) Map(f func(Guard) (Guard, bool)) Region {
	var result Region
	for _, g := range r {
		if g, ok := f(g); ok {
			result = append(result, g)
		}
	}
	return result
}

// Minus returns the part of r that is not in other.
func (r Region) Minus(other Region) Region {
	for _, cut := range other {
		var rest Region
		for _, g := range r {
			rest = appendMinus(rest, g, cut)
		}
		r = rest
	}
	return r
}

// WholeMinus is Minus on whole clock values, with no strict bound in its result.
func (r Region) WholeMinus(other Region) Region {
	r = r.Map(Guard.Whole)
	for i := 0; i < len(other) && len(r) > 0; i++ {
		r = r.Minus(other[i : i+1]).Map(Guard.Whole)
	}
	return r
}

// Absorbed returns r without the guards that lie within another.
func (r Region) Absorbed() Region {
	within := func(g, other Guard) bool {
		return !slices.ContainsFunc(other, func(c Constraint) bool { return !g.Implies(c) })
	}
	var kept Region
	for _, g := range r {
		if !slices.ContainsFunc(kept, func(other Guard) bool { return within(g, other) }) {
			kept = append(slices.DeleteFunc(kept, func(other Guard) bool { return within(other, g) }), g)
		}
	}
	return kept
}

func appendMinus(r Region, g, cut Guard) Region {
	if _, overlap := g.And(cut...); !overlap {
		return append(r, g)
	}
	for _, c := range cut {
		if outside, ok := g.And(c.Not()); ok {
			r = append(r, outside)
		}
		g, _ = g.And(c)
	}
	return r
}

// Canonical returns r as disjoint guards that depend only on the set of clock values that it
// holds, not on how that set was cut up. It slices along each clock in turn, and joins neighbouring
// slices that are alike in the later clocks.
func (r Region) Canonical() Region {
	if len(r) < 2 {
		return r
	}
	clock := int32(math.MaxInt32)
	for _, g := range r {
		if len(g) == 0 {
			return Region{nil}
		}
		clock = min(clock, g[0].Clock)
	}
	cuts := r.cutsOf(clock)
	var result Region
	from, rest := cuts[0], r.sliceAt(clock, cuts[0])
	for _, cut := range cuts[1:] {
		next := r.sliceAt(clock, cut)
		if cut != math.MaxInt64 && slices.EqualFunc(rest, next, slices.Equal) {
			continue
		}
		for _, g := range rest {
			result = append(result, append(between(clock, from, cut), g...))
		}
		from, rest = cut, next
	}
	return result
}

// cutsOf returns, in order, each cut at which a guard of r starts or ends on a clock.
func (r Region) cutsOf(clock int32) []int64 {
	var cuts []int64
	for _, g := range r {
		from, below := g.cuts(clock)
		cuts = append(cuts, from, below)
	}
	slices.Sort(cuts)
	return slices.Compact(cuts)
}

// sliceAt returns what r asks of the later clocks when its first clock is at a cut.
func (r Region) sliceAt(clock int32, cut int64) Region {
	var slice Region
	for _, g := range r {
		if from, below := g.cuts(clock); from <= cut && cut < below {
			for len(g) > 0 && g[0].Clock == clock {
				g = g[1:]
			}
			slice = append(slice, g)
		}
	}
	return slice.Canonical()
}

func between(clock int32, from, below int64) Guard {
	var g Guard
	if from > 0 {
		g = append(g, lowerAt(clock, from))
	}
	if below != math.MaxInt64 {
		g = append(g, lowerAt(clock, below).Not())
	}
	return g
}
