package cord

import (
	"maps"
	"slices"
	"strings"

	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/internal/spell"
)

// Spec is the files of a folder, joined.
type Spec struct {
	File
	configs  map[string]*Config
	machines map[string]*Machine
	switches map[*Config]Settings
}

// Scope is what some configs, and their parents, declare together.
type Scope struct {
	Actions  []*Action // the last declaration of each, at the place of the first
	Imports  []*Type
	Switches Settings
	Domains  []TypeClause // later ones override
	Bounds   []TypeClause
}

// Check joins files, and checks all that does not depend on types or on the model.
func Check(files []*File) (*Spec, diag.List) {
	s := &Spec{configs: map[string]*Config{}, machines: map[string]*Machine{}, switches: map[*Config]Settings{}}
	c := &checker{Spec: s}
	for _, f := range files {
		for _, config := range f.Configs {
			if earlier := s.configs[config.Name.Text]; earlier != nil {
				c.twice("config", config.Name, earlier.Name)
				continue
			}
			s.configs[config.Name.Text], s.Configs = config, append(s.Configs, config)
		}
		for _, m := range f.Machines {
			if earlier := s.machines[m.Name.Text]; earlier != nil {
				c.twice("machine", m.Name, earlier.Name)
				continue
			}
			s.machines[m.Name.Text], s.Machines = m, append(s.Machines, m)
		}
	}
	state := map[*Config]visit{}
	for _, config := range s.Configs {
		c.config(config)
		c.ancestry(config, state)
	}
	for _, m := range s.Machines {
		c.machine(m)
	}
	return s, c.diags
}

// Machine returns the machine of that name, or nil.
func (s *Spec) Machine(name string) *Machine { return s.machines[name] }

// MachineNames returns the names of the machines.
func (s *Spec) MachineNames() []string { return slices.Sorted(maps.Keys(s.machines)) }

// Scope joins configs, each after its parents, and puts the switches last.
func (s *Spec) Scope(configs []Name, own []Setting) *Scope {
	scope, seen, at := &Scope{Switches: Settings{}}, map[*Config]bool{}, map[string]int{}
	var add func(names []Name)
	add = func(names []Name) {
		for _, name := range names {
			c := s.configs[name.Last()]
			if c == nil || seen[c] {
				continue
			}
			seen[c] = true
			add(c.Parents)
			for _, a := range c.Actions {
				if i, ok := at[a.Key()]; ok {
					scope.Actions[i] = overridden(scope.Actions[i], a)
				} else {
					at[a.Key()], scope.Actions = len(scope.Actions), append(scope.Actions, a)
				}
			}
			maps.Copy(scope.Switches, s.switches[c])
			scope.Imports = append(scope.Imports, c.Imports...)
			scope.Domains, scope.Bounds = append(scope.Domains, c.Domains...), append(scope.Bounds, c.Bounds...)
		}
	}
	add(configs)
	maps.Copy(scope.Switches, checkSettings(own, switches, "switch", new(diag.List)))
	return scope
}

func overridden(earlier, later *Action) *Action {
	if len(later.Where) == 0 {
		return earlier
	}
	return later
}

// Key is the same for all declarations of an action.
func (a *Action) Key() string {
	if a.Constructor {
		return "new " + a.Name.Last()
	}
	qualifier, last := a.Name.Split()
	return strings.TrimPrefix(qualifier+"."+last, ".")
}

type checker struct {
	*Spec
	diags diag.List
}

func (c *checker) twice(what string, name, earlier Name) {
	c.diags.Errorf(name.Pos, "%s %s is already declared, at %s", what, name.Text, earlier.Pos)
}

func (c *checker) refer(configs ...Name) {
	for _, name := range configs {
		if c.configs[name.Last()] == nil {
			c.diags.Errorf(name.Pos, "unknown config %s%s", name.Text, spell.Hint(name.Last(), maps.Keys(c.configs)))
		}
	}
}

type visit uint8

const (
	open visit = iota + 1
	done
)

func (c *checker) ancestry(config *Config, state map[*Config]visit) {
	if state[config] == done {
		return
	}
	state[config] = open
	for _, name := range config.Parents {
		if parent := c.configs[name.Last()]; state[parent] == open {
			c.diags.Errorf(name.Pos, "config %s inherits from itself, through %s", parent.Name.Text, config.Name.Text)
		} else if parent != nil {
			c.ancestry(parent, state)
		}
	}
	state[config] = done
}

func (c *checker) config(config *Config) {
	c.refer(config.Parents...)
	c.switches[config] = checkSettings(config.Switches, switches, "switch", &c.diags)
	declared := map[string]*Action{}
	for _, a := range config.Actions {
		if earlier := declared[a.Key()]; earlier != nil {
			c.twice("action", a.Name, earlier.Name)
		}
		declared[a.Key()] = a
		c.action(a)
	}
}

func (c *checker) action(a *Action) {
	kinds := slices.DeleteFunc([]string{"event", "internal", "async", "callback"}, func(kind string) bool { return !a.Is(kind) })
	hasResults := len(a.Results) > 0 || slices.ContainsFunc(a.Params, func(p Param) bool { return p.Out })
	switch {
	case len(kinds) > 1:
		c.diags.Errorf(a.Name.Pos, "%s cannot be both %s and %s", a.Name.Text, kinds[0], kinds[1])
	case a.Is("optional") && (len(kinds) == 0 || a.Is("async")):
		c.diags.Errorf(a.Name.Pos, "only an event, a callback or an internal step can be optional")
	case (a.Is("event") || a.Is("internal")) && hasResults:
		c.diags.Errorf(a.Name.Pos, "%s is the system's step, so it is void; to answer it, declare it as a callback", a.Name.Text)
	case a.Constructor && len(kinds) > 0:
		c.diags.Errorf(a.Name.Pos, "%s needs a result type, or void, before its name", a.Name.Text)
	case a.Name.Text == "Init" && (len(kinds) > 0 || hasResults):
		c.diags.Errorf(a.Name.Pos, "Init is a plain action without results")
	}
	params := a.Params
	if (a.Is("callback") || a.Is("async")) && len(a.Results) > 0 {
		params = append(slices.Clip(params), Param{Name: Name{Text: "result"}})
	}
	c.where(params, a.Where)
}

func (c *checker) where(params []Param, where []Constraint) {
	names := map[string]Name{}
	for _, p := range params {
		if earlier, ok := names[p.Name.Text]; ok && p.Name.Text != "" && p.Type != nil {
			c.twice("parameter", p.Name, earlier)
		}
		names[p.Name.Text] = p.Name
	}
	for _, constraint := range where {
		if _, ok := names[constraint.Name.Text]; !ok && constraint.Code == nil {
			c.diags.Errorf(constraint.Name.Pos, "unknown parameter %s%s", constraint.Name.Text, spell.Hint(constraint.Name.Text, maps.Keys(names)))
		}
	}
}

func (c *checker) machine(m *Machine) {
	c.refer(m.Configs...)
	c.where(m.Params, nil)
	checkSettings(m.Switches, switches, "switch", &c.diags)
	m.Body.Walk(func(b *Behavior) {
		if c.where(b.Variables, b.Where); b.From.Text != "" {
			c.refer(b.From)
		}
		checkSettings(b.Options, constructs[b.Kind.Text], "option", &c.diags)
	})
}

// Walk calls visit for b and all behaviours in it.
func (b *Behavior) Walk(visit func(*Behavior)) {
	visit(b)
	for _, arg := range b.Args {
		arg.Walk(visit)
	}
}
