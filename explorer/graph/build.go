package graph

import (
	"slices"
	"strings"

	"github.com/cordial-mbt/cordial/explorer"
	"github.com/cordial-mbt/cordial/model/automaton"
)

// Build describes all that a search has kept.
func Build(explored *explorer.Result) *Graph {
	kept := explored.Graph
	a := kept.Automaton()
	sig := a.Signature()
	g := &Graph{Partial: !explored.Complete, States: make([]State, kept.Len()), Steps: make([]Step, 0, explored.Steps)}
	for id := range g.States {
		d := a.Describe(kept.State(id))
		g.States[id] = State{ID: id, Clocks: d.Clocks}
		for _, f := range d.Fields {
			g.States[id].Fields = append(g.States[id].Fields, Field(f))
		}
	}
	for id := range g.States {
		n, st := kept.Node(id), &g.States[id]
		st.Accepting, st.Urgent, st.Deadline = n.Final(), n.Urgent, sig.GuardText(n.Deadline, st.Clocks)
		edges := map[int][]automaton.Edge{} // by the first edge of their step
		var leads, targets []int
		for i := range n.Edges {
			if to, ok := kept.Target(id, i); ok {
				lead := n.Lead(i)
				if edges[lead] == nil {
					leads, targets = append(leads, lead), append(targets, to)
				}
				edges[lead] = append(edges[lead], n.Edges[i])
			}
		}
		for i, lead := range leads {
			g.Steps = append(g.Steps, stepOf(sig, st, &g.States[targets[i]], edges[lead]))
		}
	}
	return g
}

func stepOf(sig *automaton.Signature, from, to *State, edges []automaton.Edge) Step {
	action := &sig.Actions[edges[0].Action]
	step := Step{
		From: from.ID, To: to.ID, Label: sig.Text(edges[0].Label), Action: action.FullName(),
		Kind: Kind(action.Kind.String()), Optional: action.Optional && action.Kind != automaton.Call,
	}
	guardOf := func(edges []automaton.Edge) string {
		var texts []string
		for _, g := range automaton.Enabled(edges) {
			texts = append(texts, sig.GuardText(g, from.Clocks))
		}
		return strings.Join(texts, " or ")
	}
	restartsOf := func(e automaton.Edge) (names []string) {
		for i, source := range e.Clocks {
			if source.From == 0 && source.Offset == 0 {
				names = append(names, to.Clocks[i])
			}
		}
		return names
	}
	for _, e := range edges {
		step.Requirements = append(step.Requirements, e.Requirements...)
		restarts := restartsOf(e)
		if !slices.ContainsFunc(step.Cases, func(t Timing) bool { return slices.Equal(t.Restarts, restarts) }) {
			alike := slices.DeleteFunc(slices.Clone(edges), func(other automaton.Edge) bool { return !slices.Equal(restartsOf(other), restarts) })
			step.Cases = append(step.Cases, Timing{guardOf(alike), restarts})
		}
	}
	slices.Sort(step.Requirements)
	step.Requirements = slices.Compact(step.Requirements)
	if len(step.Cases) == 1 {
		step.Timing, step.Cases = step.Cases[0], nil
	} else {
		step.Guard = guardOf(edges)
	}
	return step
}
