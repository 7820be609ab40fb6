package diagram

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/emicklei/dot"

	"github.com/cordial-mbt/cordial/explorer/graph"
)

var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, `&`, `&amp;`)

// dotLabel ends each line with end: \l to set it left, \n to centre it.
func dotLabel(end string, lines ...string) dot.Literal {
	var b strings.Builder
	for _, line := range lines {
		b.WriteString(dotEscapes.Replace(line) + end)
	}
	return dot.Literal(`"` + b.String() + `"`)
}

const font = "Helvetica,Arial,sans-serif"

var strokes = map[graph.Kind]struct{ style, color string }{
	graph.Call: {"solid", "#222222"}, graph.Event: {"dashed", "#0b5cad"}, graph.Internal: {"dotted", "#6b6b6b"},
}

// widest counts the runes of the longest line. Labels get room in proportion, since the font that
// shows them is often wider than the one that they were laid out for.
func widest(lines []string) (n int) {
	for _, line := range lines {
		n = max(n, utf8.RuneCountInString(line))
	}
	return n
}

// DOT draws a graph for Graphviz.
func DOT(g *graph.Graph) string {
	d := dot.NewGraph(dot.Directed)
	d.Attrs("label", dotLabel(`\n`, title(g)), "labelloc", "t", "fontname", font, "nodesep", "0.45", "pad", "0.3")
	start := d.Node("").Attr("shape", "point").Attr("width", "0.12")
	nodes := make([]dot.Node, len(g.States))
	for i, s := range g.States {
		lines := stateLines(g, s)
		// The library sorts its ids as text.
		nodes[i] = d.Node(fmt.Sprintf("s%09d", s.ID))
		nodes[i].Attrs(
			"label", dotLabel(`\n`, lines...), "shape", "box", "style", "rounded,filled",
			"fillcolor", "#fff4d6", "fontname", font, "fontsize", "12", "margin", fmt.Sprintf("%.2f,0.08", 0.15+0.011*float64(widest(lines))))
		if s.Accepting {
			nodes[i].Attrs("peripheries", "2", "fillcolor", "#eef3f8")
		}
	}
	d.Edge(start, nodes[g.Initial])
	for _, a := range arrowsOf(g) {
		stroke := strokes[a.kind]
		for i, line := range a.lines {
			a.lines[i] = "\u00a0" + line + strings.Repeat("\u00a0", 1+utf8.RuneCountInString(line)/3)
		}
		edge := d.Edge(nodes[a.from], nodes[a.to])
		edge.Attrs(
			"label", dotLabel(`\l`, a.lines...), "style", stroke.style, "color", stroke.color,
			"fontcolor", stroke.color, "fontname", font, "fontsize", "10")
	}
	return d.String()
}
