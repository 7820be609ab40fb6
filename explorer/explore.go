// Package explorer searches the states of a timed automaton.
package explorer

import (
	"context"
	"errors"

	"github.com/cordial-mbt/cordial/model/automaton"
)

// Explore searches all that a can reach. A search that is cut short, by ctx too, returns a Result
// that says so, and no error.
func Explore(ctx context.Context, a automaton.Automaton, opt Options) (*Result, error) {
	return nil, errors.ErrUnsupported
}

func (e *LimitError) Error() string { return "too many states" }

// TraceText writes the trace, one step a line.
func (w *Witness) TraceText() string { return w.Trace.String() }

// Hop is one edge of a state.
type Hop struct{ State, Edge int }

// Graph is the reachable part of an automaton. State 0 is the initial one.
type Graph struct{}

// Len returns the number of states.
func (g *Graph) Len() int { return 0 }

// State returns a state's encoding.
func (g *Graph) State(id int) []byte { return nil }

// Node returns a state with all its edges.
func (g *Graph) Node(id int) *automaton.Node { return nil }

// Target returns where an edge leads, if it is reachable and within the bounds.
func (g *Graph) Target(id, edge int) (to int, ok bool) { return 0, false }

// Path returns a short feasible path from the initial state that ends with the edge.
func (g *Graph) Path(id, edge int) []Hop { return nil }

// Schedule returns the earliest whole time of each hop of a path, or false if there are none.
func Schedule(a automaton.Automaton, g *Graph, path []Hop) (times []int64, ok bool) {
	return nil, false
}
