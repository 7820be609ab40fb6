// Package diagram draws explored graphs as text: DOT and Mermaid.
//
// Calls are solid black arrows, events dashed blue ones, and internal steps dotted grey ones. Steps
// of one kind between the same two states share an arrow, as do all from a state to itself. A guard stands in square brackets, and ↺
// names the clocks that restart.
package diagram

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/cordial-mbt/cordial/explorer/graph"
	"github.com/cordial-mbt/cordial/internal/diag"
)

// The most lines on an arrow, and runes in a line.
const (
	maxLines = 8
	maxRunes = 70
)

// arrow is the steps of one kind between two states.
type arrow struct {
	from, to int
	kind     graph.Kind
	lines    []string
}

func arrowsOf(g *graph.Graph) []arrow {
	type key struct {
		from, to int
		kind     graph.Kind
	}
	var arrows []arrow
	index := map[key]int{}
	for _, s := range g.Steps {
		k := key{s.From, s.To, s.Kind}
		if s.From == s.To {
			k.kind = "" // two loops on one state would cross each other's labels
		}
		if _, ok := index[k]; !ok {
			index[k], arrows = len(arrows), append(arrows, arrow{from: s.From, to: s.To, kind: s.Kind})
		}
		a, label := &arrows[index[k]], s.Label
		if s.Kind == graph.Call {
			a.kind = graph.Call
		} else {
			label = string(s.Kind) + " " + label
		}
		if s.Optional {
			label = "optional " + label
		}
		cases := s.Cases
		if len(cases) == 0 {
			cases = []graph.Timing{s.Timing}
		}
		for _, t := range cases {
			a.lines = append(a.lines, printable(label)+timingText(t))
		}
	}
	for i := range arrows {
		if a := &arrows[i]; len(a.lines) > maxLines {
			a.lines = append(a.lines[:maxLines-1], fmt.Sprintf("and %d more", len(a.lines)-maxLines+1))
		}
	}
	return arrows
}

func timingText(t graph.Timing) (text string) {
	if t.Guard != "" {
		text += " [" + printable(t.Guard) + "]"
	}
	if len(t.Restarts) > 0 {
		text += " ↺ " + printable(strings.Join(t.Restarts, ", "))
	}
	return text
}

func printable(text string) string {
	runes := []rune(strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, text))
	if len(runes) > maxRunes {
		runes = append(runes[:maxRunes-1], '…')
	}
	return string(runes)
}

// stateLines leaves out the fields that tell nothing: clocks, and zero values beside other fields.
func stateLines(g *graph.Graph, s graph.State) (lines []string) {
	var zeros []string
	for _, f := range s.Fields {
		line := printable(f.Name + " = " + f.Value)
		isConstant := f.Value != "" && unicode.IsLetter([]rune(f.Value)[0]) && !slices.Contains([]string{"false", "nil"}, f.Value)
		switch {
		case f.Value == "running" || f.Value == "stopped":
		case f.Zero && !isConstant && g.Grouping == nil:
			zeros = append(zeros, line)
		default:
			lines = append(lines, line)
		}
	}
	switch {
	case len(lines) > 0:
	case len(zeros) > 0:
		lines = zeros[:min(len(zeros), 3)]
	case s.ID == g.Initial:
		lines = []string{"start"}
	default:
		lines = []string{fmt.Sprint("S", s.ID)}
	}
	if s.Deadline != "" {
		lines = append(lines, "while "+printable(s.Deadline))
	}
	if s.Urgent && len(s.Fields) > 0 {
		lines = append(lines, "no time passes")
	}
	if s.Members > 1 {
		lines = append(lines, "("+diag.Count(s.Members, "state")+")")
	}
	return lines
}

func title(g *graph.Graph) string {
	states, steps := len(g.States), len(g.Steps)
	if g.Grouping != nil {
		states, steps = g.Grouping.States, g.Grouping.Steps
	}
	text := fmt.Sprintf("%s: %s, %s", g.Name, diag.Count(states, "state"), diag.Count(steps, "step"))
	if g.Grouping != nil && len(g.Grouping.By) > 0 {
		text += ", grouped by " + strings.Join(g.Grouping.By, ", ")
	}
	if text = printable(text); g.Partial {
		text += " (partial)"
	}
	return text
}
