package plan

import (
	"bytes"
	"slices"
	"time"

	"github.com/cordial-mbt/cordial/explorer/monitor"
	"github.com/cordial-mbt/cordial/explorer/script"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/value"
)

// draft is the beginning of a test. It follows one run of the model, and a forecast of all the runs
// that the test's ops allow tells how far the tester can force that one. Drafts never change, so
// they share their beginnings.
type draft struct {
	parent *draft
	by     move
	ops    []script.Op // those after the parent's
	count  int         // of all ops
	calls  int
	forced []monitor.Goal // since the parent

	point
	now      int64
	origins  []origin // by clock: the op that it counts from
	last     origin
	names    automaton.Names
	forecast *monitor.Monitor // it may be nil while the draft is exact
	exact    bool             // all its moves are evident
	unforced bool
}

// origin is the end of an op.
type origin struct {
	op     int
	at     int64 // in the run that the draft follows
	mark   monitor.Mark
	offset int64 // from the mark, in every run
}

func (p *planner) start() *draft {
	n, first := p.node(p.a.Initial()), origin{op: script.Start}
	return &draft{
		point: point{n, make([]int64, n.clocks+1)}, origins: slices.Repeat([]origin{first}, n.clocks+1),
		last: first, forecast: p.model.Start(), exact: true,
	}
}

// extend returns the draft with one more move, or nil if no system lets the tester take it.
func (p *planner) extend(d *draft, m move) *draft {
	if d == nil {
		return nil
	}
	next := &draft{
		parent: d, by: m, count: d.count, calls: d.calls, point: p.after(d.point, m), now: d.now + m.delay,
		last: d.last, names: d.names, forecast: d.forecast, unforced: d.unforced,
	}
	var restart origin
	anchors := d.anchors(m)
	if next.exact = d.exact && p.evident(d.point, m); !next.exact {
		next.forecast = p.foreseen(d).forecast
	}
	if m.kind == automaton.Internal {
		next.names.Follow(&m.Edge)
		restart = anchors[0]
	} else {
		if label := next.names.Step(p.sig, &m.Edge); next.exact {
			p.write(next, label, anchors[0])
		} else if !p.foresee(next, p.timed(label, d.later(m.delay)), anchors) {
			return nil
		}
		restart = next.last
	}
	next.origins = make([]origin, len(m.Clocks)+1)
	for i, source := range m.Clocks {
		if next.origins[i+1] = restart; source.From != 0 {
			next.origins[i+1] = d.origins[source.From]
		}
	}
	return next
}

// anchors lists the ops that a move's time could count from. Those of the clocks that are nearest
// to a bound come first.
func (d *draft) anchors(m move) []origin {
	if m.delay == 0 && m.kind == automaton.Call && d.now == d.last.at || d.clocks == 0 {
		return []origin{d.last}
	}
	distance := func(c automaton.Constraint) int64 {
		away := d.values[c.Clock] + m.delay - c.Bound
		return max(away, -away)
	}
	bounds := slices.Concat(m.Guard, d.bounds)
	slices.SortStableFunc(bounds, func(a, b automaton.Constraint) int { return int(min(max(distance(a)-distance(b), -1), 1)) })
	var anchors []origin
	for _, c := range bounds {
		if !slices.Contains(anchors, d.origins[c.Clock]) && len(anchors) < 2 {
			anchors = append(anchors, d.origins[c.Clock])
		}
	}
	if slices.Contains(anchors, d.last) {
		return anchors
	}
	return append(anchors, d.last)
}

// timed gives a label's spans the values that they have at a point.
func (p *planner) timed(l automaton.Label, at point) automaton.Label {
	a := &p.sig.Actions[l.Action]
	if !a.HasSpans() {
		return l
	}
	results := value.Decode(a.Results, l.Results)
	for i, v := range results {
		switch v.Span {
		case value.Elapsed:
			results[i] = value.Value{Type: v.Type, Int: at.values[v.Ref]}
		case value.Until:
			results[i] = value.Value{Type: v.Type, Int: max(0, v.Int-at.values[v.Ref])}
		case value.Fixed:
		}
	}
	l.Results = value.Encode(results...)
	return l
}

// attempt is one way of writing a move as ops.
type attempt struct {
	ops      []script.Op
	forecast *monitor.Monitor
	outlook  monitor.Outlook
}

// foresee gives a new draft the ops of its move, counted from the anchor that does best.
func (p *planner) foresee(next *draft, label automaton.Label, anchors []origin) bool {
	var best attempt
	for _, anchor := range anchors {
		var a attempt
		if next.by.kind == automaton.Event {
			a = p.await(next, label, anchor)
		} else {
			a = p.call(next, label, anchor)
		}
		if a.outlook > best.outlook {
			best = a
		}
		if best.outlook == monitor.Sure {
			break
		}
	}
	if best.outlook == monitor.Never {
		return false
	}
	if next.ops, next.forecast = best.ops, best.forecast; best.outlook == monitor.Maybe && !next.unforced {
		next.ops, next.unforced = slices.Insert(next.ops, 0, script.Op{Kind: script.Unforced}), true
	}
	if hits := next.forecast.Harvest(); !next.unforced {
		next.forced = hits
	}
	if next.count += len(next.ops); next.by.kind == automaton.Call {
		next.calls++
	}
	next.last = origin{op: next.count - 1, at: next.now}
	next.last.mark, next.last.offset = next.forecast.Here(func(mark monitor.Mark) bool {
		return slices.ContainsFunc(next.parent.origins, func(o origin) bool { return o.mark == mark })
	})
	return true
}

