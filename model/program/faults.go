package program

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/crc32"
	"runtime"
	"slices"
	"strings"

	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/internal/symbolic"
	"github.com/cordial-mbt/cordial/model/value"
)

// recovered makes an error edge of a panic, and reports whether to try the other paths.
func (p *Program) recovered(action int, args []byte, cause any) (goOn bool) {
	name := p.doing
	if action != automaton.NoAction {
		name = p.binding.Signature.Actions[action].FullName() + p.doing
	}
	f := &automaton.Fault{Kind: automaton.Misuse, Pos: p.panicPos()}
	goOn = true
	switch cause := cause.(type) {
	case symbolic.Misuse:
		f.Message = name + " " + string(cause)
	case symbolic.Endless:
		f.Message, goOn = name+" "+string(cause), false
		p.node.Edges = slices.DeleteFunc(p.node.Edges, func(e automaton.Edge) bool { return e.SameCall(automaton.Label{Action: action, Args: args}) })
		p.c.run.Begin()
	default:
		f.Kind, f.Message = automaton.Panicked, fmt.Sprintf("%s panics: %v", name, cause)
	}
	if f.Pos.File == "" && action != automaton.NoAction {
		f.Pos = p.binding.Signature.Actions[action].Pos
	}
	p.fault(action, args, f)
	p.dirty = true
	return goOn
}

// panicPos returns the innermost line of the model's own code on the stack.
func (p *Program) panicPos() diag.Pos {
	pcs := make([]uintptr, 64)
	frames := runtime.CallersFrames(pcs[:runtime.Callers(0, pcs)])
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if p.binding.Model != nil && Wrote(p.binding.Model.PkgPath(), frame.Function, frame.File) {
			return diag.Pos{File: frame.File, Line: frame.Line}
		}
	}
	return diag.Pos{}
}

// Wrote reports whether a function on a stack is of a model's package, and not generated.
func Wrote(packagePath, function, file string) bool {
	return !strings.Contains(file, "/cordial_model") && strings.HasPrefix(strings.ReplaceAll(function, "%2e", "."), packagePath+".")
}

func (p *Program) checkUnchanged() {
	if !p.careful || len(p.state) == 0 {
		return
	}
	c, clocks := &p.c, len(p.c.sources)
	changed := !bytes.Equal(p.encode(), p.state)
	for i, s := range c.sources[clocks:] {
		changed = changed || int(s.From) != i+1
	}
	if changed {
		panic(symbolic.Misuse("changes the model; only a rule may"))
	}
}

// checkNew refuses a second object of a type with no fields, since Go gives those all one address.
func (p *Program) checkNew(action int, results []byte) {
	a := &p.binding.Signature.Actions[action]
	if a.Role == automaton.Constructor && a.Results[0].Type.Kind == value.Object && len(a.Results[0].Type.Elem.Fields) == 0 && results[0] != 0 && len(p.c.newObjects) == 0 {
		panic(symbolic.Misuse("makes an object that cannot be told from the others; give " + a.Results[0].Type.Name + " a field"))
	}
}

// runsFor says how often to unfold a state. Running a rule again is the only way to see that it
// depends on more than its state, so early states get several runs, and a sample of the rest two.
// Where rules range over maps, every state gets two.
func (p *Program) runsFor(state []byte) int {
	switch p.seen++; {
	case p.seen <= 100:
		return 5
	case p.binding.RangesOverMaps || p.seen < 1000:
		return 2
	case p.seen%16 == 0 && crc32.ChecksumIEEE(state)%32 == 0:
		return 2
	}
	return 1
}

func (p *Program) unfoldAndCompare(runs int) *automaton.Node {
	p.careful = true
	defer func() { p.careful, p.c.careful, p.c.backward = false, false, false }()
	first := p.unfold(automaton.Query{}).Clone()
	for range runs - 1 {
		p.c.backward = !p.c.backward
		again := p.unfold(automaton.Query{})
		i := 0
		for i < min(len(first.Edges), len(again.Edges)) && sameEdge(&first.Edges[i], &again.Edges[i]) {
			i++
		}
		label := automaton.Label{Action: automaton.NoAction}
		switch {
		case i < len(first.Edges) && (i == len(again.Edges) || first.Edges[i].Action <= again.Edges[i].Action):
			label = first.Edges[i].Label
		case i < len(again.Edges):
			label = again.Edges[i].Label
		case first.Accepting == again.Accepting && first.Urgent == again.Urgent && slices.Equal(first.Deadline, again.Deadline):
			continue
		}
		first.Edges = []automaton.Edge{{Label: label, Fault: p.unsteady(label.Action)}}
		break
	}
	return first
}

func (p *Program) unsteady(action int) *automaton.Fault {
	f, name := &automaton.Fault{Kind: automaton.NotDeterministic}, "Init, Deadline, Invariant or Accepting"
	if action != automaton.NoAction {
		name, f.Pos = p.binding.Signature.Actions[action].FullName(), p.binding.Signature.Actions[action].Pos
	}
	f.Message = name + " is not deterministic: two runs from one state differ. A model must not depend on map order " +
		"(sort the keys), randomness (use Step.Choose), the real clock or variables outside it"
	return f
}

func sameEdge(e, f *automaton.Edge) bool {
	return e.SameCall(f.Label) && slices.Equal(e.Guard, f.Guard) && compareEffects(e, f) == 0
}

// compareEffects orders the edges of one call by all but their guards.
func compareEffects(e, f *automaton.Edge) int {
	if e.Fault != nil || f.Fault != nil {
		return cmp.Compare(faultKey(e.Fault), faultKey(f.Fault))
	}
	if order := cmp.Or(bytes.Compare(e.Results, f.Results), bytes.Compare(e.Next, f.Next)); order != 0 {
		return order
	}
	return cmp.Or(
		slices.CompareFunc(e.Clocks, f.Clocks, func(a, b automaton.Source) int { return cmp.Compare(a.From, b.From) }),
		slices.Compare(e.Objects, f.Objects),
		slices.Compare(e.Requirements, f.Requirements),
	)
}

func faultKey(f *automaton.Fault) string {
	if f == nil {
		return ""
	}
	return string(f.Kind) + f.Pos.String()
}

// merge gives the edges of one call, from first on, a form that does not depend on the order in
// which the rule made its comparisons: those with one effect are joined, and all are sorted.
func (p *Program) merge(first int) {
	edges := p.node.Edges[min(first, len(p.node.Edges)):]
	if len(edges) < 2 {
		return
	}
	slices.SortStableFunc(edges, func(e, f automaton.Edge) int { return compareEffects(&e, &f) })
	var merged []automaton.Edge
	for start, end := 0, 0; start < len(edges); start = end {
		for end++; end < len(edges) && compareEffects(&edges[start], &edges[end]) == 0; {
			end++
		}
		if end == start+1 && merged == nil {
			continue
		}
		if merged == nil {
			merged = slices.Clone(edges[: start : start+1])
		}
		var region automaton.Region
		for _, e := range edges[start:end] {
			region = append(region, e.Guard)
		}
		for _, g := range region.Canonical() {
			merged = append(merged, edges[start])
			merged[len(merged)-1].Guard = g
		}
	}
	if merged != nil {
		p.node.Edges = append(p.node.Edges[:first], merged...)
	}
}
