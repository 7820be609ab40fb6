package gomodel

import (
	"cmp"
	"fmt"
	"go/types"
	"slices"
	"strings"

	"github.com/cordial-mbt/cordial/codegen/binding"
	"github.com/cordial-mbt/cordial/grammar/cord"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/internal/spell"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/program"
	"github.com/cordial-mbt/cordial/model/value"
)

// Action is what a Cord file declares of one rule.
type Action struct {
	automaton.Action        // without parameters and results
	Receiver         string // the type, for a method
	Params, Results  []cord.Param
	Imported         bool // by "action all", so the rule says what its parameters are
}

func (p *Package) method(receiver *types.Named, name string) *types.Func {
	f, _, _ := types.LookupFieldOrMethod(types.NewPointer(receiver), true, p.pkg.Types, name)
	method, _ := f.(*types.Func)
	return method
}

func methodNames(t types.Type) []string {
	if !types.IsInterface(t) {
		t = types.NewPointer(t)
	}
	var names []string
	for selection := range types.NewMethodSet(t).Methods() {
		names = append(names, selection.Obj().Name())
	}
	return names
}

// IsObjectType reports whether a qualifier of an action names a struct other than Model that has
// the rule, or that Model does not have it in its place.
func (p *Package) IsObjectType(name, rule string) bool {
	t := p.structNamed(name)
	return t != nil && t != p.model && (p.method(t, rule) != nil || p.method(p.model, rule) == nil)
}

// Exported lists the exported methods of a type that can be rules, for "action all".
func (p *Package) Exported(name cord.Name) []string {
	t, ok := p.pkg.Types.Scope().Lookup(name.Last()).(*types.TypeName)
	if !ok {
		p.diags.Errorf(name.Pos, "the model's package has no type %s%s", name.Last(), spell.Hint(name.Last(), slices.Values(p.pkg.Types.Scope().Names())))
		return nil
	}
	return slices.DeleteFunc(methodNames(t.Type()), func(method string) bool {
		return program.IsHook(method) || method == "String" || method[0] < 'A' || method[0] > 'Z'
	})
}

// Bind checks the actions against their rules, and fills in the Model.
func (p *Package) Bind(actions []Action) {
	p.findObjectTypes(actions)
	for _, a := range actions {
		p.bind(a)
	}
	p.Signature.State = p.describe(p.model, "Model", p.model.Obj().Pos())
	for _, k := range p.types {
		for _, part := range append([]value.Field{{Type: k.Elem}}, k.Fields...) {
			if part.Type != nil && part.Type.Kind == value.Span {
				p.diags.Errorf(p.pos(p.model.Obj().Pos()), "%s holds a model.Span, which can only be a result; store the clock instead", k.Name)
			}
		}
	}
	p.Signature.Untimed = !slices.ContainsFunc(p.types, func(k knownType) bool { return k.Kind == value.Clock })
	for _, t := range append([]*types.Named{p.model}, p.objects...) {
		p.checkHooks(t, actions)
	}
	p.inspectCode()
	p.checkNames()
}

// findObjectTypes takes as objects the receivers, and the structs that a rule returns by pointer
// and that another takes, or whose constructor is declared.
func (p *Package) findObjectTypes(actions []Action) {
	add := func(t *types.Named) {
		if t != nil && t != p.model && !slices.Contains(p.objects, t) {
			p.objects = append(p.objects, t)
		}
	}
	var returned, taken []*types.Named
	pointees := func(list []*types.Named, tuple *types.Tuple) []*types.Named {
		for v := range tuple.Variables() {
			if pointer, ok := types.Unalias(v.Type()).(*types.Pointer); ok {
				if named, ok := types.Unalias(pointer.Elem()).(*types.Named); ok && p.structNamed(named.Obj().Name()) == named {
					list = append(list, named)
				}
			}
		}
		return list
	}
	for _, a := range actions {
		add(p.structNamed(a.Receiver))
		if a.Role == automaton.Constructor {
			add(p.structNamed(strings.TrimPrefix(a.Name, "New")))
		}
		if rule := p.method(cmp.Or(p.structNamed(a.Receiver), p.model), a.Name); rule != nil {
			returned, taken = pointees(returned, rule.Signature().Results()), pointees(taken, rule.Signature().Params())
		}
	}
	for _, t := range returned {
		if slices.Contains(taken, t) {
			add(t)
		}
	}
}

func cordList(params []cord.Param) string {
	texts := make([]string, len(params))
	for i, param := range params {
		texts[i] = strings.TrimSpace(param.Name.Text + " " + param.Type.String())
	}
	return "(" + strings.Join(texts, ", ") + ")"
}

