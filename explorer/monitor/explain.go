package monitor

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/cordial-mbt/cordial/explorer/trace"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/value"
)

func timeText(t int64) string { return value.FormatDuration(time.Duration(t)) }

// rangeText writes the values from least to most.
func rangeText(least, most int64) string {
	switch {
	case most == math.MaxInt64:
		return timeText(least) + " or more"
	case least == most:
		return timeText(least)
	}
	return timeText(least) + " to " + timeText(most)
}

func addText(list []string, text string) []string {
	if slices.Contains(list, text) {
		return list
	}
	return append(list, text)
}

// States describes the states that the model may be in, with their clocks.
func (m *Monitor) States() []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.describe(m.configs)
}

func (m *Monitor) describe(configs []config) []string {
	var texts []string
	for _, c := range configs {
		d := m.a.Describe(c.key)
		if m.tolerance > 0 {
			d.Clocks = d.Clocks[:len(d.Clocks)-1]
		}
		var clocks []string
		for i, name := range d.Clocks {
			reading := rangeText(c.zone.Range(i+1, 0))
			if j := slices.IndexFunc(d.Fields, func(f automaton.Field) bool { return f.Name == name }); j >= 0 {
				d.Fields[j].Value = reading
			} else {
				clocks = append(clocks, name+" = "+reading)
			}
		}
		if text := strings.Join(append([]string{d.String()}, clocks...), "; "); text != "" {
			texts = addText(texts, text)
		}
	}
	return texts
}

func modelFault(f *automaton.Fault) *trace.Report {
	return &trace.Report{Cause: trace.BadTest, Message: fmt.Sprintf("the model has an error: %s: %s", f.Pos, f.Message), Subject: f.Message}
}

func (m *Monitor) explainResult(configs []config, l automaton.Label, fault *automaton.Fault) *trace.Report {
	if fault != nil {
		return modelFault(fault)
	}
	a := &m.sig.Actions[l.Action]
	r := &trace.Report{Cause: trace.WrongResult, Got: m.sig.ResultText(l), States: m.describe(configs), Subject: a.FullName()}
	for _, c := range configs {
		m.edgesFor(c, l, func(c config, e *edge) {
			z, ok := within(c.zone, e.Guard)
			if !ok {
				return
			}
			var texts []string
			for _, v := range value.Decode(a.Results, c.names.Label(m.sig, e.Label).Results) {
				text := v.String()
				if least, most := z.Range(v.Ref*int(min(v.Span, 1)), 0); v.Span == value.Elapsed {
					text = rangeText(least, most)
				} else if v.Span == value.Until {
					text = rangeText(max(0, v.Int-most), max(0, v.Int-least))
				}
				texts = append(texts, text)
			}
			r.Expected = addText(r.Expected, strings.Join(texts, ", "))
		})
	}
	r.Message = fmt.Sprintf("%s returned %s, not %s", m.sig.CallText(l), r.Got, strings.Join(r.Expected, " or "))
	if len(r.Expected) == 0 {
		r.Cause, r.Message = trace.Departed, m.sig.CallText(l)+" was not enabled when it was made"
	}
	return r
}

// coming calls visit for each event that may come next without any other step, with its times.
func (m *Monitor) coming(configs []config, edges func(config, func(config, *edge)), visit func(l automaton.Label, least, most int64)) {
	m.pass(configs, 0, math.MaxInt64>>3, 20, func(c config, next func(config)) {
		m.follow(c, isInternal, next)
		edges(c, func(c config, e *edge) {
			if z, ok := within(c.zone, e.Guard); ok && e.kind == automaton.Event && e.Fault == nil {
				least, most := z.Range(c.clock(0), 0)
				if most > math.MaxInt64>>4 {
					most = math.MaxInt64
				}
				visit(c.names.Label(m.sig, e.Label), least, most)
			}
		})
	})
}

func systemEdges(c config, visit func(config, *edge)) {
	for _, e := range c.system {
		visit(c, e)
	}
}

func (m *Monitor) eventText(l automaton.Label, least, most int64) string {
	switch text := m.sig.CallText(l); {
	case most == math.MaxInt64:
		return text + " from " + timeText(least) + " on"
	case least == most:
		return text + " at " + timeText(least)
	default:
		return text + " from " + rangeText(least, most)
	}
}

