package explorer

import (
	"bytes"
	"slices"

	"github.com/cordial-mbt/cordial/model/automaton"
)

// plainSearch is the breadth-first search of an automaton without clocks. A batch has three phases:
// workers unfold its states, then each adds the successors that hash to its own store, and then the
// new ones are numbered in the order in which they were met.
type plainSearch struct {
	*search
	shards []shard
	queue  vector[visit] // by the number of the state
	parts  [plainParts]plainPart
	fresh  []address
	urgent map[address]urgentState
}

type shard struct {
	*store
	warmth uint64
	_      [64]byte // keeps workers off each other's cache lines
}

// address is where a state is stored.
type address struct{ shard, id int32 }

type visit struct {
	address
	parent int32
}

// urgentState is one in which time cannot pass.
type urgentState struct {
	number int32
	next   []address
}

const (
	plainParts    = 32
	plainPartSize = 128
	warmBatch     = 48
)

// plainPart is what a worker found in a run of states.
type plainPart struct {
	to      []successors // by shard
	ends    []int32      // by state: the steps so far
	fired   []bool
	notable []int32 // the states that have a fault or no step, or are urgent
	_       [64]byte
}

type successors struct {
	keys
	steps []int32 // the index of each in its part
	added []added
	_     [64]byte
}

type added struct{ step, id int32 }

func (s *plainSearch) shardOf(hash uint64) int {
	return int(uint64(uint32(hash)) * uint64(len(s.shards)) >> 32)
}

func (s *plainSearch) key(number int32) []byte {
	v := s.queue.at(number)
	return s.shards[v.shard].key(v.id)
}

func (s *plainSearch) find(key []byte) address {
	hash := hashOf(key)
	id, _ := s.shards[s.shardOf(hash)].find(key, hash)
	return address{int32(s.shardOf(hash)), id}
}

func (s *plainSearch) run() {
	s.urgent, s.shards = map[address]urgentState{}, make([]shard, min(len(s.forks), plainParts))
	for i := range s.shards {
		s.shards[i].store = newStore()
	}
	initial := s.a.Initial()
	s.shards[s.shardOf(hashOf(initial))].add(initial, hashOf(initial))
	s.number(s.find(initial), none)
	for next, levelEnd, depth := int32(0), int32(1), 0; next < s.queue.len; {
		if next == levelEnd {
			levelEnd, depth = s.queue.len, depth+1
		}
		if s.queue.len > maxEntries || s.shards[0].full() {
			s.stop(CutMemory)
		}
		if !s.goOn(int(s.queue.len-next)) || s.pastBound() {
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
		p, first := &parts[i], start+int32(i)*plainPartSize
		p.reset(len(s.shards), len(s.fired))
		steps := int32(0)
		for number := first; number < min(end, first+plainPartSize); number++ {
			steps = s.expand(p, number, steps, s.forks[worker].Unfold(s.key(number), automaton.Query{}))
			p.ends = append(p.ends, steps)
		}
	})
	switch {
	case atDepth:
	case len(parts) == 1:
		for i := range s.shards {
			s.store(parts, i)
		}
	default:
		s.parallel(len(s.shards), func(_, i int) { s.store(parts, i) })
	}
	for i := range parts {
		p := &parts[i]
		if !atDepth {
			s.collect(p, start+int32(i)*plainPartSize)
		} else if p.ends[len(p.ends)-1] > 0 {
			s.cut(CutPathDepthBound)
		}
		for _, number := range p.notable {
			s.inspect(number, atDepth)
		}
	}
}

func (p *plainPart) reset(shards, actions int) {
	if p.to == nil {
		p.to, p.fired = make([]successors, shards), make([]bool, actions, actions+64)
	}
	for i := range p.to {
		to := &p.to[i]
		to.reset()
		to.steps, to.added = to.steps[:0], to.added[:0]
	}
	p.ends, p.notable = p.ends[:0], p.notable[:0]
}

func (s *plainSearch) expand(p *plainPart, number, steps int32, n *automaton.Node) int32 {
	notable := n.Urgent || len(n.Edges) == 0 && !n.Accepting
	var last uint64
	for i := range n.Edges {
		e := &n.Edges[i]
		if e.Fault != nil || e.Outside {
			notable = notable || e.Fault != nil
			continue
		}
		// A bit for each hash so far saves most searches for an earlier edge of the same step.
		hash := hashOf(e.Next)
		bit := uint64(1) << (hash & 63)
		if last&bit != 0 && n.Lead(i) != i {
			continue
		}
		to := &p.to[s.shardOf(hash)]
		to.push(e.Next, hash)
		to.steps = append(to.steps, steps)
		steps, last, p.fired[e.Action] = steps+1, last|bit, true
	}
	if notable {
		p.notable = append(p.notable, number)
	}
	return steps
}

