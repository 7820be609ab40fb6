package explorer

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/value"
)

// The most that one state may hold under a StateLimit. A state that grows by one element a step
// would otherwise fill the memory before the states were too many.
const (
	MaxStateBytes = 8 << 10
	MaxClocks     = 100
)

// LimitError says that a model has more states than Options.StateLimit, or a state that is too big.
type LimitError struct {
	What string
	// Growing names the fields that keep taking new values, the fastest first.
	Growing []string
}

func (e *LimitError) Error() string {
	if len(e.Growing) == 0 {
		return e.What + "; no one field keeps growing, so use fewer values, slice the model, or set StateBound"
	}
	return fmt.Sprintf("%s; still growing: %s. Bound that with a guard, or set StateBound", e.What, strings.Join(e.Growing, ", "))
}

func (s *search) checkLimit(size, clocks int, state func(id int) []byte) {
	var what string
	switch {
	case s.opt.StateLimit == 0 || s.err != nil:
		return
	case s.States > s.opt.StateLimit:
		what = fmt.Sprintf("the model has more than %d states", s.opt.StateLimit)
	case size > MaxStateBytes:
		what = fmt.Sprintf("a state of the model takes more than %d bytes", MaxStateBytes)
	case clocks > MaxClocks:
		what = fmt.Sprintf("a state of the model has more than %d running clocks", MaxClocks)
	default:
		return
	}
	s.err, s.stopped = &LimitError{what, growing(s.a, min(s.States, s.opt.StateLimit), state)}, true
}

var indexes = regexp.MustCompile(`\[[^\]]*\]|#\d+`)

// growing names the numbers, strings and lengths that go further in the last states than in the
// first tenth.
func growing(a automaton.Automaton, n int, state func(id int) []byte) []string {
	modelState := func(key []byte) []byte { return key }
	if slice, ok := a.(automaton.Slice); ok {
		a, modelState = slice.Model(), slice.ModelState
	}
	t := a.Signature().State
	reach := func(from, to int) map[string]float64 {
		sizes := map[string]float64{}
		for id, budget := to-1, 300_000; id >= from && budget > 0 && t != nil; id -= max(1, (to-from)/3000) {
			key := modelState(state(id))
			if budget -= len(key); len(key) == 0 {
				continue
			}
			value.DecodeState(t, key).Walk("", func(path string, v value.Value) {
				size := max(float64(v.Int), -float64(v.Int), v.Float, -v.Float, float64(len(v.Text)))
				if v.Type.Kind == value.Slice || v.Type.Kind == value.Map {
					size = float64(len(v.Elems))
				}
				if size > 0 && v.Type.Kind != value.Bool && len(v.Type.Consts) == 0 {
					sizes[path] = max(sizes[path], size)
				}
			})
		}
		fields := map[string]float64{}
		for path, size := range sizes {
			path = indexes.ReplaceAllString(path, "")
			fields[path] = max(fields[path], size)
		}
		return fields
	}
	early, late := reach(0, n/10+1), reach(n/2, n)
	maps.DeleteFunc(late, func(path string, size float64) bool { return size <= early[path] })
	return slices.SortedFunc(maps.Keys(late), func(p, q string) int {
		return cmp.Or(cmp.Compare(late[q]/(early[q]+1), late[p]/(early[p]+1)), cmp.Compare(p, q))
	})
}