func (m *Monitor) explainEvent(l automaton.Label, fault *automaton.Fault) *trace.Report {
	now, _ := m.configs[0].zone.Range(m.configs[0].clock(0), 0)
	text := m.sig.CallText(l)
	r := &trace.Report{
		Cause: trace.UnexpectedEvent, Message: "the model does not allow " + text + " here", Got: text + " at " + timeText(now),
		States: m.describe(m.configs), Subject: m.sig.Actions[l.Action].FullName(),
	}
	if fault != nil {
		r.Message += " (" + fault.Message + ")"
	}
	m.coming(m.configs, func(c config, visit func(config, *edge)) { m.edgesFor(c, l, visit) }, func(_ automaton.Label, least, most int64) {
		if r.Cause != trace.TooEarly {
			r.Cause, r.Message = trace.TooEarly, fmt.Sprintf("%s came %s before its time", text, timeText(least-now))
			r.Expected = []string{m.eventText(l, least, most)}
		}
	})
	if r.Cause != trace.TooEarly {
		m.coming(m.configs, systemEdges, func(l automaton.Label, least, most int64) {
			r.Expected = addText(r.Expected, m.eventText(l, least, most))
		})
	}
	if len(r.Expected) == 0 {
		r.Expected = []string{"no event"}
	}
	return r
}

// explainTimeout looks at the last instant that each config can get to in silence.
func (m *Monitor) explainTimeout(limit int64) *trace.Report {
	var last []config
	end, excused := int64(-1), false
	m.pass(m.configs, 0, limit, maxWork, func(c config, next func(config)) {
		m.follow(c, isInternal, next)
		_, most := c.zone.Range(c.clock(0), 0)
		final, _ := c.from(0, most)
		if excused = excused || m.awaitsTester(final); most > end {
			last, end = nil, most
		}
		if most == end {
			last = append(last, c)
		}
	})
	r := &trace.Report{Cause: trace.Timeout, Got: "nothing"}
	var missing []string
	for i, c := range last {
		last[i], _ = c.from(0, end)
		for _, e := range c.system {
			if z, ok := within(c.zone, e.Guard); ok && e.kind == automaton.Event && !last[i].zone.Misses(e.Guard...) {
				l := c.names.Label(m.sig, e.Label)
				least, most := z.Range(c.clock(0), 0)
				missing, r.Expected = addText(missing, m.sig.CallText(l)), addText(r.Expected, m.eventText(l, least, most))
				r.Subject = m.sig.Actions[l.Action].FullName()
			}
		}
	}
	r.States, r.Until = m.describe(last), time.Duration(end)
	r.Message = fmt.Sprintf("%s did not come by %s", strings.Join(missing, " or "), timeText(end))
	if excused || len(missing) == 0 {
		r.Cause, r.Expected, r.Got = trace.Departed, nil, ""
		r.Message = "the model may need an action by " + timeText(end) + ", and the test has none"
	}
	return r
}

// awaitsTester reports whether time is stopped in c by a deadline that the system cannot meet.
func (m *Monitor) awaitsTester(c config) bool {
	enabled := slices.DeleteFunc(slices.Clone(c.system), func(e *edge) bool { _, ok := within(c.zone, e.Guard); return !ok })
	if c.timing.Urgent {
		return len(enabled) == 0
	}
	stuck := slices.ContainsFunc(c.timing.Deadline, func(bound automaton.Constraint) bool {
		_, most := c.zone.Range(int(bound.Clock), 0)
		return most >= bound.Whole().Bound && !slices.ContainsFunc(enabled, func(e *edge) bool { return m.releases(c.state, e, bound) })
	})
	if stuck && len(enabled) > 0 {
		_, now := c.zone.Range(c.clock(0), 0)
		m.pass([]config{c}, 0, now+1, 1000, func(c config, next func(config)) {
			m.follow(c, isAny, next)
			_, passes := c.from(0, now+1)
			stuck = stuck && !passes
		})
	}
	return stuck
}

// releases reports whether an edge puts an end to one bound of a deadline.
func (m *Monitor) releases(s *state, e *edge, bound automaton.Constraint) bool {
	after, ok := m.target(s, e).timing.Deadline.Before(e.Clocks)
	return !ok || !after.Implies(bound)
}
