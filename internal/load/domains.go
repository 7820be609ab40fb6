package load

import (
	"maps"
	"reflect"
	"slices"

	"github.com/cordial-mbt/cordial/grammar/cord"
	"github.com/cordial-mbt/cordial/internal/lists"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/program"
	"github.com/cordial-mbt/cordial/model/value"
)

// checkWheres checks what the configs of a machine say of arguments, though they may not say enough.
func (b *behaviors) checkWheres() {
	d := &domainBuilder{behaviors: b, offered: map[*value.Type][][]byte{}}
	for _, s := range append(lists.Map(b.models, func(m modelUse) *scope { return m.scope }), b.others...) {
		for _, action := range s.actions {
			if hasWhere(s, action) && !b.checked[s.decls[action]] {
				b.checked[s.decls[action]] = !b.isPaired(action)
				d.choice(action, s)
			}
		}
	}
}

// domains gives arguments to each action of the machine.
func (b *behaviors) domains() []program.Domain {
	sources := lists.Map(b.models, func(m modelUse) *scope { return m.scope })
	if len(sources) == 0 {
		sources = b.others
	}
	actions := slices.Clone(b.alphabets[b.out.Root])
	for _, s := range sources {
		actions = append(actions, s.actions...)
	}
	actions = slices.Compact(slices.Sorted(slices.Values(actions)))
	d := &domainBuilder{behaviors: b, offered: map[*value.Type][][]byte{}}
	domains := make([]program.Domain, len(actions))
	choices := map[*scope]map[int]program.Choice{}
	for _, s := range sources {
		choices[s] = map[int]program.Choice{}
	}
	for _, calls := range []bool{true, false} { // events borrow from calls
		for i, action := range actions {
			if a := &b.sig.Actions[action]; (a.Kind == automaton.Call) == calls {
				_, taken := slices.BinarySearch(b.alphabets[b.out.Root], action)
				d.needed = taken || a.Kind == automaton.Internal || a.Role == automaton.Init
				domains[i] = d.domain(action, sources, choices)
			}
		}
	}
	if slices.ContainsFunc(domains, func(d program.Domain) bool { return len(d.Choices) > 1 }) {
		for _, m := range b.models {
			b.scenario.Exprs[m.expr].Choices = choices[m.scope]
		}
	}
	return domains
}

type domainBuilder struct {
	*behaviors
	offered map[*value.Type][][]byte // the values of the parameters of calls, by their type
	needed  bool                     // the machine may take the action
}

func hasWhere(s *scope, action int) bool {
	return s.decls[action] != nil && len(s.decls[action].Where) > 0
}

// domain joins what each source says of an action. One that says nothing defers to the configs of
// the machines.
func (d *domainBuilder) domain(action int, sources []*scope, choices map[*scope]map[int]program.Choice) program.Domain {
	domain := program.Domain{Action: action}
	declares := func(s *scope) bool { _, ok := s.decls[action]; return ok }
	speaks := slices.DeleteFunc(slices.Clone(sources), func(s *scope) bool { return !declares(s) })
	if len(speaks) == 0 {
		speaks = slices.DeleteFunc(slices.Clone(d.others), func(s *scope) bool { return !declares(s) })[:1]
	}
	made := map[*scope]program.Choice{}
	for _, s := range speaks {
		from := s
		if i := slices.IndexFunc(d.others, func(other *scope) bool { return hasWhere(other, action) }); i >= 0 && !hasWhere(s, action) {
			from = d.others[i]
		}
		if _, ok := made[s]; ok {
			continue
		}
		made[s] = d.choice(action, from)
		if !slices.ContainsFunc(domain.Choices, func(c program.Choice) bool { return reflect.DeepEqual(c, made[s]) }) {
			domain.Choices = append(domain.Choices, made[s])
		}
	}
	for s := range maps.Keys(choices) {
		if choices[s][action] = made[s]; !declares(s) {
			choices[s][action] = domain.Choices[0]
		}
	}
	if d.bare != nil {
		d.bare.offer(action, domain.Choices, func(i int) [][]byte { return d.column(slot{action, i}, speaks[0]) })
	}
	return domain
}

