package load

import (
	"maps"
	"slices"
	"strings"

	"github.com/cordial-mbt/cordial/grammar/cord"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/internal/load/gomodel"
	"github.com/cordial-mbt/cordial/internal/spell"
	"github.com/cordial-mbt/cordial/model/automaton"
)

// scope is a Cord scope whose actions have their numbers.
type scope struct {
	*cord.Scope
	actions []int                // in order
	decls   map[int]*cord.Action // none for an action that "action all" brings
	byName  map[string][]int
	imports []string // the keys of such actions
}

// scopeOf returns the scope of a machine, and sourceOf that of a config alone.
func (l *lowering) scopeOf(m *cord.Machine) *scope {
	switch {
	case l.scopes[m] != nil:
	case len(m.Configs) == 1 && len(m.Switches) == 0:
		l.scopes[m] = l.sourceOf(m.Configs[0])
	default:
		l.scopes[m] = &scope{Scope: l.spec.scopeOf(m)}
	}
	return l.scopes[m]
}

func (l *lowering) sourceOf(config cord.Name) *scope {
	if l.sources[config.Last()] == nil {
		l.sources[config.Last()] = &scope{Scope: l.spec.Scope([]cord.Name{config}, nil)}
	}
	return l.sources[config.Last()]
}

// declareActions numbers the actions that some machines can see, and binds them to their rules.
func (l *lowering) declareActions(machines []*cord.Machine) {
	var scopes []*scope
	steps := map[string][]*cord.Invocation{} // with no model: those that only "action all T" can explain, by T
	seen, visited := map[*scope]bool{}, map[*cord.Machine]bool{}
	add := func(s *scope) {
		if !seen[s] {
			seen[s], scopes = true, append(scopes, s)
		}
	}
	for _, m := range machines {
		add(l.scopeOf(m))
		l.spec.visit(m, visited, func(user *cord.Machine, b *cord.Behavior) {
			if len(user.Configs) > 0 {
				add(l.scopeOf(user))
			}
			if b.From.Text != "" {
				add(l.sourceOf(b.From))
			}
			if s := l.scopeOf(user); l.goModel == nil && len(s.Imports) > 0 {
				for _, step := range b.Steps {
					if step.Name.Text != "_" && !step.New && l.spec.referred(user, step) == nil && !declares(s.Scope, step.Name.Last()) {
						steps[s.Imports[0].Name.Last()] = append(steps[s.Imports[0].Name.Last()], step)
					}
				}
			}
		})
	}
	var actions []gomodel.Action
	for _, s := range scopes {
		for _, a := range s.Actions {
			actions = l.declare(actions, a)
		}
	}
	for _, s := range scopes {
		for _, t := range s.Imports {
			actions = l.importAll(actions, s, t, steps[t.Name.Last()])
		}
	}
	if l.goModel != nil {
		l.goModel.Bind(actions)
		l.sig = l.goModel.Signature
	} else {
		l.bare = newBareModel(actions)
		l.sig = l.bare.sig
	}
	for _, s := range scopes {
		l.index(s)
	}
}

func (l *lowering) index(s *scope) {
	s.decls, s.byName = map[int]*cord.Action{}, map[string][]int{}
	for _, key := range s.imports {
		s.decls[l.rules[key]] = nil
	}
	for _, a := range s.Actions {
		i := l.declared[a]
		if s.decls[i] = a; l.isPaired(i) {
			s.decls[i+1] = a
		}
	}
	s.actions = slices.Sorted(maps.Keys(s.decls))
	for _, i := range s.actions {
		name := cord.Name{Text: l.sig.Actions[i].Name}.Last()
		s.byName[name] = append(s.byName[name], i)
	}
}

// isPaired reports whether the next action is this one's return or reply.
func (l *lowering) isPaired(action int) bool {
	return l.sig.Actions[action].Role == automaton.Async || l.sig.Actions[action].Role == automaton.Callback
}

// ruleOf says which rule a declaration asks for. Its out parameters are further results.
func (l *lowering) ruleOf(a *cord.Action) gomodel.Action {
	qualifier, name := a.Name.Split()
	r := gomodel.Action{Action: automaton.Action{Name: name, Pos: a.Name.Pos, Optional: a.Is("optional")}}
	switch {
	case a.Constructor:
		r.Name, r.Role, r.Results = "New"+name, automaton.Constructor, []cord.Param{{Type: &cord.Type{Name: a.Name}}}
	case l.goModel != nil && !a.Is("static") && l.goModel.IsObjectType(qualifier, name):
		r.Receiver = qualifier
	case name == "Init" && l.goModel != nil:
		r.Role = automaton.Init
	}
	for _, t := range a.Results {
		r.Results = append(r.Results, cord.Param{Type: t})
	}
	for _, p := range a.Params {
		if p.Out {
			r.Results = append(r.Results, p)
		} else {
			r.Params = append(r.Params, p)
		}
	}
	switch {
	case a.Is("event"):
		r.Kind = automaton.Event
	case a.Is("internal"):
		r.Kind = automaton.Internal
	case a.Is("async"):
		r.Role = automaton.Async
	case a.Is("callback"):
		r.Kind, r.Role = automaton.Event, automaton.Callback
	}
	return r
}

