package monitor

import (
	"slices"

	"github.com/cordial-mbt/cordial/explorer/zone"
	"github.com/cordial-mbt/cordial/model/automaton"
)

// config is one thing that may be the case. Its zone has the state's clocks, then its timers, then
// the time since the start, then the monitor's marks. No bound of it is strict.
type config struct {
	*state
	zone  zone.Zone
	names automaton.Names
	hits  []Goal   // in order: those on the way here that have not been harvested
	seen  []string // in order: in a forecast, the events that have come and not been awaited
}

// clock returns the number in the zone of a mark, by its index. Index 0 is the start.
func (c *config) clock(mark int) int { return c.clocks + len(c.timers) + 1 + mark }

func (c *config) covers(other *config) bool {
	return (c.state == other.state || string(c.key) == string(other.key)) && c.zone.Includes(other.zone) && c.names.Equal(other.names) &&
		slices.Equal(c.seen, other.seen) && subset(c.hits, other.hits)
}

func subset(some, all []Goal) bool {
	return !slices.ContainsFunc(some, func(g Goal) bool { _, found := slices.BinarySearch(all, g); return !found })
}

func (c config) in(z zone.Zone) config {
	c.zone = z
	return c
}

// within returns the part of a zone where a guard holds for whole values. It may be z itself.
func within(z zone.Zone, g automaton.Guard) (zone.Zone, bool) {
	if z.Within(g...) {
		return z, true
	}
	z, ok := z.Where(g...)
	return z, ok && z.Whole()
}

// outside returns the parts of a zone in which no guard of a region holds.
func outside(z zone.Zone, r automaton.Region) []zone.Zone {
	zones := []zone.Zone{z}
	for _, g := range r {
		var rest []zone.Zone
		for _, z := range zones {
			if z.Misses(g...) {
				rest = append(rest, z)
				continue
			}
			for i, ok := 0, true; ok && i < len(g); i++ {
				if part, some := within(z, automaton.Guard{g[i].Not()}); some {
					rest = append(rest, part)
				}
				z, ok = within(z, g[i:i+1])
			}
		}
		zones = rest
	}
	return zones
}

func add(configs []config, c config) []config {
	for i := range configs {
		if configs[i].covers(&c) {
			return configs
		}
	}
	return append(slices.DeleteFunc(configs, func(other config) bool { return c.covers(&other) }), c)
}

// maxHits is the most goals that a config keeps while it is unclear whether they were hit.
const maxHits = 64

func (c *config) hit(g Goal) {
	if i, found := slices.BinarySearch(c.hits, g); !found && len(c.hits) < maxHits {
		c.hits = slices.Insert(slices.Clip(c.hits), i, g)
	}
}

// take returns the config after an edge whose guard holds in all of c.
func (m *Monitor) take(c config, e *edge) config {
	m.work++
	if c.hit(e.goal); e.kind == automaton.Call {
		for _, bounds := range [...][]automaton.Constraint{e.Guard, c.bounds} {
			for _, b := range bounds {
				if v, most := c.zone.Range(int(b.Clock), 0); v == most && v >= b.Bound-1 && v <= b.Bound+1 {
					c.hit(e.goal.With(int64(b.Clock), v))
				}
			}
		}
	}
	for _, id := range e.Requirements {
		c.hit(RequirementGoal(id))
	}
	to := m.target(c.state, e)
	m.sources = append(m.sources[:0], e.sources...)
	for mark := range m.marks {
		m.sources = append(m.sources, automaton.Source{From: int32(c.clock(mark))})
	}
	c.state, c.zone = to, c.zone.Map(m.sources)
	if m.hasObjects {
		c.names.Follow(&e.Edge)
	}
	return c
}

