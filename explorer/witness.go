package explorer

import (
	"fmt"
	"strings"
	"time"

	"github.com/cordial-mbt/cordial/explorer/trace"
	"github.com/cordial-mbt/cordial/explorer/zone"
	"github.com/cordial-mbt/cordial/model/automaton"
)

// Hop is one edge of a state.
type Hop struct {
	State []byte
	Edge  int
}

func (s *search) reach(path []Hop, state []byte) {
	w := s.witness(path, state, nil)
	s.Reached = &w
	s.stop(CutGoal)
}

func (s *search) reportFault(state []byte, e *automaton.Edge, path func() []Hop) {
	f := Finding{Kind: FindingKind(e.Fault.Kind), Message: e.Fault.Message, Pos: e.Fault.Pos}
	s.report(f, func() Witness { return s.witness(path(), state, e) })
}

func (s *search) reportStuck(kind FindingKind, state []byte, at automaton.Guard, path func() []Hop) {
	f := Finding{Kind: kind, Message: "deadlock: no step is possible, and the state is not accepting"}
	if kind == TimeLock {
		f.Message = "time lock: a deadline stops time, and no steps lead past it"
	}
	s.report(f, func() Witness {
		return s.witness(path(), state, &automaton.Edge{Label: automaton.Label{Action: automaton.NoAction}, Guard: at})
	})
}

func (s *search) report(f Finding, witness func() Witness) {
	if s.wants(f) {
		f.Witness = witness()
		s.Findings = append(s.Findings, f)
	}
}

// witness times a path, and after it the error edge if there is one.
func (s *search) witness(path []Hop, state []byte, last *automaton.Edge) Witness {
	w := Witness{State: s.a.Describe(state), Unitless: s.sig.Unitless, Trace: trace.Trace{}, Path: path}
	var legs []zone.Leg
	var edges []automaton.Edge
	add := func(n *automaton.Node, e automaton.Edge) {
		legs, edges = append(legs, zone.Leg{Timing: s.sig.Timing(n), Guard: e.Guard, Clocks: e.Clocks}), append(edges, e)
	}
	for _, hop := range path {
		n := s.a.Unfold(hop.State, automaton.Query{}).Clone()
		if hop.Edge < 0 || hop.Edge >= len(n.Edges) {
			return w // the model is not deterministic, which is reported
		}
		add(n, n.Edges[hop.Edge])
	}
	if last != nil {
		add(s.a.Unfold(state, automaton.Query{}).Clone(), *last)
	}
	var delays []int64
	delays, w.Scale = schedule(s.a.Unfold(s.a.Initial(), automaton.Query{}).Clocks, legs)
	var now time.Duration
	var names automaton.Names
	for i, delay := range delays {
		now += time.Duration(delay)
		if e := &edges[i]; e.Action != automaton.NoAction {
			step := trace.Step{Time: now, Kind: trace.Kind(s.sig.Actions[e.Action].Kind.String())}
			if e.Fault != nil {
				step.Msg = s.sig.CallText(names.Label(s.sig, automaton.Label{Action: e.Action, Args: e.Args}))
			} else {
				step = trace.StepOf(s.sig, now, names.Step(s.sig, e))
			}
			w.Trace = append(w.Trace, step)
		} else if delay > 0 {
			w.Trace = append(w.Trace, trace.Step{Time: now, Kind: trace.Wait})
		}
	}
	return w
}

// schedule finds delays in whole units or, failing that, in tenths, hundredths and so on. A run of
// n steps needs no finer a part than 1/(n+1).
func schedule(clocks int, legs []zone.Leg) (delays []int64, scale int64) {
	for scale = 1; scale <= 10*int64(len(legs)+1); scale *= 10 {
		times := func(t int64) int64 { return t * scale }
		scaled := make([]zone.Leg, len(legs))
		for i, leg := range legs {
			scaled[i] = zone.Leg{
				Timing: leg.Timing.Rescaled(times), Guard: leg.Guard.Rescaled(times),
				Clocks: automaton.RescaledSources(leg.Clocks, times),
			}
		}
		if delays, ok := zone.Schedule(make([]int64, clocks), scaled); ok {
			return delays, scale
		}
	}
	return nil, 1
}

// Text writes the trace, one step a line, and then the state.
func (w *Witness) Text() string {
	sig := automaton.Signature{Unitless: w.Unitless}
	text := w.Trace.Format(func(t int64) string {
		if w.Scale <= 1 || t%w.Scale == 0 {
			return sig.TimeText(t / max(w.Scale, 1))
		}
		number := strings.TrimRight(fmt.Sprintf("%d.%s", t/w.Scale, fmt.Sprint(w.Scale + t%w.Scale)[1:]), "0")
		if w.Unitless {
			return number
		}
		return number + "ns"
	})
	if len(w.Trace) == 0 {
		text = "  at the start\n"
	}
	if len(w.State.Fields) > 0 {
		text += "  state: " + w.State.String() + "\n"
	}
	return text
}
