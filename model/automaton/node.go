package automaton

import (
	"iter"
	"slices"
)

// Clone returns a copy of n that outlives the next Unfold.
func (n *Node) Clone() *Node {
	c := *n
	c.Deadline = slices.Clone(n.Deadline)
	c.Edges = slices.Clone(n.Edges)
	size := 0
	for i := range c.Edges {
		e := &c.Edges[i]
		size += len(e.Args) + len(e.Results) + len(e.Next)
	}
	data := make([]byte, 0, size)
	keep := func(b []byte) []byte {
		data = append(data, b...)
		return slices.Clip(data[len(data)-len(b):])
	}
	for i := range c.Edges {
		e := &c.Edges[i]
		e.Args, e.Results, e.Next = keep(e.Args), keep(e.Results), keep(e.Next)
		e.Guard = slices.Clone(e.Guard)
		e.Clocks = slices.Clone(e.Clocks)
		e.Objects = slices.Clone(e.Objects)
		e.Requirements = slices.Clone(e.Requirements)
	}
	return &c
}

// Calls yields the edges of each action and its arguments, with the index of the first.
func (n *Node) Calls() iter.Seq2[int, []Edge] {
	return func(yield func(int, []Edge) bool) {
		for start := 0; start < len(n.Edges); {
			end := start + 1
			for end < len(n.Edges) && n.Edges[end].SameCall(n.Edges[start].Label) {
				end++
			}
			if !yield(start, n.Edges[start:end]) {
				return
			}
			start = end
		}
	}
}

// Enabled returns the clock values for which one of the edges can be taken.
func Enabled(edges []Edge) Region {
	var r Region
	for i := range edges {
		if edges[i].Fault == nil {
			r = append(r, edges[i].Guard)
		}
	}
	return r.Canonical()
}

// Timing is all that limits the passing of time in a state.
type Timing struct {
	Deadline Guard
	Urgent   bool
	Windows  []Window
}

// Window says that an owed step must come before time disables it: time that has been in Open
// never goes on into Closed.
type Window struct {
	Label  Label
	Open   Guard
	Closed Region
}

// Timing returns what limits time in n, which must have its System edges. It has no Windows
// unless an owed step has an upper bound below the deadline.
func (s *Signature) Timing(n *Node) Timing {
	t := Timing{Deadline: n.Deadline, Urgent: n.Urgent}
	if n.Urgent || n.Clocks == 0 {
		return t
	}
	for _, edges := range n.Calls() {
		action := edges[0].Action
		if action == NoAction || !s.Actions[action].Owed() {
			continue
		}
		if !slices.ContainsFunc(edges, func(e Edge) bool { return closesBefore(e.Guard, n.Deadline) }) {
			continue
		}
		enabled := Enabled(edges)
		closed := Region{n.Deadline}.Minus(enabled)
		for _, open := range enabled {
			if closesBefore(open, n.Deadline) && len(closed) > 0 {
				t.Windows = append(t.Windows, Window{edges[0].Label, open, closed})
			}
		}
	}
	return t
}

func closesBefore(g, deadline Guard) bool {
	return slices.ContainsFunc(g, func(c Constraint) bool { return c.Op.Upper() && !deadline.Implies(c) })
}

// Blocked returns the whole clock values at which not even one unit of time can pass.
func (t Timing) Blocked() Region {
	if t.Urgent {
		return Region{nil}
	}
	sooner := func(c Constraint) Constraint {
		c = c.Whole()
		c.Bound--
		return c
	}
	var blocked Region
	for _, c := range t.Deadline {
		g, _ := Guard{}.And(sooner(c.Not()))
		blocked = append(blocked, g)
	}
	for _, w := range t.Windows {
		if open, ok := w.Open.Whole(); ok {
			blocked = append(blocked, w.Closed.Map(func(g Guard) (Guard, bool) { return g.Rewrite(sooner) }).And(open)...)
		}
	}
	return blocked
}

// Rescaled returns t with each bound passed through f, which must keep their order.
func (t Timing) Rescaled(f func(int64) int64) Timing {
	scaled := Timing{Deadline: t.Deadline.Rescaled(f), Urgent: t.Urgent}
	for _, w := range t.Windows {
		closed := w.Closed.Map(func(g Guard) (Guard, bool) { return g.Rescaled(f), true })
		scaled.Windows = append(scaled.Windows, Window{w.Label, w.Open.Rescaled(f), closed})
	}
	return scaled
}

// Rescaled returns g with each bound passed through f, which must keep their order.
func (g Guard) Rescaled(f func(int64) int64) Guard {
	g = slices.Clone(g)
	for i := range g {
		g[i].Bound = f(g[i].Bound)
	}
	return g
}

// RescaledSources returns the sources with each offset passed through f.
func RescaledSources(sources []Source, f func(int64) int64) []Source {
	sources = slices.Clone(sources)
	for i := range sources {
		sources[i].Offset = f(sources[i].Offset)
	}
	return sources
}

// Lead returns the index of the first edge of n that has the label and the next state of edge i.
// Together those edges are one step.
func (n *Node) Lead(i int) int {
	e, lead := &n.Edges[i], i
	for j := i - 1; j >= 0; j-- {
		other := &n.Edges[j]
		if other.Action != e.Action || string(other.Args) != string(e.Args) {
			break
		}
		if other.Fault == nil && other.Outside == e.Outside &&
			string(other.Results) == string(e.Results) && string(other.Next) == string(e.Next) {
			lead = j
		}
	}
	return lead
}

// Final reports whether a test may end in n.
func (n *Node) Final() bool { return n.Accepting && !n.Unfinished }
