package plan

import (
	"slices"

	"github.com/cordial-mbt/cordial/explorer/monitor"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/value"
)

// twin is where a system with one fault would be. Its ids are the same for like faults.
type twin struct {
	point
	ofAction, ofClass monitor.Goal
}

// The faults of twins, beside those of stale fields, which go by the field's number.
const (
	wronglyRestarted = -1 - iota
	notRestarted
	ignored
	otherBranch
)

// twins returns where a slightly wrong system would be after a move: one that ignores the step,
// takes another branch of it or the same action with other arguments, fails to restart a clock,
// restarts one too many, or leaves a field as it was.
func (p *planner) twins(before point, m move) []twin {
	at, right := before.later(m.delay), p.after(before, m)
	var twins []twin
	add := func(fault int64, t point) {
		same := func(other twin) bool { return t.node == other.node && slices.Equal(t.values, other.values) }
		if len(t.modelKey) > 0 && len(t.values) == t.clocks+1 && !same(twin{point: right}) && !slices.ContainsFunc(twins, same) {
			twins = append(twins, twin{t, monitor.Goal(4).With(int64(m.Action), fault), p.classOf(m.edge).coarse.With(4, fault)})
		}
	}
	// A twin is at the same place in any scenario.
	placed := func(modelKey []byte, values []int64) point {
		return point{p.node(slices.Concat(modelKey, right.key[len(right.modelKey):])), values}
	}
	for i, source := range m.Clocks {
		wrong := func(fault, v int64) {
			values := slices.Clone(right.values)
			values[i+1] = v
			add(fault, point{right.node, values})
		}
		if source.From != 0 {
			wrong(wronglyRestarted, 0)
		}
		for c := 1; source.From == 0 && c <= before.clocks; c++ {
			if !slices.ContainsFunc(m.Clocks, func(s automaton.Source) bool { return int(s.From) == c }) {
				wrong(notRestarted, at.values[c])
			}
		}
	}
	if len(before.modelKey) == 0 {
		return twins
	}
	add(ignored, placed(before.modelKey, at.values))
	if m.stale == nil {
		m.stale = p.withStaleFields(before.node, right.node)
	}
	for _, s := range m.stale {
		add(s.field, placed(s.key, right.values))
	}
	others := 0
	for i := range before.edges {
		if e := &before.edges[i]; e.Action == m.Action && !e.Outside && e != m.edge && (e.SameCall(m.Label) || others < 2) {
			if !e.SameCall(m.Label) {
				others++
			}
			wrong := p.after(before, move{e, m.delay})
			add(otherBranch, placed(wrong.modelKey, wrong.values))
		}
	}
	return twins
}

// staleState is a state in which one field, at any depth, has not been updated.
type staleState struct {
	key   []byte
	field int64
}

// withStaleFields returns the state after a step with each changed field, in turn, as it was before.
func (p *planner) withStaleFields(before, after *node) []staleState {
	states := []staleState{}
	if p.sig.State == nil {
		return states
	}
	state := value.DecodeState(p.sig.State, after.modelKey)
	var walk func(old value.Value, v *value.Value, field int64)
	walk = func(old value.Value, v *value.Value, field int64) {
		switch kind := v.Type.Kind; {
		case (kind == value.Struct || kind == value.Array || kind == value.Slice) && len(old.Elems) == len(v.Elems):
			for i := range v.Elems {
				if kind == value.Struct {
					walk(old.Elems[i], &v.Elems[i], (field*64+int64(i)+1)%(1<<50))
				} else {
					walk(old.Elems[i], &v.Elems[i], field)
				}
			}
		case !v.Type.Contains(value.Clock, value.Pointer, value.Object) && string(value.Encode(old)) != string(value.Encode(*v)):
			was := *v
			*v = old
			states, *v = append(states, staleState{value.EncodeState(state), field}), was
		}
	}
	walk(value.DecodeState(p.sig.State, before.modelKey), &state, 0)
	return states
}

