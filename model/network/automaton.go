package network

import (
	"bytes"
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"strconv"

	"github.com/cordial-mbt/cordial/internal/spell"
	"github.com/cordial-mbt/cordial/model/automaton"
)

// MaxStarts is the most initial states that a network may have.
const MaxStarts = 1 << 16

// Automaton is the product of a network's processes.
type Automaton struct {
	*layout
	env
	node      automaton.Node
	state     []byte
	at        []*location // by process
	fragile   []int       // the processes whose locations are
	committed bool
	live      []uint64
	// The memory of the node's edges.
	bytes       []byte
	constraints automaton.Guard
	maps        []automaton.Source
	// The step being put together.
	offers []*offer
	routes []*route
	guards []automaton.Guard // by the number of routes chosen
	final  automaton.Guard
}

// New returns the automaton of a network. Where the network has other than one initial state, the
// automaton starts in an empty state with a step to each; see Signature.ChoosesStart.
func New(n *Network) (*Automaton, error) {
	y := newLayout(n)
	start := make([]byte, y.size)
	for i, v := range n.Variables {
		for j := 0; j < v.Size && !v.Clock; j++ {
			y.cells[y.first[i]+j].set(start, v.Init)
		}
	}
	y.starts = [][]byte{start}
	for i, p := range n.Processes {
		var starts [][]byte
		for j, l := range p.Locations {
			for k := 0; l.Initial && k < len(y.starts); k++ {
				starts = append(starts, slices.Clone(y.starts[k]))
				y.places[i].set(starts[len(starts)-1], int64(j))
			}
			if len(starts) > MaxStarts {
				return nil, fmt.Errorf("the network has more than the limit of %d initial states", MaxStarts)
			}
		}
		y.starts = starts
	}
	a := y.fork()
	y.starts = slices.DeleteFunc(y.starts, func(state []byte) bool {
		invariant, ok := a.enter(state)
		return a.fault == nil && (!ok || !invariant.Holds(make([]int64, a.node.Clocks+1)))
	})
	y.sig.ChoosesStart = len(y.starts) != 1
	return a, nil
}

func (y *layout) fork() *Automaton {
	return &Automaton{
		layout: y,
		env:    env{ints: make([]int64, len(y.cells)), sources: make([]automaton.Source, len(y.clockNames))},
		at:     make([]*location, len(y.Processes)),
		live:   make([]uint64, (len(y.clockNames)+63)/64),
		guards: make([]automaton.Guard, len(y.Processes)+1),
	}
}

// Fork implements automaton.Automaton.
func (a *Automaton) Fork() automaton.Automaton { return a.fork() }

// Signature implements automaton.Automaton.
func (a *Automaton) Signature() *automaton.Signature { return &a.sig }

// Initial implements automaton.Automaton.
func (a *Automaton) Initial() []byte {
	if a.sig.ChoosesStart {
		return nil
	}
	return a.starts[0]
}

// enter loads a state, and returns its invariant.
func (a *Automaton) enter(state []byte) (invariant automaton.Guard, ok bool) {
	a.state, a.fragile, a.committed, a.fault, a.node.Urgent = state, a.fragile[:0], false, nil, false
	for i := range a.places {
		l := &a.locations[i][a.places[i].get(state)]
		a.at[i], a.committed, a.node.Urgent = l, a.committed || l.Committed, a.node.Urgent || l.Urgent || l.Committed
		if l.fragile {
			a.fragile = append(a.fragile, i)
		}
	}
	for i := range a.cells {
		if a.cells[i].width > 0 {
			a.ints[i] = a.cells[i].get(state)
		}
	}
	a.node.Clocks = 0
	clear(a.sources)
	for w, word := range a.liveClocks() {
		for ; word != 0; word &= word - 1 {
			a.node.Clocks++
			a.sources[w*64+bits.TrailingZeros64(word)].From = int32(a.node.Clocks)
		}
	}
	invariant, ok = a.node.Deadline[:0], true
	for i := 0; ok && i < len(a.at); i++ {
		invariant, ok = a.holds(a.at[i].invariant, invariant)
	}
	return invariant, ok
}

func (a *Automaton) liveClocks() []uint64 {
	for w := range a.live {
		word := uint64(0)
		for _, l := range a.at {
			word |= l.live[w]
		}
		a.live[w] = word
	}
	return a.live
}

// Unfold implements automaton.Automaton. All steps are the tester's.
func (a *Automaton) Unfold(state []byte, q automaton.Query) *automaton.Node {
	n := &a.node
	n.Accepting, n.Edges = true, n.Edges[:0]
	a.bytes, a.constraints, a.maps = a.bytes[:0], a.constraints[:0], a.maps[:0]
	if len(state) == 0 {
		for _, start := range a.starts {
			a.enter(start)
			n.Edges = append(n.Edges, automaton.Edge{Next: start, Clocks: make([]automaton.Source, n.Clocks)})
		}
		n.Clocks, n.Urgent, n.Deadline = 0, true, n.Deadline[:0]
		return n
	}
	// A lower bound in an invariant held on arrival, and time keeps it so.
	invariant, _ := a.enter(state)
	n.Deadline = slices.DeleteFunc(invariant, func(c automaton.Constraint) bool { return !c.Op.Upper() })
	if a.fault != nil {
		n.Edges = append(n.Edges, automaton.Edge{Label: automaton.Label{Action: automaton.NoAction}, Fault: a.fault})
		return n
	}
	for _, l := range a.at {
		for i := 0; i < len(l.offers) && (l.Committed || !a.committed); i++ {
			if o := &l.offers[i]; o.alone {
				a.offers = append(a.offers[:0], o)
				a.choose(0)
			}
		}
		for _, sync := range l.leads {
			if a.gather(a.Syncs[sync]) {
				a.choose(0)
			}
		}
	}
	if a.repeats {
		slices.SortStableFunc(n.Edges, func(e, f automaton.Edge) int { return bytes.Compare(e.Args, f.Args) })
	}
	if q.Scope != automaton.All {
		n.Edges = slices.DeleteFunc(n.Edges, func(e automaton.Edge) bool { return q.Scope == automaton.System || !bytes.Equal(e.Args, q.Args) })
	}
	return n
}

