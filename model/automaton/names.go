package automaton

import (
	"slices"
	"strings"
)

// Names numbers objects along a run, in the order in which labels first name them. States number
// them in their own ways. Copies are independent.
type Names struct {
	of    []int // by the state's number, less one; zero for an object that no label has named
	count int
}

// Label returns a label of the current state in the run's numbers, and gives out those that it needs.
func (n *Names) Label(sig *Signature, l Label) Label {
	return sig.Rename(l, func(object int) int {
		if n.Name(object) == 0 {
			n.Bind(object, n.count+1)
		}
		return n.Name(object)
	})
}

// Step returns the label of an edge in the run's numbers, and moves on to its next state.
func (n *Names) Step(sig *Signature, e *Edge) Label {
	l := n.Label(sig, e.Label)
	n.Follow(e)
	return l
}

// Follow moves on to an edge's next state.
func (n *Names) Follow(e *Edge) {
	var next []int
	for _, object := range e.Objects {
		next = append(next, n.Name(int(object)))
	}
	n.of = next
}

// Name returns the run's number for an object of the current state, or zero if it has none.
func (n Names) Name(object int) int {
	if object > len(n.of) {
		return 0
	}
	return n.of[object-1]
}

// Object returns the current state's number for an object of the run, or zero if it is not there.
func (n Names) Object(name int) int { return slices.Index(n.of, name) + 1 }

// Bind gives an object of the current state a number in the run.
func (n *Names) Bind(object, name int) {
	n.of = append(slices.Clone(n.of), make([]int, max(0, object-len(n.of)))...)
	n.of[object-1], n.count = name, max(n.count, name)
}

// Count returns the greatest number given out.
func (n Names) Count() int { return n.count }

// Live returns how many objects the current state is known to have.
func (n Names) Live() int { return len(n.of) }

// Equal reports whether two numberings of one state agree.
func (n Names) Equal(other Names) bool { return slices.Equal(n.of, other.of) }

// String writes the fields on one line.
func (d Description) String() string {
	parts := make([]string, len(d.Fields))
	for i, f := range d.Fields {
		parts[i] = f.Name + " = " + f.Value
	}
	return strings.Join(parts, ", ")
}
