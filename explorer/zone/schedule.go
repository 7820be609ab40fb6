package zone

import (
	"slices"

	"github.com/cordial-mbt/cordial/model/automaton"
)

// Leg is a stay in a state, and the step that ends it.
type Leg struct {
	Timing automaton.Timing
	Guard  automaton.Guard
	Clocks []automaton.Source
}

// Schedule returns whole delays, one before each step, that make the legs a run from a state with
// the given clock values, or false if there are none. It keeps the delays short, the last first.
func Schedule(start []int64, legs []Leg) (delays []int64, ok bool) {
	// Each zone has one more clock, for the time spent in the state.
	sources := make([]automaton.Source, len(start)+1)
	for i, v := range start {
		sources[i].Offset = v
	}
	arrivals := []Zone{Zero(0).Map(sources)}
	departures := make([][]Zone, len(legs))
	for i, leg := range legs {
		for _, arrival := range arrivals {
			for _, z := range arrival.Elapse(leg.Timing) {
				if z.Constrain(leg.Guard...) && z.Whole() {
					departures[i] = Union(departures[i], z)
				}
			}
		}
		if len(departures[i]) == 0 {
			return nil, false
		}
		sources = append(append(sources[:0], leg.Clocks...), automaton.Source{})
		arrivals = arrivals[:0]
		for _, z := range departures[i] {
			arrivals = append(arrivals, z.Map(sources))
		}
	}
	delays = make([]int64, len(legs))
	var after []int64
	for i := len(legs) - 1; i >= 0; i-- {
		point := pointBefore(departures[i], legs[i].Clocks, after)
		delays[i], after = point[len(point)-1], point[:len(point)-1]
		for c := range after {
			after[c] -= delays[i]
		}
	}
	return delays, true
}

// pointBefore returns the least point of one of the zones that the sources map to after.
func pointBefore(zones []Zone, sources []automaton.Source, after []int64) []int64 {
	for _, z := range zones {
		fits := true
		for c := 0; fits && c < len(after); c++ {
			v := after[c] - sources[c].Offset
			fits = z.Fix(int(sources[c].From), 0, v, v)
		}
		if fits {
			point := make([]int64, z.Clocks())
			for c := range point {
				point[c], _ = z.Range(c+1, 0)
			}
			return point
		}
	}
	panic("zone: a reachable point has no predecessor")
}

// Union adds z to the zones, and leaves out each that another includes.
func Union(zones []Zone, z Zone) []Zone {
	if slices.ContainsFunc(zones, func(other Zone) bool { return other.Includes(z) }) {
		return zones
	}
	return append(slices.DeleteFunc(zones, z.Includes), z)
}
