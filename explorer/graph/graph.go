// Package graph turns an explored automaton into plain data that can be drawn, or sent as JSON:
// the whole graph ([Build]), its states grouped by some of their fields ([Group]), or whichever
// of those reads best on one page ([Overview]).
package graph

// Graph is an explored graph in the user's terms.
type Graph struct {
	// Name says what was explored. It is the caller's to set.
	Name string `json:"name,omitempty"`
	// Partial says that a bound or an error ended the search, so that there may be more.
	Partial bool `json:"partial,omitempty"`
	// Grouping is set if each State stands for a group of the model's.
	Grouping *Grouping `json:"grouping,omitempty"`
	Initial  int       `json:"initial"`
	States   []State   `json:"states"`
	Steps    []Step    `json:"steps"`
}

// Grouping says how a graph was summarised.
type Grouping struct {
	// By names the fields in which the states of a group agree.
	By []string `json:"by"`
	// States and Steps give the size of the whole graph.
	States int `json:"states"`
	Steps  int `json:"steps"`
}

// State is a discrete state, or a group of them.
type State struct {
	// ID is the state's index in Graph.States.
	ID int `json:"id"`
	// Accepting says that a test may end here; of a group, in one of its states at least.
	Accepting bool `json:"accepting"`
	// Fields holds every field of a state, or those in which the states of a group agree.
	Fields []Field `json:"fields,omitempty"`
	// Clocks names the clocks that run; in a group, those that run in all its states.
	Clocks []string `json:"clocks,omitempty"`
	// Deadline holds the bounds that time does not pass: Age ≤ 30s.
	Deadline string `json:"deadline,omitempty"`
	// Urgent says that no time passes here.
	Urgent bool `json:"urgent,omitempty"`
	// Members counts the states of a group.
	Members int `json:"members,omitempty"`
}

// Field is a named part of a state.
type Field struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	Zero  bool   `json:"zero,omitempty"` // it has its type's zero value
}

// Kind says whose move a step is, and whether the system owes it.
type Kind string

// The kinds of step.
const (
	Call     Kind = "call"
	Event    Kind = "event"
	Internal Kind = "internal"
)

// Step is a distinct triple of state, label and next state. Between groups, it is all the steps of
// one action.
type Step struct {
	From int `json:"from"`
	To   int `json:"to"`
	// Label is the action with its arguments and results: Acquire("a") / true.
	Label    string `json:"label"`
	Action   string `json:"action"`
	Kind     Kind   `json:"kind"`
	Optional bool   `json:"optional,omitempty"` // the system may take the step, but does not owe it
	Timing
	// Cases takes Timing apart, where the clocks that restart depend on the time.
	Cases        []Timing `json:"cases,omitempty"`
	Requirements []string `json:"requirements,omitempty"`
}

// Timing says when a step can be taken, and what it does to the clocks.
type Timing struct {
	// Guard is empty if the step can be taken at any time: Age < 1s or Age ≥ 5s.
	Guard string `json:"guard,omitempty"`
	// Restarts names the clocks of the next state that start at zero.
	Restarts []string `json:"restarts,omitempty"`
}
