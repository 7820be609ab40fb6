package explorer

import (
	"github.com/cordial-mbt/cordial/model/automaton"
)

// Graph is the reachable part of an automaton. State 0 is the initial one.
type Graph struct {
	s *timedSearch
	a automaton.Automaton
}

// Fork returns the same graph, for another goroutine.
func (g *Graph) Fork() *Graph { return &Graph{g.s, g.a.Fork()} }

// Automaton returns what was explored.
func (g *Graph) Automaton() automaton.Automaton { return g.a }

// Len returns the number of states.
func (g *Graph) Len() int { return int(g.s.states.len) }

// State returns a state's encoding.
func (g *Graph) State(id int) []byte { return g.s.stateKey(id) }

// Find returns the number of a state, if it was reached.
func (g *Graph) Find(state []byte) (id int, ok bool) {
	key, _ := g.s.keys.find(state, hashOf(state))
	if key == none {
		return 0, false
	}
	return int(*g.s.numbers.at(key)), *g.s.numbers.at(key) != none
}

// Node unfolds a state again. The node is valid until the automaton's next Unfold.
func (g *Graph) Node(id int) *automaton.Node { return g.a.Unfold(g.State(id), automaton.Query{}) }

// Target returns where an edge leads, if it is reachable and within the bounds.
func (g *Graph) Target(id, edge int) (to int, ok bool) {
	st := g.s.states.at(int32(id))
	if edge >= int(st.edges) {
		return 0, false
	}
	e := g.s.edges.at(st.firstEdge + int32(edge))
	return int(e.to), e.flags&taken != 0
}

// Late marks, by state, those at which a step may arrive past the deadline.
func (g *Graph) Late() []bool { return g.s.lateStates() }

// Way names a path from the initial state. Ways that start alike share their beginnings.
type Way = int32

// Ways returns, the shortest first, paths by which a state is reached with clock values in a guard.
func (g *Graph) Ways(id int, at automaton.Guard) []Way { return g.s.meeting(int32(id), at) }

// Path returns the hops of a way.
func (g *Graph) Path(w Way) []Hop { return g.s.pathTo(w) }
