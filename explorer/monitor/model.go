package monitor

import (
	"encoding/binary"
	"hash/fnv"
	"slices"
	"sync"
	"time"

	"github.com/cordial-mbt/cordial/model/automaton"
)

// Model is an automaton, with the part of it that monitors have unfolded so far. Any number of
// them may share it.
type Model struct {
	mu                    sync.Mutex
	a                     automaton.Automaton
	sig                   *automaton.Signature
	hasObjects            bool
	quiescence, tolerance int64
	initial               *state
	states                map[string]*state
}

// DefaultQuiescence is how long an owed step may take when nothing else bounds it.
const DefaultQuiescence = 30 * time.Second

// NewModel takes an automaton over. The tolerance widens its every bound.
func NewModel(a automaton.Automaton, quiescence, tolerance time.Duration) *Model {
	m := &Model{
		a: automaton.Widen(a, int64(tolerance)), sig: a.Signature(), hasObjects: a.Signature().HasObjects(),
		quiescence: int64(quiescence + tolerance), tolerance: int64(tolerance), states: map[string]*state{},
	}
	m.initial = m.state(a.Initial())
	return m
}

// Signature returns the automaton's.
func (m *Model) Signature() *automaton.Signature { return m.sig }

type state struct {
	key     []byte
	clocks  int
	objects int // at least as many as its labels name
	timing  automaton.Timing
	blocked automaton.Region
	system  []*edge // with the arguments that their domains have
	bounds  []automaton.Constraint
	fault   *automaton.Fault
	calls   map[string][]*edge
	offers  []offer // once needed
	timers  []timer
	timed   bool // the timers are known
}

// timer measures how long an owed step has been waiting, where nothing else bounds it.
type timer struct {
	label   automaton.Label
	enabled automaton.Region
}

type edge struct {
	automaton.Edge
	kind    automaton.Kind
	goal    Goal
	to      *state
	sources []automaton.Source // of the clocks and timers of to
}

func (e *edge) actsAs(other *edge) bool {
	return string(e.Next) == string(other.Next) && string(e.Results) == string(other.Results) && e.Fault == other.Fault &&
		slices.Equal(e.Guard, other.Guard) && slices.Equal(e.Clocks, other.Clocks) && slices.Equal(e.Requirements, other.Requirements)
}

func (m *Model) state(key []byte) *state {
	if s := m.states[string(key)]; s != nil {
		return s
	}
	n := m.a.Unfold(key, automaton.Query{Scope: automaton.System}).Clone()
	s := &state{key: key, clocks: n.Clocks, timing: m.sig.Timing(n), bounds: Bounds(m.sig, n), calls: map[string][]*edge{}}
	s.blocked = s.timing.Blocked()
	for _, e := range m.edges(s, n) {
		if e.Fault == nil {
			s.system = append(s.system, e)
			m.sig.Rename(e.Label, func(object int) int {
				s.objects = max(s.objects, object)
				return object
			})
		}
	}
	m.states[string(key)] = s
	return s
}

func (m *Model) edges(s *state, n *automaton.Node) []*edge {
	var edges []*edge
	for _, e := range n.Edges {
		if e.Action != automaton.NoAction {
			edges = append(edges, &edge{Edge: e, kind: m.sig.Actions[e.Action].Kind, goal: StepGoal(s.key, e.Label, e.Next)})
		} else if len(e.Guard) == 0 {
			s.fault = e.Fault
		}
	}
	return edges
}

// call returns the edges of an action with any arguments.
func (m *Model) call(s *state, l automaton.Label) []*edge {
	key := l.Key()
	edges, ok := s.calls[key]
	if !ok {
		edges = m.edges(s, m.a.Unfold(s.key, automaton.Query{Scope: automaton.One, Action: l.Action, Args: l.Args}).Clone())
		s.calls[key] = edges
	}
	return edges
}

// target returns where an edge of s leads.
func (m *Model) target(s *state, e *edge) *state {
	if e.to != nil {
		return e.to
	}
	e.to, e.sources = m.state(e.Next), slices.Clip(e.Clocks)
	for _, t := range m.timersOf(e.to) {
		var source automaton.Source
		label := m.before(e, t.label)
		enabled := t.enabled.Map(func(g automaton.Guard) (automaton.Guard, bool) { return g.Before(e.Clocks) })
		for i, old := range m.timersOf(s) {
			// The wait goes on if the step was enabled before, wherever it is now.
			if old.label.SameCall(label) && !label.SameCall(e.Label) && sameWait(t.enabled, enabled, old.enabled) {
				source.From = int32(s.clocks + i + 1)
			}
		}
		e.sources = append(e.sources, source)
	}
	return e.to
}