func (d *domainBuilder) choice(action int, s *scope) program.Choice {
	a := &d.sig.Actions[action]
	params, decl := slices.Clone(a.Params), s.decls[action]
	var where []cord.Constraint
	if decl != nil {
		where = d.whereOf(a, decl, params)
	}
	c := d.constrain(params, where, nil, nil)
	choice := program.Choice{Values: lists.Map(c.columns, encodeAll), Where: c.Where}
	for i, p := range params {
		if choice.Values[i] == nil && p.Type.Kind != value.Object && (d.goModel == nil || d.goModel.Rules[action].Args == nil) {
			d.fill(&choice, slot{action, i}, s)
		}
		if a.Kind == automaton.Call {
			d.offered[p.Type] = append(d.offered[p.Type], choice.Values[i]...)
		}
	}
	if s.Switches.Is("DefaultParameterExpansion", "Pairwise") && len(choice.Where.Groups) == 0 && len(params) > 2 {
		all := program.Group{Strength: 2}
		for i := range params {
			all.Terms = append(all.Terms, program.Term{Snippet: program.Parameter, Params: []int{i}})
		}
		choice.Where.Groups = []program.Group{all}
	}
	for _, clause := range slices.Concat(s.Bounds, d.others[0].Bounds) {
		if a.Role == automaton.Constructor && a.Results[0].Type.Name == clause.Type.Name.Last() && d.goModel != nil {
			if choice.MaxObjects = (cord.Settings{"": clause.Value}).Int("", 0); choice.MaxObjects < 1 && clause.Value.Text != "none" {
				d.diags.Errorf(clause.Value.Pos, "a bound is a whole number above zero, or none")
			}
		}
	}
	return choice
}

// whereOf returns the constraints that belong to an action, and names its parameters as they do.
func (d *domainBuilder) whereOf(a *automaton.Action, decl *cord.Action, params []value.Field) []cord.Constraint {
	own := params
	if a.Method {
		own = params[1:]
	}
	second := a.Role == automaton.Return || a.Role == automaton.Reply
	declared := slices.DeleteFunc(slices.Clone(decl.Params), func(p cord.Param) bool { return p.Out != second })
	if second && len(decl.Results) > 0 {
		own[0].Name, own = "result", own[len(decl.Results):]
	}
	for i, p := range declared {
		if p.Name.Text != "" {
			own[i].Name = p.Name.Text
		}
	}
	if second {
		return slices.DeleteFunc(slices.Clone(decl.Where), func(c cord.Constraint) bool { return c.Code != nil })
	}
	return decl.Where
}

// ofType returns the values that a domain clause gives a type, or else those that it has by nature.
func (b *behaviors) ofType(s *scope, t *value.Type) []value.Value {
	for _, clause := range slices.Backward(slices.Concat(b.others[0].Domains, s.Domains)) {
		if b.typeOf(clause.Type) == t && t.Kind != value.Object {
			return b.values(clause.Value, t, nil)
		}
	}
	if t.Kind == value.Struct {
		values, _ := product(t, lists.Map(t.Fields, func(f value.Field) []value.Value { return b.ofType(s, f.Type) }))
		return values
	}
	return b.natural(t)
}

// column returns the values of a slot's type, and those that patterns name there.
func (d *domainBuilder) column(at slot, s *scope) [][]byte {
	a := &d.sig.Actions[at.action]
	values := d.ofType(s, slices.Concat(a.Params, a.Results)[at.index].Type)
	for _, named := range d.named[at] {
		values = append(values, named()...)
	}
	return encodeAll(values)
}

// fill gives values to a parameter for which neither a where nor the model has any.
func (d *domainBuilder) fill(choice *program.Choice, at slot, s *scope) {
	a := &d.sig.Actions[at.action]
	p, values := a.Params[at.index], d.column(at, s)
	offered, isOffered := d.offered[p.Type]
	switch {
	case d.bare != nil && len(values) == 0:
		values = [][]byte{value.AppendString(nil, "_")}
	case d.bare != nil:
	case a.Kind != automaton.Call && len(d.ofType(s, p.Type)) == 0 && (isOffered || a.Role == automaton.Return):
		values = append(append([][]byte{}, offered...), values...)
		if len(values) == 0 {
			values = [][]byte{value.Encode(value.Zero(p.Type))}
		}
		choice.Borrows = append(choice.Borrows, at.index)
	case len(values) == 0:
		if values = [][]byte{}; d.needed {
			name := p.Name
			if a.Role == automaton.Reply {
				name = "result"
			}
			d.diags.Errorf(a.Pos, `parameter %s of %s has no values to try; add "where %[1]s in {...}", or a method %[2]sArgs to the model`, name, a.Name)
		}
	}
	choice.Values[at.index] = values
}
