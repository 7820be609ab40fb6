package explorer

import (
	"slices"

	"github.com/cordial-mbt/cordial/explorer/trace"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/model/automaton"
)

// Result is what a search found.
type Result struct {
	States int `json:"states"` // distinct reachable discrete states
	Steps  int `json:"steps"`  // distinct reachable triples of state, label and next state
	Zones  int `json:"zones"`  // symbolic states stored at the end; without clocks, one a state
	// Complete says that nothing reachable was left out. Otherwise Cuts says why, and the counts
	// and findings are those of the part that was searched.
	Complete bool  `json:"complete"`
	Cuts     []Cut `json:"cuts,omitempty"`

	// Findings holds the model's errors, one for each distinct cause, up to MaxFindings.
	Findings []Finding `json:"findings,omitempty"`
	// NeverFired holds the full names of the actions that no step takes, in order of declaration.
	NeverFired []string `json:"neverFired,omitempty"`
	// Reached is the way to the state that Options.Goal accepted, or nil if it accepted none.
	Reached *Witness `json:"reached,omitempty"`

	// Graph is set if Options.Keep was.
	Graph *Graph `json:"-"`
}

// Aborted reports whether the search ended for a reason other than a bound or a goal.
func (r *Result) Aborted() bool {
	return slices.Contains(r.Cuts, CutMemory) || slices.Contains(r.Cuts, CutInterrupt)
}

// Add takes in the cuts and findings of another search of the same model.
func (r *Result) Add(other *Result) {
	for _, cut := range other.Cuts {
		r.cut(cut)
	}
	for _, f := range other.Findings {
		if r.wants(f) {
			r.Findings = append(r.Findings, f)
		}
	}
}

func (r *Result) cut(why Cut) {
	if r.Complete = false; !slices.Contains(r.Cuts, why) {
		r.Cuts = append(r.Cuts, why)
	}
}

// wants reports whether a finding has a new cause, and there is room for it.
func (r *Result) wants(f Finding) bool {
	return len(r.Findings) < MaxFindings && !slices.ContainsFunc(r.Findings, func(g Finding) bool {
		return g.Kind == f.Kind && g.Pos == f.Pos && (f.Pos.Line > 0 || g.Message == f.Message)
	})
}

// Cut is a reason why a search left something out.
type Cut string

// The cuts. The first three are spelt as the switches that set them.
const (
	CutStateBound     Cut = "StateBound"
	CutStepBound      Cut = "StepBound"
	CutPathDepthBound Cut = "PathDepthBound"
	CutZoneBound      Cut = "ZoneBound"
	CutMemory         Cut = "memory"
	CutInterrupt      Cut = "interrupt" // the context ended
	CutGoal           Cut = "goal"
)

// MaxFindings is the most findings that a Result holds.
const MaxFindings = 10

// Finding is a reachable error in a model.
type Finding struct {
	Kind    FindingKind `json:"kind"`
	Message string      `json:"message"`
	Pos     diag.Pos    `json:"pos,omitzero"`
	Witness
}

// FindingKind is Deadlock, TimeLock, or the text of an automaton.FaultKind.
type FindingKind string

// The kinds of finding that are not faults.
const (
	// Deadlock is a state that is not accepting, at a time from which no step is possible.
	Deadlock FindingKind = "deadlock"
	// TimeLock is a state at a deadline, from which no sequence of steps ever lets time pass.
	TimeLock FindingKind = "timelock"
)

// Witness is a run from the initial state, and the state in which it ends. If a rule is at fault,
// its call is the last step of the trace, and the state is the one in which it was called.
type Witness struct {
	Trace trace.Trace `json:"trace"`
	// Scale is more than 1 if the run needs fractions of the unit of time. The trace's times then
	// count so many to the unit.
	Scale    int64                 `json:"scale,omitempty"`
	Unitless bool                  `json:"unitless,omitempty"` // as in the Signature
	State    automaton.Description `json:"state"`
	Path     []Hop                 `json:"-"` // without the step at fault
}
