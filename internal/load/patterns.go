package load

import (
	"slices"

	"github.com/cordial-mbt/cordial/grammar/cord"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/scenario"
	"github.com/cordial-mbt/cordial/model/value"
)

// patterns lowers an invocation, with any "return" that belongs to it. A blocking call or a callback
// that is given a result makes two patterns; anything else makes one.
func (b *behaviors) patterns(step *cord.Invocation, at place, end ...*cord.Invocation) ([]scenario.Pattern, bool) {
	qualifier, _ := step.Name.Split()
	receiver, receiverType := at.env.find(qualifier), ""
	if receiver != nil {
		receiverType = receiver.typeName()
	}
	action, ok := b.resolve(at.scope, step, receiverType)
	if !ok {
		return nil, false
	}
	a := &b.sig.Actions[action]
	if step.Qualifier == "event" && a.Kind == automaton.Call {
		b.diags.Errorf(step.Name.Pos, "%s is not declared as an event", a.Name)
	}
	own := 0 // the first parameter that is not the receiver
	if a.Method {
		own = 1
	}
	results := len(a.Results)
	if b.isPaired(action) {
		results = len(b.sig.Actions[action+1].Params) - own
	}
	given := arguments{args: make([]*cord.Value, len(a.Params)), results: make([]*cord.Value, results)}
	if receiver != nil && a.Method {
		given.args[0] = &cord.Value{Kind: cord.Identifier, Pos: step.Name.Pos, Text: qualifier}
	}
	decl := at.decls[action]
	if a.Role == automaton.Return || a.Role == automaton.Reply {
		decl = nil
	}
	for _, part := range append(end, step) {
		if !b.sortArguments(part, decl, own, given) {
			return nil, false
		}
	}
	first := scenario.Pattern{Action: action, Args: b.matches(given.args, a.Params, slot{action, 0}, at)}
	if !b.isPaired(action) {
		first.Results = b.matches(given.results, a.Results, slot{action, len(a.Params)}, at)
		return []scenario.Pattern{first}, true
	}
	second := scenario.Pattern{Action: action + 1}
	second.Args = b.matches(slices.Concat(given.args[:own], given.results), b.sig.Actions[action+1].Params, slot{action + 1, 0}, at)
	switch {
	case step.Qualifier == "return":
		return []scenario.Pattern{second}, true
	case step.Result != nil || len(end) > 0:
		return []scenario.Pattern{first, second}, true
	}
	return []scenario.Pattern{first}, true
}

// arguments holds what a step says of each parameter and result; nil says nothing.
type arguments struct{ args, results []*cord.Value }

func (b *behaviors) sortArguments(step *cord.Invocation, decl *cord.Action, own int, given arguments) bool {
	var places, ins, outs []**cord.Value
	returned := len(given.results)
	for i := own; i < len(given.args); i++ {
		ins = append(ins, &given.args[i])
	}
	if places = ins; decl != nil {
		returned, places = len(given.results)-len(decl.Params)+len(ins), nil
		for _, p := range decl.Params {
			if p.Out {
				outs = append(outs, &given.results[returned+len(outs)])
				places = append(places, outs[len(outs)-1])
			} else {
				places = append(places, ins[len(places)-len(outs)])
			}
		}
	}
	switch {
	case !step.HasArgs || len(step.Args) == len(places):
	case step.Qualifier == "call" && len(step.Args) == len(ins):
		places = ins
	case step.Qualifier == "return" && len(step.Args) == len(outs):
		places = outs
	default:
		b.arityError(step.Name.Pos, step.Name.Last(), len(places), len(step.Args))
		return false
	}
	for i, arg := range step.Args {
		if arg.Key != nil && decl != nil && len(places) == len(decl.Params) {
			if i = slices.IndexFunc(decl.Params, func(p cord.Param) bool { return p.Name.Text == arg.Key.Text }); i < 0 {
				b.diags.Errorf(arg.Key.Pos, "%s has no parameter %s", step.Name.Last(), arg.Key.Text)
				return false
			}
		}
		if !isWildcard(arg) {
			*places[i] = arg
		}
	}
	results := []*cord.Value{step.Result}
	if step.Result == nil || isWildcard(step.Result) || step.Result.Text == "void" && returned == 0 {
		return true
	}
	if step.Result.Kind == cord.Tuple {
		results = step.Result.Elems
	}
	if len(results) != returned {
		b.diags.Errorf(step.Result.Pos, "%s has %s, not %d", step.Name.Last(), diag.Count(returned, "result"), len(results))
		return false
	}
	copy(given.results, results)
	return true
}

func isWildcard(v *cord.Value) bool { return v.Kind == cord.Identifier && v.Text == "_" }

func (b *behaviors) matches(given []*cord.Value, fields []value.Field, first slot, at place) []scenario.Match {
	if !slices.ContainsFunc(given, func(v *cord.Value) bool { return v != nil }) {
		return nil
	}
	matches := make([]scenario.Match, len(given))
	for i, v := range given {
		if v == nil {
			continue
		}
		t, s := fields[i].Type, slot{first.action, first.index + i}
		if matches[i] = b.match(v, t, at.env); matches[i].Some || matches[i].Variable != 0 {
			b.named[s] = append(b.named[s], func() []value.Value { return b.values(v, t, at.env) })
		}
	}
	return matches
}

func (l *lowering) match(v *cord.Value, t *value.Type, e *env) scenario.Match {
	v, e = e.follow(v)
	m := scenario.Match{Some: true}
	switch variable := e.named(v); {
	case isWildcard(v) || v.Kind == cord.Instances:
		return scenario.Match{}
	case variable != nil:
		l.checkVariable(v, variable, t)
		return scenario.Match{Variable: variable.variable}
	case t.Kind == value.Span:
		l.diags.Errorf(v.Pos, `a result that is a time matches only _; say when the step comes with "within" and "after"`)
	case isSet(v, t, e):
		for _, elem := range v.Elems {
			part := l.match(elem, t, e)
			if part.Variable != 0 {
				l.diags.Errorf(elem.Pos, "a variable cannot stand in a set; write a choice of steps")
			}
			if !part.Some {
				return part
			}
			m.Values, m.Ranges, m.Shapes = append(m.Values, part.Values...), append(m.Ranges, part.Ranges...), append(m.Shapes, part.Shapes...)
		}
	case v.Kind == cord.Range && l.goModel != nil:
		if from, to, ok := l.ends(v, t, e); ok {
			m.Ranges = [][2]int64{{from, to}}
		}
	case (v.Kind == cord.Composite || v.Kind == cord.Set) && (t.Kind == value.Struct || t.Kind == value.Slice || t.Kind == value.Array):
		parts, types := l.parts(v, t)
		shape := make([]scenario.Match, len(parts))
		for i, part := range parts {
			if part != nil {
				shape[i] = l.match(part, types[i], e)
			}
		}
		m.Shapes = [][]scenario.Match{shape}
	default:
		m.Values = encodeAll(l.values(v, t, e))
	}
	return m
}

func (l *lowering) checkVariable(v *cord.Value, variable *env, t *value.Type) {
	if l.goModel != nil && variable.of != t {
		l.diags.Errorf(v.Pos, "%s has type %s, but this place takes %s", v.Text, variable.of.Name, t.Name)
	}
}
