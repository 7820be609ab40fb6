package plan

import (
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/cordial-mbt/cordial/explorer"
	"github.com/cordial-mbt/cordial/explorer/monitor"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/value"
)

// probe says when a goal wants its step taken.
type probe uint8

const (
	anyTime    probe = iota
	guardBound       // at a bound of its guard, or a nanosecond from it
	stateBound       // likewise, for a bound of the deadline or of the system's steps
	together         // at two bounds at once or, for the system's steps, a nanosecond apart
	branches         // at a bound of its guard, where the branch beyond it would leave other clock values
	noDelay
	leastDelay
	partOfPeriod
	longIdle
)

// goal is a step to take, at some clock values.
type goal struct {
	*edge
	id      monitor.Goal
	probe   probe
	at      automaton.Guard
	bound   automaton.Constraint // that it probes
	class   class
	status  Status
	closed  bool // no longer counted among the unplanned goals of its node
	checked bool // its twins have been told from it
	met     int  // the number of the last test that has met it while being drafted
}

// everywhere reports whether a goal is wanted in every state. Any other is wanted once in its class.
func (g *goal) everywhere() bool { return g.probe <= guardBound }

// class groups steps that likely run the same code: one action, under one guard, changing the same
// fields, with the same results as far as those are flags, errors and constants. A fine class also
// has the same arguments and results.
type class struct{ coarse, fine monitor.Goal }

func (c class) with(a, b int64) class { return class{c.coarse.With(a, b), c.fine.With(a, b)} }

func hashOf(b []byte) int64 {
	h := fnv.New64a()
	h.Write(b)
	return int64(h.Sum64())
}

func (p *planner) fieldsOf(n *node) []string {
	if n.fields == nil && len(n.modelKey) > 0 && p.sig.State != nil {
		n.fields = []string{}
		for _, field := range value.DecodeState(p.sig.State, n.modelKey).Elems {
			n.fields = append(n.fields, string(value.EncodeState(field)))
		}
	}
	return n.fields
}

func (p *planner) classOf(e *edge) class {
	if e.class != (class{}) {
		return e.class
	}
	c := monitor.Goal(1).With(int64(e.Action), 0)
	for _, constraint := range e.Guard {
		c = c.With(int64(constraint.Op), constraint.Bound)
	}
	before, after := p.fieldsOf(e.from), p.fieldsOf(p.lookUp(e.Next))
	for i := range min(len(before), len(after)) {
		if t := p.sig.State.Fields[i].Type; before[i] != after[i] {
			if c = c.With(int64(i), 0); t.Kind == value.Bool || len(t.Consts) > 0 {
				c = c.With(hashOf([]byte(before[i])), hashOf([]byte(after[i])))
			}
		}
	}
	if slices.ContainsFunc(e.Clocks, func(s automaton.Source) bool { return s.From == 0 }) {
		c = c.With(-1, int64(len(e.Clocks)-e.from.clocks))
	}
	for _, id := range e.Requirements {
		c = c.With(hashOf([]byte(id)), 0)
	}
	if e.still {
		c = c.With(-2, 0)
	}
	e.class = class{c.With(p.telling(e.Label), 0), c.With(hashOf(e.Args), hashOf(e.Results))}
	return e.class
}

// telling hashes the flags, errors and constants among a label's results or, if it has none, its
// arguments.
func (p *planner) telling(l automaton.Label) int64 {
	key := l.Key() + string(l.Results)
	hash, ok := p.tellings[key]
	if !ok {
		a := &p.sig.Actions[l.Action]
		values := value.Decode(a.Results, l.Results)
		if len(values) == 0 {
			values = value.Decode(a.Params, l.Args)
		}
		hash = hashOf(value.Encode(slices.DeleteFunc(values, func(v value.Value) bool {
			return v.Type.Kind != value.Bool && len(v.Type.Consts) == 0
		})...))
		p.tellings[key] = hash
	}
	return hash
}

