package explorer

import (
	"encoding/binary"
	"slices"

	"github.com/cordial-mbt/cordial/explorer/zone"
	"github.com/cordial-mbt/cordial/model/automaton"
)

// shape is all of an edge that zones need. Many edges share one.
type shape struct {
	guard  automaton.Guard // in the search's unit of time, as are the sources
	clocks []automaton.Source
	action int
	kind   edgeKind
	lead   int32 // how far back the first edge of the same step is
}

type edgeKind uint8

const (
	stepEdge edgeKind = iota
	faultEdge
	outsideEdge
)

// stay is all of a state that zones need, but for its edges. Many states share one.
type stay struct {
	automaton.Timing // in the search's unit of time
	clocks           int
	accepting        bool
}

// catalog numbers the distinct shapes, stays and limits. It keeps their constants divided by the
// greatest unit that divides them all, so that matrices stay narrow.
type catalog struct {
	shapeKeys, stayKeys, limitKeys *store
	shapes                         []shape
	stays                          []stay
	limits                         []zone.Limits
	unit                           int64 // zero until a constant is not
	key                            []byte
	rescaled                       func(factor int64) // called when the unit has been divided
}

func appendGuard(key []byte, g automaton.Guard) []byte {
	key = binary.AppendUvarint(key, uint64(len(g)))
	for _, c := range g {
		key = binary.AppendUvarint(binary.AppendUvarint(key, uint64(c.Clock)<<2|uint64(c.Op)), uint64(c.Bound))
	}
	return key
}

func appendShape(key []byte, e *automaton.Edge, lead int) []byte {
	kind := stepEdge
	if e.Fault != nil {
		kind = faultEdge
	} else if e.Outside {
		kind = outsideEdge
	}
	key = binary.AppendUvarint(key, uint64(lead))
	key = appendGuard(binary.AppendUvarint(key, uint64(e.Action+1)<<2|uint64(kind)), e.Guard)
	for _, s := range e.Clocks {
		if s.Offset == 0 {
			key = binary.AppendUvarint(key, uint64(s.From)<<1)
		} else {
			key = binary.AppendUvarint(binary.AppendUvarint(key, uint64(s.From)<<1|1), uint64(s.Offset))
		}
	}
	return key
}

func appendStay(key []byte, n *automaton.Node, t automaton.Timing) []byte {
	head := uint64(n.Clocks) << 2
	if t.Urgent {
		head |= 1
	}
	if n.Accepting {
		head |= 2
	}
	key = appendGuard(binary.AppendUvarint(key, head), t.Deadline)
	for _, w := range t.Windows {
		key = binary.AppendUvarint(appendGuard(key, w.Open), uint64(len(w.Closed)))
		for _, g := range w.Closed {
			key = appendGuard(key, g)
		}
	}
	return key
}

type keyReader []byte

func (r *keyReader) next() uint64 {
	u, n := binary.Uvarint(*r)
	*r = (*r)[n:]
	return u
}

func (r *keyReader) guard() automaton.Guard {
	g := make(automaton.Guard, r.next())
	for i := range g {
		head := r.next()
		g[i] = automaton.Constraint{Clock: int32(head >> 2), Op: automaton.Op(head & 3), Bound: int64(r.next())}
	}
	return g
}

func (s shape) scaled(f func(int64) int64) shape {
	s.guard, s.clocks = s.guard.Rescaled(f), automaton.RescaledSources(s.clocks, f)
	return s
}

func (c *catalog) shapeOf(k *keys, ref int32) int32 {
	id, fresh := k.resolve(c.shapeKeys, ref)
	if fresh {
		r := keyReader(c.shapeKeys.key(id))
		lead := int32(r.next())
		head := r.next()
		s := shape{lead: lead, action: int(head>>2) - 1, kind: edgeKind(head & 3), guard: r.guard()}
		for len(r) > 0 {
			head = r.next()
			s.clocks = append(s.clocks, automaton.Source{From: int32(head >> 1)})
			if head&1 == 1 {
				s.clocks[len(s.clocks)-1].Offset = int64(r.next())
			}
		}
		s = s.scaled(c.admit).scaled(c.toUnits)
		c.shapes = append(c.shapes, s)
	}
	return id
}

func (c *catalog) stayOf(k *keys, ref int32) int32 {
	id, fresh := k.resolve(c.stayKeys, ref)
	if fresh {
		r := keyReader(c.stayKeys.key(id))
		head := r.next()
		t := automaton.Timing{Urgent: head&1 != 0, Deadline: r.guard()}
		for len(r) > 0 {
			w := automaton.Window{Open: r.guard()}
			for range r.next() {
				w.Closed = append(w.Closed, r.guard())
			}
			t.Windows = append(t.Windows, w)
		}
		if len(t.Windows) > 0 || slices.ContainsFunc(t.Deadline, func(k automaton.Constraint) bool { return c.unit == 0 || k.Bound%c.unit != 0 }) {
			t.Rescaled(c.admit)
		}
		if c.unit > 1 {
			t = t.Rescaled(c.toUnits)
		}
		c.stays = append(c.stays, stay{t, int(head >> 2), head&2 != 0})
	}
	return id
}

func (c *catalog) limitsOf(l zone.Limits) int32 {
	c.key = binary.AppendUvarint(c.key[:0], uint64(c.unit))
	for _, limit := range l {
		c.key = binary.AppendUvarint(c.key, uint64(int64(limit)+1))
	}
	id, fresh := c.limitKeys.add(c.key, hashOf(c.key))
	if fresh {
		c.limits = append(c.limits, append(zone.Limits{}, l...))
	}
	return id
}

func (c *catalog) toUnits(t int64) int64 { return t / max(c.unit, 1) }
func (c *catalog) toTime(t int64) int64  { return t * max(c.unit, 1) }

// admit makes the unit divide t, and returns t.
func (c *catalog) admit(t int64) int64 {
	old := c.unit
	if c.unit = GCD(old, t); c.unit == old || old == 0 {
		return t
	}
	factor := old / c.unit
	times := func(t int64) int64 { return t * factor }
	for i := range c.shapes {
		c.shapes[i] = c.shapes[i].scaled(times)
	}
	for i := range c.stays {
		c.stays[i].Timing = c.stays[i].Rescaled(times)
	}
	for _, l := range c.limits {
		for i := range l {
			l[i] = zone.LimitOf(times(int64(l[i])))
		}
	}
	c.rescaled(factor)
	return t
}

// GCD returns the greatest common divisor of two numbers that are not negative.
func GCD(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
