package scenario

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/program"
	"github.com/cordial-mbt/cordial/model/value"
)

// Slice is a model and a behaviour in step. A state is the model's, then the number of a term.
type Slice struct {
	*terms
	model, probe *program.Program // the probe runs snippets, so that the model's node stays valid
	sig          *automaton.Signature
	initial      []byte
	steps        map[string][]outcome
	statuses     map[string]status
	key          []byte
	node         automaton.Node
	bytes        []byte
}

type status struct {
	canEnd bool
	fail   int
}

const idSize = 4

// New returns the slice of a model by one of a scenario's expressions, from a state of the model.
func New(model *program.Program, s *Scenario, expr int, from []byte) (slice *Slice, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a let %v", cause)
		}
	}()
	sig := *model.Signature()
	sig.Untimed = sig.Untimed && len(s.Clocks) == 0
	slice = (&Slice{terms: newTerms(s), model: model, sig: &sig}).fork()
	slice.initial = binary.LittleEndian.AppendUint32(slices.Clone(from), slice.compile(expr, slice.probe).id)
	return slice, nil
}

func (s *Slice) fork() *Slice {
	return &Slice{
		terms: s.terms, sig: s.sig, initial: s.initial,
		model: s.model.Fork().(*program.Program), probe: s.model.Fork().(*program.Program),
		steps: map[string][]outcome{}, statuses: map[string]status{},
	}
}

// Fork implements automaton.Automaton.
func (s *Slice) Fork() automaton.Automaton { return s.fork() }

// Signature implements automaton.Automaton.
func (s *Slice) Signature() *automaton.Signature { return s.sig }

// Initial implements automaton.Automaton.
func (s *Slice) Initial() []byte { return s.initial }

// Model implements automaton.Slice.
func (s *Slice) Model() automaton.Automaton { return s.model.Fork() }

// ModelState implements automaton.Slice.
func (s *Slice) ModelState(state []byte) []byte { return state[:len(state)-idSize] }

// Describe implements automaton.Automaton.
func (s *Slice) Describe(state []byte) automaton.Description {
	d := s.model.Describe(s.ModelState(state))
	d.Clocks = append(d.Clocks, s.Clocks...)
	return d
}

// Holds reports whether snippets hold in a state.
func (s *Slice) Holds(snippets []int, state []byte) bool {
	return !slices.ContainsFunc(snippets, func(snippet int) bool { return !s.probe.Holds(snippet, s.ModelState(state)) })
}

// TimingOf returns the scenario's part in an edge of the last node unfolded.
func (s *Slice) TimingOf(e *automaton.Edge) Timing {
	var t Timing
	own := int32(len(s.Clocks))
	for _, c := range e.Guard {
		if c.Clock -= int32(s.node.Clocks) - own; c.Clock > 0 {
			t.Guard = append(t.Guard, c)
		}
	}
	for i, source := range e.Clocks[len(e.Clocks)-int(own):] {
		if source.From == 0 {
			t.Restarts = append(t.Restarts, int32(i+1))
		}
	}
	return t
}

// Unfold implements automaton.Automaton.
func (s *Slice) Unfold(state []byte, q automaton.Query) *automaton.Node {
	modelState := s.ModelState(state)
	s.key = append(s.key[:0], state[len(modelState):]...)
	for _, snippet := range s.tests {
		s.key = program.AppendBool(s.key, s.probe.Holds(snippet, modelState))
	}
	prefix, inner, n := len(s.key), s.model.Unfold(modelState, q), &s.node
	edges := n.Edges[:0]
	*n = *inner
	n.Edges, n.Clocks, s.bytes = edges, inner.Clocks+len(s.Clocks), s.bytes[:0]
	st := s.status()
	if n.Unfinished = !st.canEnd; st.fail >= 0 {
		fault := &automaton.Fault{Kind: automaton.Forbidden, Message: "a behaviour that is marked fail can happen", Pos: s.Exprs[st.fail].Pos}
		n.Edges = append(n.Edges, automaton.Edge{Label: automaton.Label{Action: automaton.NoAction}, Fault: fault})
		return n
	}
	for i := range inner.Edges {
		if e := &inner.Edges[i]; e.Action == automaton.NoAction {
			n.Edges = append(n.Edges, *e)
		} else {
			s.key = s.key[:prefix]
			s.addEdges(e, int32(inner.Clocks), s.outcomes(modelState, e))
		}
	}
	return n
}