func (l *lowering) declare(actions []gomodel.Action, a *cord.Action) []gomodel.Action {
	if _, known := l.declared[a]; known {
		return actions
	}
	r := l.ruleOf(a)
	var second *gomodel.Action
	if r.Role == automaton.Async || r.Role == automaton.Callback {
		second = &gomodel.Action{Action: automaton.Action{Name: r.Name + "Reply", Role: automaton.Reply, Pos: r.Pos}, Receiver: r.Receiver, Params: r.Results}
		if r.Results = nil; r.Role == automaton.Async {
			second.Name, second.Kind, second.Role = r.Name+"Return", automaton.Event, automaton.Return
		}
	}
	key := r.Receiver + "." + r.Name
	if _, taken := l.rules[key]; taken && l.goModel == nil && !a.Constructor && !l.isDeclaredAs(key, a.Key()) {
		key, r.Name = a.Key(), a.Key() // two classes have a method of that name
	}
	i, known := l.rules[key]
	if !known {
		i, actions = len(actions), append(actions, r)
		if l.rules[key] = i; second != nil {
			l.rules[second.Receiver+"."+second.Name], actions = i+1, append(actions, *second)
		}
	} else if earlier := actions[i]; earlier.Kind != r.Kind || earlier.Role != r.Role || earlier.Optional != r.Optional || len(earlier.Params) != len(r.Params) {
		l.diags.Errorf(a.Name.Pos, "%s is declared differently at %s", a.Name.Text, earlier.Pos)
	}
	l.declared[a] = i
	return actions
}

// isDeclaredAs reports whether a rule was declared with a Cord key, or either lacks a qualifier.
func (l *lowering) isDeclaredAs(rule, key string) bool {
	for a, i := range l.declared {
		if i == l.rules[rule] && (a.Key() == key || !strings.Contains(a.Key(), ".")) {
			return true
		}
	}
	return !strings.Contains(key, ".")
}

// importAll carries out "action all T". With no model, T has whatever the behaviours name.
func (l *lowering) importAll(actions []gomodel.Action, s *scope, t *cord.Type, steps []*cord.Invocation) []gomodel.Action {
	add := func(key string, r gomodel.Action) {
		if _, known := l.rules[key]; !known {
			l.rules[key], actions = len(actions), append(actions, r)
		}
		s.imports = append(s.imports, key)
	}
	if l.goModel != nil {
		for _, name := range l.goModel.Exported(t.Name) {
			r := gomodel.Action{Action: automaton.Action{Name: name, Pos: t.Name.Pos}, Imported: true}
			if l.goModel.IsObjectType(t.Name.Last(), name) {
				r.Receiver = t.Name.Last()
			}
			add(r.Receiver+"."+name, r)
		}
	}
	unknown := &cord.Type{Name: cord.Name{Text: "_"}}
	for _, step := range steps {
		key := "all " + t.Name.Last() + "." + step.Name.Last()
		add(key, gomodel.Action{Action: automaton.Action{Name: step.Name.Last(), Pos: t.Name.Pos}, Imported: true})
		r := &actions[l.rules[key]]
		if len(step.Args) > len(r.Params) {
			r.Params = slices.Repeat([]cord.Param{{Type: unknown}}, len(step.Args))
		}
		if step.Result != nil {
			r.Results = []cord.Param{{Type: unknown}}
		}
	}
	return actions
}

// resolve returns the action that a step names, or reports that there is none. receiverType is set
// if the step names a variable as its receiver.
func (l *lowering) resolve(s *scope, step *cord.Invocation, receiverType string) (action int, ok bool) {
	qualifier, name := step.Name.Split()
	if step.New {
		name = "New" + name
	}
	found := s.byName[name]
	if len(found) == 0 && !step.New { // a constructor, written as it was declared
		found = slices.DeleteFunc(slices.Clone(s.byName["New"+name]), func(i int) bool { return l.sig.Actions[i].Role != automaton.Constructor })
	}
	if receiverType != "" {
		qualifier = receiverType
	}
	if len(found) > 1 {
		found = slices.DeleteFunc(slices.Clone(found), func(i int) bool {
			return l.sig.Actions[i].FullName() != strings.TrimPrefix(qualifier+"."+name, ".") && (s.decls[i] == nil || s.decls[i].Key() != qualifier+"."+name)
		})
		if len(found) == 0 {
			l.diags.Errorf(step.Name.Pos, "several types have an action %s; write the type's name before it", name)
			return 0, false
		}
	}
	if len(found) == 0 {
		hint := spell.Hint(name, slices.Values(append(slices.Collect(maps.Keys(s.byName)), l.spec.MachineNames()...)))
		l.diags.Errorf(step.Name.Pos, "unknown action or machine %s%s", step.Name.Text, hint)
		return 0, false
	}
	return found[0], true
}

func (l *lowering) arityError(pos diag.Pos, name string, wanted, given int) {
	l.diags.Errorf(pos, "%s takes %s, not %d", name, diag.Count(wanted, "argument"), given)
}