// collectGoals makes goals of the steps that the exploration took.
func (p *planner) collectGoals(explored *explorer.Graph) {
	for id := range explored.Len() {
		n := p.node(explored.State(id))
		for i := range n.edges {
			e := &n.edges[i]
			if _, taken := explored.Target(id, e.index); taken {
				p.steps = append(p.steps, e)
				p.addGoal(goal{edge: e, id: e.id})
			} else {
				e.when = [2]automaton.Region{} // beyond the user's bounds
			}
		}
	}
}

func (p *planner) addGoal(g goal) {
	g.class = p.classOf(g.edge).with(int64(g.probe), g.bound.Bound)
	if len(g.at) > 0 {
		g.class = g.class.with(g.at[0].Bound, g.at[len(g.at)-1].Bound)
	}
	if !g.everywhere() && p.instances[g.class.fine] >= maxInstances {
		return
	}
	if g.probe != anyTime && !slices.ContainsFunc(g.when[wide], func(when automaton.Guard) bool { return p.reachable(wide, g.from, when, g.at) }) {
		return
	}
	if !g.everywhere() {
		p.instances[g.class.fine]++
	}
	if len(p.goalRoom) == cap(p.goalRoom) {
		p.goalRoom = make([]goal, 0, 256)
	}
	p.goalRoom = append(p.goalRoom, g)
	kept := &p.goalRoom[len(p.goalRoom)-1]
	g.from.unplanned++
	g.goals, p.goals = append(g.goals, kept), append(p.goals, kept)
}

// withID returns the goals that the monitor knows by one id: those of a step with several guards, or
// at several places of a scenario.
func (p *planner) withID(id monitor.Goal) []*goal {
	if p.byID == nil {
		p.byID = make(map[monitor.Goal][]*goal, len(p.goals))
		for _, g := range p.goals {
			p.byID[g.id] = append(p.byID[g.id], g)
		}
	}
	return p.byID[id]
}

func (p *planner) reachable(v view, n *node, when, at automaton.Guard) bool {
	both, ok := append(p.scratch[:0], when...), true
	for i := 0; ok && i < len(at); i++ {
		both, ok = both.Add(at[i])
	}
	if p.scratch = both; !ok {
		return false
	}
	id, reached := p.graphs[v].Find(n.key)
	return reached && len(p.graphs[v].Ways(id, both)) > 0
}

func exactly(clock int32, v int64) automaton.Guard {
	return automaton.Guard{{Clock: clock, Op: automaton.AtLeast, Bound: v}, {Clock: clock, Op: automaton.AtMost, Bound: v}}
}

// addProbes adds the goals of taking an edge at the times that are most likely to show a fault.
func (p *planner) addProbes(e *edge) {
	var bounds []automaton.Constraint
	for i, c := range slices.Concat(e.Guard, e.from.bounds) {
		if p.tolerant && int(c.Clock) == e.from.clocks || slices.ContainsFunc(bounds, func(b automaton.Constraint) bool { return b.Clock == c.Clock && b.Bound == c.Bound }) {
			continue
		}
		kind := guardBound
		if bounds = append(bounds, c); i >= len(e.Guard) {
			kind = stateBound
		}
		for _, v := range p.probed(c) {
			if id := e.id.With(int64(c.Clock), v); e.kind == automaton.Call && v >= 0 && !slices.ContainsFunc(e.goals, func(g *goal) bool { return g.id == id }) {
				p.addGoal(goal{edge: e, id: id, probe: kind, at: exactly(c.Clock, v), bound: c})
			}
		}
	}
	p.addIdleProbes(e, bounds)
	other := func(kind probe, at automaton.Guard, c automaton.Constraint) {
		p.addGoal(goal{edge: e, id: e.id.With(-int64(kind), int64(len(e.goals))), probe: kind, at: at, bound: c})
	}
	for _, c := range e.Guard {
		running := e.tellingClocks()
		for _, v := range p.probed(c) {
			if at, ok := exactly(c.Clock, v).And(running...); ok && v >= 0 && len(at) > 2 {
				other(branches, at, c)
			}
			// Another clock's deadline may hide the difference, unless that clock is fresh.
			for clock := int32(1); len(running) > 0 && v > 0 && int(clock) <= e.from.clocks; clock++ {
				if at, ok := exactly(c.Clock, v).And(exactly(clock, 0)...); ok {
					other(branches, at, c)
				}
			}
		}
	}
	for i, c := range bounds {
		for _, second := range bounds[i+1:] {
			for _, off := range [][2]int64{{0, 0}, {0, -1}, {-1, 0}} {
				both, ok := exactly(c.Clock, c.Bound+off[0]).And(exactly(second.Clock, second.Bound+off[1])...)
				if ok && c.Clock != second.Clock && !p.tolerant && (off[0] == off[1] || e.kind != automaton.Call) {
					other(together, both, c)
				}
			}
		}
		if e.kind == automaton.Call && !e.still {
			other(noDelay, exactly(c.Clock, 0), c)
		}
		if e.kind == automaton.Call && !e.still && !p.tolerant {
			other(leastDelay, exactly(c.Clock, 1), c)
		}
		if e.kind == automaton.Call && part(c.Bound) > 0 {
			other(partOfPeriod, exactly(c.Clock, part(c.Bound)), c)
		}
		if e.kind == automaton.Call && !p.opt.RealTime && c.Bound > 0 {
			other(longIdle, automaton.Guard{{Clock: c.Clock, Op: automaton.AtLeast, Bound: longAfter(c.Bound)}}, c)
		}
	}
}