// shadow has a twin go through a move of the right system. It reports whether the tester would see
// them differ, or ok as false if the twin's model says nothing of the move.
func (p *planner) shadow(twin point, m move) (next point, differs, ok bool) {
	left := m.delay
	for range 64 {
		own, eager := twin.next()
		if !eager || own.delay > left || own.delay == left && own.kind == automaton.Event && m.kind != automaton.Call {
			break
		}
		if own.kind == automaton.Event {
			return twin, true, true
		}
		if own.Outside {
			return twin, false, false
		}
		twin, left = p.after(twin, own), left-own.delay
	}
	if twin = twin.later(left); m.kind == automaton.Internal {
		return twin, false, true
	}
	enabled := false
	for i := range twin.edges {
		if e := &twin.edges[i]; e.SameCall(m.Label) && e.Guard.Holds(twin.values) {
			if enabled = true; !e.Outside && string(e.Results) == string(m.Results) {
				return p.after(twin, move{e, 0}), false, true
			}
		}
	}
	return twin, true, enabled || m.kind == automaton.Event
}

// spansDiffer reports whether a move gives a twin another time as its result.
func (p *planner) spansDiffer(right, twin point, m move) bool {
	return p.sig.Actions[m.Action].HasSpans() && twin.clocks == right.clocks &&
		string(p.timed(m.Label, right.later(m.delay)).Results) != string(p.timed(m.Label, twin.later(m.delay)).Results)
}

// separateBudget is the most pairs of points that one search for a separating trace looks at.
const separateBudget = 250

// separate returns the fewest moves from the right point on which a twin would be seen to differ.
func (p *planner) separate(right, twin point) (path []move, ok bool) {
	type item struct {
		right, twin   point
		by            move
		parent, depth int
	}
	queue, seen := []item{{right: right, twin: twin}}, map[string]bool{}
	var key []byte
	var moves []move
	for i := 0; i < len(queue) && p.effort > 0; i++ {
		at := queue[i]
		moves = at.right.moves(moves[:0], sure, true)
		p.effort -= len(moves)
		for _, m := range moves {
			shadow, differs, ok := p.shadow(at.twin, m)
			if ok && (differs || p.spansDiffer(at.right, at.twin, m)) {
				for path = []move{m}; at.depth > 0; at = queue[at.parent] {
					path = append(path, at.by)
				}
				slices.Reverse(path)
				return path, true
			}
			if !ok || len(queue) == separateBudget || m.still && m.kind == automaton.Call && shadow.node == at.twin.node {
				continue
			}
			next := p.after(at.right, m)
			key = p.appendKey(key[:0], next)
			half := len(key)
			if key = p.appendKey(key, shadow); !seen[string(key)] && string(key[:half]) != string(key[half:]) {
				seen[string(key)], queue = true, append(queue, item{next, shadow, m, i, at.depth + 1})
			}
		}
	}
	return nil, false
}

// separates reports whether a twin is seen to differ on the moves that a draft has made since another.
func (p *planner) separates(d, since *draft, twin point) bool {
	var steps []*draft
	for ; d != since; d = d.parent {
		steps = append(steps, d)
	}
	for _, step := range slices.Backward(steps) {
		next, differs, ok := p.shadow(twin, step.by)
		if !ok || differs || p.spansDiffer(step.parent.point, twin, step.by) {
			return ok
		}
		twin = next
	}
	return false
}

// checks returns drafts that go on from one, and together tell its last step from its twins. The
// first looks at the state, and awaits what is owed.
func (p *planner) checks(d *draft) []*draft {
	drafts := []*draft{p.looked(d)}
	if !p.opt.States {
		return drafts
	}
	if !p.opt.RealTime {
		drafts[0] = p.settle(drafts[0], 3, forever)
	}
	for _, twin := range p.twins(d.parent.point, d.by) {
		if slices.ContainsFunc(drafts, func(check *draft) bool { return p.separates(check, d, twin.point) }) {
			continue
		}
		path, ok := p.separate(d.point, twin.point)
		if !ok {
			continue
		}
		if check, ok := p.prefer(d, path...); ok {
			drafts = append(drafts, p.answered(check))
		}
	}
	return drafts
}
