package automaton

import "slices"

// Widen returns a with every bound loosened by a tolerance. Its states have one more clock, the
// last, which every step restarts: it gives a state in which no time may pass that much time, unless
// that is before Init.
func Widen(a Automaton, tolerance int64) Automaton {
	if tolerance == 0 {
		return a
	}
	sig := *a.Signature()
	sig.Untimed = false
	return &widened{a, &sig, tolerance}
}

type widened struct {
	Automaton
	sig       *Signature
	tolerance int64
}

func (w *widened) Signature() *Signature { return w.sig }

func (w *widened) Fork() Automaton { return &widened{w.Automaton.Fork(), w.sig, w.tolerance} }

func (w *widened) Describe(state []byte) Description {
	d := w.Automaton.Describe(state)
	d.Clocks = append(d.Clocks, "the last step")
	return d
}

func (w *widened) loosen(c Constraint) Constraint {
	if c.Op.Upper() {
		c.Bound += w.tolerance
	} else {
		c.Bound -= w.tolerance
	}
	return c
}

func (w *widened) Unfold(state []byte, q Query) *Node {
	n := w.Automaton.Unfold(state, q).Clone()
	n.Clocks++
	unborn := len(state) == 0 || slices.ContainsFunc(n.Edges, func(e Edge) bool { return e.Action != NoAction && w.sig.Actions[e.Action].Role == Init })
	if n.Deadline, _ = n.Deadline.Rewrite(w.loosen); n.Urgent && !unborn {
		n.Urgent, n.Deadline = false, Guard{{int32(n.Clocks), AtMost, w.tolerance}}
	}
	for i := range n.Edges {
		e := &n.Edges[i]
		e.Guard, _ = e.Guard.Rewrite(w.loosen)
		e.Clocks = append(slices.Clip(e.Clocks), Source{})
	}
	return n
}
