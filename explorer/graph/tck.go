package graph

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/cordial-mbt/cordial/explorer"
	"github.com/cordial-mbt/cordial/model/automaton"
)

// maxConstant is the greatest bound that TChecker's 32-bit matrices can add to another.
const maxConstant = 1<<29 - 1

var notInIdentifier = regexp.MustCompile(`[^A-Za-z0-9]+`)

// TCK writes what a search has kept in TChecker's format: one process, with a location for each
// state and an event for each label.
func TCK(explored *explorer.Result, name string) (string, error) {
	w := &tckWriter{kept: explored.Graph, sig: explored.Graph.Automaton().Signature(), events: map[string]string{}}
	if err := w.chooseUnit(); err != nil {
		return "", err
	}
	var locations, edges strings.Builder
	late, first := w.kept.Late(), 0
	initial := []int{0}
	if w.sig.ChoosesStart {
		first, initial = 1, nil
		for i := range w.kept.Node(0).Edges {
			if to, ok := w.kept.Target(0, i); ok {
				initial = append(initial, to)
			}
		}
	}
	for id := first; id < w.kept.Len(); id++ {
		n := w.kept.Node(id)
		var attributes []string
		if slices.Contains(initial, id) {
			attributes = append(attributes, "initial:")
		}
		if n.Urgent {
			attributes = append(attributes, "urgent:")
		}
		// An invariant would also refuse a step that arrives past it. Leaving it out adds no step,
		// since only those that were taken are written.
		if len(n.Deadline) > 0 && !late[id] {
			attributes = append(attributes, "invariant: "+w.guard(n.Deadline))
		}
		fmt.Fprintf(&locations, "location:P:s%d{%s}\n", id, strings.Join(attributes, " : "))
		for i := range n.Edges {
			if to, ok := w.kept.Target(id, i); ok {
				fmt.Fprintf(&edges, "edge:P:s%d:s%d:%s{%s}\n", id, to, w.event(n.Edges[i].Label), w.attributes(&n.Edges[i], n.Clocks))
			}
		}
	}
	var b strings.Builder
	if fmt.Fprintf(&b, "# One unit of time is %s.\n", w.sig.TimeText(w.unit)); !explored.Complete {
		b.WriteString("# The search was cut short, so this is only a part of the model.\n")
	}
	fmt.Fprintf(&b, "system:model_%s\n", notInIdentifier.ReplaceAllString(name, "_"))
	for clock := 1; clock <= w.clocks; clock++ {
		fmt.Fprintf(&b, "clock:1:x%d\n", clock)
	}
	return b.String() + w.declarations.String() + "process:P\n" + locations.String() + edges.String(), nil
}

type tckWriter struct {
	kept         *explorer.Graph
	sig          *automaton.Signature
	unit         int64
	clocks       int
	events       map[string]string
	declarations strings.Builder
}

func (w *tckWriter) chooseUnit() error {
	var greatest int64
	var place string
	for id := range w.kept.Len() {
		n := w.kept.Node(id)
		w.clocks = max(w.clocks, n.Clocks)
		note := func(bound int64, where func() string) {
			if w.unit = explorer.GCD(w.unit, max(bound, -bound)); bound > greatest {
				greatest, place = bound, where()
			}
		}
		for _, c := range n.Deadline {
			note(c.Bound, func() string { return "a deadline" })
		}
		for i, e := range n.Edges {
			if _, ok := w.kept.Target(id, i); !ok {
				continue
			}
			where := func() string { return w.sig.Text(e.Label) }
			for _, c := range e.Guard {
				note(c.Bound, where)
			}
			for _, source := range e.Clocks {
				note(source.Offset, where)
			}
		}
	}
	if w.unit = max(w.unit, 1); greatest/w.unit > maxConstant {
		return fmt.Errorf("the bound %s of %s is %d times %s, the greatest unit that divides all bounds; TChecker takes at most %d",
			w.sig.TimeText(greatest), place, greatest/w.unit, w.sig.TimeText(w.unit), maxConstant)
	}
	return nil
}

func (w *tckWriter) event(l automaton.Label) string {
	text := w.sig.Text(l)
	if w.events[text] == "" {
		words := strings.Trim(notInIdentifier.ReplaceAllString(text, "_"), "_")
		w.events[text] = fmt.Sprintf("e%d_%.60s", len(w.events)+1, words)
		fmt.Fprintf(&w.declarations, "event:%s\n", w.events[text])
	}
	return w.events[text]
}

func (w *tckWriter) guard(g automaton.Guard) string {
	parts := make([]string, len(g))
	for i, c := range g {
		parts[i] = fmt.Sprintf("x%d%s%d", c.Clock, [...]string{">=", ">", "<", "<="}[c.Op], c.Bound/w.unit)
	}
	return strings.Join(parts, " && ")
}

func (w *tckWriter) attributes(e *automaton.Edge, clocks int) string {
	var attributes []string
	if len(e.Guard) > 0 {
		attributes = append(attributes, "provided: "+w.guard(e.Guard))
	}
	if statements := w.assignments(e.Clocks, int32(max(clocks, len(e.Clocks))+1)); len(statements) > 0 {
		attributes = append(attributes, "do: "+strings.Join(statements, "; "))
	}
	return strings.Join(attributes, " : ")
}

// assignments orders a step's assignments, which all read the old values. A cycle goes through the
// spare clock.
func (w *tckWriter) assignments(sources []automaton.Source, spare int32) (statements []string) {
	type assignment struct {
		to int32
		automaton.Source
	}
	var left []assignment
	for i, source := range sources {
		if source != (automaton.Source{From: int32(i + 1)}) {
			left = append(left, assignment{int32(i + 1), source})
		}
	}
	for len(left) > 0 {
		i := slices.IndexFunc(left, func(a assignment) bool {
			return !slices.ContainsFunc(left, func(b assignment) bool { return b.From == a.to && b.to != a.to })
		})
		if i < 0 {
			saved := left[0].to
			statements, w.clocks = append(statements, fmt.Sprintf("x%d=x%d", spare, saved)), max(w.clocks, int(spare))
			for j := range left {
				if left[j].From == saved {
					left[j].From = spare
				}
			}
			continue
		}
		switch a := left[i]; {
		case a.From == 0:
			statements = append(statements, fmt.Sprintf("x%d=%d", a.to, a.Offset/w.unit))
		case a.Offset == 0:
			statements = append(statements, fmt.Sprintf("x%d=x%d", a.to, a.From))
		default:
			statements = append(statements, fmt.Sprintf("x%d=%d+x%d", a.to, a.Offset/w.unit, a.From))
		}
		left = slices.Delete(left, i, i+1)
	}
	return statements
}
