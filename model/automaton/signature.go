package automaton

import (
	"bytes"
	"slices"

	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/model/value"
)

// Pos is a place in a user's file.
type Pos = diag.Pos

// Signature is what all states of an automaton share.
type Signature struct {
	Actions []Action
	// State is the type that states encode, if they are the values of one. The empty state is
	// apart from it: that is the one before an Init action.
	State *value.Type
	// Requirements lists the ids that the model is known to name, whether or not a step meets them.
	Requirements []string
	// Untimed promises that no state has a clock.
	Untimed bool
	// ChoosesStart says that the initial state only chooses among the real initial ones. Neither it
	// nor its steps are counted.
	ChoosesStart bool
	// MayStop says that a state with no way on, or in which time cannot pass, is no error.
	MayStop bool
	// Unitless says that bounds count abstract units of time, not nanoseconds.
	Unitless bool
}

// Kind says whose move an action is.
type Kind uint8

// The kinds of action.
const (
	Call     Kind = iota // the tester's; it takes no time
	Event                // the system's
	Internal             // the system's, unseen
)

// String gives the kind as trace files spell it.
func (k Kind) String() string { return [...]string{"call", "event", "internal"}[k] }

// Role says what part an action has beyond its kind.
type Role uint8

// The roles. The second of each pair follows the first in Signature.Actions.
const (
	Plain       Role = iota
	Init             // the Call that comes first, and makes the system
	Constructor      // a Call whose first result is a new object
	Async            // the Call that starts a blocking call
	Return           // the Event of its end; after any receiver, its parameters are the results
	Callback         // the Event of the system calling out
	Reply            // the Call that answers it; after any receiver, its parameters are the results
)

// Action is a kind of step.
type Action struct {
	Name     string // as in the model: Acquire, NewPublisher, Publish, WaitReturn
	Kind     Kind
	Role     Role
	Optional bool // the system may take this step when it is enabled, but does not owe it
	Method   bool // the first parameter is the receiver, an object
	Params   []value.Field
	Results  []value.Field
	Pos      diag.Pos // of its declaration
	// Text, if set, writes a label of this action in place of the usual Name(args).
	Text func(args []byte) string
}

// Owed reports whether the system must take the action before time disables it.
func (a *Action) Owed() bool { return a.Kind != Call && !a.Optional }

// FullName is the name, after the receiver's type if it has one: Publisher.Publish.
func (a *Action) FullName() string {
	if a.Method {
		return a.Params[0].Type.Name + "." + a.Name
	}
	return a.Name
}

// NoAction is the Action of an error edge that belongs to a state, not to a step: a broken
// invariant, say.
const NoAction = -1

// Label is an action with its arguments and results, encoded as package value says. Objects are
// whole arguments or results, never parts of one, and so are spans.
type Label struct {
	Action        int
	Args, Results []byte
}

// SameCall reports whether two labels differ at most in their results.
func (l Label) SameCall(m Label) bool { return l.Action == m.Action && bytes.Equal(l.Args, m.Args) }

// Equal reports whether two labels are the same.
func (l Label) Equal(m Label) bool { return l.SameCall(m) && bytes.Equal(l.Results, m.Results) }

// CallText writes a label without its results: Acquire("a"), or Publisher#1.Publish("x").
func (s *Signature) CallText(l Label) string {
	a := &s.Actions[l.Action]
	if a.Text != nil {
		return a.Text(l.Args)
	}
	args := value.Decode(a.Params, l.Args)
	if a.Method {
		return args[0].String() + "." + a.Name + "(" + value.Join(args[1:]) + ")"
	}
	return a.Name + "(" + value.Join(args) + ")"
}

// ResultText writes a label's results, with commas between them.
func (s *Signature) ResultText(l Label) string {
	return value.Join(value.Decode(s.Actions[l.Action].Results, l.Results))
}

// Text writes a whole label: Acquire("a") / true.
func (s *Signature) Text(l Label) string {
	if len(s.Actions[l.Action].Results) == 0 {
		return s.CallText(l)
	}
	return s.CallText(l) + " / " + s.ResultText(l)
}

// HasObjects reports whether any label names an object.
func (s *Signature) HasObjects() bool {
	return slices.ContainsFunc(s.Actions, func(a Action) bool { return hasObject(a.Params) || hasObject(a.Results) })
}

// Rename returns l with the number of each object, nil aside, passed through rename.
func (s *Signature) Rename(l Label, rename func(object int) int) Label {
	a := &s.Actions[l.Action]
	l.Args = renamed(a.Params, l.Args, rename)
	l.Results = renamed(a.Results, l.Results, rename)
	return l
}

func renamed(fields []value.Field, data []byte, rename func(int) int) []byte {
	if len(data) == 0 || !hasObject(fields) {
		return data
	}
	values := value.Decode(fields, data)
	for i, v := range values {
		if v.Type.Kind == value.Object && v.Ref != 0 {
			values[i].Ref = rename(v.Ref)
		}
	}
	return value.Encode(values...)
}

func hasObject(fields []value.Field) bool {
	return slices.ContainsFunc(fields, func(f value.Field) bool { return f.Type.Kind == value.Object })
}
