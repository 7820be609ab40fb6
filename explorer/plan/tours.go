package plan

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cordial-mbt/cordial/explorer/monitor"
	"github.com/cordial-mbt/cordial/model/automaton"
)

// The most calls in one test that goes on for as long as it finds something to do.
const (
	tourCalls = 200
	walkCalls = 50
)

// wantedAt returns the move from a point that meets the most wanted goals, if any does.
func (p *planner) wantedAt(at point, wanted func(*goal) bool, only func(*edge) bool) (best move, found bool) {
	room, most := at.room(), 0
	first, eager := at.next()
	for i := range at.edges {
		e := &at.edges[i]
		for _, g := range e.goals {
			if !wanted(g) || !only(e) {
				continue
			}
			for _, when := range e.when[sure] {
				from, to, ok := at.delays(when, room)
				least, last, fits := at.delays(g.at, to)
				if from = max(from, least); !ok || !fits || from > last || eager && first.owed && from > first.delay {
					continue
				}
				// What changes nothing and costs no time leaves the rest still to be had.
				score := 1 + min(len(g.at), 1)
				if e.still {
					score += 2
				}
				if !found || from < best.delay && (e.still || !best.still) || from == best.delay && score > most || e.still && !best.still && from <= best.delay {
					best, found, most = move{e, from}, true, score
				}
			}
		}
	}
	return best, found
}

func anyEdge(*edge) bool { return true }

// met calls visit for each goal that a draft's last move meets in the run that it follows.
func (d *draft) met(visit func(*goal)) {
	at := d.parent.later(d.by.delay)
	for _, g := range d.by.goals {
		if g.at.Holds(at.values) {
			visit(g)
		}
	}
}

// tour goes on from a draft to the nearest goal that is wanted, again and again. It calls note for
// each goal that it meets, which must end its being wanted. An opening tour looks at the state
// after each step that changes it, and may want goals that other tests take.
func (p *planner) tour(d *draft, reach int, opening bool, wanted func(*goal) bool, note func(*goal)) *draft {
	noted := (*draft)(nil)
	for failures := 0; ; {
		for step := d; step != noted && step.parent != nil; step = step.parent {
			step.met(note)
		}
		if noted = d; d.calls >= tourCalls || d.count >= 10*tourCalls || failures == 3 || p.mustEnd(d) {
			return d
		}
		var last move
		path, ok := p.search(d.point, sure, reach, func(at point) (found bool) {
			if at.unplanned > 0 || opening {
				last, found = p.wantedAt(at, wanted, anyEdge)
			}
			return found
		})
		if !ok {
			return d
		}
		next, ok := p.prefer(d, append(path, last)...)
		if !ok || next.now > maxTestTime || next.count == d.count && d.by.still || !p.canFinish(next) {
			for _, g := range last.goals {
				note(g)
			}
			failures++
			continue
		}
		if d = next; !last.still && opening && p.opt.States {
			d = p.looked(d)
		}
	}
}

// maxTestTime keeps a test far from the end of the virtual clock.
const maxTestTime = 10 * automaton.MaxBound

func (p *planner) mustEnd(d *draft) bool { return p.opt.StopAtAccepting && d.final && d.calls > 0 }

func (p *planner) canFinish(d *draft) bool {
	if d.final {
		return true
	}
	_, ok := p.search(d.point, sure, 2000, func(at point) bool { return at.final })
	return ok
}

// classTours makes a few dense tests that meet each class once. They run after the opening.
func (p *planner) classTours() {
	for _, key := range []func(*goal) monitor.Goal{
		func(g *goal) monitor.Goal { return g.class.coarse },
		func(g *goal) monitor.Goal { return g.class.fine },
	} {
		seen := map[monitor.Goal]bool{}
		for _, tour := range p.tours {
			for step := tour; step.parent != nil; step = step.parent {
				step.met(func(g *goal) { seen[key(g)] = true })
			}
		}
		wanted := func(g *goal) bool { return !seen[key(g)] && p.counts(g) }
		for _, g := range p.goals {
			if !wanted(g) || p.spent >= p.opt.StepBudget/3 {
				continue
			}
			if d, forced := p.aim(g); forced {
				if d = p.finish(p.tour(d, 400, true, wanted, func(g *goal) { seen[key(g)] = true })); d != nil {
					p.addTour(d)
				}
			}
			seen[key(g)] = true
		}
	}
}

