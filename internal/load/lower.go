package load

import (
	"context"
	"slices"

	"github.com/cordial-mbt/cordial/explorer"
	"github.com/cordial-mbt/cordial/explorer/driver"
	"github.com/cordial-mbt/cordial/explorer/monitor"
	"github.com/cordial-mbt/cordial/explorer/plan"
	"github.com/cordial-mbt/cordial/grammar/cord"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/internal/load/gomodel"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/program"
)

// Program is some machines of a spec, ready to run.
type Program struct {
	Machines []*Machine
	Go       *gomodel.Package // nil if they use no model
	bare     *program.Binding // in its place
}

// Machine is a lowered machine.
type Machine struct {
	driver.Machine
	Pos          diag.Pos
	Switches     cord.Settings
	SkipUnforced bool
}

// lowering is what the machines of a program share.
type lowering struct {
	spec     *Spec
	diags    diag.List
	goModel  *gomodel.Package
	bare     *bareModel
	sig      *automaton.Signature
	rules    map[string]int // by receiver and name
	declared map[*cord.Action]int
	scopes   map[*cord.Machine]*scope
	checked  map[*cord.Action]bool
	sources  map[string]*scope // by config
}

// Lower checks machines and makes them ready to run. The program is nil if there are errors.
func (s *Spec) Lower(ctx context.Context, machines ...*cord.Machine) (*Program, diag.List) {
	return s.lower(ctx, machines, slices.ContainsFunc(machines, s.UsesModel), false)
}

func (s *Spec) lower(ctx context.Context, machines []*cord.Machine, withModel, onlyCheck bool) (*Program, diag.List) {
	l := &lowering{
		spec: s, rules: map[string]int{}, declared: map[*cord.Action]int{},
		scopes: map[*cord.Machine]*scope{}, sources: map[string]*scope{}, checked: map[*cord.Action]bool{},
	}
	if withModel && !l.loadModel(ctx, machines[0]) {
		return nil, l.diags
	}
	if l.declareActions(machines); l.diags.Err() != nil {
		return nil, l.diags
	}
	p, used := &Program{Go: l.goModel}, s.used()
	for _, m := range machines {
		// A part of another machine may leave its values to that one.
		p.Machines = append(p.Machines, l.machine(m, onlyCheck && (used[m] || len(m.Params) > 0 || !s.UsesModel(m))))
	}
	if l.diags.Err() != nil {
		return nil, l.diags
	}
	if l.bare != nil && !onlyCheck {
		p.bare = l.bare.binding()
	}
	return p, l.diags
}

// Check returns all that is wrong with a spec, short of exploring it. inModel says that the only
// errors are those of a model that is not deterministic.
func (s *Spec) Check(ctx context.Context) (diags diag.List, inModel bool) {
	var modelled, bare []*cord.Machine
	reached := map[*cord.Machine]bool{}
	for _, m := range s.All() {
		if s.UsesModel(m) {
			s.visit(m, reached, func(*cord.Machine, *cord.Behavior) {})
			modelled = append(modelled, m)
		}
	}
	for _, m := range s.Machines {
		if !reached[m] {
			bare = append(bare, m)
		}
	}
	if len(bare) > 0 {
		_, diags = s.lower(ctx, bare, false, true)
	}
	if len(modelled) > 0 {
		p, more := s.lower(ctx, modelled, true, true)
		if diags = append(diags, more...); p != nil {
			return append(diags, p.Go.Faults...), diags.Err() == nil
		}
	}
	return diags, false
}

func (l *lowering) loadModel(ctx context.Context, user *cord.Machine) bool {
	if !l.spec.hasGo() {
		l.diags.Errorf(user.Name.Pos, "%s constructs a model program, but its folder has no Go file; write one with type Model struct", user.Name.Text)
		return false
	}
	if l.goModel = gomodel.Load(ctx, l.spec.Dir, &l.diags); l.goModel != nil && !l.goModel.HasModel() {
		l.diags.Errorf(user.Name.Pos, "%s constructs a model program, but package %s has no type Model struct", user.Name.Text, l.goModel.Package)
		return false
	}
	return l.goModel != nil
}

func (l *lowering) machine(m *cord.Machine, partial bool) *Machine {
	scope := l.scopeOf(m)
	switches := scope.Switches
	out := &Machine{Pos: m.Name.Pos, Switches: switches}
	out.Name = m.Name.Text
	out.StateBound, out.StepBound, out.PathDepthBound = switches.Int("StateBound", 0), switches.Int("StepBound", 0), switches.Int("PathDepthBound", 0)
	if switches["StateBound"] == nil && l.goModel != nil {
		out.StateLimit = explorer.DefaultStateLimit
	}
	if out.MaxFindings = switches.Int("ExplorationErrorBound", 0); switches.Is("StopAtError", "true") {
		out.MaxFindings = 1
	}
	b := newBehaviors(l, out)
	b.top(m, scope)
	if partial {
		b.checkWheres()
	} else {
		out.Config.Domains = b.domains()
	}
	out.Plan = planOptions(switches, b.testOptions)
	out.SkipUnforced = b.testOptions.Is("AllowUndeterminedCoverage", "false")
	return out
}

// defaultRealTolerance is the Tolerance in real time, where a busy machine wakes anything late.
const defaultRealTolerance = 100_000_000

func planOptions(switches, options cord.Settings) plan.Options {
	wants := func(kind string) bool { return switches["Coverage"] == nil || switches.Is("Coverage", kind) }
	opt := plan.Options{
		Steps: wants("Steps"), Bounds: wants("Bounds"), States: wants("States"), Pairs: wants("Pairs"), Cycles: wants("Cycles"),
		StepBudget:      switches.Int("StepBudget", plan.DefaultStepBudget),
		LiteralTests:    switches.Int("LiteralTests", plan.DefaultLiteralTests),
		StopAtAccepting: options.Is("StopAtAccepting", "true"),
		Seed:            switches.Int("RandomSeed", 0),
		RealTime:        switches.Is("RealTime", "true"),
		Quiescence:      switches.Duration("QuiescenceTimeout", monitor.DefaultQuiescence),
		Tolerance:       switches.Duration("Tolerance", 0),
	}
	if opt.RealTime {
		opt.Tolerance = switches.Duration("Tolerance", defaultRealTolerance)
		opt.StepBudget = switches.Int("StepBudget", 0)
	}
	if options.Is("Strategy", "ShortTests") {
		opt.Strategy = plan.ShortTests
	} else if options.Is("Strategy", "LongTests") {
		opt.Strategy = plan.LongTests
	}
	return opt
}

// ForTests lowers the machines of a folder that get tests.
func ForTests(ctx context.Context, dir string) (*Program, error) {
	s, diags := Open(dir)
	if diags.Err() != nil {
		return nil, diags.Err()
	}
	machines := s.Tested()
	if len(machines) == 0 {
		message := `no machine gets tests; give one that uses the model "where TestEnabled = true"`
		return nil, diag.Diagnostic{Pos: s.All()[0].Name.Pos, Message: message}
	}
	p, diags := s.lower(ctx, machines, true, false)
	return p, diags.Err()
}