// gather collects the offers of a synchronisation, and reports whether it may happen.
func (a *Automaton) gather(parties []Party) bool {
	a.offers = a.offers[:0]
	allowed := false
	for _, party := range parties {
		l := a.at[party.Process]
		if o := l.offer(party.Event); o != nil {
			a.offers, allowed = append(a.offers, o), allowed || l.Committed || !a.committed
		} else if !party.Weak {
			return false
		}
	}
	return allowed
}

// choose tries each route of the offers from the i-th on.
func (a *Automaton) choose(i int) {
	if i == len(a.offers) {
		a.step(a.guards[i])
		return
	}
	for j := range a.offers[i].routes {
		r := &a.offers[i].routes[j]
		g, ok := a.holds(r.guard, append(a.guards[i+1][:0], a.guards[i]...))
		if a.guards[i+1] = g; a.fault != nil {
			a.emit(g)
		} else if ok {
			a.routes = append(a.routes[:i], r)
			a.choose(i + 1)
		}
	}
}

func (a *Automaton) step(guard automaton.Guard) {
	for _, r := range a.routes {
		r.do.eval(&a.env)
		a.at[r.process] = &a.locations[r.process][r.to]
	}
	g, ok := append(a.final[:0], guard...), !a.illegal
	for i := 0; ok && i < len(a.routes); i++ {
		g, ok = a.holds(a.at[a.routes[i].process].invariant, g)
	}
	for i := 0; ok && i < len(a.fragile); i++ {
		g, ok = a.holds(a.at[a.fragile[i]].invariant, g)
	}
	if a.final = g; a.fault != nil {
		a.emit(guard)
	} else if ok {
		a.arrive(a.emit(g))
	}
	a.undo()
	for _, r := range a.routes {
		a.at[r.process] = &a.locations[r.process][a.places[r.process].get(a.state)]
	}
}

// emit adds an edge for the offers, with the fault if there is one.
func (a *Automaton) emit(g automaton.Guard) *automaton.Edge {
	start := len(a.bytes)
	for _, o := range a.offers {
		a.bytes = append(a.bytes, o.label...)
	}
	a.constraints = append(a.constraints, g...)
	a.node.Edges = append(a.node.Edges, automaton.Edge{})
	e := &a.node.Edges[len(a.node.Edges)-1]
	e.Args, e.Guard = slices.Clip(a.bytes[start:]), slices.Clip(a.constraints[len(a.constraints)-len(g):])
	e.Fault, a.fault = a.fault, nil
	return e
}

func (a *Automaton) arrive(e *automaton.Edge) {
	a.bytes = append(a.bytes, a.state...)
	e.Next = slices.Clip(a.bytes[len(a.bytes)-len(a.state):])
	for _, r := range a.routes {
		a.places[r.process].set(e.Next, int64(r.to))
	}
	for _, old := range a.oldInts {
		a.cells[old.cell].set(e.Next, a.ints[old.cell])
	}
	start := len(a.maps)
	for w, word := range a.liveClocks() {
		for ; word != 0; word &= word - 1 {
			a.maps = append(a.maps, a.sources[w*64+bits.TrailingZeros64(word)])
		}
	}
	e.Clocks = slices.Clip(a.maps[start:])
}

// Describe implements automaton.Automaton.
func (a *Automaton) Describe(state []byte) automaton.Description {
	var d automaton.Description
	if len(state) == 0 {
		return d
	}
	a = a.fork() // the last node must stay valid
	a.enter(state)
	for i, l := range a.at {
		d.Fields = append(d.Fields, automaton.Field{Name: a.Processes[i].Name, Value: l.Name})
	}
	for i, x := range a.ints {
		if a.cells[i].width > 0 {
			d.Fields = append(d.Fields, automaton.Field{Name: a.intNames[i], Value: strconv.FormatInt(x, 10), Zero: x == 0})
		}
	}
	for i, source := range a.sources {
		if source.From != 0 {
			d.Clocks = append(d.Clocks, a.clockNames[i])
		}
	}
	return d
}

// Labels returns the labels of a state's locations.
func (a *Automaton) Labels(state []byte) []string {
	var labels []string
	for i := 0; i < len(a.places) && len(state) > 0; i++ {
		labels = append(labels, a.locations[i][a.places[i].get(state)].Labels...)
	}
	return labels
}

// Goal returns a test for the states whose locations together have all the labels.
func (a *Automaton) Goal(labels []string) (func(state []byte) bool, error) {
	holders := map[string][][2]int{} // process and location
	for i, p := range a.Processes {
		for j, l := range p.Locations {
			for _, label := range l.Labels {
				holders[label] = append(holders[label], [2]int{i, j})
			}
		}
	}
	var wanted [][][2]int
	for _, label := range labels {
		if holders[label] == nil {
			return nil, fmt.Errorf("no location has the label %s%s", label, spell.Hint(label, maps.Keys(holders)))
		}
		wanted = append(wanted, holders[label])
	}
	return func(state []byte) bool {
		return len(state) > 0 && !slices.ContainsFunc(wanted, func(holders [][2]int) bool {
			return !slices.ContainsFunc(holders, func(h [2]int) bool { return a.places[h[0]].get(state) == int64(h[1]) })
		})
	}, nil
}
