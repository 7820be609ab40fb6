package monitor

import (
	"math"
	"slices"

	"github.com/cordial-mbt/cordial/model/automaton"
)

// The methods in this file look ahead. Each takes one step of a test under every behaviour that the
// model allows the system, and keeps the outcomes in which the step goes as planned. Time is
// virtual: the system does all that is due before the tester acts.

// Outlook says how a step of a test can go.
type Outlook uint8

// The outlooks. After Never, the monitor is of no further use.
const (
	Never Outlook = iota
	Maybe         // it depends on the system's choices
	Sure
)

// Mark names an instant of a test. Mark 0 is its start.
type Mark int32

// foresight is the most steps that a forecast follows for one step of a test.
const foresight = 20_000

// The most things that a forecast holds possible, and the most ways for an event to come.
const (
	maxForeseen = 64
	maxArrivals = 24
)

func (m *Monitor) outlook(after []config, sure, done bool) Outlook {
	switch m.configs = after; {
	case len(after) == 0 || !done || len(after) > maxForeseen:
		return Never
	case sure:
		return Sure
	}
	return Maybe
}

// Here returns a mark, and how long after it the test now is. If that depends on the system for
// every mark, it sets a new one, and forgets any that is not in use.
func (m *Monitor) Here(inUse func(Mark) bool) (Mark, int64) {
	for i, mark := range slices.Backward(m.marks) {
		if least, most := m.since(m.configs, i); least == most {
			return mark, least
		}
	}
	var marks []Mark
	kept := make([]int, 0, len(m.marks))
	for i, mark := range m.marks {
		if i == 0 || inUse(mark) {
			marks, kept = append(marks, mark), append(kept, i)
		}
	}
	configs := make([]config, 0, len(m.configs))
	for _, c := range m.configs {
		var sources []automaton.Source
		for clock := 1; clock < c.clock(0); clock++ {
			sources = append(sources, automaton.Source{From: int32(clock)})
		}
		for _, i := range kept {
			sources = append(sources, automaton.Source{From: int32(c.clock(i))})
		}
		configs = add(configs, c.in(c.zone.Map(append(sources, automaton.Source{}))))
	}
	m.configs, m.marks = configs, append(marks, m.marks[len(m.marks)-1]+1)
	return m.marks[len(m.marks)-1], 0
}

// Since returns the least and the most time that has passed since a mark.
func (m *Monitor) Since(mark Mark) (least, most int64) {
	return m.since(m.configs, slices.Index(m.marks, mark))
}

func (m *Monitor) since(configs []config, index int) (least, most int64) {
	least = math.MaxInt64
	for _, c := range configs {
		from, to := c.zone.Range(c.clock(index), 0)
		least, most = min(least, from), max(most, to)
	}
	return least, most
}

// maxSeen is how often a forecast counts one event that has not been awaited.
const maxSeen = 8

// anyStep follows each step that the system may take. It notes the events that are owed, or awaited.
func (m *Monitor) anyStep(c config, awaited string, next func(config)) {
	for _, e := range c.system {
		z, ok := within(c.zone, e.Guard)
		if !ok {
			continue
		}
		after := c.in(z)
		if e.kind == automaton.Event {
			key := after.names.Label(m.sig, e.Label).Key()
			i, _ := slices.BinarySearch(c.seen, key)
			if (key == awaited || m.sig.Actions[e.Action].Owed()) && (i+maxSeen > len(c.seen) || c.seen[i+maxSeen-1] != key) {
				after.seen = slices.Insert(slices.Clip(c.seen), i, key)
			}
		}
		next(m.take(after, e))
	}
}

// stalls reports whether time may stop in c, before a mark reads limit, with no step for the system.
func (c config) stalls(index int, limit int64) bool {
	if !slices.ContainsFunc(c.blocked, func(g automaton.Guard) bool { return !c.zone.Misses(g...) }) {
		return false
	}
	var enabled automaton.Region
	for _, e := range c.system {
		enabled = append(enabled, e.Guard)
	}
	return slices.ContainsFunc(c.blocked, func(g automaton.Guard) bool {
		z, ok := within(c.zone, g)
		if ok {
			z, ok = within(z, automaton.Guard{{Clock: int32(c.clock(index)), Op: automaton.Below, Bound: limit}})
		}
		return ok && len(outside(z, enabled)) > 0
	})
}

