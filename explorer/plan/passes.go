package plan

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/cordial-mbt/cordial/explorer/monitor"
	"github.com/cordial-mbt/cordial/explorer/script"
	"github.com/cordial-mbt/cordial/model/automaton"
)

// maxInstances is the most goals of one class that the planner tries to force.
const maxInstances = 6

// namedTests makes a test for each coarse class of goals, with checks of the state after it. The
// first few are for reading.
func (p *planner) namedTests() {
	var classes [][]*goal
	index := map[monitor.Goal]int{}
	for _, g := range p.goals {
		i, ok := index[g.class.coarse]
		if !ok {
			i, index[g.class.coarse], classes = len(classes), len(classes), append(classes, nil)
		}
		if len(classes[i]) < maxInstances {
			classes[i] = append(classes[i], g)
		}
	}
	slices.SortStableFunc(classes, func(a, b []*goal) int { return cmp.Compare(a[0].probe, b[0].probe) })
	type entry struct {
		script.Test
		action int
	}
	var named []entry
	for _, goals := range classes {
		g, d := p.bestOf(goals)
		if d == nil {
			continue
		}
		name, first := p.unique(p.nameOf(g), d), true
		for i, check := range p.checksOf(g, d) {
			if check = p.finish(check); check == nil {
				continue
			}
			if first {
				t := p.test(name, check, g)
				if _, literal := t.Go(p.sig); literal && len(named) < p.opt.LiteralTests {
					named = append(named, entry{t, g.Action})
				} else {
					p.suite.Rest = append(p.suite.Rest, t)
				}
			} else {
				p.suite.Rest = append(p.suite.Rest, p.test(fmt.Sprint(name, "_check", i), check, g))
			}
			first = false
		}
	}
	slices.SortStableFunc(named, func(a, b entry) int { return cmp.Compare(a.action, b.action) })
	for _, e := range named {
		p.suite.Named = append(p.suite.Named, e.Test)
	}
}

func (p *planner) bestOf(goals []*goal) (best *goal, d *draft) {
	for _, g := range goals {
		if !p.counts(g) || p.ctx.Err() != nil {
			continue
		}
		try, forced := p.aim(g)
		if forced {
			return g, try
		}
		if try != nil && (d == nil || d.unforced && !try.unforced) {
			best, d = g, try
		}
	}
	return best, d
}

// checksOf is checks, for the goals that are worth it. A wrong restart shows only on a clock that
// has run, so the step itself is also tried later.
func (p *planner) checksOf(g *goal, d *draft) []*draft {
	if g.probe > guardBound && g.probe != longIdle && g.probe != branches {
		return []*draft{p.looked(d)}
	}
	drafts := p.checks(d)
	g.checked = true
	if g.probe == anyTime && g.kind == automaton.Call && p.opt.States && d.by.delay == 0 && d.parent.clocks > 0 {
		for _, pause := range []int64{cmp.Or(d.parent.pause(g.edge), part(p.shortest)), p.idle(d.parent.point)} {
			if pause == 0 || pause >= d.parent.room() || !g.when[sure].Holds(d.parent.later(pause).values) {
				continue
			}
			if later, ok := p.prefer(d.parent, move{g.edge, pause}); ok {
				drafts = append(drafts, p.checks(later)...)
			}
		}
	}
	return drafts
}

// stepChecks gives further steps the checks that the first of each class has had, while the budget
// lasts. They are taken in the order of their ids, which spreads them over the graph.
func (p *planner) stepChecks(budget int) {
	goals := slices.DeleteFunc(slices.Clone(p.goals), func(g *goal) bool { return g.probe != anyTime || g.checked || g.status == Unplanned })
	goals = goals[:min(len(goals), budget)]
	slices.SortStableFunc(goals, func(a, b *goal) int { return cmp.Or(cmp.Compare(b.status, a.status), cmp.Compare(a.id, b.id)) })
	for _, g := range goals {
		if p.spent >= budget || p.effort <= 0 {
			return
		}
		if d, _ := p.aim(g); d != nil {
			for i, check := range p.checksOf(g, d) {
				p.extra(fmt.Sprintf("%s_%06x_check%d", p.nameOf(g), uint64(g.id)>>40, i), check)
			}
		}
	}
}

// answered awaits what a draft's last step raises at once.
func (p *planner) answered(d *draft) *draft { return p.settle(d, 8, 2*int64(p.opt.Tolerance)) }

// looked is answered, and then looks at the state.
func (p *planner) looked(d *draft) *draft {
	if d = p.answered(d); p.opt.States {
		return p.observe(d)
	}
	return d
}