func (p *planner) await(next *draft, label automaton.Label, anchor origin) attempt {
	f := next.forecast.Clone()
	patience := next.now - anchor.at + p.largest + int64(p.opt.Quiescence+2*p.opt.Tolerance) + 1
	outlook := f.ForeseeAwait(label, anchor.mark, anchor.offset+patience)
	if outlook == monitor.Never {
		return attempt{}
	}
	from, to := f.Since(anchor.mark)
	op := script.Op{Kind: script.Await, Label: label, Mark: anchor.op, From: time.Duration(max(0, from-anchor.offset)), To: time.Duration(to - anchor.offset)}
	return attempt{[]script.Op{op}, f, outlook}
}

func (p *planner) call(next *draft, label automaton.Label, anchor origin) attempt {
	a := attempt{forecast: next.forecast.Clone(), outlook: monitor.Sure}
	if next.now > next.last.at {
		a.ops = []script.Op{{Kind: script.Wait, Mark: anchor.op, From: time.Duration(next.now - anchor.at)}}
		if a.outlook = a.forecast.ForeseeWait(anchor.mark, anchor.offset+next.now-anchor.at); a.outlook == monitor.Never {
			return a
		}
	}
	op, loose := script.Op{Label: label}, a.forecast
	a.forecast = loose.Clone()
	outlook := a.forecast.ForeseeCall(label, false)
	if outlook == monitor.Maybe && next.by.resultsAreMoot(p.sig) && loose.ForeseeCall(label, true) == monitor.Sure {
		op.AnyResults, a.forecast, outlook = true, loose, monitor.Sure
	}
	a.ops, a.outlook = append(a.ops, op), min(a.outlook, outlook)
	return a
}

// resultsAreMoot reports whether the test can go on as planned whatever the call returns.
func (e *edge) resultsAreMoot(sig *automaton.Signature) bool {
	twins := 0
	for i := range e.from.edges {
		if other := &e.from.edges[i]; other.SameCall(e.Label) && slices.Equal(other.Guard, e.Guard) {
			if twins++; !bytes.Equal(other.Next, e.Next) {
				return false
			}
		}
	}
	return twins > 1 || sig.Actions[e.Action].HasSpans()
}

// follow extends a draft by moves, or returns nil.
func (p *planner) follow(d *draft, moves []move) *draft {
	for _, m := range moves {
		d = p.extend(d, m)
	}
	return d
}

// prefer extends a draft by moves if that leaves no more to chance than it did.
func (p *planner) prefer(d *draft, moves ...move) (*draft, bool) {
	if next := p.follow(d, moves); next != nil && next.unforced == d.unforced {
		return next, true
	}
	return d, false
}

// maxObservers is the most calls that look at the state after a step.
const maxObservers = 8

// observe makes each call that tells something and changes nothing.
func (p *planner) observe(d *draft) *draft {
	at, made := d.point, 0
	for i := 0; i < len(at.edges) && made < maxObservers; i++ {
		e := &at.edges[i]
		if e.still && e.kind == automaton.Call && len(e.Results) > 0 && e != d.by.edge && e.when[sure].Holds(at.values) {
			d, _ = p.prefer(d, move{e, 0})
			made++
		}
	}
	return d
}

// settle awaits the events that are owed, up to so many steps and so long a time.
func (p *planner) settle(d *draft, steps int, patience int64) *draft {
	settled := d
	for range steps {
		m, ok := d.next()
		if !ok || m.Outside || m.delay > patience {
			break
		}
		if d, ok = p.prefer(d, m); !ok {
			break
		}
		if m.kind == automaton.Event {
			settled = d
		}
	}
	return settled
}

// finish takes a draft to a state in which a test may end, or returns nil.
func (p *planner) finish(d *draft) *draft {
	if d == nil || d.final {
		return p.lingered(d)
	}
	for _, v := range []view{sure, wide} {
		if path, ok := p.search(d.point, v, 20_000, func(at point) bool { return at.final }); ok {
			if done := p.follow(d, path); done != nil {
				return p.lingered(done)
			}
		}
	}
	if p.cut {
		return p.lingered(d) // the end may lie beyond the bound
	}
	return nil
}

// lingered makes a draft that ends in internal steps wait until they are past.
func (p *planner) lingered(d *draft) *draft {
	if d == nil || d.parent == nil || d.by.kind != automaton.Internal {
		return d
	}
	end, anchor := *d, d.parent.anchors(d.by)[0]
	end.forecast = d.forecast.Clone()
	if end.forecast.ForeseeWait(anchor.mark, anchor.offset+d.now-anchor.at) != monitor.Sure || end.forecast.ForeseeRest() != monitor.Sure {
		return d
	}
	end.ops, end.count = []script.Op{{Kind: script.Wait, Mark: anchor.op, From: time.Duration(d.now - anchor.at)}}, d.count+1
	if !d.unforced {
		end.forced = end.forecast.Harvest()
	}
	return &end
}

func (d *draft) script() []script.Op {
	ops := make([]script.Op, d.count)
	for ; d != nil; d = d.parent {
		copy(ops[d.count-len(d.ops):], d.ops)
	}
	return ops
}

func (d *draft) forces(id monitor.Goal) bool {
	for ; d != nil; d = d.parent {
		if slices.Contains(d.forced, id) || d.exact && d.parent != nil && d.by.id == id {
			return true
		}
	}
	return false
}