func (p *Package) bind(a Action) {
	receiver, action, info := cmp.Or(p.structNamed(a.Receiver), p.model), a.Action, binding.Rule{}
	defer func() {
		p.Signature.Actions, p.Rules = append(p.Signature.Actions, action), append(p.Rules, info)
	}()
	rule := p.method(receiver, a.Name)
	if rule == nil {
		hint := spell.Hint(a.Name, slices.Values(methodNames(receiver)))
		if hint == "" {
			hint = strings.TrimSuffix(fmt.Sprintf("; write func (*%s) %s%s %s", receiver.Obj().Name(), a.Name, cordList(a.Params), cordList(a.Results)), " ()")
		}
		p.diags.Errorf(a.Pos, "action %s has no rule: %s has no such method%s", a.Name, receiver.Obj().Name(), hint)
		return
	}
	p.used = append(p.used, rule)
	params, results := slices.Collect(rule.Signature().Params().Variables()), slices.Collect(rule.Signature().Results().Variables())
	if info.TakesStep = len(params) > 0 && isPointerToOurs(params[0].Type(), "Step"); info.TakesStep {
		params = params[1:]
	}
	if !a.Imported && (!p.matches(a, rule, "parameter", a.Params, params) || !p.matches(a, rule, "result", a.Results, results)) {
		return
	}
	if rule.Signature().Variadic() {
		p.diags.Errorf(p.pos(rule.Pos()), "the rule %s is variadic; take a slice instead", a.Name)
	}
	p.checkReceiver(rule)
	if action.Method = a.Receiver != ""; action.Method {
		action.Params = []value.Field{{Name: "this", Type: p.describe(types.NewPointer(receiver), "the receiver", rule.Pos())}}
	}
	action.Params = append(action.Params, p.fields(rule, "parameter", a.Params, params)...)
	action.Results = p.fields(rule, "result", a.Results, results)
	if action.Role == automaton.Constructor && action.Results[0].Type.Kind != value.Object {
		p.diags.Errorf(p.pos(rule.Pos()), "the constructor %s must return a pointer to a struct of this package", a.Name)
	}
	info.HasGuard, info.Args = p.checkGuard(receiver, a.Name, params), p.checkArgs(receiver, a.Name, params)
}

// checkReceiver refuses a rule whose changes would be lost.
func (p *Package) checkReceiver(rule *types.Func) {
	if _, byPointer := types.Unalias(rule.Signature().Recv().Type()).(*types.Pointer); !byPointer && p.assignsToReceiver(rule) {
		p.diags.Errorf(p.pos(rule.Pos()), "the rule %s changes a copy of its receiver; give it a pointer receiver", rule.Name())
	}
}

func (p *Package) matches(a Action, rule *types.Func, what string, declared []cord.Param, actual []*types.Var) bool {
	if len(declared) != len(actual) {
		note := ""
		if a.Role == automaton.Async || a.Role == automaton.Callback {
			note = fmt.Sprintf("; its results are the parameters of the rule %s%s", a.Name, map[bool]string{true: "Return", false: "Reply"}[a.Role == automaton.Async])
		}
		p.diags.Errorf(p.pos(rule.Pos()), "the rule %s has %s, but its action, at %s, has %s%s",
			a.Name, diag.Count(len(actual), what), a.Pos, diag.Count(len(declared), what), note)
		return false
	}
	for i, v := range actual {
		if !p.fits(declared[i].Type, v.Type()) {
			p.diags.Errorf(p.pos(rule.Pos()), "%s %d of the rule %s is %s, but its action, at %s, says %s",
				what, i+1, a.Name, p.plain(v.Type()), declared[i].Type.Name.Pos, declared[i].Type)
			return false
		}
	}
	return true
}

func (p *Package) fields(rule *types.Func, what string, declared []cord.Param, vars []*types.Var) []value.Field {
	var fields []value.Field
	for i, v := range vars {
		name, place := strings.TrimPrefix(v.Name(), "_"), fmt.Sprintf("%s %d of %s", what, i+1, rule.Name())
		if i < len(declared) {
			name = cmp.Or(declared[i].Name.Text, name)
		}
		t := p.describe(v.Type(), place, rule.Pos())
		switch {
		case reaches(t, value.Clock, nil) && t.Kind != value.Object || t == p.Self:
			p.diags.Errorf(p.pos(rule.Pos()), "%s holds a clock or the model; for a time, return a model.Span", place)
		case reaches(t, value.Object, nil) && t.Kind != value.Object:
			p.diags.Errorf(p.pos(rule.Pos()), "%s holds an object; an object can only be a whole parameter or result", place)
		case t.Kind == value.Span && what != "result":
			p.diags.Errorf(p.pos(rule.Pos()), "%s is a model.Span, which can only be a result; take a time.Duration", place)
		}
		fields = append(fields, value.Field{Name: cmp.Or(name, fmt.Sprint(what[:1], i+1)), Type: t})
	}
	return fields
}

func reaches(t *value.Type, kind value.Kind, open []*value.Type) bool {
	if t == nil || slices.Contains(open, t) {
		return false
	}
	open = append(open, t)
	return t.Kind == kind || reaches(t.Elem, kind, open) || slices.ContainsFunc(t.Fields, func(f value.Field) bool { return reaches(f.Type, kind, open) })
}

func typesOf(vars []*types.Var) []types.Type {
	list := make([]types.Type, len(vars))
	for i, v := range vars {
		list[i] = v.Type()
	}
	return list
}

