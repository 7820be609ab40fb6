// Package zone is Cordial's one library of zones: convex sets of clock values, kept as
// difference-bound matrices.
//
// Every operation needs a canonical zone that is not empty, and leaves one, unless it reports false:
// then the zone is empty and its contents mean nothing.
package zone

import (
	"math"
	"slices"

	"github.com/cordial-mbt/cordial/model/automaton"
)

// Bound limits the difference of two clocks: 2c for "< c", and 2c+1 for "≤ c", so that a tighter
// bound is a smaller number.
type Bound int64

// Unbounded is the bound that every difference meets.
const Unbounded Bound = math.MaxInt64 >> 1

const atMostZero Bound = 1

// AtMost returns the bound "≤ c".
func AtMost(c int64) Bound { return Bound(2*c + 1) }

func (b Bound) constant() int64 { return int64(b >> 1) }

// opposite returns the bound on y-x that holds just where b on x-y does not.
func (b Bound) opposite() Bound { return 1 - b }

func (b Bound) plus(c Bound) Bound {
	if b == Unbounded || c == Unbounded {
		return Unbounded
	}
	return min(b+c-(b|c)&1, Unbounded)
}

// Zone is a set of values of clocks 1 to Clocks(). Clock 0 is always zero. Copies share memory;
// see Clone.
type Zone struct {
	dim int
	m   []Bound // m[i*dim+j] limits clock i less clock j
}

// Zero returns the zone in which every clock is zero.
func Zero(clocks int) Zone {
	return Zone{clocks + 1, slices.Repeat([]Bound{atMostZero}, (clocks+1)*(clocks+1))}
}

// All returns the zone of all clock values.
func All(clocks int) Zone {
	z := Zero(clocks)
	for i := 1; i < z.dim; i++ {
		for j := range z.dim {
			if i != j {
				z.m[i*z.dim+j] = Unbounded
			}
		}
	}
	return z
}

// Clocks returns the number of clocks.
func (z Zone) Clocks() int { return z.dim - 1 }

// Clone returns a copy with memory of its own.
func (z Zone) Clone() Zone { return Zone{z.dim, slices.Clone(z.m)} }

// Limit narrows z to where clock i less clock j is within b.
func (z Zone) Limit(i, j int, b Bound) bool {
	n, m := z.dim, z.m
	if b >= m[i*n+j] {
		return true
	}
	if b.plus(m[j*n+i]) < atMostZero {
		return false
	}
	fromJ := m[j*n : j*n+n]
	for k := range n {
		row := m[k*n : k*n+n]
		if toJ := row[i].plus(b); toJ < row[j] {
			for l, onward := range fromJ {
				row[l] = min(row[l], toJ.plus(onward))
			}
		}
	}
	return true
}

func limitOf(c automaton.Constraint) (i, j int, b Bound) {
	i, b = int(c.Clock), AtMost(c.Bound)
	if !c.Op.Upper() {
		i, j, b = 0, i, AtMost(-c.Bound)
	}
	if c.Op.Strict() {
		b--
	}
	return i, j, b
}

// Constrain narrows z to where the constraints hold.
func (z Zone) Constrain(constraints ...automaton.Constraint) bool {
	for _, c := range constraints {
		if !z.Limit(limitOf(c)) {
			return false
		}
	}
	return true
}

// Misses reports whether one of the constraints fails in all of z. It is a quick test: constraints
// that each hold somewhere may still hold nowhere together.
func (z Zone) Misses(constraints ...automaton.Constraint) bool {
	for _, c := range constraints {
		if i, j, b := limitOf(c); z.m[j*z.dim+i] <= b.opposite() {
			return true
		}
	}
	return false
}

// Where returns the part of z in which the constraints hold, and leaves z as it is.
func (z Zone) Where(constraints ...automaton.Constraint) (Zone, bool) {
	if z.Misses(constraints...) {
		return Zone{}, false
	}
	part := z.Clone()
	return part, part.Constrain(constraints...)
}

// Within reports whether the constraints hold in all of z.
func (z Zone) Within(constraints ...automaton.Constraint) bool {
	for _, c := range constraints {
		if i, j, b := limitOf(c); z.m[i*z.dim+j] > b {
			return false
		}
	}
	return true
}

// Intersect narrows z to what it shares with other, a zone of as many clocks.
func (z Zone) Intersect(other Zone) bool {
	for k, b := range other.m {
		if !z.Limit(k/z.dim, k%z.dim, b) {
			return false
		}
	}
	return true
}

// Includes reports whether all of other, a zone of as many clocks, is in z.
func (z Zone) Includes(other Zone) bool {
	for k, b := range other.m {
		if b > z.m[k] {
			return false
		}
	}
	return true
}

