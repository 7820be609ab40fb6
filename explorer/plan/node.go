package plan

import (
	"bytes"
	"slices"

	"github.com/cordial-mbt/cordial/explorer/monitor"
	"github.com/cordial-mbt/cordial/model/automaton"
)

// view says how much the tester may leave to the system's choices.
type view int

const (
	// In the sure view the tester calls only when the system owes nothing and the result is known,
	// and awaits only what is owed.
	sure view = iota
	// In the wide view it may also do what works only if the system goes along. It still never
	// races an event that is due.
	wide
)

// node is an unfolded state.
type node struct {
	key, modelKey  []byte
	clocks         int
	final          bool
	deadline       automaton.Guard
	timing         automaton.Timing
	blocked        automaton.Region
	bounds         []automaton.Constraint
	edges          []edge
	timed          bool // it has a deadline or a guard
	unfolded       bool
	contested      bool     // a call that the scenario allows has an outcome that it does not
	unplanned      int      // of the goals of its edges
	search, latest int      // the last search that came here, and where in its queue
	fields         []string // the encodings of the model's fields, once needed
	clockNames     []string // likewise
}

type edge struct {
	automaton.Edge
	index    int // among those of the automaton's node
	from, to *node
	kind     automaton.Kind
	owed     bool
	still    bool                // it changes nothing
	when     [2]automaton.Region // by view
	id       monitor.Goal
	goals    []*goal
	class    class        // once needed
	stale    []staleState // likewise
	visits   int32
}

// space holds the nodes that the planner has met.
type space struct {
	a                 automaton.Automaton
	sig               *automaton.Signature
	modelState        func([]byte) []byte
	tolerant          bool
	nodes             map[string]*node
	largest, shortest int64 // of the bounds, zero aside
	narrowed          bool  // the views differ

	searches int
	queue    []visited
	options  []move
}

func (s *space) lookUp(key []byte) *node {
	n := s.nodes[string(key)]
	if n == nil {
		n = &node{key: key, modelKey: s.modelState(key)}
		s.nodes[string(key)] = n
	}
	return n
}

func (s *space) node(key []byte) *node { return s.unfold(s.lookUp(key)) }

func (s *space) target(e *edge) *node {
	if e.to == nil {
		e.to = s.node(e.Next)
	}
	return e.to
}

func (s *space) unfold(n *node) *node {
	if n.unfolded {
		return n
	}
	raw := s.a.Unfold(n.key, automaton.Query{}).Clone()
	n.unfolded, n.clocks, n.final, n.deadline = true, raw.Clocks, raw.Final(), raw.Deadline
	n.timing, n.bounds = s.sig.Timing(raw), monitor.Bounds(s.sig, raw)
	n.blocked, n.edges = n.timing.Blocked(), make([]edge, 0, len(raw.Edges))
	n.timed = raw.Urgent || len(raw.Deadline) > 0
	for _, c := range n.bounds {
		s.note(c.Bound)
	}
	for _, edges := range raw.Calls() {
		n.contested = n.contested || slices.ContainsFunc(edges, func(e automaton.Edge) bool { return e.Outside != edges[0].Outside })
	}
	for i, e := range raw.Edges {
		if e.Fault != nil || e.Outside && s.sig.Actions[e.Action].Kind == automaton.Call {
			continue
		}
		a := &s.sig.Actions[e.Action]
		n.edges = append(n.edges, edge{Edge: e, index: i, from: n, kind: a.Kind, owed: a.Owed()})
		if added := &n.edges[len(n.edges)-1]; !e.Outside {
			added.id, added.still = monitor.StepGoal(n.modelKey, e.Label, s.modelState(e.Next)), s.isStill(n, &e)
		}
		for _, c := range e.Guard {
			n.timed = true
			s.note(c.Bound)
		}
	}
	s.setViews(n)
	return n
}

func (s *space) note(bound int64) {
	if s.largest = max(s.largest, bound); bound > 0 && (s.shortest == 0 || bound < s.shortest) {
		s.shortest = bound
	}
}

