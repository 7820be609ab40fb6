package plan

import (
	"slices"
	"time"

	"github.com/cordial-mbt/cordial/explorer/script"
	"github.com/cordial-mbt/cordial/model/automaton"
)

// Most moves leave the system no choice at all. While a draft has made only such moves, every
// conforming system is at its point, so it needs no forecast. It gets one, by a replay, at its first
// other move.

// evident reports whether every conforming system at a point makes a move just so.
func (p *planner) evident(at point, m move) bool {
	if p.tolerant || at.contested || m.kind == automaton.Internal || p.sig.Actions[m.Action].HasSpans() {
		return false
	}
	room := at.room()
	for i := range at.edges {
		e := &at.edges[i]
		if e.kind == automaton.Call && !e.SameCall(m.Label) {
			continue
		}
		from, to, enabled := at.delays(e.Guard, m.delay)
		switch {
		case e == m.edge:
			if !enabled || to < m.delay || m.delay > room || e.kind == automaton.Event && (from < m.delay || room > m.delay) {
				return false
			}
		case enabled && (e.kind != automaton.Call || to == m.delay):
			return false
		}
	}
	return true
}

// write gives a new draft the ops of an evident move.
func (p *planner) write(next *draft, label automaton.Label, anchor origin) {
	since := time.Duration(next.now - anchor.at)
	switch {
	case next.by.kind == automaton.Event:
		next.ops = []script.Op{{Kind: script.Await, Label: label, Mark: anchor.op, From: since, To: since}}
	case next.now > next.last.at:
		next.ops = []script.Op{{Kind: script.Wait, Mark: anchor.op, From: since}, {Label: label}}
	default:
		next.ops = []script.Op{{Label: label}}
	}
	if next.count += len(next.ops); next.by.kind == automaton.Call {
		next.calls++
	}
	next.forecast, next.last = nil, origin{op: next.count - 1, at: next.now, offset: next.now}
}

// foreseen gives an evident draft its forecast, if it has none yet.
func (p *planner) foreseen(d *draft) *draft {
	var chain []*draft
	for step := d; step.forecast == nil; step = step.parent {
		chain = append(chain, step)
	}
	for _, step := range slices.Backward(chain) {
		step.forecast = step.parent.forecast.Clone()
		for _, op := range step.ops {
			switch op.Kind {
			case script.Wait:
				step.forecast.ForeseeWait(0, step.now)
			case script.Await:
				step.forecast.ForeseeAwait(op.Label, 0, step.now+1)
			default:
				step.forecast.ForeseeCall(op.Label, false)
			}
		}
		step.forecast.Harvest()
	}
	return d
}
