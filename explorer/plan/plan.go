// Package plan selects tests.
//
// A goal is a step, perhaps at a bound of a clock. The planner searches a view of the automaton that
// has only what the tester can bring about, times a path to the goal with exact zones, and writes it
// as waits, calls and awaits. A forecast by the monitor then says whether every conforming system
// goes along. After the step come checks, which tell its state from the twins that a slightly wrong
// system would be in. Within a budget, further tests repeat cycles and take pairs of steps.
package plan

import (
	"context"

	"slices"
	"time"

	"github.com/cordial-mbt/cordial/explorer"
	"github.com/cordial-mbt/cordial/explorer/monitor"
	"github.com/cordial-mbt/cordial/explorer/script"
	"github.com/cordial-mbt/cordial/explorer/zone"
	"github.com/cordial-mbt/cordial/model/automaton"
)

// Strategy says how the goals that are left after the named tests are shared among tests.
type Strategy uint8

// The strategies.
const (
	Automatic  Strategy = iota // short tests up to ShortLimit goals, and long ones beyond
	ShortTests                 // one for each step that changes the state
	LongTests                  // each goes on to the nearest goal that is left
)

// The defaults.
const (
	ShortLimit          = 10_000
	DefaultStepBudget   = 10_000
	DefaultLiteralTests = 100
)

// Options steers selection.
type Options struct {
	Strategy Strategy
	// The coverage wanted. Without Steps, the goals are one step for each requirement.
	Steps, Bounds, States, Pairs, Cycles bool
	StepBudget                           int // the most calls in tours, cycles and pairs
	LiteralTests                         int // the most tests that are written as Go
	StopAtAccepting                      bool
	Seed                                 int
	RealTime                             bool
	Quiescence, Tolerance                time.Duration
	// Describe asks for Aims, and for every goal, not just those that no test takes.
	Describe bool
}

// Status says how far a suite takes a goal.
type Status uint8

// The statuses.
const (
	Unplanned Status = iota // see Goal.Why
	Chance                  // a test takes it if the system chooses so
	Forced
)

// Goal is a goal of a suite.
type Goal struct {
	ID     monitor.Goal
	Kind   string // step, bound or requirement
	Status Status
	Text   string `json:",omitempty"`
	Why    string `json:",omitempty"`
}

// Suite is the tests of a machine, in the order in which they should run.
type Suite struct {
	Tours, Named, Rest []script.Test
	Goals              []Goal
	// Aims holds the goals for which each test was made.
	Aims map[string][]monitor.Goal
	// Idle is how long to watch a system after a test's last step.
	Idle time.Duration
}

type planner struct {
	*space
	ctx      context.Context
	opt      Options
	model    *monitor.Model
	graphs   [2]*explorer.Graph
	cut      bool
	steps    []*edge
	goals    []*goal
	goalRoom []goal
	scratch  automaton.Guard
	byID     map[monitor.Goal][]*goal // once needed
	suite    Suite

	tours      []*draft
	prefixes   map[prefix]*draft
	root       *draft
	classes    map[monitor.Goal]Status
	instances  map[monitor.Goal]int // of each fine class that is wanted once
	required   map[string]Status
	paired     map[monitor.Goal]bool
	tellings   map[string]int64
	labelNames map[string]string
	names      map[string]bool
	moving     []bool // by action
	ownClocks  int    // of the scenario and the tolerance; the monitor counts no bounds of theirs
	spent      int    // of the step budget
	effort     int    // moves left for separating twins
}

type prefix struct {
	*draft
	move
}

// Select plans the tests of an automaton that has been explored.
func Select(ctx context.Context, explored *explorer.Result, opt Options) (*Suite, error) {
	a := explored.Graph.Automaton()
	model, modelState := a.Fork(), func(state []byte) []byte { return state }
	if slice, ok := a.(automaton.Slice); ok {
		model, modelState = slice.Model(), slice.ModelState
	}
	widened := automaton.Widen(a.Fork(), int64(opt.Tolerance))
	p := &planner{
		space: &space{a: widened, sig: widened.Signature(), modelState: modelState, tolerant: opt.Tolerance > 0, nodes: map[string]*node{}},
		ctx:   ctx, opt: opt, model: monitor.NewModel(model, opt.Quiescence, opt.Tolerance), cut: !explored.Complete,
		prefixes: map[prefix]*draft{},
		classes:  map[monitor.Goal]Status{}, instances: map[monitor.Goal]int{}, required: map[string]Status{}, paired: map[monitor.Goal]bool{},
		tellings: map[string]int64{}, labelNames: map[string]string{}, names: map[string]bool{}, effort: 1_500_000,
	}
	p.ownClocks = p.node(widened.Initial()).clocks - model.Fork().Unfold(model.Initial(), automaton.Query{}).Clocks
	p.suite.Aims = map[string][]monitor.Goal{}
	p.collectGoals(explored.Graph)
	if err := p.exploreViews(explored); err != nil {
		return nil, err
	}
	for i := 0; opt.Bounds && i < len(p.steps); i++ {
		p.addProbes(p.steps[i])
	}
	p.root = p.start()
	p.namedTests()
	p.remainingTests()
	if opt.Steps && opt.Strategy != ShortTests {
		p.opening()
		p.classTours()
	}
	if opt.Cycles {
		p.cycles(p.spent + (opt.StepBudget-p.spent)/3)
	}
	if opt.States {
		p.stepChecks(p.spent + (opt.StepBudget-p.spent)/2)
	}
	if opt.Pairs {
		p.pairs(opt.StepBudget)
	}
	p.report()
	return &p.suite, ctx.Err()
}