func (s *Slice) deriver() (*deriver, *term) {
	d := &deriver{terms: s.terms, holds: s.key[idSize:], ends: map[*term]bool{}, known: map[*term][]outcome{}}
	return d, s.all[binary.LittleEndian.Uint32(s.key)]
}

func (s *Slice) status() status {
	st, ok := s.statuses[string(s.key)]
	if !ok {
		s.Lock()
		defer s.Unlock()
		d, t := s.deriver()
		st = status{d.canEnd(t), -1}
		if s.canFail {
			st.fail = d.failure(t, map[*term]bool{})
		}
		s.statuses[string(s.key)] = st
	}
	return st
}

// maxRemembered is the most derivatives that a fork keeps.
const maxRemembered = 1 << 18

func (s *Slice) outcomes(modelState []byte, e *automaton.Edge) []outcome {
	prefix := len(s.key)
	for _, expr := range s.choosy {
		s.key = program.AppendBool(s.key, s.probe.Offers(modelState, e.Action, s.Exprs[expr].Choices[e.Action], e.Args))
	}
	s.key = appendLabel(program.AppendBool(s.key, e.Fault != nil), e.Label)
	for _, object := range e.Objects {
		s.key = program.AppendUint(s.key, uint64(object))
	}
	if s.hasTables {
		s.key = append(append(s.key, 0), e.Next...)
	}
	outcomes, ok := s.steps[string(s.key)]
	if ok {
		return outcomes
	}
	s.Lock()
	defer s.Unlock()
	d, t := s.deriver()
	a := &s.sig.Actions[e.Action]
	d.edge, d.offered, d.args = e, s.key[prefix:], value.Decode(a.Params, e.Args)
	if e.Fault == nil {
		d.results = value.Decode(a.Results, e.Results)
	}
	if a.Kind == automaton.Internal || a.Role == automaton.Init && !s.NamesInit {
		outcomes = []outcome{{next: d.unseen(t, map[*term]*term{})}}
		outcomes = slices.DeleteFunc(outcomes, func(o outcome) bool { return o.next == s.never })
	} else {
		outcomes = slices.Clone(d.derive(t, nil))
	}
	slices.SortFunc(outcomes, func(a, b outcome) int { return a.compare(b.Timing) })
	for i := range outcomes {
		outcomes[i].next = s.renumber(outcomes[i].next, e.Objects)
	}
	if len(s.steps) == maxRemembered {
		clear(s.steps)
	}
	s.steps[string(s.key)] = outcomes
	return outcomes
}

// addEdges adds an edge for each outcome, and marks what is left of the model's edge as Outside.
func (s *Slice) addEdges(e *automaton.Edge, modelClocks int32, outcomes []outcome) {
	n, left := &s.node, automaton.Region{e.Guard}
	for _, o := range outcomes {
		edge, ok := *e, true
		for _, c := range o.Guard {
			if c.Clock += modelClocks; ok {
				edge.Guard, ok = edge.Guard.And(c)
			}
		}
		if !ok {
			continue
		}
		if len(o.Guard) == 0 {
			left = nil
		} else {
			left = left.Minus(automaton.Region{edge.Guard})
		}
		start := len(s.bytes)
		s.bytes = binary.LittleEndian.AppendUint32(append(s.bytes, e.Next...), o.next.id)
		edge.Next, edge.Clocks = slices.Clip(s.bytes[start:]), slices.Clip(e.Clocks)
		for c := int32(1); int(c) <= len(s.Clocks); c++ {
			source := automaton.Source{From: modelClocks + c}
			if slices.Contains(o.Restarts, c) || c == s.Previous && s.sig.Actions[e.Action].Kind != automaton.Internal {
				source.From = 0
			}
			edge.Clocks = append(edge.Clocks, source)
		}
		n.Edges = append(n.Edges, edge)
	}
	for _, g := range left {
		n.Edges = append(n.Edges, automaton.Edge{Label: e.Label, Guard: g, Outside: true})
	}
}
