package zone

import "math"

// Store keeps many zones in little memory, with no pointers for the collector to follow. Its
// matrices have 16-bit entries until a zone needs 32, or 64. Any number of goroutines may read it
// while none writes.
type Store struct {
	width  int // 0, 1 or 2: which of the three is in use
	narrow shelves[int16]
	medium shelves[int32]
	wide   shelves[int64]
	free   [][]int32 // by dimension
}

type entry interface{ int16 | int32 | int64 }

// shelves holds the matrices of each dimension, in pages.
type shelves[T entry] []shelf[T]

type shelf[T entry] struct {
	pages [][]T
	used  int32
}

const perPage = 32

// The entries that stand for Unbounded.
const (
	topNarrow int16 = math.MaxInt16
	topMedium int32 = math.MaxInt32
	topWide   int64 = math.MaxInt64
)

func (s shelves[T]) at(dim int, ref int32) []T {
	size := dim * dim
	start := int(ref%perPage) * size
	return s[dim].pages[ref/perPage][start : start+size]
}

func (s *shelves[T]) grow(dim int) int32 {
	for len(*s) <= dim {
		*s = append(*s, shelf[T]{})
	}
	shelf := &(*s)[dim]
	if shelf.used%perPage == 0 {
		shelf.pages = append(shelf.pages, make([]T, perPage*dim*dim))
	}
	shelf.used++
	return shelf.used - 1
}

func pack[T entry](to []T, from []Bound, top T) bool {
	to = to[:len(from)]
	for k, b := range from {
		switch {
		case b == Unbounded:
			to[k] = top
		case b >= Bound(top) || b < -Bound(top):
			return false
		default:
			to[k] = T(b)
		}
	}
	return true
}

func unpack[T entry](to []Bound, from []T, top T) {
	to = to[:len(from)]
	for k, e := range from {
		b := Bound(e)
		if e == top {
			b = Unbounded
		}
		to[k] = b
	}
}

// Put stores a copy of z, and returns its number among the zones of as many clocks.
func (s *Store) Put(z Zone) int32 {
	var ref int32
	switch {
	case z.dim < len(s.free) && len(s.free[z.dim]) > 0:
		free := s.free[z.dim]
		ref, s.free[z.dim] = free[len(free)-1], free[:len(free)-1]
	case s.width == 0:
		ref = s.narrow.grow(z.dim)
	case s.width == 1:
		ref = s.medium.grow(z.dim)
	default:
		ref = s.wide.grow(z.dim)
	}
	s.set(ref, z)
	return ref
}

func (s *Store) set(ref int32, z Zone) {
	if s.width == 0 && !pack(s.narrow.at(z.dim, ref), z.m, topNarrow) {
		s.medium, s.narrow, s.width = widened(s.narrow, topNarrow, topMedium), nil, 1
	}
	if s.width == 1 && !pack(s.medium.at(z.dim, ref), z.m, topMedium) {
		s.wide, s.medium, s.width = widened(s.medium, topMedium, topWide), nil, 2
	}
	if s.width == 2 {
		pack(s.wide.at(z.dim, ref), z.m, topWide)
	}
}

func widened[T, U entry](old shelves[T], oldTop T, newTop U) shelves[U] {
	wider := make(shelves[U], len(old))
	for dim, shelf := range old {
		wider[dim].used = shelf.used
		for i, page := range shelf.pages {
			bounds, to := make([]Bound, len(page)), make([]U, len(page))
			unpack(bounds, page, oldTop)
			pack(to, bounds, newTop)
			wider[dim].pages = append(wider[dim].pages, to)
			shelf.pages[i] = nil
		}
	}
	return wider
}

// Free gives up a stored zone.
func (s *Store) Free(clocks int, ref int32) {
	for len(s.free) <= clocks+1 {
		s.free = append(s.free, nil)
	}
	s.free[clocks+1] = append(s.free[clocks+1], ref)
}

// Load sets z to a stored zone, in z's own memory if that is large enough.
func (s *Store) Load(z *Zone, clocks int, ref int32) {
	z.resize(clocks + 1)
	switch s.width {
	case 0:
		unpack(z.m, s.narrow.at(z.dim, ref), topNarrow)
	case 1:
		unpack(z.m, s.medium.at(z.dim, ref), topMedium)
	default:
		unpack(z.m, s.wide.at(z.dim, ref), topWide)
	}
}

// Scale multiplies the constants of a stored zone.
func (s *Store) Scale(clocks int, ref int32, factor int64) {
	var z Zone
	s.Load(&z, clocks, ref)
	z.Scale(factor)
	s.set(ref, z)
}

// Limits holds the greatest constants that each clock is yet to be compared with: element 2i is
// that of clock i from below, and 2i+1 from above. Those of clock 0 are zero.
type Limits []int64

// NoLimit stands in Limits where there is no such comparison.
const NoLimit = -1

// Cover says whether one zone can do all that another can.
type Cover uint8

// The answers.
const (
	Uncovered Cover = iota
	Simulated       // it can, as long as the Limits do not grow: the aLU test of Herbreteau, Srivathsan and Walukiewicz
	Included        // it holds all of the other
)

// Covers says whether a stored zone covers z.
func (s *Store) Covers(ref int32, z Zone, limits Limits) Cover {
	switch s.width {
	case 0:
		return covers(s.narrow.at(z.dim, ref), topNarrow, z.m, Unbounded, z.dim, limits)
	case 1:
		return covers(s.medium.at(z.dim, ref), topMedium, z.m, Unbounded, z.dim, limits)
	}
	return covers(s.wide.at(z.dim, ref), topWide, z.m, Unbounded, z.dim, limits)
}

// CoveredBy says whether z covers a stored zone.
func (s *Store) CoveredBy(ref int32, z Zone, limits Limits) Cover {
	switch s.width {
	case 0:
		return covers(z.m, Unbounded, s.narrow.at(z.dim, ref), topNarrow, z.dim, limits)
	case 1:
		return covers(z.m, Unbounded, s.medium.at(z.dim, ref), topMedium, z.dim, limits)
	}
	return covers(z.m, Unbounded, s.wide.at(z.dim, ref), topWide, z.dim, limits)
}

func covers[B, S ~int16 | ~int32 | ~int64](big []B, bigTop B, small []S, smallTop S, dim int, limits Limits) Cover {
	result := Included
	first := small[:dim]
	for y := range dim {
		lower := limits[2*y]
		if lower == NoLimit && result == Simulated {
			continue
		}
		bigRow := big[y*dim:][:dim]
		smallRow := small[y*dim:][:dim]
		for x, b := range bigRow {
			if s := smallRow[x]; b == bigTop || int64(b) >= int64(s) && s != smallTop {
				continue
			}
			result = Simulated
			upper, least := limits[2*x+1], int64(first[x])
			if lower != NoLimit && upper != NoLimit && least > -2*upper && int64(b)&^1-2*lower < least {
				return Uncovered
			}
		}
	}
	return result
}