func (p *Package) spelled(list []types.Type) string {
	texts := make([]string, len(list))
	for i, t := range list {
		texts[i] = p.plain(t)
	}
	return strings.Join(texts, ", ")
}

func hasTypes(tuple *types.Tuple, want ...types.Type) bool {
	return slices.EqualFunc(typesOf(slices.Collect(tuple.Variables())), want, types.Identical)
}

func (p *Package) checkGuard(receiver *types.Named, name string, params []*types.Var) bool {
	guard := p.method(receiver, name+"Enabled")
	if guard == nil {
		return false
	}
	if !hasTypes(guard.Signature().Params(), typesOf(params)...) || !hasTypes(guard.Signature().Results(), types.Typ[types.Bool]) {
		p.diags.Errorf(p.pos(guard.Pos()), "the guard of %s must be %s(%s) bool", name, guard.Name(), p.spelled(typesOf(params)))
	}
	return true
}

// checkArgs returns how each argument is got from an element of XArgs, or nil if there is none.
func (p *Package) checkArgs(receiver *types.Named, name string, params []*types.Var) []string {
	args := p.method(receiver, name+"Args")
	if args == nil {
		return nil
	}
	if sig := args.Signature(); sig.Params().Len() == 0 && sig.Results().Len() == 1 && len(params) > 0 {
		if list, ok := sig.Results().At(0).Type().Underlying().(*types.Slice); ok {
			if len(params) == 1 && types.Identical(list.Elem(), params[0].Type()) {
				return []string{""}
			}
			if selectors := selectorsOf(list.Elem(), params); selectors != nil {
				return selectors
			}
		}
	}
	switch len(params) {
	case 0:
		p.diags.Errorf(p.pos(args.Pos()), "%s has no parameters, so it needs no %s", name, args.Name())
	case 1:
		p.diags.Errorf(p.pos(args.Pos()), "the arguments of %s must be %s() []%s", name, args.Name(), p.plain(params[0].Type()))
	default:
		p.diags.Errorf(p.pos(args.Pos()), "%s must take nothing, and return a slice of structs whose fields are, in order, %s", args.Name(), p.spelled(typesOf(params)))
	}
	return nil
}

// selectorsOf matches a struct's fields to parameters: by name if all have one, else in order.
func selectorsOf(t types.Type, params []*types.Var) (selectors []string) {
	row, ok := t.Underlying().(*types.Struct)
	if !ok || row.NumFields() != len(params) {
		return nil
	}
	fields := slices.Collect(row.Fields())
	var byName []*types.Var
	for _, param := range params {
		if i := slices.IndexFunc(fields, func(f *types.Var) bool { return strings.EqualFold(f.Name(), param.Name()) }); i >= 0 {
			byName = append(byName, fields[i])
		}
	}
	if len(byName) == len(params) {
		fields = byName
	}
	for i, f := range fields {
		if !types.Identical(f.Type(), params[i].Type()) {
			return nil
		}
		selectors = append(selectors, "."+f.Name())
	}
	return selectors
}

func (p *Package) checkHooks(t *types.Named, actions []Action) {
	names := methodNames(t)
	for _, name := range names {
		f := p.method(t, name)
		isRule := slices.Contains(p.used, f)
		if !program.IsHook(name) || !f.Exported() {
			continue
		}
		p.Hooks, p.used = append(p.Hooks, t.Obj().Name()+"."+name), append(p.used, f)
		rule, params, results := strings.TrimSuffix(strings.TrimSuffix(name, "Enabled"), "Args"), f.Signature().Params(), f.Signature().Results()
		var problem string
		switch {
		case isRule:
		case rule != name && !slices.Contains(names, rule):
			problem = fmt.Sprintf("belongs to no rule: %s has no method %s%s", t.Obj().Name(), rule, spell.Hint(rule, slices.Values(names)))
		case rule != name:
		case t != p.model:
			if !p.isCalled(f) {
				problem = "is never called: Cordial calls only that of Model, which can call this one"
			}
		case name == "Init" && (params.Len() > 0 || results.Len() > 0):
			problem = "has parameters or results, so the Cord file must declare action Init(...)"
		case name == "Deadline" && (params.Len() != 1 || !isPointerToOurs(params.At(0).Type(), "Deadline") || results.Len() > 0):
			problem = "must be Deadline(d *model.Deadline)"
		case name != "Deadline" && name != "Init" && (params.Len() > 0 || !hasTypes(results, types.Typ[types.Bool])):
			problem = "must be " + name + "() bool"
		}
		if problem != "" {
			p.diags.Errorf(p.pos(f.Pos()), "%s %s", name, problem)
		}
	}
	p.noteUndeclared(t, names, actions)
}

// noteUndeclared points out a guarded rule that no action runs.
func (p *Package) noteUndeclared(t *types.Named, names []string, actions []Action) {
	for _, name := range names {
		if slices.Contains(names, name+"Enabled") && !slices.ContainsFunc(actions, func(a Action) bool { return a.Name == name }) {
			p.diags.Notef(p.pos(p.method(t, name).Pos()), "no action of the Cord file runs the rule %s", name)
		}
	}
}
