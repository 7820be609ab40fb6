package network

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/cordial-mbt/cordial/model/automaton"
)

// layout is what all forks of an automaton share.
type layout struct {
	compiler
	sig        automaton.Signature
	places     []field // by process
	cells      []field // by integer; a local one has no width
	size       int     // of a state
	intNames   []string
	clockNames []string
	locations  [][]location
	starts     [][]byte
	repeats    bool // two synchronisations may give the same label
}

// field is a number in a state, less min, in little-endian bytes.
type field struct {
	at, width int
	min       int64
}

func (f *field) get(state []byte) int64 {
	u := uint64(state[f.at])
	for i := 1; i < f.width; i++ {
		u |= uint64(state[f.at+i]) << (8 * i)
	}
	return int64(u) + f.min
}

func (f *field) set(state []byte, x int64) {
	for i := range f.width {
		state[f.at+i] = byte(uint64(x-f.min) >> (8 * i))
	}
}

type location struct {
	*Location
	invariant []test
	// fragile says that another process's step may break the invariant.
	fragile bool
	live    []uint64 // the clocks that the process may read before it sets them
	offers  []offer
	leads   []int // the synchronisations to try from here
}

// offer holds a location's edges for one event.
type offer struct {
	event  int
	alone  bool
	label  []byte
	routes []route
}

type route struct {
	process int
	to      int
	guard   []test
	do      term
}

func (l *location) offer(event int) *offer {
	for i := range l.offers {
		if l.offers[i].event == event {
			return &l.offers[i]
		}
	}
	return nil
}

func (y *layout) newField(least, most int64) field {
	f := field{y.size, max(1, (bits.Len64(uint64(most-least))+7)/8), least}
	y.size += f.width
	return f
}

func newLayout(n *Network) *layout {
	y := &layout{compiler: compiler{Network: n}}
	for _, p := range n.Processes {
		y.places = append(y.places, y.newField(0, int64(len(p.Locations)-1)))
	}
	for _, v := range n.Variables {
		names := &y.intNames
		if v.Clock {
			names = &y.clockNames
		}
		y.first = append(y.first, len(*names))
		for i := range v.Size {
			name := v.Name
			if v.Size > 1 {
				name = fmt.Sprintf("%s[%d]", name, i)
			}
			switch *names = append(*names, name); {
			case v.Local:
				y.cells = append(y.cells, field{})
			case !v.Clock:
				y.cells = append(y.cells, y.newField(v.Min, v.Max))
			}
		}
	}
	y.layOutProcesses()
	y.sig = automaton.Signature{
		Actions:  []automaton.Action{{Name: "step", Optional: true, Text: y.labelText}},
		Untimed:  len(y.clockNames) == 0,
		MayStop:  true,
		Unitless: true,
	}
	return y
}

func (y *layout) layOutProcesses() {
	synced, seen := map[[2]int]bool{}, map[string]bool{}
	for _, parties := range y.Syncs {
		for _, party := range parties {
			synced[[2]int{party.Process, party.Event}] = true
			y.repeats = y.repeats || party.Weak
		}
		key := fmt.Sprint(parties)
		y.repeats, seen[key] = y.repeats || seen[key], true
	}
	setters := y.clockSetters()
	for i, p := range y.Processes {
		locations := make([]location, len(p.Locations))
		for j := range locations {
			l := &p.Locations[j]
			locations[j] = location{Location: l, invariant: y.tests(l.Invariant)}
			walk(l.Invariant, func(e *Expr) {
				if e.Op == "variable" && (!y.Variables[e.Value].Clock || slices.ContainsFunc(y.cellsOf(e), func(c int) bool { return setters[c] != i && setters[c] != nobody })) {
					locations[j].fragile = true
				}
			})
		}
		for _, e := range p.Edges {
			l := &locations[e.From]
			if l.offer(e.Event) == nil {
				label := binary.AppendUvarint(binary.AppendUvarint(nil, uint64(i)), uint64(e.Event))
				l.offers = append(l.offers, offer{event: e.Event, alone: !synced[[2]int{i, e.Event}], label: label})
			}
			o := l.offer(e.Event)
			o.routes = append(o.routes, route{i, e.To, y.tests(e.Guard), y.term(&Expr{Op: "block", Args: e.Do})})
		}
		y.findLive(p, locations)
		y.locations = append(y.locations, locations)
	}
	for i, parties := range y.Syncs {
		y.chooseLead(i, parties)
	}
}

