package load

import (
	"slices"
	"strings"

	"github.com/cordial-mbt/cordial/explorer/construct"
	"github.com/cordial-mbt/cordial/grammar/cord"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/internal/lists"
	"github.com/cordial-mbt/cordial/internal/spell"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/scenario"
	"github.com/cordial-mbt/cordial/model/value"
)

// maxExprs is the most parts that a behaviour may have once its machines are put in place.
const maxExprs = 1_000_000

// behaviors lowers the behaviour of one machine.
type behaviors struct {
	*lowering
	out         *Machine
	scenario    scenario.Scenario
	alphabets   [][]int // by expression: the actions that it may take, in order
	open        []*cord.Machine
	done        map[use]int
	models      []modelUse
	others      []*scope                        // of the machines
	named       map[slot][]func() []value.Value // the values that patterns name
	marks       map[string]*mark
	variables   int
	testOptions cord.Settings
	canFail     bool
	setUp       diag.Pos // of the last preconstraint that has ended
}

type use struct {
	*cord.Machine
	*scope
}

type modelUse struct {
	expr int
	*scope
}

// slot is a parameter of an action or, past those, a result.
type slot struct{ action, index int }

// place is where a behaviour stands.
type place struct {
	*scope
	machine *cord.Machine
	env     *env
}

func newBehaviors(l *lowering, out *Machine) *behaviors {
	b := &behaviors{lowering: l, out: out, done: map[use]int{}, named: map[slot][]func() []value.Value{}, marks: map[string]*mark{}}
	b.add(scenario.Expr{Op: scenario.Never})
	return b
}

// never is the expression that stands in for one with an error.
const never = 0

func (b *behaviors) top(m *cord.Machine, s *scope) {
	var params *env
	for _, p := range m.Params {
		params = &env{name: p.Name.Text, outer: params, given: &cord.Value{Kind: cord.Identifier, Text: "_"}, declared: p.Type}
	}
	b.open, b.others = []*cord.Machine{m}, []*scope{s}
	root := b.lower(m.Body, place{s, m, params})
	b.checkMarks()
	if b.canFail {
		b.out.Product = diag.Pos{} // that no path ends is then what the user hopes for
	}
	if b.out.Root = root; b.scenario.Exprs[root].Op != scenario.Model {
		b.out.Scenario = &b.scenario
	}
}

func (b *behaviors) add(e scenario.Expr) int {
	alphabet := e.Actions
	if e.Op != scenario.Step && e.Op != scenario.Model {
		alphabet = nil
		for i, arg := range e.Args {
			switch other := b.alphabets[arg]; {
			case i == 0 || slices.Equal(alphabet, other):
				alphabet = other
			case e.Op == scenario.Sync:
				alphabet = intersection(alphabet, other)
			default:
				alphabet = slices.Compact(slices.Sorted(slices.Values(slices.Concat(alphabet, other))))
			}
		}
	}
	b.scenario.Exprs, b.alphabets = append(b.scenario.Exprs, e), append(b.alphabets, alphabet)
	return len(b.alphabets) - 1
}

func intersection(a, b []int) []int {
	return slices.DeleteFunc(slices.Clone(a), func(x int) bool { _, found := slices.BinarySearch(b, x); return !found })
}

var plainOps = map[cord.Op]scenario.Op{
	cord.Empty: scenario.Empty, cord.Sync: scenario.Sync, cord.Permute: scenario.Permute, cord.Choice: scenario.Choice,
	cord.Repeat: scenario.Repeat, cord.Fail: scenario.Fail, cord.StateTest: scenario.StateTest,
}

func (b *behaviors) lower(n *cord.Behavior, at place) int {
	switch n.Op {
	case cord.Anything:
		return b.anything(at)
	case cord.Step:
		if m := b.spec.referred(at.machine, n.Steps[0]); m != nil {
			return b.refer(m, n.Steps[0], at)
		}
		return b.step(n.Steps[0], at)
	case cord.Sequence:
		return b.sequence(n, at)
	case cord.Interleave, cord.SyncInterleave:
		return b.interleave(n, at)
	case cord.Setup:
		return b.setup(n, at)
	case cord.Let:
		return b.let(n, at)
	case cord.Bind:
		return b.bind(n, at)
	case cord.Construct:
		return b.construct(n, at)
	default:
	}
	e := scenario.Expr{Op: plainOps[n.Op], Least: n.Least, Most: n.Most}
	switch n.Op {
	case cord.Sync:
		b.noteProduct(n.Pos)
	case cord.Fail:
		e.Pos, b.canFail = n.Pos, true
	case cord.StateTest:
		e.Snippets = b.stateTests(n.Code, at.env)
	default:
	}
	e.Args = lists.Map(n.Args, func(arg *cord.Behavior) int { return b.lower(arg, at) })
	return b.add(e)
}

