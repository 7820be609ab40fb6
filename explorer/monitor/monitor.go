// Package monitor judges a timed trace against an automaton, one observation at a time.
//
// A monitor holds every state and zone that the system may be in, given what has been seen. An
// observation that leaves none is a failure. Time is whole nanoseconds since the start, and an
// observation's time may be an interval. The same sets also give forecasts: what every conforming
// system will do under a test.
package monitor

import (
	"math"
	"slices"
	"time"

	"github.com/cordial-mbt/cordial/explorer/trace"
	"github.com/cordial-mbt/cordial/explorer/zone"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/value"
)

// Monitor follows one run. Its labels number objects in the order in which the run names them. A
// method that returns a report leaves the monitor as it was; the report has no trace.
type Monitor struct {
	*Model
	configs []config
	marks   []Mark // the start, and any that a forecast has set
	work    int
	sources []automaton.Source
}

// maxStates is the most unfolded states that a model keeps from one run to the next.
const maxStates = 20_000

// Start returns a monitor at the start of a run.
func (m *Model) Start() *Monitor {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.states) > maxStates {
		m.states = map[string]*state{}
		m.initial = m.state(m.initial.key)
	}
	first := config{state: m.initial, zone: zone.Zero(m.initial.clocks + len(m.timersOf(m.initial)) + 1)}
	return &Monitor{Model: m, configs: []config{first}, marks: []Mark{0}}
}

// Clone returns a monitor that goes on by itself.
func (m *Monitor) Clone() *Monitor {
	return &Monitor{Model: m.Model, configs: m.configs, marks: m.marks, work: m.work}
}

// Merge adds what another monitor of the same run holds possible.
func (m *Monitor) Merge(other *Monitor) {
	m.configs = slices.Clone(m.configs)
	for _, c := range other.configs {
		m.configs = add(m.configs, c)
	}
}

// Work counts the steps that the monitor has followed, and the further possibilities that it has held.
func (m *Monitor) Work() int { return m.work }

// Pass says that no event came before some time in an interval. If only the tester could have met
// a deadline on the way, the report's cause is Departed.
func (m *Monitor) Pass(earliest, latest time.Duration) *trace.Report {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.isAt(int64(earliest), int64(latest)) {
		return nil
	}
	var reached []config
	var stalled *config
	done := m.pass(m.configs, 0, int64(latest), maxWork, func(c config, next func(config)) {
		if m.follow(c, isInternal, next); stalled == nil && c.stalls(0, int64(earliest)) {
			stalled = new(c)
		}
		if c, ok := c.from(0, int64(earliest)); ok {
			reached = add(reached, c)
		}
	})
	switch {
	case !done || len(reached) > maxConfigs:
		return &trace.Report{Cause: trace.TooHard, Message: "the model's internal steps allow more than the monitor can follow"}
	case len(reached) == 0:
		return m.explainTimeout(int64(latest))
	case stalled != nil: // the system may be there, and then the model says nothing of what follows
		return &trace.Report{Cause: trace.Departed, Message: "the model may need an action sooner than the test has one", States: m.describe([]config{*stalled})}
	}
	m.configs, m.work = reached, m.work+len(reached)-1
	return nil
}

// isAt reports whether the monitor is at that instant, with no internal step to follow.
func (m *Monitor) isAt(earliest, latest int64) bool {
	return earliest == latest && !slices.ContainsFunc(m.configs, func(c config) bool {
		least, _ := c.zone.Range(c.clock(0), 0)
		return least != latest || slices.ContainsFunc(c.system, isInternal)
	})
}

func (m *Monitor) follow(c config, counts func(*edge) bool, next func(config)) {
	for _, e := range c.system {
		if !counts(e) {
			continue
		}
		if z, ok := within(c.zone, e.Guard); ok {
			next(m.take(c.in(z), e))
		}
	}
}

// Allows reports whether the tester may make a call now, whatever state the system is in.
func (m *Monitor) Allows(call automaton.Label) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	configs := m.atRest()
	return len(configs) > 0 && !slices.ContainsFunc(configs, func(c config) bool { return !m.allows(c, call) })
}

// atRest returns what is possible once the system has done all that is due. If it must have an event
// left, the tester races that.
func (m *Monitor) atRest() []config {
	if configs := settled(m.configs, isAny); len(configs) > 0 {
		return configs
	}
	return settled(m.configs, isInternal)
}

func (m *Monitor) allows(c config, call automaton.Label) bool {
	if call = (automaton.Label{Action: call.Action, Args: call.Args}); m.hasObjects {
		known := true // the tester has only the objects that it has seen
		m.sig.Rename(call, func(object int) int {
			known = known && object <= c.names.Count()
			return object
		})
		if !known {
			return false
		}
	}
	var enabled automaton.Region
	m.edgesFor(c, call, func(_ config, e *edge) { enabled = append(enabled, e.Guard) })
	return len(outside(c.zone, enabled)) == 0
}

