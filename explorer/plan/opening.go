package plan

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cordial-mbt/cordial/explorer/monitor"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/value"
)

// The opening is the first few tests, in which every call is chosen to show as many likely faults
// as it can. A call earns for each trait that no earlier one had (its action, its kind of result,
// its class, the bound that it sits on), and for each wrong twin of an earlier step that it would
// expose. Waits and events cost no calls, so a turn is any steps of the system and then one call.

// What traits are worth.
const (
	worthAction   = 2
	worthOutcome  = 3
	worthClass    = 2
	worthSetting  = 1 // an outcome, under this first step
	worthArgument = 0.7
	worthBound    = 2
	worthProbe    = 0.4
	worthTwin     = 2
	worthNearer   = 2   // one call nearer to a new outcome
	worthInstance = 0.5 // a twin, or a probe, of this class of step
)

// The limits of the opening.
const (
	openingCalls = 120
	openingTests = 8
	beamWidth    = 4
	maxTurns     = 300  // from one point
	maxMeasured  = 3000 // steps
	maxFar       = 12
	maxTwins     = 12
	discount     = 0.7 // of the turn after the next
	enough       = 1.5 // a test goes on while its turns earn this much
)

// line is a way to go on from a draft.
type line struct {
	point
	moves   []move
	first   monitor.Goal // the test's first step
	twins   []twin       // that are yet to be exposed
	earned  []monitor.Goal
	arrived bool // at a new outcome
	worth   float64
	promise float64 // with the best turn after it
}

type opener struct {
	*planner
	seen   map[monitor.Goal]bool
	traits map[*edge][]trait
	far    map[*node]int // the calls to the nearest step with a new outcome
}

type trait struct {
	id    monitor.Goal
	worth float64
}

func (p *planner) opening() {
	o := &opener{p, map[monitor.Goal]bool{}, map[*edge][]trait{}, map[*node]int{}}
	for tests, calls := 0, 0; tests < openingTests && calls < openingCalls && p.spent < p.opt.StepBudget; tests++ {
		d := p.finish(o.test(openingCalls - calls))
		if d == nil || d.calls == 0 {
			return
		}
		calls += d.calls
		p.addTour(d)
	}
}

func (p *planner) addTour(d *draft) {
	name := fmt.Sprint("tour_", len(p.suite.Tours)+1)
	p.tours, p.spent = append(p.tours, d), p.spent+d.calls
	p.suite.Tours = append(p.suite.Tours, p.test(name, d, nil))
}

func (o *opener) test(calls int) *draft {
	d, at := o.root, line{point: o.root.point}
	for d.calls < calls && !o.mustEnd(d) {
		o.measure()
		turns := o.turns(at)
		for i := range turns {
			if turns[i].promise = turns[i].worth; !turns[i].arrived {
				turns[i].promise += max(min(o.pull(turns[i].node)-o.pull(at.node), worthNearer), -worthNearer)
			} else {
				turns[i].promise += worthNearer
			}
		}
		best := func(a, b line) int { return cmp.Compare(b.promise, a.promise) }
		slices.SortStableFunc(turns, best)
		turns = beam(turns)
		for i := range turns {
			t := &turns[i]
			o.addTwins(t, at.point)
			var most float64
			for _, next := range o.turns(line{point: t.point, first: t.first, twins: t.twins, earned: t.earned}) {
				most = max(most, next.worth)
			}
			t.promise += discount * most
		}
		slices.SortStableFunc(turns, best)
		i := slices.IndexFunc(turns, func(t line) bool {
			next, ok := o.prefer(d, t.moves...)
			if ok = ok && t.promise >= enough && next.now < maxTestTime && o.canFinish(next); ok {
				d = next
			}
			return ok
		})
		if i < 0 {
			break
		}
		for _, id := range turns[i].earned {
			o.seen[id] = true
		}
		at = line{point: d.point, first: turns[i].first, twins: turns[i].twins}
	}
	return d
}

// measure finds how far each of the first states is from a new outcome, whatever its clocks say.
func (o *opener) measure() {
	steps := o.steps[:min(len(o.steps), maxMeasured)]
	clear(o.far)
	for changed, rounds := true, 0; changed && rounds < maxFar; rounds++ {
		changed = false
		for _, e := range slices.Backward(steps) {
			calls, ok := o.far[o.target(e)]
			if !o.seen[o.traitsOf(e)[0].id] {
				calls, ok = 0, true
			}
			if e.kind == automaton.Call {
				calls++
			}
			if old, known := o.far[e.from]; ok && len(e.when[sure]) > 0 && (!known || calls < old) {
				o.far[e.from], changed = calls, true
			}
		}
	}
}

// pull draws tests towards the outcomes that lie beyond the beam's sight.
func (o *opener) pull(n *node) float64 {
	if calls, ok := o.far[n]; ok {
		return worthNearer * float64(max(maxFar-calls, 0))
	}
	return 0
}