// remainingTests takes the goals that are left, the deepest first, since the way to one takes others.
func (p *planner) remainingTests() {
	long := p.opt.Strategy == LongTests
	if p.opt.Strategy == Automatic {
		long = len(slices.DeleteFunc(slices.Clone(p.goals), func(g *goal) bool { return !g.everywhere() })) > ShortLimit
	}
	order := slices.Clone(p.goals)
	if !long {
		slices.Reverse(order)
	}
	var tests []script.Test
	for i, g := range order {
		if !p.open(g) || p.ctx.Err() != nil {
			continue
		}
		d, forced := p.aim(g)
		if d == nil || !forced && g.status == Chance {
			continue
		}
		wanted := func(g *goal) bool { return g.met <= i && p.pending(g) }
		note := func(g *goal) { g.met = i + 1 }
		if long && forced {
			d = p.looked(p.tour(d, 30, false, wanted, note))
		} else {
			d = p.chain(d, wanted, note)
		}
		if d = p.finish(d); d != nil {
			tests = append(tests, p.test(p.unique(fmt.Sprintf("%s_%06x", p.nameOf(g), uint64(g.id)>>40), nil), d, g))
		}
	}
	slices.SortFunc(tests, func(a, b script.Test) int { return cmp.Compare(a.Name, b.Name) })
	p.suite.Rest = append(p.suite.Rest, tests...)
}

// chain goes on from a step that changes nothing to the others of its state, and then looks.
func (p *planner) chain(d *draft, wanted func(*goal) bool, note func(*goal)) *draft {
	for d.by.still && d.calls < tourCalls {
		d.met(note)
		m, ok := p.wantedAt(d.point, wanted, func(e *edge) bool { return e.still })
		if !ok {
			break
		}
		if d, ok = p.prefer(d, m); !ok {
			break
		}
	}
	if d.by.still && len(d.by.Results) > 0 && d.by.kind == automaton.Call && !p.hasMovingTwin(d.by.edge) {
		return d
	}
	return p.looked(d)
}

// hasMovingTwin reports whether an action changes the state at other times or with other arguments,
// so that a wrong system might here too.
func (p *planner) hasMovingTwin(e *edge) bool {
	if p.moving == nil {
		p.moving = make([]bool, len(p.sig.Actions))
		for _, step := range p.steps {
			p.moving[step.Action] = p.moving[step.Action] || !step.still
		}
	}
	return p.moving[e.Action]
}

// extra adds a test that is paid for from the step budget.
func (p *planner) extra(name string, d *draft) {
	if d = p.finish(d); d != nil {
		p.spent += max(d.calls, 1)
		p.suite.Rest = append(p.suite.Rest, p.test(p.unique(name, nil), d, nil))
	}
}

// report lists the goals, and says why no test takes those that are left.
func (p *planner) report() {
	p.suite.Idle = time.Duration(longAfter(p.largest)) + p.opt.Tolerance
	if p.opt.RealTime {
		p.suite.Idle = 2 * p.opt.Tolerance
	} else if p.largest == 0 {
		p.suite.Idle = p.opt.Quiescence
	}
	listed := map[monitor.Goal]bool{}
	for _, g := range p.goals {
		if g.status > Unplanned && !p.opt.Describe || int(g.bound.Clock) > g.from.clocks-p.ownClocks || listed[g.id] || !g.everywhere() && (g.probe != stateBound || g.status == Unplanned) || !p.opt.Steps && g.probe == anyTime {
			continue
		}
		listed[g.id] = true
		entry := Goal{ID: g.id, Kind: "step"}
		if g.probe != anyTime {
			entry.Kind = "bound"
		}
		for _, same := range p.withID(g.id) {
			entry.Status = max(entry.Status, same.status)
		}
		if entry.Status == Unplanned {
			entry.Why = p.whyNot(g)
		}
		if entry.Status == Unplanned || p.opt.Describe {
			entry.Text = p.describe(g)
			p.suite.Goals = append(p.suite.Goals, entry)
		}
	}
	reasons := map[string]string{}
	for _, id := range p.sig.Requirements {
		reasons[id] = "no step that was explored meets it"
	}
	for _, e := range p.steps {
		for _, id := range e.Requirements {
			reasons[id] = "no test takes a step that meets it"
		}
	}
	for _, id := range slices.Sorted(maps.Keys(reasons)) {
		entry := Goal{ID: monitor.RequirementGoal(id), Kind: "requirement", Status: p.required[id], Text: id}
		if entry.Status == Unplanned {
			entry.Why = reasons[id]
		}
		p.suite.Goals = append(p.suite.Goals, entry)
	}
}

func (p *planner) whyNot(g *goal) string {
	id, reached := p.graphs[wide].Find(g.from.key)
	possible := false
	for _, same := range p.withID(g.id) {
		for _, when := range same.when[wide] {
			if _, whole := when.Whole(); !whole {
				return "untestable: it has no trace in whole nanoseconds"
			}
			possible = possible || reached && len(p.graphs[wide].Ways(id, when)) > 0
		}
	}
	switch d, _ := p.aim(g); {
	case d != nil:
		return "no accepting state can be reached after it"
	case !possible && p.tolerant:
		return "it lies within the tolerance of a bound, or needs an action to beat an event"
	case !possible && (!reached || !p.takes(id, g.edge)):
		return "race: it needs an action to beat an event that is due at that instant"
	}
	return "untestable: no trace to it was found in whole nanoseconds that the system cannot cut short"
}

// takes reports whether the wide view takes an edge, if only at a fraction of a nanosecond.
func (p *planner) takes(id int, e *edge) bool {
	for i, raw := range p.graphs[wide].Node(id).Edges {
		if _, ok := p.graphs[wide].Target(id, i); ok && raw.Equal(e.Label) && string(raw.Next) == string(e.Next) {
			return true
		}
	}
	return false
}
