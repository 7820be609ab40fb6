package zone

import (
	"math"
	"unsafe"

	"github.com/cordial-mbt/cordial/model/automaton"
)

// Store keeps many zones in little memory, with no pointers for the collector to follow. Its
// matrices have 8-bit entries until a zone needs 16, 32 or 64. Any number of goroutines may read it
// while none writes.
type Store struct {
	matrices
	free [][]int32 // by dimension
}

// matrices is shelves of some width.
type matrices interface {
	grow(dim int) int32
	set(ref int32, z Zone) bool
	load(z Zone, ref int32)
	widened() matrices
	covers(ref int32, z Zone, limits Limits) Cover
	coveredBy(ref int32, z Zone, limits Limits) Cover
	holdsImage(ref int32, z Zone, sources []automaton.Source) bool
}

type entry interface{ int8 | int16 | int32 | int64 }

// shelves holds the matrices of each dimension, in pages.
type shelves[T entry] []shelf[T]

type shelf[T entry] struct {
	pages [][]T
	used  int32
}

const perPage = 32

// topOf returns the entry that stands for Unbounded.
func topOf[T entry]() T { return T(int64(math.MaxInt64) >> (64 - 8*unsafe.Sizeof(T(0)))) }

func (s *shelves[T]) at(dim int, ref int32) []T {
	size := dim * dim
	start := int(uint32(ref)%perPage) * size
	return (*s)[dim].pages[uint32(ref)/perPage][start : start+size]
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

func pack[T entry](to []T, from []Bound) bool {
	top := topOf[T]()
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

func unpack[T entry](to []Bound, from []T) {
	top := topOf[T]()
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
func (s *Store) Put(z Zone) (ref int32) {
	if s.matrices == nil {
		s.matrices = new(shelves[int8])
	}
	if z.dim < len(s.free) && len(s.free[z.dim]) > 0 {
		free := s.free[z.dim]
		ref, s.free[z.dim] = free[len(free)-1], free[:len(free)-1]
	} else {
		ref = s.grow(z.dim)
	}
	s.replace(ref, z)
	return ref
}

func (s *Store) replace(ref int32, z Zone) {
	for !s.set(ref, z) {
		s.matrices = s.widened()
	}
}

func (s *shelves[T]) set(ref int32, z Zone) bool { return pack(s.at(z.dim, ref), z.m) }

func (s *shelves[T]) load(z Zone, ref int32) { unpack(z.m, s.at(z.dim, ref)) }

func (s *shelves[T]) widened() matrices {
	switch unsafe.Sizeof(T(0)) {
	case 1:
		return widen[int16](*s)
	case 2:
		return widen[int32](*s)
	}
	return widen[int64](*s)
}

func widen[U, T entry](old shelves[T]) *shelves[U] {
	wider := make(shelves[U], len(old))
	for dim, shelf := range old {
		wider[dim].used = shelf.used
		bounds := make([]Bound, min(len(shelf.pages), 1)*perPage*dim*dim)
		for i, page := range shelf.pages {
			to := make([]U, len(page))
			unpack(bounds, page)
			pack(to, bounds)
			wider[dim].pages, shelf.pages[i] = append(wider[dim].pages, to), nil
		}
	}
	return &wider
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
	s.load(*z, ref)
}

// Scale multiplies the constants of a stored zone.
func (s *Store) Scale(clocks int, ref int32, factor int64) {
	var z Zone
	s.Load(&z, clocks, ref)
	z.Scale(factor)
	s.replace(ref, z)
}

// Limits holds the greatest constants that each clock is yet to be compared with: element 2i is
// that of clock i from below, and 2i+1 from above. Those of clock 0 are zero.
type Limits []Limit

// Limit is such a constant, or a little more if it is very large. That is safe, and halves the memory.
type Limit float32

// LimitOf returns the least Limit that is at least c.
func LimitOf(c int64) Limit {
	l := float32(max(c, NoLimit))
	if int64(l) < c {
		l = math.Nextafter32(l, math.MaxFloat32)
	}
	return Limit(l)
}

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
func (s *Store) Covers(ref int32, z Zone, limits Limits) Cover { return s.covers(ref, z, limits) }

// CoveredBy says whether z covers a stored zone.
func (s *Store) CoveredBy(ref int32, z Zone, limits Limits) Cover { return s.coveredBy(ref, z, limits) }

// HoldsImage reports whether a stored zone includes z.Map(sources), which it does not build. It is a
// quick test, which gives up at a source with an offset.
func (s *Store) HoldsImage(ref int32, z Zone, sources []automaton.Source) bool {
	return s.holdsImage(ref, z, sources)
}

func (s *shelves[T]) covers(ref int32, z Zone, limits Limits) Cover {
	return covers(s.at(z.dim, ref), topOf[T](), z.m, Unbounded, z.dim, limits)
}

func (s *shelves[T]) coveredBy(ref int32, z Zone, limits Limits) Cover {
	return covers(z.m, Unbounded, s.at(z.dim, ref), topOf[T](), z.dim, limits)
}

func (s *shelves[T]) holdsImage(ref int32, z Zone, sources []automaton.Source) bool {
	dim, top := len(sources)+1, topOf[T]()
	stored := s.at(dim, ref)
	var source automaton.Source
	for i := range dim {
		if i > 0 {
			source = sources[i-1]
		}
		old, row := z.m[int(source.From)*z.dim:], stored[i*dim:][:dim]
		if source.Offset != 0 || old[0] > Bound(row[0]) && row[0] != top {
			return false
		}
		for j, b := range row[1:][:len(sources)] {
			if old[sources[j].From] > Bound(b) && b != top {
				return false
			}
		}
	}
	return true
}

func covers[B, S ~int8 | ~int16 | ~int32 | ~int64](big []B, bigTop B, small []S, smallTop S, dim int, limits Limits) Cover {
	result := Included
	first := small[:dim]
	for y := range dim {
		lower := int64(limits[2*y])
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
			upper, least := int64(limits[2*x+1]), int64(first[x])
			if lower != NoLimit && upper != NoLimit && least > -2*upper && int64(b)&^1-2*lower < least {
				return Uncovered
			}
		}
	}
	return result
}