// beam keeps the best turns, one for each step that ends them. Some must change the state, since
// only those lead anywhere.
func beam(turns []line) (kept []line) {
	still := 0
	for _, t := range turns {
		last := t.moves[len(t.moves)-1]
		if len(kept) == beamWidth || last.still && still == beamWidth/2 ||
			slices.ContainsFunc(kept, func(k line) bool {
				return k.moves[len(k.moves)-1].class.coarse == last.class.coarse && len(k.moves) == len(t.moves)
			}) {
			continue
		}
		if kept = append(kept, t); last.still {
			still++
		}
	}
	return kept
}

// turns lists the ways to let the system take some steps, and then make a call.
func (o *opener) turns(at line) (turns []line) {
	for range 6 {
		room := at.room()
		own, eager := at.next()
		for i := range at.edges {
			e := &at.edges[i]
			if e.kind != automaton.Call || len(turns) > maxTurns {
				continue
			}
			for _, delay := range o.delaysOf(at.point, e, room) {
				if !eager || !own.owed || delay <= own.delay {
					turns = append(turns, o.take(at, move{e, delay}))
				}
			}
		}
		if !eager || own.Outside || len(own.when[sure]) == 0 || o.opt.RealTime && own.delay > 2*int64(o.opt.Tolerance) {
			break
		}
		at = o.take(at, own)
	}
	return turns
}

// delaysOf returns the delays after which a call meets a probe, or else is just possible.
func (o *opener) delaysOf(at point, e *edge, room int64) (delays []int64) {
	for _, when := range e.when[sure] {
		from, to, ok := at.delays(when, room)
		if !ok {
			continue
		}
		delays = append(delays, from)
		for _, g := range e.goals {
			if least, last, fits := at.delays(g.at, to); fits && least > from && least <= last && !slices.Contains(delays, least) {
				delays = append(delays, least)
			}
		}
		if idle := o.idle(at); idle > from && idle <= to {
			delays = append(delays, idle)
		}
	}
	return delays
}

// idle returns a long wait for a state with no bounds, since the system may have some. Elsewhere it
// returns zero.
func (p *planner) idle(at point) int64 {
	if at.timed || p.opt.RealTime || len(at.modelKey) == 0 {
		return 0
	}
	return cmp.Or(longAfter(p.largest), int64(p.opt.Quiescence))
}

func (o *opener) traitsOf(e *edge) []trait {
	if traits, ok := o.traits[e]; ok {
		return traits
	}
	action := monitor.Goal(2).With(int64(e.Action), 0)
	traits := []trait{{action.With(o.telling(e.Label), 1), worthOutcome}, {action, worthAction}, {o.classOf(e).coarse, worthClass}}
	for i, arg := range value.Decode(o.sig.Actions[e.Action].Params, e.Args) {
		traits = append(traits, trait{action.With(hashOf(value.Encode(arg)), int64(2+i)), worthArgument})
	}
	o.traits[e] = traits
	return traits
}

// take returns a line with one more move, and with what that earns.
func (o *opener) take(from line, m move) line {
	l := from
	l.moves, l.earned, l.twins = append(slices.Clip(l.moves), m), slices.Clip(l.earned), nil
	earn := func(id monitor.Goal, worth float64) {
		if !o.seen[id] && !slices.Contains(l.earned, id) {
			l.earned, l.worth = append(l.earned, id), l.worth+worth
		}
	}
	traits := o.traitsOf(m.edge)
	l.arrived = l.arrived || !o.seen[traits[0].id]
	for _, t := range traits {
		earn(t.id, t.worth)
	}
	if l.first = cmp.Or(l.first, m.id); len(o.root.modelKey) == 0 {
		earn(traits[0].id.With(int64(l.first), 0), worthSetting)
	}
	then := from.later(m.delay)
	for _, g := range m.goals {
		if g.probe != anyTime && g.at.Holds(then.values) {
			if earn(g.class.coarse, worthInstance/2); g.everywhere() {
				earn(monitor.Goal(3).With(g.at[0].Bound, g.bound.Bound), worthBound)
			}
			earn(traits[1].id.With(int64(g.probe), int64(cmp.Compare(g.at[0].Bound, g.bound.Bound))), worthProbe)
		}
	}
	if m.delay > 0 && !from.timed {
		earn(traits[1].id.With(int64(l.first), -1), worthProbe)
	}
	l.point = o.after(from.point, m)
	for _, t := range from.twins {
		switch next, differs, ok := o.shadow(t.point, m); {
		case !ok:
		case differs || o.spansDiffer(from.point, t.point, m):
			earn(t.ofAction, worthTwin)
			earn(t.ofClass, worthInstance)
		case next.node != l.node || !slices.Equal(next.values, l.values):
			t.point = next
			l.twins = append(l.twins, t)
		}
	}
	return l
}

// addTwins gives a turn the twins of its moves.
func (o *opener) addTwins(l *line, from point) {
	var twins []twin
	for _, m := range l.moves {
		twins = slices.DeleteFunc(twins, func(t twin) bool { _, differs, ok := o.shadow(t.point, m); return differs || !ok })
		for i := range twins {
			twins[i].point, _, _ = o.shadow(twins[i].point, m)
		}
		twins, from = append(twins, o.twins(from, m)...), o.after(from, m)
	}
	twins = slices.DeleteFunc(append(l.twins, twins...), func(t twin) bool { return o.seen[t.ofClass] })
	l.twins = twins[max(0, len(twins)-maxTwins):]
}
