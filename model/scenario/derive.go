package scenario

import (
	"cmp"
	"slices"

	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/value"
)

// deriver works out what terms do in one state of the model, on one of its edges.
type deriver struct {
	*terms
	holds         []byte // by terms.tests
	offered       []byte // by terms.choosy
	edge          *automaton.Edge
	args, results []value.Value
	ends          map[*term]bool
	known         map[*term][]outcome // for terms derived without bindings
}

// outcome is one way in which a term takes a step.
type outcome struct {
	next *term
	Timing
	bound []binding
}

// canEnd reports whether the term may stop here.
func (d *deriver) canEnd(t *term) bool {
	if can, ok := d.ends[t]; ok {
		return can
	}
	can := true
	switch t.op {
	case Never, Step:
		can = false
	case Choice:
		can = slices.ContainsFunc(t.args, d.canEnd)
	case Repeat:
		can = t.least == 0 || d.canEnd(t.args[0])
	case at:
		can = d.Exprs[t.expr].States[t.least].Final
	case StateTest:
		for _, snippet := range d.Exprs[t.expr].Snippets {
			can = can && d.holds[slices.Index(d.tests, snippet)] == 1
		}
		fallthrough
	default:
		can = can && !slices.ContainsFunc(t.args, func(arg *term) bool { return !d.canEnd(arg) })
	}
	d.ends[t] = can
	return can
}

// failure returns the first Fail expression that has come to its end, or -1.
func (d *deriver) failure(t *term, seen map[*term]bool) int {
	found := -1
	if seen[t] {
		return found
	}
	if seen[t] = true; t.op == Fail && d.canEnd(t.args[0]) {
		return t.expr
	}
	for _, arg := range t.args {
		if f := d.failure(arg, seen); f >= 0 && (found < 0 || f < found) {
			found = f
		}
		if t.op == Sequence && !d.canEnd(arg) {
			break
		}
	}
	return found
}

func (d *deriver) matches(p Pattern, bound []binding) ([]binding, bool) {
	bound, ok := matchAll(p.Args, d.args, bound)
	if !ok || d.edge.Fault != nil {
		return bound, ok
	}
	return matchAll(p.Results, d.results, bound)
}

// derive returns the outcomes of the step, at most one for each timing and set of bindings.
func (d *deriver) derive(t *term, bound []binding) []outcome {
	outcomes, ok := d.known[t]
	if ok && len(bound) == 0 {
		return outcomes
	}
	outcomes = nil
	var choices [][]*term
	for _, o := range d.split(t, bound) {
		if o.next == d.never {
			continue
		}
		i := slices.IndexFunc(outcomes, func(p outcome) bool { return o.compare(p.Timing) == 0 && slices.Equal(o.bound, p.bound) })
		if i < 0 {
			i, outcomes, choices = len(outcomes), append(outcomes, o), append(choices, nil)
		}
		choices[i] = append(choices[i], o.next)
	}
	for i := range outcomes {
		outcomes[i].next = d.choice(choices[i]...)
	}
	if len(bound) == 0 {
		d.known[t] = outcomes
	}
	return outcomes
}

func (t Timing) compare(other Timing) int {
	return cmp.Or(slices.Compare(t.Restarts, other.Restarts), slices.CompareFunc(t.Guard, other.Guard, func(a, b automaton.Constraint) int {
		return cmp.Or(cmp.Compare(a.Clock, b.Clock), cmp.Compare(a.Op, b.Op), cmp.Compare(a.Bound, b.Bound))
	}))
}

// then returns the outcomes of t, each with its next term passed through f.
func (d *deriver) then(t *term, bound []binding, f func(next *term) *term) []outcome {
	outcomes := slices.Clone(d.derive(t, bound))
	for i := range outcomes {
		outcomes[i].next = f(outcomes[i].next)
	}
	return outcomes
}

