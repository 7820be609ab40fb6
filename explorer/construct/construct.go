// Package construct carries out the Cord constructs that choose among the paths of a behaviour.
// Each explores its behaviour, and puts in its place a table of the steps that it keeps.
package construct

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/cordial-mbt/cordial/explorer"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/internal/spell"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/program"
	"github.com/cordial-mbt/cordial/model/scenario"
)

// Kind is a construct, as Cord spells it.
type Kind string

// The constructs.
const (
	AcceptingPaths      Kind = "accepting paths"
	BoundedExploration  Kind = "bounded exploration"
	AcceptCompletion    Kind = "accept completion"
	PointShoot          Kind = "point shoot"
	RequirementCoverage Kind = "requirement coverage"
)

// Construct fills in the Table expression Expr, whose one argument is the behaviour.
type Construct struct {
	Kind             Kind
	Expr             int
	PathDepth        int      `json:",omitempty"`
	Shoot, Completer int      `json:",omitempty"` // expressions
	Goal             []int    `json:",omitempty"` // snippets
	Selective        bool     `json:",omitempty"`
	Requirements     []string `json:",omitempty"` // none is all
	Minimum          int      `json:",omitempty"` // steps for each requirement
}

// Builder holds what the constructs of one machine share.
type Builder struct {
	Model    *program.Program
	Scenario *scenario.Scenario
	Options  explorer.Options // the machine's bounds
	// Found collects the cuts and findings of the searches.
	Found explorer.Result
}

// Apply carries out a construct. Those within it must have been applied.
func (b *Builder) Apply(ctx context.Context, c Construct) error {
	expr := &b.Scenario.Exprs[c.Expr]
	opt := b.Options
	if c.Kind == BoundedExploration && c.PathDepth > 0 {
		opt.PathDepthBound = c.PathDepth
	}
	g := &graph{}
	result, err := b.explore(ctx, g, expr.Args[0], b.Model.Initial(), opt)
	if err != nil {
		return err
	}
	b.Found.Findings = append(b.Found.Findings, result.Findings...)
	for _, cut := range result.Cuts {
		if cut != explorer.CutPathDepthBound || opt.PathDepthBound == b.Options.PathDepthBound {
			b.Found.Cuts = append(b.Found.Cuts, cut)
		}
	}
	switch c.Kind {
	case AcceptingPaths:
		g.keepAcceptingPaths()
	case AcceptCompletion:
		err = b.complete(ctx, g, c.Completer)
	case PointShoot:
		err = b.shoot(ctx, g, c)
	case RequirementCoverage:
		err = g.coverRequirements(c, expr.Pos)
	case BoundedExploration:
	}
	expr.States = g.table()
	return err
}

// explore adds the graph of an expression to g.
func (b *Builder) explore(ctx context.Context, g *graph, expr int, from []byte, opt explorer.Options) (*explorer.Result, error) {
	slice, err := scenario.New(b.Model, b.Scenario, expr, from)
	if err != nil {
		return nil, err
	}
	opt.Keep = true
	result, err := explorer.Explore(ctx, slice, opt)
	if err != nil {
		return nil, err
	}
	first := len(g.states)
	for id := range result.Graph.Len() {
		n := result.Graph.Node(id)
		st := state{model: slice.ModelState(result.Graph.State(id)), final: n.Final()}
		for i := range n.Edges {
			if to, ok := result.Graph.Target(id, i); ok {
				st.steps = append(st.steps, stepOf(slice, &n.Edges[i], first+to))
			}
		}
		g.states = append(g.states, st)
	}
	return result, nil
}

func stepOf(slice *scenario.Slice, e *automaton.Edge, to int) step {
	return step{
		TableStep: scenario.TableStep{Timing: slice.TimingOf(e), To: to},
		key:       scenario.StepKey(e.Label, slice.ModelState(e.Next)), requirements: slices.Clone(e.Requirements),
	}
}

