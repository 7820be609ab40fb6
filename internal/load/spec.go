// Package load goes from a path to an automaton. It checks Cord files against their Go model, lowers
// their machines to plain data, and runs jobs on them.
package load

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cordial-mbt/cordial/grammar/cord"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/internal/lists"
	"github.com/cordial-mbt/cordial/internal/spell"
)

// Spec is the Cord files of a folder, checked as far as they can be without Go.
type Spec struct {
	*cord.Spec
	Dir         string
	actionNames map[string]bool
	usesModel   map[*cord.Machine]bool
}

// HasExtension reports whether a file's name ends so, in any case.
func HasExtension(path, extension string) bool {
	return strings.EqualFold(filepath.Ext(path), extension)
}

// FilesIn lists the files of a folder with an extension. As the go command does, it passes over
// names that start with a dot or an underscore.
func FilesIn(dir, extension string) (paths []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, e := range entries {
		if !e.IsDir() && HasExtension(e.Name(), extension) && !strings.ContainsAny(e.Name()[:1], "._") {
			paths = append(paths, filepath.Join(dir, e.Name()))
		}
	}
	return paths, err
}

func fileError(path string, err error) diag.List {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return diag.List{{Pos: diag.Pos{File: path}, Message: err.Error()}}
}

// Parse reads the syntax of a Cord file, or of those in a folder.
func Parse(path string) (files []*cord.File, diags diag.List) {
	info, err := os.Stat(path)
	paths := []string{path}
	switch {
	case err != nil:
	case info.IsDir():
		if paths, err = FilesIn(path, ".cord"); err == nil && len(paths) == 0 {
			err = errors.New(`the folder has no .cord file; "cordial init" writes one`)
		}
	case !HasExtension(path, ".cord"):
		err = errors.New("expected a folder, a .cord file or a .tck file")
	}
	if err != nil {
		return nil, fileError(path, err)
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, fileError(path, err)
		}
		file, more := cord.Parse(path, data)
		files, diags = append(files, file), append(diags, more...)
	}
	return files, diags
}

// Open reads a folder or a Cord file. A file that does not stand alone is read with the others of
// its folder. The spec is nil if there are errors of syntax.
func Open(path string) (*Spec, diag.List) {
	files, diags := Parse(path)
	if diags.Err() != nil {
		return nil, diags
	}
	s := &Spec{Dir: path, actionNames: map[string]bool{"_": true}, usesModel: map[*cord.Machine]bool{}}
	s.Spec, diags = cord.Check(files)
	for _, c := range s.Configs {
		for _, a := range c.Actions {
			s.actionNames[a.Name.Last()] = true
		}
	}
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		if s.Dir = filepath.Dir(path); diags.Err() != nil || s.namesUnknown() {
			if whole, more := Open(s.Dir); whole != nil && (more.Err() == nil || diags.Err() != nil) {
				return whole, more
			}
		}
	}
	if len(s.Configs) == 0 && diags.Err() == nil {
		diags.Errorf(diag.Pos{File: path}, "there is no config, so there are no actions")
		return nil, diags
	}
	return s, diags
}

// namesUnknown reports whether a behaviour names something that is neither an action nor a machine.
func (s *Spec) namesUnknown() (unknown bool) {
	for _, m := range s.Machines {
		m.Body.Walk(func(b *cord.Behavior) {
			unknown = unknown || b.Op == cord.Step && !s.actionNames[b.Steps[0].Name.Last()] && s.Machine(b.Steps[0].Name.Text) == nil
		})
	}
	return unknown
}

// All returns the machines. A spec that declares none has one: test cases for the model program of
// its last config.
func (s *Spec) All() []*cord.Machine {
	if len(s.Machines) > 0 {
		return s.Machines
	}
	name := s.Configs[len(s.Configs)-1].Name
	construct := func(kind string, args ...*cord.Behavior) *cord.Behavior {
		return &cord.Behavior{Op: cord.Construct, Pos: name.Pos, Kind: cord.Name{Text: kind}, Args: args}
	}
	return []*cord.Machine{{Name: name, Configs: []cord.Name{name}, Body: construct(testCases, construct(modelProgram))}}
}

const (
	testCases    = "test cases"
	modelProgram = "model program"
)

// visit calls f for each behaviour of a machine, and of those that it refers to.
func (s *Spec) visit(m *cord.Machine, seen map[*cord.Machine]bool, f func(*cord.Machine, *cord.Behavior)) {
	if m == nil || seen[m] {
		return
	}
	seen[m] = true
	m.Body.Walk(func(b *cord.Behavior) {
		f(m, b)
		for _, other := range s.machinesOf(m, b) {
			s.visit(other, seen, f)
		}
	})
}

// machinesOf returns the machines that one behaviour names. Either may be nil.
func (s *Spec) machinesOf(user *cord.Machine, b *cord.Behavior) (named [2]*cord.Machine) {
	switch b.Op {
	case cord.Step:
		named[0] = s.referred(user, b.Steps[0])
	case cord.Construct:
		named[0], named[1] = s.Machine(b.Settings().Text("Shoot")), s.Machine(b.Settings().Text("Completer"))
	default:
	}
	return named
}