func (p *planner) exploreViews(explored *explorer.Result) error {
	opt := explorer.Options{Threads: 1, Keep: true, ForTests: true, NoChecks: true, ZoneBound: 20*explored.Zones + 100_000}
	for _, v := range []view{sure, wide} {
		if v == wide && !p.narrowed {
			p.graphs[wide] = p.graphs[sure]
			break
		}
		result, err := explorer.Explore(p.ctx, &viewer{space: p.space, view: v}, opt)
		if err != nil {
			return err
		}
		p.graphs[v] = result.Graph
	}
	return nil
}

// schedule times a way, and then an edge under a guard if there is one. It returns nil if there is
// no such run in whole nanoseconds.
func (p *planner) schedule(v view, way explorer.Way, last *edge, when automaton.Guard) []move {
	var moves []move
	var legs []zone.Leg
	add := func(e *edge, g automaton.Guard) {
		moves, legs = append(moves, move{edge: e}), append(legs, zone.Leg{Timing: e.from.timing, Guard: g, Clocks: e.Clocks})
	}
	for _, hop := range p.graphs[v].Path(way) {
		add(p.node(hop.State).piece(v, hop.Edge))
	}
	if last != nil {
		add(last, when)
	}
	if p.sig.Untimed {
		return moves
	}
	delays, ok := zone.Schedule(p.root.values[1:], legs)
	if !ok {
		return nil
	}
	for i, delay := range delays {
		moves[i].delay = delay
	}
	return moves
}

// replay follows moves from the start, and remembers the drafts on the way.
func (p *planner) replay(moves []move) *draft {
	d := p.root
	for i, m := range moves {
		next, known := p.prefixes[prefix{d, m}]
		if !known {
			if next = p.extend(d, m); len(p.prefixes) < 200_000 && i < len(moves)-1 {
				p.prefixes[prefix{d, m}] = next
			}
		}
		if d = next; d == nil {
			break
		}
	}
	return d
}

// maxWays is the most paths of a view that the planner tries for one guard of a goal.
const maxWays = 3

// aim returns the best draft that ends with a goal, or nil, and whether the tester can force it.
func (p *planner) aim(g *goal) (best *draft, forced bool) {
	for _, v := range []view{sure, wide} {
		id, reached := p.graphs[v].Find(g.from.key)
		for i := 0; reached && i < len(g.when[v]) && (v == sure || p.narrowed && best == nil); i++ {
			when, ok := g.when[v][i].And(g.at...)
			if !ok {
				continue
			}
			ways := p.graphs[v].Ways(id, when)
			for _, way := range ways[:min(len(ways), maxWays)] {
				moves := p.schedule(v, way, g.edge, when)
				if moves == nil {
					continue
				}
				d := p.replay(moves)
				if d != nil && !d.unforced && (g.kind == automaton.Internal || d.forces(g.edge.id) || p.settle(d, 8, 0).forces(g.edge.id)) {
					return d, true
				}
				if d != nil && (best == nil || best.unforced && !d.unforced) {
					best = d
				}
			}
		}
	}
	return best, false
}

// counts reports whether a goal is of a kind that the options ask for.
func (p *planner) counts(g *goal) bool {
	return p.opt.Steps || g.probe != anyTime || slices.ContainsFunc(g.Requirements, func(id string) bool { return p.required[id] < Forced })
}

func (p *planner) open(g *goal) bool {
	return g.status < Forced && p.counts(g) && (g.everywhere() || p.classes[g.class.fine] == Unplanned)
}

// pending reports whether a goal is open and no test takes it yet. Once false, that stays so.
func (p *planner) pending(g *goal) bool {
	if !g.closed && !p.open(g) {
		g.close()
	}
	return !g.closed
}

func (g *goal) close() {
	if !g.closed {
		g.closed = true
		g.from.unplanned--
	}
}

// test makes a test of a finished draft. If it has a goal, the goals that it takes count as planned.
func (p *planner) test(name string, d *draft, aim *goal) script.Test {
	t := script.Test{Name: name, Ops: d.script()}
	if aim == nil {
		return t
	}
	raise := func(g *goal, status Status) {
		if p.opt.Describe && status > g.status && g.everywhere() && (status == Forced || g == aim) {
			p.suite.Aims[name] = append(p.suite.Aims[name], g.id)
		}
		if status <= g.status {
			return
		}
		g.close()
		if g.status = status; !g.everywhere() {
			p.classes[g.class.fine] = max(p.classes[g.class.fine], status)
		}
		for _, id := range g.Requirements {
			p.required[id] = max(p.required[id], status)
		}
	}
	for step := d; step.parent != nil; step = step.parent {
		status := Chance
		if step.exact {
			status = Forced
		}
		step.met(func(g *goal) { raise(g, status) })
		for _, id := range step.forced {
			for _, g := range p.withID(id) {
				raise(g, Forced)
			}
		}
	}
	return t
}