// overdue returns the values at which a timer has run out.
func (m *Monitor) overdue(s *state) automaton.Region {
	var r automaton.Region
	for i, t := range s.timers {
		for _, g := range t.enabled {
			g = g.Rescaled(func(bound int64) int64 { return bound + m.quiescence })
			for j := range g {
				g[j] = g[j].Whole()
				g[j].Op = automaton.Above
			}
			r = append(r, append(g, automaton.Constraint{Clock: int32(s.clocks + i + 1), Op: automaton.Above, Bound: m.quiescence}))
		}
	}
	return r
}

// maxWork is the most steps that a monitor follows for one observation, and maxConfigs the most
// things that it holds possible.
const (
	maxWork    = 5_000_000
	maxConfigs = 2000
)

// pass lets time go on from the configs until a mark reads limit. It calls visit with all that is
// reached in each stay in a state, and visit calls next with where unseen steps lead from there. It
// reports false if that takes more than budget steps.
func (m *Monitor) pass(from []config, mark int, limit int64, budget int, visit func(c config, next func(config))) bool {
	// Time moves on, so a stay can only repeat one of the latest.
	var recent []config
	queue := slices.Clone(from)
	next := func(c config) { queue = append(queue, c) }
	for budget += m.work; len(queue) > 0; queue = queue[1:] {
		if m.work > budget || len(queue) > maxConfigs {
			return false
		}
		c := queue[0]
		for _, z := range c.zone.Clone().Elapse(c.timing) {
			if !z.Limit(c.clock(mark), 0, zone.AtMost(limit)) || !z.Whole() {
				continue
			}
			for _, z := range outside(z, m.overdue(c.state)) {
				if stay := c.in(z); !slices.ContainsFunc(recent, func(r config) bool { return r.covers(&stay) }) {
					recent = append(recent[max(0, len(recent)-256):], stay)
					visit(stay, next)
				}
			}
		}
	}
	return true
}

// from returns the part of c in which a mark reads at least that much.
func (c config) from(mark int, least int64) (config, bool) {
	z, ok := within(c.zone, automaton.Guard{{Clock: int32(c.clock(mark)), Op: automaton.AtLeast, Bound: least}})
	return c.in(z), ok
}

// due returns the values at which time is blocked while one of the edges can be taken.
func (s *state) due(counts func(*edge) bool) automaton.Region {
	var r automaton.Region
	for _, e := range s.system {
		if len(s.blocked) > 0 && counts(e) {
			r = append(r, s.blocked.And(e.Guard)...)
		}
	}
	return r
}

// settled returns the parts of the configs in which none of those edges is due.
func settled(configs []config, counts func(*edge) bool) []config {
	if len(configs) == 1 && !slices.ContainsFunc(configs[0].blocked, func(g automaton.Guard) bool { return !configs[0].zone.Misses(g...) }) {
		return configs
	}
	var rest []config
	for _, c := range configs {
		for _, z := range outside(c.zone, c.due(counts)) {
			rest = append(rest, c.in(z))
		}
	}
	return rest
}

func isInternal(e *edge) bool { return e.kind == automaton.Internal }
func isAny(*edge) bool        { return true }

// Harvest returns the goals that have been hit whichever way the system went, each once.
func (m *Monitor) Harvest() []Goal {
	if len(m.configs) == 0 {
		return nil
	}
	common := m.configs[0].hits
	for _, c := range m.configs[1:] {
		common = slices.DeleteFunc(slices.Clone(common), func(g Goal) bool { return !slices.Contains(c.hits, g) })
	}
	var configs []config
	for _, c := range m.configs {
		if len(c.hits) == len(common) || len(m.configs) > 16 {
			c.hits = nil
		} else {
			c.hits = slices.DeleteFunc(slices.Clone(c.hits), func(g Goal) bool { return slices.Contains(common, g) })
		}
		// Two histories that have come to the same thing need not be told apart.
		if i := slices.IndexFunc(configs, func(o config) bool { o.hits = nil; return o.covers(&c) && c.zone.Includes(o.zone) }); i >= 0 {
			configs[i].hits = nil
		} else {
			configs = add(configs, c)
		}
	}
	m.configs = configs
	return common
}