func (b *behaviors) noteProduct(pos diag.Pos) {
	if b.out.Product.Line == 0 {
		b.out.Product = pos
	}
}

func (b *behaviors) anything(at place) int {
	step := b.add(scenario.Expr{Op: scenario.Step, Actions: at.actions})
	return b.add(scenario.Expr{Op: scenario.Repeat, Args: []int{step}, Most: cord.Unlimited})
}

func (b *behaviors) refer(m *cord.Machine, step *cord.Invocation, at place) int {
	pos := step.Name.Pos
	switch i := slices.Index(b.open, m); {
	case i >= 0:
		cycle := append(lists.Map(b.open[i:], func(m *cord.Machine) string { return m.Name.Text }), m.Name.Text)
		b.diags.Errorf(pos, "machine %s is recursive, through %s; use * or + to repeat", m.Name.Text, strings.Join(cycle, " → "))
	case len(b.open) == cord.MaxNesting:
		b.diags.Errorf(pos, "machines are nested deeper than the limit of %d", cord.MaxNesting)
	case len(b.alphabets) > maxExprs:
		b.diags.Errorf(b.out.Pos, "with its machines put in place, %s has more parts than the limit of %d", b.out.Name, maxExprs)
	case (step.HasArgs || len(m.Params) == 0) && len(step.Args) != len(m.Params):
		b.arityError(pos, "machine "+m.Name.Text, len(m.Params), len(step.Args))
	case step.Negated || len(step.Marks)+len(step.Timings) > 0:
		b.diags.Errorf(pos, "%s is a machine; only an action can be negated, marked or timed", m.Name.Text)
	default:
		return b.expand(m, step.Args, at)
	}
	return never
}

func (b *behaviors) expand(m *cord.Machine, args []*cord.Value, at place) int {
	inner := place{scope: at.scope, machine: m}
	if len(m.Configs) > 0 {
		inner.scope = b.scopeOf(m)
	}
	if expr, ok := b.done[use{m, inner.scope}]; ok {
		return expr
	}
	for i, p := range m.Params {
		inner.env = &env{name: p.Name.Text, outer: inner.env, given: &cord.Value{Kind: cord.Identifier, Text: "_"}, caller: at.env, declared: p.Type}
		if i < len(args) {
			inner.env.given = args[i]
		}
	}
	if !slices.Contains(b.others, inner.scope) {
		b.others = append(b.others, inner.scope)
	}
	b.open = append(b.open, m)
	expr := b.lower(m.Body, inner)
	if b.open = b.open[:len(b.open)-1]; len(m.Params) == 0 {
		b.done[use{m, inner.scope}] = expr
	}
	return expr
}

// sequence joins each "call X" to a "return X" right after it, since they are one step.
func (b *behaviors) sequence(n *cord.Behavior, at place) int {
	e := scenario.Expr{Op: scenario.Sequence}
	is := func(i int, qualifier string) bool {
		return i < len(n.Args) && n.Args[i].Op == cord.Step && n.Args[i].Steps[0].Qualifier == qualifier
	}
	for i := 0; i < len(n.Args); i++ {
		if !is(i, "call") || !is(i+1, "return") || n.Args[i].Steps[0].Name.Last() != n.Args[i+1].Steps[0].Name.Last() {
			e.Args = append(e.Args, b.lower(n.Args[i], at))
			continue
		}
		e.Args = append(e.Args, b.step(n.Args[i].Steps[0], at, n.Args[i+1].Steps[0]))
		i++
	}
	return b.add(e)
}

func (b *behaviors) interleave(n *cord.Behavior, at place) int {
	left := b.lower(n.Args[0], at)
	for _, arg := range n.Args[1:] {
		e := scenario.Expr{Op: scenario.Interleave, Args: []int{left, b.lower(arg, at)}}
		if n.Op == cord.SyncInterleave {
			e.Actions = intersection(b.alphabets[left], b.alphabets[e.Args[1]])
			b.noteProduct(n.Pos)
		}
		left = b.add(e)
	}
	return left
}

// bind makes one expression of a chain of binds.
func (b *behaviors) bind(n *cord.Behavior, at place) int {
	e := scenario.Expr{Op: scenario.Bind}
	for ; n.Op == cord.Bind; n = n.Args[0] {
		for _, step := range n.Steps {
			patterns, _ := b.patterns(step, at)
			e.Patterns = append(e.Patterns, patterns...)
		}
	}
	e.Args = []int{b.lower(n, at)}
	return b.add(e)
}

