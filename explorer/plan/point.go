package plan

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/cordial-mbt/cordial/model/automaton"
)

// point is a state with a value for each clock. Element 0 of clocks is zero.
type point struct {
	*node
	values []int64
}

// move is a delay, and the step after it.
type move struct {
	*edge
	delay int64
}

const forever = math.MaxInt64 >> 3

// delays returns those after which a guard holds, up to most.
func (p point) delays(g automaton.Guard, most int64) (from, to int64, ok bool) {
	to = most
	for _, c := range g {
		if c = c.Whole(); c.Op.Upper() {
			to = min(to, c.Bound-p.values[c.Clock])
		} else {
			from = max(from, c.Bound-p.values[c.Clock])
		}
	}
	return from, to, from <= to
}

// room returns the longest delay that the state allows.
func (p point) room() int64 {
	room := int64(forever)
	for _, g := range p.blocked {
		if from, _, ok := p.delays(g, room); ok {
			room = from
		}
	}
	return room
}

// next returns the step that an eager system takes first: an owed one as soon as it can, and any
// other only if a deadline leaves it no choice.
func (p point) next() (m move, ok bool) {
	room := p.room()
	for i := range p.edges {
		e := &p.edges[i]
		if e.kind == automaton.Call || !e.owed && room == forever {
			continue
		}
		from, to, enabled := p.delays(e.Guard, room)
		if !e.owed {
			from, enabled = room, enabled && to == room
		}
		if enabled && (!ok || from < m.delay || from == m.delay && e.owed && !m.owed) {
			m, ok = move{e, from}, true
		}
	}
	return m, ok
}

func (s *space) after(p point, m move) point {
	values := make([]int64, len(m.Clocks)+1)
	for i, source := range m.Clocks {
		if values[i+1] = source.Offset; source.From != 0 {
			values[i+1] += p.values[source.From] + m.delay
		}
	}
	return point{s.target(m.edge), values}
}

func (p point) later(delay int64) point {
	if delay == 0 {
		return p
	}
	p.values = slices.Clone(p.values)
	for i := 1; i < len(p.values); i++ {
		p.values[i] += delay
	}
	return p
}

// appendKey appends what tells a point from others. All values past every bound are alike.
func (s *space) appendKey(key []byte, p point) []byte {
	key = append(binary.AppendUvarint(key, uint64(len(p.key))), p.key...)
	for _, v := range p.values[1:] {
		key = binary.AppendUvarint(key, uint64(min(v, s.largest+2)))
	}
	return key
}

// moves appends the moves from a point: each step of a view as soon as it is possible and, if rich
// is set, each call also at its last instant.
func (p point) moves(list []move, v view, rich bool) []move {
	room := p.room()
	first, eager := p.next()
	for i := range p.edges {
		e := &p.edges[i]
		for _, g := range e.when[v] {
			from, to, ok := p.delays(g, room)
			if !ok || v == sure && eager && first.owed && from > first.delay {
				continue
			}
			if list = append(list, move{e, from}); rich && e.kind == automaton.Call && to > from && to < forever/2 {
				list = append(list, move{e, to})
			}
		}
	}
	return list
}

// visited is a point that a search has reached.
type visited struct {
	point
	by     move
	parent int
	before int // the last one in the same state, or -1
}

// search returns the fewest moves of a view that lead to a point that is wanted. It gives up after
// looking at so many. wanted must not search.
func (s *space) search(from point, v view, budget int, wanted func(point) bool) (path []move, ok bool) {
	if wanted(from) {
		return nil, true
	}
	s.searches++
	queue := append(s.queue[:0], visited{point: from})
	defer func() { s.queue = queue }()
	for i := 0; i < len(queue) && len(queue) < budget; i++ {
		at := queue[i].point
		s.options = at.moves(s.options[:0], v, false)
		for _, m := range s.options {
			if m.still && m.kind == automaton.Call || len(queue) == budget {
				continue
			}
			next := visited{s.after(at, m), m, i, -1}
			if next.search == s.searches {
				next.before = next.latest
			}
			if s.repeats(queue, next) {
				continue
			}
			next.search, next.latest, queue = s.searches, len(queue), append(queue, next)
			if wanted(next.point) {
				for j := len(queue) - 1; j > 0; j = queue[j].parent {
					path = append(path, queue[j].by)
				}
				slices.Reverse(path)
				return path, true
			}
		}
	}
	return nil, false
}

// maxVisits is the most points of one state that a search looks at.
const maxVisits = 24

// repeats reports whether a search has been at a point, or in its state often enough. All values past every bound are alike.
func (s *space) repeats(queue []visited, at visited) bool {
	for j, visits := at.before, 1; j >= 0; j, visits = queue[j].before, visits+1 {
		if visits == maxVisits || slices.EqualFunc(queue[j].values, at.values, func(a, b int64) bool { return min(a, s.largest+2) == min(b, s.largest+2) }) {
			return true
		}
	}
	return false
}

// longAfter returns a time that is well past a bound.
func longAfter(bound int64) int64 { return 3*bound + part(bound) }

// part returns a round time that is about a third of d.
func part(d int64) int64 {
	unit := int64(1)
	for unit*30 <= d {
		unit *= 10
	}
	return d / 3 / unit * unit
}