// sameWait reports whether a step's guard, as it reads before an edge, asks no less than it did.
// A guard on a clock that the edge restarts only puts the end of the wait off.
func sameWait(now, before, old automaton.Region) bool {
	return len(before.Minus(old)) == 0 && (len(before) == len(now) || len(before) == 0 && len(now) == 1)
}

// before gives a label of an edge's target in the numbers of its source.
func (m *Model) before(e *edge, l automaton.Label) automaton.Label {
	l.Results = nil
	return m.sig.Rename(l, func(object int) int {
		if object > len(e.Objects) {
			return object
		}
		return int(e.Objects[object-1])
	})
}

func (m *Model) timersOf(s *state) []timer {
	if s.timed {
		return s.timers
	}
	s.timed = true
	for start, end := 0, 0; start < len(s.system); start = end {
		var enabled automaton.Region
		label := s.system[start].Label
		for ; end < len(s.system) && s.system[end].SameCall(label); end++ {
			enabled = append(enabled, s.system[end].Guard)
		}
		enabled = slices.DeleteFunc(enabled.Canonical(), func(g automaton.Guard) bool {
			return slices.ContainsFunc(g, func(c automaton.Constraint) bool { return c.Op.Upper() })
		})
		if m.sig.Actions[label.Action].Owed() && len(enabled) > 0 && m.unbounded(s, label) {
			s.timers = append(s.timers, timer{label, enabled})
		}
	}
	return s.timers
}

// unbounded reports whether deadlines leave an owed step all the time in the world: the state has
// none, or the system's other steps can come back to it with each of them renewed.
func (m *Model) unbounded(start *state, label automaton.Label) bool {
	if len(start.timing.Deadline) == 0 {
		return !start.timing.Urgent
	}
	type place struct {
		s     *state
		alive uint64 // the clocks that still hold one of the start's deadline clocks
	}
	first := place{s: start}
	for _, c := range start.timing.Deadline {
		first.alive |= 1 << (c.Clock % 64)
	}
	seen, queue := map[place]bool{}, []place{first}
	for ; len(queue) > 0 && len(seen) < 200; queue = queue[1:] {
		at := queue[0]
		if !slices.ContainsFunc(at.s.system, func(e *edge) bool { return e.SameCall(label) }) {
			continue
		}
		for _, e := range at.s.system {
			next := place{s: m.state(e.Next)}
			for i, source := range e.Clocks {
				if source.From != 0 && at.alive&(1<<(source.From%64)) != 0 {
					next.alive |= 1 << ((i + 1) % 64)
				}
			}
			switch {
			case e.SameCall(label) || seen[next]:
			case next == place{s: start}:
				return true
			default:
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return false
}

// Goal identifies something that a test can cover. It depends only on the model's states and
// labels, so a plan and a run agree on it.
type Goal uint64

func goalOf(parts ...[]byte) Goal {
	h := fnv.New64a()
	for _, part := range parts {
		h.Write(part)
		h.Write([]byte{byte(len(part)), 0xff})
	}
	return Goal(h.Sum64())
}

// StepGoal is the goal of taking a step.
func StepGoal(from []byte, l automaton.Label, to []byte) Goal {
	return goalOf(from, binary.AppendUvarint(nil, uint64(l.Action)), l.Args, l.Results, to)
}

// RequirementGoal is the goal of taking any step that meets a requirement.
func RequirementGoal(id string) Goal { return goalOf([]byte(id)) }

// With derives a goal from g, such as that of taking its step while a clock has a value.
func (g Goal) With(a, b int64) Goal {
	for _, x := range [...]int64{a, b} {
		g = (g ^ Goal(x)) * 0x9e3779b97f4a7c15
		g ^= g >> 29
	}
	return g
}

// Bounds returns the bounds that a state has whatever the tester does: those of its deadline, and
// of the system's steps.
func Bounds(sig *automaton.Signature, n *automaton.Node) []automaton.Constraint {
	bounds := slices.Clone(n.Deadline)
	for i := range n.Edges {
		if e := &n.Edges[i]; e.Action != automaton.NoAction && sig.Actions[e.Action].Kind != automaton.Call {
			for _, c := range e.Guard {
				if !slices.ContainsFunc(bounds, func(b automaton.Constraint) bool { return b.Clock == c.Clock && b.Bound == c.Bound }) {
					bounds = append(bounds, c)
				}
			}
		}
	}
	return bounds
}
