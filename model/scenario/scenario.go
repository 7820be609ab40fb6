// Package scenario slices a model by a Cord behaviour.
//
// A behaviour is a term, and a step takes it to its derivative: the behaviour of what may follow.
// A state of the slice is a state of the model and such a term, so only what the two reach together
// is ever built. Equal terms are one value, which makes the states finite wherever the behaviour is
// regular.
package scenario

import (
	"bytes"
	"slices"

	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/program"
	"github.com/cordial-mbt/cordial/model/value"
)

// Scenario is a behaviour as plain data.
type Scenario struct {
	Exprs  []Expr   // each after its arguments
	Clocks []string `json:",omitempty"` // that measure the time since a step
	// Previous is the number, from 1, of the clock that every step restarts, if there is one.
	Previous int32 `json:",omitempty"`
	// NamesInit says that the behaviour has the Init action among its steps. Otherwise that goes
	// unseen, as internal steps do.
	NamesInit bool `json:",omitempty"`
}

// Op says which form an Expr has.
type Op uint8

// The forms.
const (
	Never      Op = iota // no sequence
	Empty                // the empty sequence
	Step                 // one step of Actions that meets Patterns[0], if there is one, or does not if Negated
	Model                // any steps of Actions that Choices, if it is set, offers
	Sequence             // Args in turn
	Choice               // any of Args
	Sync                 // all of Args take every step
	Interleave           // the two Args both take the steps of Actions, and one of them any other
	Permute              // all of Args, whole, in any order
	Repeat               // Args[0], from Least to Most times; a negative Most is no limit
	Bind                 // Args[0], in which each step meets the Patterns of its action
	Let                  // Args[0], with each row of Columns for Variables; those with no column take any value
	Fail                 // it is an error when Args[0] can end
	StateTest            // Args[0], which ends only in a state where the Snippets hold
	Table                // the paths of States
	with                 // Args[0], with one value for one variable
	at                   // a Table from one of its states
)

// Expr is a behaviour. Which fields it uses depends on its Op.
type Expr struct {
	Op          Op
	Pos         diag.Pos               `json:",omitzero"`
	Args        []int                  `json:",omitempty"`
	Actions     []int                  `json:",omitempty"`
	Patterns    []Pattern              `json:",omitempty"`
	Negated     bool                   `json:",omitempty"`
	Timing      Timing                 `json:",omitzero"`
	Choices     map[int]program.Choice `json:",omitempty"`
	Least, Most int                    `json:",omitempty"`
	Variables   []int                  `json:",omitempty"`
	Columns     [][][]byte             `json:",omitempty"`
	Where       program.Where          `json:",omitzero"`
	Snippets    []int                  `json:",omitempty"`
	States      []TableState           `json:",omitempty"`
}

// Timing is what a step asks of the scenario's clocks, and which of them it restarts.
type Timing struct {
	Guard    automaton.Guard `json:",omitempty"`
	Restarts []int32         `json:",omitempty"` // in order
}

// TableState is a state of a behaviour that is given as a graph. State 0 is the first.
type TableState struct {
	Final bool
	Steps map[string][]TableStep // by StepKey
}

// TableStep is an edge of such a graph.
type TableStep struct {
	Timing
	To int
}

// StepKey identifies a step among those of a state of the model.
func StepKey(l automaton.Label, modelNext []byte) string {
	return string(append(appendLabel(nil, l), modelNext...))
}

func appendLabel(key []byte, l automaton.Label) []byte {
	key = program.AppendUint(key, uint64(l.Action))
	return append(append(key, l.Args...), l.Results...)
}

// Pattern matches the labels of one action. A list that is empty matches anything.
type Pattern struct {
	Action        int
	Args, Results []Match `json:",omitempty"`
}

// Match matches a value. The zero Match matches any.
type Match struct {
	Some     bool       `json:",omitempty"` // it must be among Values, Ranges and Shapes
	Values   [][]byte   `json:",omitempty"`
	Ranges   [][2]int64 `json:",omitempty"`
	Shapes   [][]Match  `json:",omitempty"` // of a struct's fields, or a list's elements
	Variable int        `json:",omitempty"` // from 1
}

// binding gives a variable a value.
type binding struct {
	variable int
	value    string
	object   bool
}

// matchAll reports whether values meet their matches, and returns the bindings with any new ones.
func matchAll(matches []Match, values []value.Value, bound []binding) ([]binding, bool) {
	for i, m := range matches {
		var ok bool
		if bound, ok = m.match(values[i], bound); !ok {
			return nil, false
		}
	}
	return bound, true
}

func (m Match) match(v value.Value, bound []binding) ([]binding, bool) {
	if m.Variable != 0 {
		b := binding{m.Variable, string(value.Encode(v)), v.Type.Kind == value.Object}
		if i := slices.IndexFunc(bound, func(other binding) bool { return other.variable == m.Variable }); i >= 0 {
			return bound, bound[i].value == b.value
		}
		return append(slices.Clip(bound), b), true
	}
	if !m.Some || slices.ContainsFunc(m.Ranges, func(r [2]int64) bool { return r[0] <= v.Int && v.Int <= r[1] }) {
		return bound, true
	}
	if encoded := value.Encode(v); slices.ContainsFunc(m.Values, func(e []byte) bool { return bytes.Equal(e, encoded) }) {
		return bound, true
	}
	for _, shape := range m.Shapes {
		if len(shape) == len(v.Elems) {
			if more, ok := matchAll(shape, v.Elems, bound); ok {
				return more, true
			}
		}
	}
	return nil, false
}