// store adds to one shard its successors.
func (s *plainSearch) store(parts []plainPart, index int) {
	sh := &s.shards[index]
	for i := range parts {
		to := &parts[i].to[index]
		for j := range to.hashes {
			if j%warmBatch == 0 {
				sh.warmth += sh.warm(to.hashes[j:min(len(to.hashes), j+warmBatch)])
			}
			if id, fresh := sh.add(to.get(j)); fresh {
				to.added = append(to.added, added{to.steps[j], id})
			}
		}
	}
}

func (s *plainSearch) collect(p *plainPart, from int32) {
	steps := int(p.ends[len(p.ends)-1])
	s.Steps += steps
	for action, fired := range p.fired {
		s.fired[action] = s.fired[action] || fired
	}
	s.fresh = append(s.fresh[:0], make([]address, steps)...)
	for i := range p.to {
		for _, a := range p.to[i].added {
			s.fresh[a.step] = address{int32(i), a.id + 1}
		}
	}
	state := int32(0)
	for step, a := range s.fresh {
		if a.id == 0 || s.stopped {
			continue
		}
		for p.ends[state] <= int32(step) {
			state++
		}
		s.number(address{a.shard, a.id - 1}, from+state)
	}
}

func (s *plainSearch) number(a address, parent int32) {
	number := s.queue.push(visit{a, parent})
	s.States++
	s.Zones++
	if s.opt.StateLimit > 0 {
		s.checkLimit(len(s.key(number)), 0, func(i int) []byte { return s.key(int32(i)) })
	}
	if s.opt.Goal != nil && s.opt.Goal(s.key(number)) {
		s.reach(s.pathTo(number), s.key(number))
	}
}

func (s *plainSearch) inspect(number int32, atDepth bool) {
	key := s.key(number)
	n := s.a.Unfold(key, automaton.Query{}).Clone()
	path := func() []Hop { return s.pathTo(number) }
	for i := range n.Edges {
		if e := &n.Edges[i]; e.Fault != nil && (!atDepth || e.Action == automaton.NoAction) {
			s.reportFault(key, e, path)
		}
	}
	switch {
	case s.opt.NoChecks:
	case n.Urgent && !atDepth:
		urgent := urgentState{number: number}
		for _, e := range n.Edges {
			if e.Fault != nil || e.Outside {
				return
			}
			urgent.next = append(urgent.next, s.find(e.Next))
		}
		s.urgent[s.queue.at(number).address] = urgent
	case !n.Urgent && len(n.Edges) == 0:
		s.reportStuck(Deadlock, key, nil, path)
	}
}

// findTimeLocks reports the urgent states from which only urgent ones can be reached.
func (s *plainSearch) findTimeLocks() {
	before := map[address][]address{}
	var free []address
	for a, state := range s.urgent {
		for _, to := range state.next {
			before[to] = append(before[to], a)
			if _, urgent := s.urgent[to]; !urgent {
				free = append(free, a)
			}
		}
	}
	for ; len(free) > 0; free = free[1:] {
		if _, urgent := s.urgent[free[0]]; urgent {
			delete(s.urgent, free[0])
			free = append(free, before[free[0]]...)
		}
	}
	first := int32(maxEntries)
	for _, state := range s.urgent {
		first = min(first, state.number)
	}
	if len(s.urgent) > 0 {
		s.reportStuck(TimeLock, s.key(first), nil, func() []Hop { return s.pathTo(first) })
	}
}

func (s *plainSearch) pathTo(number int32) []Hop {
	var path []Hop
	for ; s.queue.at(number).parent != none; number = s.queue.at(number).parent {
		from, to := s.key(s.queue.at(number).parent), s.key(number)
		edge := slices.IndexFunc(s.a.Unfold(from, automaton.Query{}).Edges, func(e automaton.Edge) bool {
			return e.Fault == nil && !e.Outside && bytes.Equal(e.Next, to)
		})
		path = append(path, Hop{from, edge})
	}
	slices.Reverse(path)
	return path
}