// Minus returns disjoint zones that make up the part of z that is not in other. It leaves z as it
// is, and may return z itself.
func (z Zone) Minus(other Zone) []Zone {
	if !z.Clone().Intersect(other) {
		return []Zone{z}
	}
	var parts []Zone
	rest := z.Clone()
	for k, b := range other.m {
		if b >= rest.m[k] {
			continue
		}
		i, j := k/z.dim, k%z.dim
		if part := rest.Clone(); part.Limit(j, i, b.opposite()) {
			parts = append(parts, part)
		}
		rest.Limit(i, j, b)
	}
	return parts
}

// Up widens z by all that any delay leads to.
func (z Zone) Up() {
	for i := 1; i < z.dim; i++ {
		z.m[i*z.dim] = Unbounded
	}
}

// Down widens z by all from which some delay leads into it.
func (z Zone) Down() {
	for j := 1; j < z.dim; j++ {
		z.m[j] = atMostZero
		for i := 1; i < z.dim; i++ {
			z.m[j] = min(z.m[j], z.m[i*z.dim+j])
		}
	}
}

// UpTo widens z, which must be within the deadline, by all that a delay leads to within it.
func (z Zone) UpTo(deadline automaton.Guard) {
	n, m := z.dim, z.m
	for i := n; i < len(m); i += n {
		row, least := m[i:i+n], Unbounded
		for _, c := range deadline {
			// The bound is at least "≤ 0", so an unbounded sum stays so without a test.
			b, difference := AtMost(c.Bound)-Bound(^c.Op&1), row[c.Clock]
			least = min(least, difference+b-(difference|b)&1)
		}
		row[0] = least
	}
}

// Map returns a new zone whose clock i+1 has the value that sources[i] gives it from z.
func (z Zone) Map(sources []automaton.Source) Zone {
	var mapped Zone
	mapped.SetMap(z, sources)
	return mapped
}

// SetMap sets z to from.Map(sources), in z's own memory if that is large enough.
func (z *Zone) SetMap(from Zone, sources []automaton.Source) {
	n := len(sources) + 1
	z.resize(n)
	var a automaton.Source
	shifted := false
	for i := range n {
		if i > 0 {
			a = sources[i-1]
		}
		shifted = shifted || a.Offset != 0
		old, row := from.m[int(a.From)*from.dim:], z.m[i*n:i*n+n]
		row[0], row = old[0], row[1:]
		for j := range row {
			row[j] = old[sources[j].From]
		}
	}
	for i := 0; shifted && i < len(sources); i++ {
		for j := range n {
			z.m[(i+1)*n+j] = z.m[(i+1)*n+j].plus(AtMost(sources[i].Offset))
			z.m[j*n+i+1] = z.m[j*n+i+1].plus(AtMost(-sources[i].Offset))
		}
	}
}

// Set makes z a copy of from, in z's own memory if that is large enough.
func (z *Zone) Set(from Zone) {
	z.resize(from.dim)
	copy(z.m, from.m)
}

func (z *Zone) resize(dim int) {
	if cap(z.m) < dim*dim {
		z.m = make([]Bound, dim*dim)
	}
	z.dim, z.m = dim, z.m[:dim*dim]
}

// Scale multiplies the constants of z.
func (z Zone) Scale(factor int64) {
	for k, b := range z.m {
		if b != Unbounded {
			z.m[k] = b&^1*Bound(factor) | b&1
		}
	}
}

// Fix narrows z to where clock i less clock j is from least to greatest.
func (z Zone) Fix(i, j int, least, greatest int64) bool {
	return z.Limit(i, j, AtMost(greatest)) && z.Limit(j, i, AtMost(-least))
}

// Whole narrows z to the smallest zone that has all its whole-numbered points. No bound of that
// zone is strict, and each is met by such a point.
func (z Zone) Whole() bool {
	for k := range z.m {
		if b := z.m[k]; b&1 == 0 && !z.Limit(k/z.dim, k%z.dim, b-1) {
			return false
		}
	}
	return true
}

// Range returns the least and greatest value of clock i less clock j, in a zone that is Whole.
// They are math.MinInt64 and math.MaxInt64 where there is none.
func (z Zone) Range(i, j int) (least, greatest int64) {
	least, greatest = math.MinInt64, math.MaxInt64
	if b := z.m[j*z.dim+i]; b != Unbounded {
		least = -b.constant()
	}
	if b := z.m[i*z.dim+j]; b != Unbounded {
		greatest = b.constant()
	}
	return least, greatest
}
