package diagram

import (
	"fmt"
	"strings"

	"github.com/cordial-mbt/cordial/explorer/graph"
)

// mermaidLabel writes as entity codes all that Mermaid, or its Markdown and HTML, could take as markup.
func mermaidLabel(lines []string) string {
	var b strings.Builder
	for i, line := range lines {
		if i > 0 {
			b.WriteString("<br>")
		}
		for _, r := range line {
			if strings.ContainsRune("\"#&<>`*_\\$%|:;", r) {
				fmt.Fprintf(&b, "#%d;", r)
			} else {
				b.WriteRune(r)
			}
		}
	}
	return `"` + b.String() + `"`
}

// Mermaid draws a graph as a flowchart, since its state diagrams have only one kind of arrow.
func Mermaid(g *graph.Graph) string {
	var b strings.Builder
	fmt.Fprintf(&b, "flowchart TD\n    %%%% %s\n    start((\" \")) --> s%d\n", title(g), g.Initial)
	for _, s := range g.States {
		class := ""
		if s.Accepting {
			class = ":::accepting"
		}
		fmt.Fprintf(&b, "    s%d(%s)%s\n", s.ID, mermaidLabel(stateLines(g, s)), class)
	}
	for _, a := range arrowsOf(g) {
		line := "-.->"
		if a.kind == graph.Call {
			line = "-->"
		}
		fmt.Fprintf(&b, "    s%d %s|%s| s%d\n", a.from, line, mermaidLabel(a.lines), a.to)
	}
	return b.String() + "    classDef accepting stroke-width:3px\n"
}