// ForeseeWait waits until a time after a mark, unless that has passed.
func (m *Monitor) ForeseeWait(mark Mark, until int64) Outlook {
	m.mu.Lock()
	defer m.mu.Unlock()
	index, sure := slices.Index(m.marks, mark), true
	var after []config
	for _, c := range m.configs {
		if late, ok := c.from(index, until+1); ok {
			after = add(after, late)
		}
	}
	done := m.pass(m.configs, index, until, foresight, func(c config, next func(config)) {
		if len(after) > maxForeseen {
			return
		}
		m.anyStep(c, "", next)
		sure = sure && !c.stalls(index, until)
		if c, ok := c.from(index, until); ok {
			after = add(after, c)
		}
	})
	return m.outlook(after, sure, done)
}

// ForeseeAwait waits for an event, until a time after a mark at the latest. An event that has come
// since the last call, and has not been awaited, ends the wait at once.
func (m *Monitor) ForeseeAwait(event automaton.Label, mark Mark, latest int64) Outlook {
	m.mu.Lock()
	defer m.mu.Unlock()
	index, key, sure := slices.Index(m.marks, mark), event.Key(), true
	var after, waiting []config
	arrive := func(c config, otherwise func(config)) {
		if i := slices.Index(c.seen, key); i >= 0 {
			c.seen = slices.Delete(slices.Clone(c.seen), i, i+1)
			after = add(after, c)
		} else {
			otherwise(c)
		}
	}
	for _, c := range m.configs {
		arrive(c, func(c config) {
			_, late := c.from(index, latest)
			waiting, sure = append(waiting, c), sure && !late
		})
	}
	done := m.pass(waiting, index, latest, foresight/50, func(c config, next func(config)) {
		if len(after) > maxArrivals {
			sure = false
			return
		}
		m.anyStep(c, key, func(c config) { arrive(c, next) })
		_, late := c.from(index, latest)
		sure = sure && !late && !c.stalls(index, latest)
	})
	return m.outlook(after, sure && done, true)
}

// settle lets the system take any steps that take no time, until none is due.
func (m *Monitor) settle() (configs []config, done bool) {
	if !slices.ContainsFunc(m.configs, func(c config) bool { return len(c.system) > 0 }) {
		return m.configs, true
	}
	queue := slices.Clone(m.configs)
	for ; len(queue) > 0 && len(configs) < maxForeseen; queue = queue[1:] {
		c := queue[0]
		if c.seen = nil; !slices.ContainsFunc(configs, func(o config) bool { return o.covers(&c) }) {
			configs = add(configs, c)
			m.anyStep(c, "", func(c config) { queue = append(queue, c) })
		}
	}
	return settled(configs, isAny), len(queue) == 0
}

// ForeseeRest lets the system do what is due now.
func (m *Monitor) ForeseeRest() Outlook {
	m.mu.Lock()
	defer m.mu.Unlock()
	configs, done := m.settle()
	return m.outlook(configs, true, done)
}

// ForeseeCall makes a call that is to give the label's results, or any if anyResults is set. Where
// the call is not enabled, the tester does not make it.
func (m *Monitor) ForeseeCall(l automaton.Label, anyResults bool) Outlook {
	m.mu.Lock()
	defer m.mu.Unlock()
	configs, done := m.settle()
	sure := true
	var after []config
	for _, c := range configs {
		c.seen, sure = nil, sure && m.allows(c, l)
		m.edgesFor(c, l, func(c config, e *edge) {
			z, ok := within(c.zone, e.Guard)
			matched := false
			switch {
			case !ok:
				return
			case e.Fault != nil:
			case anyResults:
				c.names.Label(m.sig, e.Label)
				after, matched = add(after, m.take(c.in(z), e)), true
			default:
				m.matchResults(c.in(z), e, l, func(c config) {
					after, matched = add(after, m.take(c, e)), c.zone.Includes(z) && (m.tolerance == 0 || !m.sig.Actions[e.Action].HasSpans())
				})
			}
			sure = sure && matched
		})
	}
	return m.outlook(after, sure, done)
}