// cycles goes round a shortest cycle through each class of step several times, and then looks. It
// does so again slowly, since a clock that is not restarted may show only once it has run for long.
func (p *planner) cycles(budget int) {
	seen := map[monitor.Goal]bool{}
	for _, g := range p.goals {
		if g.probe != anyTime || seen[g.class.coarse] || p.spent >= budget || g.still && g.kind == automaton.Call && len(g.Results) > 0 && p.sig.Untimed {
			continue
		}
		seen[g.class.coarse] = true
		first, _ := p.aim(g)
		if first == nil {
			continue
		}
		if d := p.repeated(first, g, false); d != first {
			p.extra(p.nameOf(g)+"_repeated", p.walk(p.observe(d), 4))
		}
		if p.opt.RealTime || g.kind != automaton.Call || !slices.ContainsFunc(g.Clocks, func(s automaton.Source) bool { return s.From == 0 }) {
			continue
		}
		d, tried := p.repeated(first, g, true), map[int]bool{g.Action: true}
		for _, m := range d.moves(nil, sure, false) {
			if d.now > first.now && m.delay == 0 && !tried[m.Action] && len(tried) <= 3 {
				next, _ := p.prefer(d, m)
				tried[m.Action] = true
				p.extra(p.nameOf(g)+"_repeated_slowly", p.looked(next))
			}
		}
	}
}

func (p *planner) repeated(d *draft, g *goal, slowly bool) *draft {
	for begin, rounds := d, 0; rounds < 7 && d.calls-begin.calls < 30; rounds++ {
		var last move
		path, ok := p.search(d.point, sure, 200, func(at point) (found bool) {
			if at.node == g.from {
				last, found = p.wantedAt(at, func(other *goal) bool { return other == g }, anyEdge)
			}
			if found && slowly {
				for _, m := range at.moves(nil, sure, true) {
					if m.edge == last.edge {
						last.delay = max(last.delay, m.delay)
					}
				}
			}
			return found
		})
		if !ok {
			break
		}
		if d, ok = p.prefer(d, append(path, last)...); !ok {
			break
		}
	}
	return d
}

// pairs walks from states all over the graph, and takes the steps that have not yet followed the
// last one.
func (p *planner) pairs(budget int) {
	for i, stale := 0, 0; p.spent < budget && stale < 8; i++ {
		v := sure
		if i%4 == 3 { // some states lie behind a choice of the system's
			v = wide
		}
		d, graph := p.start(), p.graphs[v]
		if id := int(uint64(monitor.Goal(p.opt.Seed).With(int64(i), 1)>>1) % uint64(graph.Len())); i%2 == 1 {
			if ways := graph.Ways(id, nil); len(ways) > 0 {
				d = cmp.Or(p.follow(d, p.schedule(v, ways[0], nil, nil)), d)
			}
		}
		known := len(p.paired)
		if d = p.walk(d, walkCalls); len(p.paired) == known {
			stale++
			continue
		}
		stale = 0
		p.extra(fmt.Sprint("pairs_", i+1), d)
	}
}

func (p *planner) walk(d *draft, calls int) *draft {
	var moves []move
	for begin, steps := d.calls, 0; d.calls-begin < calls && steps < 4*calls && d.now < maxTestTime; steps++ {
		if moves = d.moves(moves[:0], sure, true); len(moves) == 0 || p.mustEnd(d) {
			break
		}
		best, most := moves[0], int64(-1<<62)
		for _, m := range moves {
			if score := p.novelty(d.by.edge, m); score > most && (!p.opt.RealTime || m.delay <= 2*int64(p.opt.Tolerance)) {
				best, most = m, score
			}
		}
		if best.visits++; best.kind == automaton.Call && best.delay == 0 && best.visits%2 == 0 && !p.opt.RealTime {
			best.delay = cmp.Or(d.pause(best.edge), min(p.idle(d.point), d.room()))
		}
		if d.by.edge != nil {
			for _, key := range p.pairKeys(d.by.edge, best.edge) {
				p.paired[key] = true
			}
		}
		if next, ok := p.prefer(d, best); ok && p.canFinish(next) {
			d = next
		}
	}
	return d
}

// pause returns a small delay after which a call that is enabled now still is.
func (p point) pause(e *edge) int64 {
	room := p.room()
	for _, when := range e.when[sure] {
		if from, to, ok := p.delays(when, room); ok && from == 0 {
			for _, c := range slices.Concat(p.bounds, e.Guard) {
				to = min(to, c.Bound)
			}
			if to < forever/2 {
				return part(to)
			}
		}
	}
	return 0
}

func (p *planner) pairKeys(first, second *edge) [3]monitor.Goal {
	a, b := p.classOf(first), p.classOf(second)
	return [3]monitor.Goal{a.coarse.With(int64(b.coarse), 1), a.fine.With(int64(b.fine), 2), first.id.With(int64(second.id), 3)}
}

func (p *planner) novelty(last *edge, m move) int64 {
	score := -int64(m.visits)<<8 + int64(m.id.With(m.delay+int64(m.visits), int64(p.opt.Seed))&0x7f)
	if !m.still {
		score += 2 << 8
	}
	if last != nil {
		for i, key := range p.pairKeys(last, m.edge) {
			if !p.paired[key] {
				score += 1 << (50 - 5*i)
			}
		}
	}
	return score
}