// extend adds to a state a shortest path of an expression to a goal, and returns its last state.
func (b *Builder) extend(ctx context.Context, g *graph, id, expr, depth int, goal func(*scenario.Slice, []byte) bool) (last int, ok bool, err error) {
	slice, err := scenario.New(b.Model, b.Scenario, expr, g.states[id].model)
	if err != nil {
		return 0, false, err
	}
	judge := slice.Fork().(*scenario.Slice)
	result, err := explorer.Explore(ctx, slice, explorer.Options{
		PathDepthBound: depth, StateBound: explorer.DefaultStateLimit, NoChecks: true,
		Goal: func(state []byte) bool { return goal(judge, state) },
	})
	if err != nil || result.Reached == nil {
		return 0, false, err
	}
	for _, hop := range result.Reached.Path {
		e := &slice.Unfold(hop.State, automaton.Query{}).Edges[hop.Edge]
		g.states[id].steps = append(g.states[id].steps, stepOf(slice, e, len(g.states)))
		id, g.states = len(g.states), append(g.states, state{model: slices.Clone(slice.ModelState(e.Next))})
	}
	return id, true, nil
}

// complete gives a way to an accepting state to each state that has none, the deepest first.
func (b *Builder) complete(ctx context.Context, g *graph, completer int) error {
	before := g.predecessors()
	ends := g.waysToEnd()
	for id := len(g.states) - 1; id >= 0; id-- {
		if ends[id] != lost {
			continue
		}
		last, ok, err := b.extend(ctx, g, id, completer, 0, func(s *scenario.Slice, state []byte) bool {
			return s.Unfold(state, automaton.Query{Scope: automaton.System}).Final()
		})
		if err != nil {
			return err
		}
		if ok {
			g.states[last].final, ends[id] = true, here
			spread(ends, before, []int{id})
		}
	}
	return nil
}

// shoot goes on from each accepting state to the goal, and from there to an accepting state.
func (b *Builder) shoot(ctx context.Context, g *graph, c Construct) error {
	var hits []int
	for id := range len(g.states) {
		if !g.states[id].final {
			continue
		}
		g.states[id].final = false
		last, ok, err := b.extend(ctx, g, id, c.Shoot, c.PathDepth, func(s *scenario.Slice, state []byte) bool {
			if len(c.Goal) == 0 {
				return s.Unfold(state, automaton.Query{Scope: automaton.System}).Final()
			}
			return s.Holds(c.Goal, state)
		})
		if err != nil {
			return err
		}
		if ok {
			hits, g.states[last].final = append(hits, last), true
		}
	}
	if len(hits) == 0 {
		return diag.Diagnostic{Pos: b.Scenario.Exprs[c.Expr].Pos, Message: "no shot reaches the goal; raise PathDepth, or widen Shoot"}
	}
	g.keepAcceptingPaths()
	for _, id := range hits {
		g.states[id].final = false
	}
	return b.complete(ctx, g, c.Completer)
}

// coverRequirements keeps the steps that meet requirements, a shortest way to each, and one from
// each to an accepting state.
func (g *graph) coverRequirements(c Construct, pos diag.Pos) error {
	type place struct{ state, step int }
	parents, order := map[int]place{0: {}}, []int{0}
	for i := 0; i < len(order); i++ {
		for j, s := range g.states[order[i]].steps {
			if _, seen := parents[s.To]; !seen {
				parents[s.To], order = place{order[i], j}, append(order, s.To)
			}
		}
	}
	ends, kept, met := g.waysToEnd(), map[place]bool{}, map[string]int{}
	keep := func(p place) bool {
		if kept[p] {
			return false
		}
		kept[p] = true
		for _, id := range g.states[p.state].steps[p.step].requirements {
			met[id]++
		}
		return true
	}
	for _, id := range order {
		for j, s := range g.states[id].steps {
			if !slices.ContainsFunc(s.requirements, func(r string) bool {
				return (len(c.Requirements) == 0 || slices.Contains(c.Requirements, r)) && (!c.Selective || met[r] < max(c.Minimum, 1))
			}) {
				continue
			}
			keep(place{id, j})
			for at := id; at != 0; at = parents[at].state {
				keep(parents[at])
			}
			for at := s.To; ends[at] >= 0; at = g.states[at].steps[ends[at]].To {
				keep(place{at, ends[at]})
			}
		}
	}
	for id := range g.states {
		for j := range g.states[id].steps {
			g.states[id].steps[j].dropped = !kept[place{id, j}]
		}
	}
	for _, r := range c.Requirements {
		if met[r] == 0 {
			return diag.Diagnostic{Pos: pos, Message: fmt.Sprintf("no step of the behaviour meets the requirement %s%s", r, spell.Hint(r, maps.Keys(met)))}
		}
	}
	if len(kept) == 0 {
		return diag.Diagnostic{Pos: pos, Message: "no step of the behaviour meets a requirement; a rule names one with Step.Requirement"}
	}
	return nil
}