// edgesFor calls visit for each edge that a label's action and arguments may stand for, with the
// names that it needs.
func (m *Monitor) edgesFor(c config, l automaton.Label, visit func(config, *edge)) {
	params := m.sig.Actions[l.Action].Params
	if !slices.ContainsFunc(params, func(f value.Field) bool { return f.Type.Kind == value.Object || f.Type.Kind == value.Error }) {
		for _, e := range m.call(c.state, l) {
			visit(c, e)
		}
		return
	}
	args := value.Decode(params, l.Args)
	var visited []*edge // for the ways of reading an error, which often come to the same
	var try func(c config, i int)
	try = func(c config, i int) {
		if i == len(args) {
			for _, e := range m.call(c.state, automaton.Label{Action: l.Action, Args: value.Encode(args...)}) {
				if m.hasObjects || !slices.ContainsFunc(visited, e.actsAs) {
					visited = append(visited, e)
					visit(c, e)
				}
			}
			return
		}
		v := args[i]
		defer func() { args[i] = v }()
		switch names := value.ErrorNames(v.Text); {
		case v.Type.Kind == value.Error && len(names) > 1:
			for _, args[i].Text = range append(names, v.Text) {
				try(c, i+1)
			}
		case v.Type.Kind != value.Object || v.Ref == 0:
			try(c, i+1)
		case v.Ref <= c.names.Count():
			if args[i].Ref = c.names.Object(v.Ref); args[i].Ref != 0 {
				try(c, i+1)
			}
		default: // an object that the run has not named before may be any that has no name
			for args[i].Ref = 1; args[i].Ref <= max(c.names.Live(), c.objects); args[i].Ref++ {
				if named := c; c.names.Name(args[i].Ref) == 0 {
					named.names.Bind(args[i].Ref, v.Ref)
					try(named, i+1)
				}
			}
		}
	}
	try(c, 0)
}

// Step takes a call, with its results, or an event, at the time of the last Pass.
func (m *Monitor) Step(l automaton.Label) *trace.Report {
	m.mu.Lock()
	defer m.mu.Unlock()
	configs, kind := m.configs, m.sig.Actions[l.Action].Kind
	if kind == automaton.Call {
		configs = settled(configs, isInternal)
	}
	var after []config
	var fault *automaton.Fault
	for _, c := range configs {
		m.edgesFor(c, l, func(c config, e *edge) {
			z, ok := within(c.zone, e.Guard)
			if ok && e.Fault != nil {
				fault = e.Fault
			} else if ok {
				m.matchResults(c.in(z), e, l, func(c config) { after = add(after, m.take(c, e)) })
			}
		})
	}
	switch {
	case len(after) > 0:
		m.configs = after
		return nil
	case kind != automaton.Call:
		return m.explainEvent(l, fault)
	}
	return m.explainResult(configs, l, fault)
}

// Possible reports whether Step would accept a label.
func (m *Monitor) Possible(l automaton.Label) bool { return m.Clone().Step(l) == nil }

// matchResults calls visit with the part of c in which an edge gives the observed results.
func (m *Monitor) matchResults(c config, e *edge, observed automaton.Label, visit func(config)) {
	want := automaton.Label{Action: e.Action, Args: observed.Args, Results: e.Results}
	if m.hasObjects {
		want.Results = c.names.Label(m.sig, e.Label).Results
	}
	if !m.sig.Admits(want, observed) {
		return
	}
	if a := &m.sig.Actions[e.Action]; a.HasSpans() {
		got := value.Decode(a.Results, observed.Results)
		for i, span := range value.Decode(a.Results, e.Results) {
			if span.Type.Kind == value.Span {
				var ok bool
				if c.zone, ok = m.readSpan(c.zone, span, got[i].Int); !ok {
					return
				}
			}
		}
	}
	visit(c)
}

// readSpan narrows a zone to where a span has an observed value.
func (m *Monitor) readSpan(z zone.Zone, span value.Value, got int64) (zone.Zone, bool) {
	if got < -m.tolerance || got > 2*automaton.MaxBound {
		return z, false
	}
	least, most := got-m.tolerance, got+m.tolerance
	switch span.Span {
	case value.Fixed:
		return z, least <= span.Int && span.Int <= most
	case value.Until:
		if least, most = span.Int-most, span.Int-least; got <= m.tolerance {
			most = math.MaxInt64 >> 3
		}
	case value.Elapsed:
	}
	z = z.Clone()
	return z, z.Fix(span.Ref, 0, least, most)
}

// Owes reports whether the system may owe a step that no deadline bounds.
func (m *Monitor) Owes() bool {
	return slices.ContainsFunc(m.configs, func(c config) bool { return len(c.timers) > 0 })
}

// Fault returns the error of a state that the model may be in, or nil.
func (m *Monitor) Fault() *automaton.Fault {
	for _, c := range m.configs {
		if c.fault != nil {
			return c.fault
		}
	}
	return nil
}