// addIdleProbes takes a call late by each clock that only other calls compare. Only then would it
// show if the call restarted that clock.
func (p *planner) addIdleProbes(e *edge, own []automaton.Constraint) {
	for i := 0; i < len(e.from.edges) && e.kind == automaton.Call && !p.opt.RealTime; i++ {
		for _, c := range e.from.edges[i].Guard {
			if c.Bound > 0 && !slices.ContainsFunc(own, func(b automaton.Constraint) bool { return b.Clock == c.Clock }) {
				own = append(slices.Clip(own), c)
				at := automaton.Guard{{Clock: c.Clock, Op: automaton.Above, Bound: c.Bound}}
				p.addGoal(goal{edge: e, id: e.id.With(-int64(longIdle), int64(len(e.goals))), probe: longIdle, at: at, bound: c})
			}
		}
	}
}

// tellingClocks asks that the clocks have run which alone tell an edge from another of its call.
func (e *edge) tellingClocks() (running []automaton.Constraint) {
	for i := range e.from.edges {
		other := &e.from.edges[i]
		for j := 0; other.Equal(e.Label) && string(other.Next) == string(e.Next) && j < len(e.Clocks); j++ {
			if a, b := e.Clocks[j].From, other.Clocks[j].From; a != b && min(a, b) == 0 {
				running = append(running, automaton.Constraint{Clock: max(a, b), Op: automaton.AtLeast, Bound: 1})
			}
		}
	}
	return running
}

// probed returns the values at which to probe a bound. Under a tolerance, the bound has been moved
// out by it, and the nearest values with a sure outcome lie past the far end of the doubt.
func (p *planner) probed(c automaton.Constraint) []int64 {
	if !p.tolerant {
		return []int64{c.Bound - 1, c.Bound, c.Bound + 1}
	}
	doubt := 2 * int64(p.opt.Tolerance)
	if c.Op.Upper() {
		return []int64{c.Bound - doubt - 1}
	}
	return []int64{c.Bound + doubt + 1}
}

func (p *planner) clockName(n *node, clock int32) string {
	if n.clockNames == nil {
		n.clockNames = p.a.Describe(n.key).Clocks
	}
	return n.clockNames[clock-1]
}

// describe puts a goal in the user's terms.
func (p *planner) describe(g *goal) string {
	text := p.sig.Text(g.Label)
	if g.probe != anyTime {
		text += fmt.Sprintf(" at %s = %s", p.clockName(g.from, g.at[0].Clock), p.sig.TimeText(g.at[0].Bound))
	}
	if state := p.a.Describe(g.from.key).String(); state != "" {
		text += " when " + state
	}
	return text
}
