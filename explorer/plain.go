package explorer

import (
	"bytes"
	"slices"

	"github.com/cordial-mbt/cordial/model/automaton"
)

// plainSearch is the breadth-first search of an automaton without clocks. The store of states is
// its queue.
type plainSearch struct {
	*search
	parents vector[int32]
	parts   [plainParts]plainPart
	urgent  map[int32][]int32 // the next states of each state in which time cannot pass
}

const (
	plainParts    = 64
	plainPartSize = 128
)

// plainPart is what a worker found in a run of states.
type plainPart struct {
	missing keys
	from    []int32 // for each missing key
	steps   int
	fired   []bool
	notable []int32 // the states that have a fault or no step, or are urgent
	hashes  []uint64
	warmth  uint64
	_       [64]byte // keeps workers off each other's cache lines
}

func (s *plainSearch) run() {
	s.urgent = map[int32][]int32{}
	initial := s.a.Initial()
	s.add(initial, hashOf(initial), none)
	for next, levelEnd, depth := int32(0), int32(1), 0; next < s.keys.len(); {
		if next == levelEnd {
			levelEnd, depth = s.keys.len(), depth+1
		}
		if !s.goOn(int(s.keys.len()-next)) || s.pastStepBound() {
			return
		}
		end := min(levelEnd, next+plainParts*plainPartSize)
		s.batch(next, end, depth == s.opt.PathDepthBound && depth > 0)
		next = end
	}
	s.findTimeLocks()
}

func (s *plainSearch) batch(start, end int32, atDepth bool) {
	parts := s.parts[:partsOf(int(end-start), plainPartSize)]
	s.parallel(len(parts), func(worker, i int) {
		p := &parts[i]
		if p.fired == nil {
			p.fired = make([]bool, len(s.fired), len(s.fired)+64)
		}
		p.missing.reset()
		p.from, p.notable, p.steps = p.from[:0], p.notable[:0], 0
		first := start + int32(i)*plainPartSize
		for id := first; id < min(end, first+plainPartSize); id++ {
			s.expand(p, id, s.forks[worker].Unfold(s.keys.key(id), automaton.Query{}))
		}
	})
	for i := range parts {
		p := &parts[i]
		if atDepth && p.steps > 0 {
			s.cut(CutPathDepthBound)
		} else {
			s.collect(p)
		}
		for _, id := range p.notable {
			s.inspect(id, atDepth)
		}
	}
}

func (s *plainSearch) expand(p *plainPart, id int32, n *automaton.Node) {
	notable := n.Urgent || len(n.Edges) == 0 && !n.Accepting
	p.hashes = p.hashes[:0]
	for i := range n.Edges {
		p.hashes = append(p.hashes, hashOf(n.Edges[i].Next))
	}
	p.warmth += s.keys.warm(p.hashes)
	for i := range n.Edges {
		e := &n.Edges[i]
		notable = notable || e.Fault != nil
		if e.Fault != nil || e.Outside || n.Lead(i) != i {
			continue
		}
		p.steps++
		p.fired[e.Action] = true
		if p.missing.lookUp(s.keys, e.Next, p.hashes[i]) < 0 {
			p.from = append(p.from, id)
		}
	}
	if notable {
		p.notable = append(p.notable, id)
	}
}

func (s *plainSearch) collect(p *plainPart) {
	s.Steps += p.steps
	for action, fired := range p.fired {
		s.fired[action] = s.fired[action] || fired
	}
	p.warmth += s.keys.warm(p.missing.hashes)
	for i := 0; i < len(p.from) && !s.stopped; i++ {
		key, hash := p.missing.get(i)
		s.add(key, hash, p.from[i])
	}
}

func (s *plainSearch) add(key []byte, hash uint64, parent int32) {
	if s.opt.StateBound > 0 && s.States >= s.opt.StateBound {
		if id, _ := s.keys.find(key, hash); id == none {
			s.Steps--
			s.cut(CutStateBound)
		}
		return
	}
	id, fresh := s.keys.add(key, hash)
	if !fresh {
		return
	}
	s.parents.push(parent)
	s.States++
	s.Zones++
	s.checkLimit(len(key), 0, func(i int) []byte { return s.keys.key(int32(i)) })
	if s.opt.Goal != nil && s.opt.Goal(key) {
		s.reach(s.pathTo(id), key)
	}
}

func (s *plainSearch) inspect(id int32, atDepth bool) {
	key := s.keys.key(id)
	n := s.a.Unfold(key, automaton.Query{}).Clone()
	path := func() []Hop { return s.pathTo(id) }
	for i := range n.Edges {
		if e := &n.Edges[i]; e.Fault != nil && (!atDepth || e.Action == automaton.NoAction) {
			s.reportFault(key, e, path)
		}
	}
	switch {
	case s.opt.NoChecks:
	case n.Urgent && !atDepth:
		next := []int32{}
		for _, e := range n.Edges {
			to, _ := s.keys.find(e.Next, hashOf(e.Next))
			if e.Fault != nil || e.Outside {
				return
			}
			next = append(next, to)
		}
		s.urgent[id] = next
	case !n.Urgent && len(n.Edges) == 0:
		s.reportStuck(Deadlock, key, nil, path)
	}
}

// findTimeLocks reports the urgent states from which only urgent ones can be reached.
func (s *plainSearch) findTimeLocks() {
	before := map[int32][]int32{}
	var free []int32
	for id, next := range s.urgent {
		for _, to := range next {
			before[to] = append(before[to], id)
			if s.urgent[to] == nil {
				free = append(free, id)
			}
		}
	}
	for len(free) > 0 {
		id := free[0]
		if free = free[1:]; s.urgent[id] != nil {
			delete(s.urgent, id)
			free = append(free, before[id]...)
		}
	}
	first := int32(maxEntries)
	for id := range s.urgent {
		first = min(first, id)
	}
	if len(s.urgent) > 0 {
		s.reportStuck(TimeLock, s.keys.key(first), nil, func() []Hop { return s.pathTo(first) })
	}
}

func (s *plainSearch) pathTo(id int32) []Hop {
	var path []Hop
	for ; *s.parents.at(id) != none; id = *s.parents.at(id) {
		from, to := *s.parents.at(id), s.keys.key(id)
		edge := slices.IndexFunc(s.a.Unfold(s.keys.key(from), automaton.Query{}).Edges, func(e automaton.Edge) bool {
			return e.Fault == nil && !e.Outside && bytes.Equal(e.Next, to)
		})
		path = append(path, Hop{s.keys.key(from), edge})
	}
	slices.Reverse(path)
	return path
}