// referred returns the machine that a step of another names, or nil if it names an action.
func (s *Spec) referred(user *cord.Machine, step *cord.Invocation) *cord.Machine {
	m := s.Machine(step.Name.Text)
	if m == nil || step.New || step.Qualifier != "" {
		return nil
	}
	// A machine may be named after an action. In a config that has that action, the name is the action's.
	if s.actionNames[step.Name.Text] && declares(s.Scope(user.Configs, nil), step.Name.Text) {
		return nil
	}
	return m
}

func declares(scope *cord.Scope, action string) bool {
	return slices.ContainsFunc(scope.Actions, func(a *cord.Action) bool { return !a.Constructor && a.Name.Last() == action })
}

func (s *Spec) constructs(m *cord.Machine, kind string) (found bool) {
	s.visit(m, map[*cord.Machine]bool{}, func(_ *cord.Machine, b *cord.Behavior) { found = found || b.Kind.Text == kind })
	return found
}

// UsesModel reports whether a machine needs the Go model. Test cases need it, if there is one, even
// for a bare scenario.
func (s *Spec) UsesModel(m *cord.Machine) bool {
	if _, known := s.usesModel[m]; !known {
		var model, tests bool
		s.visit(m, map[*cord.Machine]bool{}, func(_ *cord.Machine, b *cord.Behavior) {
			model, tests = model || b.Kind.Text == modelProgram, tests || b.Kind.Text == testCases
		})
		s.usesModel[m] = model || tests && s.hasGo()
	}
	return s.usesModel[m]
}

func (s *Spec) hasGo() bool {
	paths, _ := FilesIn(s.Dir, ".go")
	return slices.ContainsFunc(paths, func(path string) bool { return !strings.HasSuffix(path, "_test.go") })
}

// scopeOf returns what a machine sees. With no configs of its own, it takes those that it refers to
// or, failing that, all.
func (s *Spec) scopeOf(m *cord.Machine) *cord.Scope {
	configs := m.Configs
	if len(configs) == 0 {
		s.visit(m, map[*cord.Machine]bool{}, func(user *cord.Machine, b *cord.Behavior) {
			if b == user.Body {
				configs = append(configs, user.Configs...)
			}
			if b.From.Text != "" {
				configs = append(configs, b.From)
			}
		})
	}
	if len(configs) == 0 {
		configs = lists.Map(s.Configs, func(c *cord.Config) cord.Name { return c.Name })
	}
	return s.Scope(configs, m.Switches)
}

// Choose returns the machine of a name or, for no name, the only one that there is to explore.
func (s *Spec) Choose(name string) (*cord.Machine, error) {
	all := slices.DeleteFunc(slices.Clone(s.All()), func(m *cord.Machine) bool {
		if name != "" {
			return m.Name.Text != name
		}
		return len(m.Params) > 0 || s.scopeOf(m).Switches.Is("ForExploration", "false")
	})
	switch {
	case len(all) == 1 && len(all[0].Params) > 0:
		return nil, diag.Diagnostic{Pos: all[0].Name.Pos, Message: "machine " + name + " has parameters; explore one that gives them values"}
	case len(all) == 1:
		return all[0], nil
	case name != "":
		return nil, fmt.Errorf("there is no machine %s%s", name, cmp.Or(spell.Hint(name, slices.Values(s.MachineNames())), s.choices(s.All())))
	case len(all) == 0:
		return nil, errors.New("no machine is for exploration" + s.choices(s.All()))
	}
	return nil, errors.New("there are several machines" + s.choices(all))
}

func (s *Spec) choices(machines []*cord.Machine) string {
	text := "; choose one with --machine:"
	for _, m := range machines {
		text += strings.TrimRight("\n  "+m.Name.Text+"  "+s.scopeOf(m).Switches.Text("Description"), " ")
	}
	return text
}

// Tested returns the machines that get tests: those whose TestEnabled is true and, where it is not
// set, those that construct test cases. If there are none such, it is those that use the model and
// that no other machine uses.
func (s *Spec) Tested() []*cord.Machine {
	var chosen, others []*cord.Machine
	used := s.used()
	for _, m := range s.All() {
		switch switches := s.scopeOf(m).Switches; {
		case len(m.Params) > 0 || switches.Is("TestEnabled", "false"):
		case m.Body.Kind.Text == testCases, switches.Is("TestEnabled", "true") && s.UsesModel(m), !used[m] && s.constructs(m, testCases):
			chosen = append(chosen, m)
		case !used[m] && s.UsesModel(m):
			others = append(others, m)
		}
	}
	if len(chosen) == 0 {
		return others
	}
	return chosen
}

// used marks the machines that another refers to.
func (s *Spec) used() map[*cord.Machine]bool {
	used := map[*cord.Machine]bool{}
	for _, m := range s.Machines {
		m.Body.Walk(func(b *cord.Behavior) {
			for _, other := range s.machinesOf(m, b) {
				used[other] = true
			}
		})
	}
	return used
}
