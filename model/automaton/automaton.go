// Package automaton is the interface between every kind of model and every use of one: a timed
// automaton, given lazily.
//
// A discrete state is a byte string, and equal states are equal strings. Each state has its own
// clocks and objects, numbered from 1; an edge says which of the old ones the new ones are.
package automaton

import (
	"github.com/cordial-mbt/cordial/internal/diag"
)

// Automaton is a timed automaton. It is for one goroutine at a time.
type Automaton interface {
	// Signature returns what is the same in every state. Callers must not change it.
	Signature() *Signature
	// Initial returns the first state. Its clocks start at zero.
	Initial() []byte
	// Unfold returns what can happen in a state. The same arguments give the same node, with its
	// edges in the same order. The node and all that it points to are valid until the next Unfold.
	Unfold(state []byte, q Query) *Node
	// Describe puts a state in the user's terms.
	Describe(state []byte) Description
	// Fork returns the same automaton, for another goroutine.
	Fork() Automaton
}

// Slice is an automaton that limits a model to a scenario. It has the model's actions, and every
// edge of the model: those that the scenario does not offer are marked Outside. In each state the
// model's clocks come first, and its objects keep their numbers.
type Slice interface {
	Automaton
	// Model returns the whole model.
	Model() Automaton
	// ModelState returns the model's part of a state.
	ModelState(state []byte) []byte
}

// Scope selects among a state's edges.
type Scope uint8

// The scopes. Each gives the node's other fields in full.
const (
	All    Scope = iota // every edge, with arguments from their domains
	System              // the events and internal steps among those
	One                 // one action with the given arguments, whether or not its domain has them
)

// Query says which edges Unfold must give. The zero Query asks for all.
type Query struct {
	Scope  Scope
	Action int    // for One
	Args   []byte // for One
}

// Node is an unfolded state.
type Node struct {
	Clocks     int
	Accepting  bool // the model may stop here
	Unfinished bool // but a scenario has more to come; see Slice
	// Deadline holds upper bounds that time does not pass; if Urgent is set, no time passes at all.
	// A step may arrive past the deadline; then too none passes.
	Deadline Guard
	Urgent   bool
	// Edges of one action with the same arguments are next to each other. Where their guards
	// overlap, the system chooses.
	Edges []Edge
}

// Edge is a step, for the clock values that meet its guard.
type Edge struct {
	Label
	Guard Guard
	Next  []byte
	// Clocks[i] gives the value of clock i+1 of Next.
	Clocks []Source
	// Objects[i] is the number that object i+1 of Next has in the label. The objects that a step
	// makes are numbered after those of its state.
	Objects      []int32
	Requirements []string
	// Fault makes this an error edge, which has no Next and is reported if it can be reached.
	Fault *Fault
	// Outside marks a step that is legal but leaves the scenario; see Slice. It is not explored.
	Outside bool
}

// Source is the value of a clock after a step: that of clock From before it, plus Offset. Clock 0
// is always zero, so the zero Source is a restart.
type Source struct {
	From   int32
	Offset int64
}

// Fault is an error in a model.
type Fault struct {
	Kind    FaultKind
	Message string
	Pos     diag.Pos
}

// FaultKind classifies faults.
type FaultKind string

// The kinds of fault.
const (
	BrokenInvariant  FaultKind = "invariant"
	Panicked         FaultKind = "panic"
	NotDeterministic FaultKind = "nondeterminism"
	Forbidden        FaultKind = "fail"   // a behaviour that must not happen
	Misuse           FaultKind = "misuse" // any other thing that a model must not do
)

// Description is a state in the user's terms.
type Description struct {
	Fields []Field
	Clocks []string // Clocks[i] names clock i+1
}

// Field is a named part of a state.
type Field struct {
	Name, Value string
	Zero        bool // it has its type's zero value, so a drawing may leave it out
}
