package graph

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cordial-mbt/cordial/internal/spell"
)

// The most that reads well on one page.
const (
	pageStates = 24
	pageSteps  = 160
	pageGroups = 10
)

// Overview returns g if it fits a page, and otherwise groups it by the fields with the fewest values.
func Overview(g *Graph) *Graph {
	if len(g.States) <= pageStates && len(g.Steps) <= pageSteps {
		return g
	}
	names := g.fieldNames()
	ranks := map[string]int{}
	for _, name := range names {
		ranks[name] = len(g.partition([]string{name}).keys)
		// Names and flags say more of a state than numbers and lists do.
		if slices.ContainsFunc(g.States, func(s State) bool { return strings.ContainsAny(s.value(name), "0123456789[{") }) {
			ranks[name] += pageGroups
		}
	}
	var by []string
	for _, name := range slices.SortedStableFunc(slices.Values(names), func(a, b string) int { return ranks[a] - ranks[b] }) {
		if len(by) > 0 && ranks[name] > pageGroups && ranks[by[0]] <= pageGroups {
			break
		}
		if more := append(slices.Clip(by), name); g.varies(name) && len(g.partition(more).keys) <= pageGroups {
			by = more
		}
	}
	return g.group(slices.DeleteFunc(names, func(name string) bool { return !slices.Contains(by, name) }))
}

// Group joins the states that agree in the given fields.
func Group(g *Graph, by []string) (*Graph, error) {
	names := g.fieldNames()
	for _, name := range by {
		if !slices.Contains(names, name) {
			return nil, fmt.Errorf("the states have no field %s%s", name, spell.Hint(name, slices.Values(names)))
		}
	}
	return g.group(by), nil
}

func (g *Graph) fieldNames() (names []string) {
	for _, f := range g.States[len(g.States)-1].Fields {
		names = append(names, f.Name)
	}
	return names
}

// varies reports whether any step changes a field that is no clock. Settings, which only Init
// changes, would just repeat the picture.
func (g *Graph) varies(name string) bool {
	return slices.ContainsFunc(g.Steps, func(s Step) bool {
		before, after := g.States[s.From].value(name), g.States[s.To].value(name)
		return before != "" && before != after && !strings.Contains(before+after, "running")
	})
}

func (s State) value(name string) string {
	if i := slices.IndexFunc(s.Fields, func(f Field) bool { return f.Name == name }); i >= 0 {
		return s.Fields[i].Value
	}
	return ""
}

type partition struct {
	keys map[string]int
	of   []int // by state
}

func (g *Graph) partition(by []string) partition {
	p := partition{keys: map[string]int{}}
	for _, s := range g.States {
		key := fmt.Sprint(len(s.Fields) == 0)
		for _, name := range by {
			key += "\x00" + s.value(name)
		}
		if _, ok := p.keys[key]; !ok {
			p.keys[key] = len(p.keys)
		}
		p.of = append(p.of, p.keys[key])
	}
	return p
}

func common[T comparable](a, b []T) []T {
	return slices.DeleteFunc(slices.Clone(a), func(x T) bool { return !slices.Contains(b, x) })
}

func same(a, b string) string {
	if a != b {
		return ""
	}
	return a
}

func (g *Graph) group(by []string) *Graph {
	p := g.partition(by)
	out := &Graph{Name: g.Name, Partial: g.Partial, Grouping: &Grouping{by, len(g.States), len(g.Steps)}}
	for i, s := range g.States {
		if p.of[i] == len(out.States) {
			s.ID, s.Fields = p.of[i], slices.DeleteFunc(slices.Clone(s.Fields), func(f Field) bool { return !slices.Contains(by, f.Name) })
			out.States = append(out.States, s)
		}
		group := &out.States[p.of[i]]
		group.Members++
		group.Accepting, group.Urgent = group.Accepting || s.Accepting, group.Urgent && s.Urgent
		group.Clocks, group.Deadline = common(group.Clocks, s.Clocks), same(group.Deadline, s.Deadline)
	}
	type key struct {
		from, to int
		action   string
	}
	index := map[key]int{}
	for _, s := range g.Steps {
		s.From, s.To, s.Cases = p.of[s.From], p.of[s.To], nil
		k := key{s.From, s.To, s.Action}
		i, ok := index[k]
		if !ok {
			index[k], out.Steps = len(out.Steps), append(out.Steps, s)
			continue
		}
		joined := &out.Steps[i]
		if joined.Label != s.Label {
			joined.Label = s.Action
		}
		joined.Guard, joined.Restarts = same(joined.Guard, s.Guard), common(joined.Restarts, s.Restarts)
		joined.Requirements = common(joined.Requirements, s.Requirements)
	}
	return out
}
