package construct

import (
	"slices"

	"github.com/cordial-mbt/cordial/model/scenario"
)

// graph is a behaviour that has been explored.
type graph struct{ states []state }

type state struct {
	model []byte
	final bool
	steps []step
}

type step struct {
	scenario.TableStep
	key          string
	requirements []string
	dropped      bool
}

type arrow struct{ from, step int }

func (g *graph) predecessors() [][]arrow {
	before := make([][]arrow, len(g.states))
	for id, st := range g.states {
		for i, s := range st.steps {
			if !s.dropped {
				before[s.To] = append(before[s.To], arrow{id, i})
			}
		}
	}
	return before
}

// In place of a step on the way to a final state:
const (
	here = -1
	lost = -2
)

// waysToEnd gives, for each state, its first step on a shortest way to a final one.
func (g *graph) waysToEnd() []int {
	ends := slices.Repeat([]int{lost}, len(g.states))
	var finals []int
	for id, st := range g.states {
		if st.final {
			ends[id], finals = here, append(finals, id)
		}
	}
	spread(ends, g.predecessors(), finals)
	return ends
}

func spread(ends []int, before [][]arrow, queue []int) {
	for ; len(queue) > 0; queue = queue[1:] {
		for _, a := range before[queue[0]] {
			if ends[a.from] == lost {
				ends[a.from], queue = a.step, append(queue, a.from)
			}
		}
	}
}

func (g *graph) keepAcceptingPaths() {
	ends := g.waysToEnd()
	for _, st := range g.states {
		for i := range st.steps {
			st.steps[i].dropped = ends[st.steps[i].To] == lost
		}
	}
}

func (g *graph) table() []scenario.TableState {
	table := make([]scenario.TableState, len(g.states))
	for id, st := range g.states {
		table[id] = scenario.TableState{Final: st.final, Steps: map[string][]scenario.TableStep{}}
		for _, s := range st.steps {
			if !s.dropped {
				table[id].Steps[s.key] = append(table[id].Steps[s.key], s.TableStep)
			}
		}
	}
	return table
}