func (d *deriver) split(t *term, bound []binding) (outcomes []outcome) {
	e := &d.Exprs[t.expr]
	same := func(next *term) *term { return d.over(t, next) }
	switch t.op {
	case Step, Model:
		return d.leaf(t, e, bound)
	case at:
		for _, step := range e.States[t.least].Steps[StepKey(d.edge.Label, d.edge.Next)] {
			outcomes = append(outcomes, outcome{d.intern(term{op: at, expr: t.expr, least: step.To}), step.Timing, bound})
		}
	case Sequence:
		for ; t.op == Sequence; t = t.args[1] {
			outcomes = append(outcomes, d.then(t.args[0], bound, func(next *term) *term { return d.sequence(next, t.args[1]) })...)
			if !d.canEnd(t.args[0]) {
				return outcomes
			}
		}
		return append(outcomes, d.derive(t, bound)...)
	case Choice:
		for _, arg := range t.args {
			outcomes = append(outcomes, d.derive(arg, bound)...)
		}
	case Interleave:
		if !slices.Contains(e.Actions, d.edge.Action) {
			return append(
				d.then(t.args[0], bound, func(next *term) *term { return d.over(t, next, t.args[1]) }),
				d.then(t.args[1], bound, func(next *term) *term { return d.over(t, t.args[0], next) })...)
		}
		fallthrough
	case Sync:
		return d.together(t, nil, outcome{bound: bound})
	case Permute:
		for i, arg := range t.args {
			rest := d.over(t, slices.Delete(slices.Clone(t.args), i, i+1)...)
			outcomes = append(outcomes, d.then(arg, bound, func(next *term) *term { return d.sequence(next, rest) })...)
		}
	case Repeat:
		rest := d.make(term{op: Repeat, args: t.args, least: max(t.least-1, 0), most: max(t.most-1, -1)})
		return d.then(t.args[0], bound, func(next *term) *term { return d.sequence(next, rest) })
	case Bind:
		for _, p := range e.Patterns {
			if p.Action == d.edge.Action {
				var ok bool
				if bound, ok = d.matches(p, bound); !ok {
					return nil
				}
			}
		}
		return d.then(t.args[0], bound, same)
	case Fail, StateTest:
		return d.then(t.args[0], bound, same)
	case with:
		return d.with(t, bound)
	default:
	}
	return outcomes
}

func (d *deriver) leaf(t *term, e *Expr, bound []binding) []outcome {
	if _, ok := slices.BinarySearch(e.Actions, d.edge.Action); !ok {
		return nil
	}
	if t.op == Model {
		if i := slices.Index(d.choosy, t.expr); i >= 0 && d.offered[i] == 0 {
			return nil
		}
		return []outcome{{next: t, bound: bound}}
	}
	if len(e.Patterns) > 0 {
		more, ok := bound, e.Patterns[0].Action == d.edge.Action
		if ok {
			more, ok = d.matches(e.Patterns[0], bound)
		}
		if ok == e.Negated {
			return nil
		}
		if ok {
			bound = more
		}
	}
	return []outcome{{d.empty, e.Timing, bound}}
}

// together has each argument of t take the step, after those that have come to nexts.
func (d *deriver) together(t *term, nexts []*term, sofar outcome) (outcomes []outcome) {
	if len(nexts) == len(t.args) {
		sofar.next = d.over(t, nexts...)
		return []outcome{sofar}
	}
	for _, o := range d.derive(t.args[len(nexts)], sofar.bound) {
		if guard, ok := sofar.Guard.And(o.Guard...); ok {
			restarts := slices.Compact(slices.Sorted(slices.Values(slices.Concat(sofar.Restarts, o.Restarts))))
			outcomes = append(outcomes, d.together(t, append(slices.Clip(nexts), o.next), outcome{nil, Timing{guard, restarts}, o.bound})...)
		}
	}
	return outcomes
}

func (d *deriver) with(t *term, bound []binding) []outcome {
	if t.bound.value != "" {
		bound = append(slices.Clip(bound), t.bound)
	}
	outcomes := slices.Clone(d.derive(t.args[0], bound))
	for i := range outcomes {
		o, next := &outcomes[i], *t
		if j := slices.IndexFunc(o.bound, func(b binding) bool { return b.variable == t.bound.variable }); j >= 0 {
			next.bound, o.bound = o.bound[j], slices.Delete(slices.Clone(o.bound), j, j+1)
		}
		o.next = d.over(&next, o.next)
	}
	return outcomes
}

// unseen returns what is left of t after a step that behaviours do not see. Only a table that is
// under way follows it, since its states are the model's.
func (d *deriver) unseen(t *term, known map[*term]*term) *term {
	if next, ok := known[t]; ok || !d.hasTables {
		return cmp.Or(next, t)
	}
	args := slices.Clone(t.args)
	for i := 0; i < len(args) && (i == 0 || t.op != Sequence) && t.op != Repeat; i++ {
		args[i] = d.unseen(args[i], known)
	}
	if t.op == at {
		for _, o := range d.split(t, nil) {
			args = append(args, o.next)
		}
		known[t] = d.choice(args...)
	} else {
		known[t] = d.over(t, args...)
	}
	return known[t]
}