// chooseLead hangs a synchronisation on the locations that offer it, of the strong party that has
// the smallest share of such. If all parties are weak, any location of the first will do.
func (y *layout) chooseLead(sync int, parties []Party) {
	lead, least := parties[0], 2.0
	for _, party := range parties {
		offering := 0
		for _, l := range y.locations[party.Process] {
			if l.offer(party.Event) != nil {
				offering++
			}
		}
		if share := float64(offering) / float64(len(y.locations[party.Process])); !party.Weak && share < least {
			lead, least = party, share
		}
	}
	for i := range y.locations[lead.Process] {
		if l := &y.locations[lead.Process][i]; lead.Weak || l.offer(lead.Event) != nil {
			l.leads = append(l.leads, sync)
		}
	}
}

const nobody, several = -1, -2

// clockSetters gives, for each clock, the process that sets it.
func (y *layout) clockSetters() []int {
	setters := slices.Repeat([]int{nobody}, len(y.clockNames))
	for i, p := range y.Processes {
		for _, edge := range p.Edges {
			walk(edge.Do, func(e *Expr) {
				if e.Op != "reset" {
					return
				}
				for _, c := range y.cellsOf(e.Args[0]) {
					if setters[c] == nobody {
						setters[c] = i
					} else if setters[c] != i {
						setters[c] = several
					}
				}
			})
		}
	}
	return setters
}

// cellsOf returns the cells that a variable may stand for.
func (y *layout) cellsOf(e *Expr) []int {
	if cell := y.cell(e); cell.constant() {
		return []int{int(cell.k)}
	}
	cells := make([]int, y.Variables[e.Value].Size)
	for i := range cells {
		cells[i] = y.first[e.Value] + i
	}
	return cells
}

func (y *layout) findLive(p Process, locations []location) {
	words := (len(y.clockNames) + 63) / 64
	read := func(set []uint64, exprs []*Expr) {
		walk(exprs, func(e *Expr) {
			var cells []int
			if strings.HasPrefix(e.Op, "clock") {
				cells = y.cellsOf(e.Args[0])
			} else if e.Op == "reset" && len(e.Args) > 2 {
				cells = y.cellsOf(e.Args[2])
			}
			for _, c := range cells {
				set[c/64] |= 1 << (c % 64)
			}
		})
	}
	var queue []int
	for i := range locations {
		locations[i].live, queue = make([]uint64, words), append(queue, i)
		read(locations[i].live, locations[i].Invariant)
	}
	into, sets := make([][]int, len(locations)), make([][]uint64, len(p.Edges))
	for i, e := range p.Edges {
		read(locations[e.From].live, e.Guard)
		read(locations[e.From].live, e.Do)
		into[e.To], sets[i] = append(into[e.To], i), make([]uint64, words)
		for _, s := range e.Do {
			if s.Op == "reset" && len(y.cellsOf(s.Args[0])) == 1 {
				c := y.cellsOf(s.Args[0])[0]
				sets[i][c/64] |= 1 << (c % 64)
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, i := range into[queue[0]] {
			before := locations[p.Edges[i].From].live
			for w, after := range locations[queue[0]].live {
				if grown := before[w] | after&^sets[i][w]; grown != before[w] {
					before[w], queue = grown, append(queue, p.Edges[i].From)
				}
			}
		}
	}
}

func (y *layout) labelText(label []byte) string {
	var parts []string
	for len(label) > 0 {
		process, n := binary.Uvarint(label)
		event, m := binary.Uvarint(label[n:])
		parts, label = append(parts, y.Processes[process].Name+"@"+y.Events[event]), label[n+m:]
	}
	if len(parts) == 0 {
		return "start"
	}
	return strings.Join(parts, ", ")
}