func (s *space) isStill(n *node, e *automaton.Edge) bool {
	clocks := e.Clocks
	if s.tolerant {
		clocks = clocks[:len(clocks)-1]
	}
	for i, source := range clocks {
		if source != (automaton.Source{From: int32(i + 1)}) {
			return false
		}
	}
	return bytes.Equal(e.Next, n.key)
}

var always = automaton.Region{nil}

func (s *space) setViews(n *node) {
	var owing, due automaton.Region
	for i := range n.edges {
		e := &n.edges[i]
		if e.kind == automaton.Call {
			continue
		}
		if e.owed {
			owing = append(owing, e.Guard)
		}
		if n.timing.Urgent {
			due = append(due, e.Guard)
		}
		for _, c := range n.deadline {
			if g, ok := e.Guard.And(automaton.Constraint{Clock: c.Clock, Op: automaton.AtLeast, Bound: c.Bound}); ok {
				due = append(due, g)
			}
		}
	}
	if s.tolerant {
		due = append(due, owing...)
	}
	for i := range n.edges {
		e := &n.edges[i]
		whole := always
		if len(e.Guard) > 0 {
			whole = automaton.Region{e.Guard}
		}
		rivals, overlaps := s.rivals(n, i)
		switch {
		case e.Outside:
		case e.kind == automaton.Call:
			e.when[wide] = whole.Minus(due).Minus(overlaps)
			e.when[sure] = e.when[wide].Minus(owing).Minus(rivals)
		case e.owed || len(e.Guard) > 0 && len(whole.Minus(due)) == 0:
			e.when[wide], e.when[sure] = whole, whole.Minus(rivals)
		default:
			e.when[wide] = whole
		}
		s.narrowed = s.narrowed || !slices.EqualFunc(e.when[sure], e.when[wide], slices.Equal)
	}
}

// rivals returns where the same call may lead elsewhere. overlaps is the part of that which is due
// to a tolerance, and no choice of the model's.
func (s *space) rivals(n *node, index int) (rivals, overlaps automaton.Region) {
	e := &n.edges[index]
	for _, step := range []int{-1, 1} {
		for i := index + step; i >= 0 && i < len(n.edges) && n.edges[i].SameCall(e.Label); i += step {
			other := &n.edges[i]
			if other.Outside || bytes.Equal(s.modelState(other.Next), s.modelState(e.Next)) && (!s.tolerant || bytes.Equal(other.Results, e.Results)) {
				continue
			}
			if rivals = append(rivals, other.Guard); s.tolerant && !slices.Equal(other.Guard, e.Guard) {
				overlaps = append(overlaps, other.Guard)
			}
		}
	}
	return rivals, overlaps
}

// viewer is the automaton of a view. It has an edge for each guard of each edge's region.
type viewer struct {
	*space
	view view
	out  automaton.Node
}

func (v *viewer) Signature() *automaton.Signature             { return v.sig }
func (v *viewer) Initial() []byte                             { return v.a.Initial() }
func (v *viewer) Describe(state []byte) automaton.Description { return v.a.Describe(state) }
func (v *viewer) Fork() automaton.Automaton                   { panic("plan: a view is for one thread") }

func (v *viewer) Unfold(state []byte, _ automaton.Query) *automaton.Node {
	n := v.node(state) // the store keeps the bytes
	v.out = automaton.Node{Clocks: n.clocks, Accepting: true, Deadline: n.deadline, Urgent: n.timing.Urgent, Edges: v.out.Edges[:0]}
	for i := range n.edges {
		e := n.edges[i].Edge
		for _, e.Guard = range n.edges[i].when[v.view] {
			v.out.Edges = append(v.out.Edges, e)
		}
		// The edge itself stays, for its window and so that zones tell its bounds apart.
		if e.Guard, e.Outside = n.edges[i].Guard, true; len(e.Guard) > 0 {
			v.out.Edges = append(v.out.Edges, e)
		}
	}
	return &v.out
}

// piece returns the edge, and the guard, that an edge of a view stands for.
func (n *node) piece(v view, index int) (*edge, automaton.Guard) {
	for i := range n.edges {
		e := &n.edges[i]
		if index < len(e.when[v]) {
			return e, e.when[v][index]
		}
		index -= len(e.when[v]) + min(len(e.Guard), 1)
	}
	panic("plan: a view has no such edge")
}