func (b *behaviors) let(n *cord.Behavior, at place) int {
	var fields []value.Field
	for _, v := range n.Variables {
		t := b.typeOf(v.Type)
		if t == nil {
			b.diags.Errorf(v.Type.Name.Pos, "no action has a parameter or a result of type %s", v.Type)
			return never
		}
		fields = append(fields, value.Field{Name: v.Name.Text, Type: t})
	}
	e := scenario.Expr{Op: scenario.Let}
	c := b.constrain(fields, n.Where, at.env, func(i int) []value.Value { return b.ofType(at.scope, fields[i].Type) })
	e.Columns, e.Where = lists.Map(c.columns, encodeAll), c.Where
	for i, f := range fields {
		b.variables++
		e.Variables = append(e.Variables, b.variables)
		at.env = &env{name: f.Name, outer: at.env, variable: b.variables, of: f.Type, column: c.columns[i]}
	}
	e.Args = []int{b.lower(n.Args[0], at)}
	return b.add(e)
}

func (b *behaviors) construct(n *cord.Behavior, at place) int {
	options := n.Settings()
	switch n.Kind.Text {
	case modelProgram:
		if n.From.Text != "" {
			at.scope = b.sourceOf(n.From)
		}
		b.models = append(b.models, modelUse{b.add(scenario.Expr{Op: scenario.Model, Actions: at.actions}), at.scope})
		return b.models[len(b.models)-1].expr
	case testCases:
		if b.testOptions == nil {
			b.testOptions = options
		}
		return b.lower(n.Args[0], at)
	}
	c := construct.Construct{
		Kind: construct.Kind(n.Kind.Text), PathDepth: options.Int("PathDepth", 0), Selective: options.Is("Strategy", "Selective"),
		Requirements: options["RequirementsToCover"].Words(), Minimum: options.Int("MinimumRequirementCount", 0),
	}
	body := b.lower(n.Args[0], at)
	if c.Kind == construct.PointShoot || c.Kind == construct.AcceptCompletion {
		c.Shoot, c.Completer = b.option(options["Shoot"], at), b.option(options["Completer"], at)
	}
	if n.Code != nil {
		c.Goal = b.stateTests(n.Code, at.env)
	}
	c.Expr = b.add(scenario.Expr{Op: scenario.Table, Pos: n.Pos, Args: []int{body, c.Shoot, c.Completer}})
	b.out.Constructs = append(b.out.Constructs, c)
	return c.Expr
}

// option lowers the machine that an option names. With none, any steps will do.
func (b *behaviors) option(name *cord.Value, at place) int {
	if name == nil {
		return b.anything(at)
	}
	m := b.spec.Machine(name.Text)
	if m == nil {
		b.diags.Errorf(name.Pos, "unknown machine %s%s", name.Text, spell.Hint(name.Text, slices.Values(b.spec.MachineNames())))
		return never
	}
	return b.refer(m, &cord.Invocation{Name: cord.Name{Text: name.Text, Pos: name.Pos}}, at)
}

// step lowers a pattern of one step. Its end is the "return" that follows a "call", if one does.
func (b *behaviors) step(step *cord.Invocation, at place, end ...*cord.Invocation) int {
	e := scenario.Expr{Op: scenario.Step, Actions: at.actions, Negated: step.Negated, Timing: b.timing(step)}
	if step.Name.Text == "_" {
		if step.Negated {
			return never
		}
		return b.add(e)
	}
	patterns, ok := b.patterns(step, at, end...)
	if !ok {
		return never
	}
	a := &b.sig.Actions[patterns[0].Action]
	switch {
	case a.Kind == automaton.Internal:
		b.diags.Errorf(step.Name.Pos, "%s is internal, so behaviours do not see it", a.Name)
	case step.Qualifier == "return" && a.Role != automaton.Return && a.Role != automaton.Reply:
		if slices.ContainsFunc(patterns[0].Results, func(m scenario.Match) bool { return m.Some || m.Variable != 0 }) {
			b.diags.Errorf(step.Name.Pos, `a call and its return are one step; write this right after "call %s", or write %[1]s(...) / result`, a.Name)
		}
		return b.add(scenario.Expr{Op: scenario.Empty})
	}
	b.scenario.NamesInit = b.scenario.NamesInit || a.Role == automaton.Init
	if e.Patterns = patterns[:1]; !e.Negated {
		e.Actions = []int{patterns[0].Action}
	}
	first := b.add(e)
	if len(patterns) == 1 || e.Negated {
		return first
	}
	second := b.add(scenario.Expr{Op: scenario.Step, Actions: []int{patterns[1].Action}, Patterns: patterns[1:]})
	return b.add(scenario.Expr{Op: scenario.Sequence, Args: []int{first, second}})
}
