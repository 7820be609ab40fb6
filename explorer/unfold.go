package explorer

import (
	"math"
	"slices"

	"github.com/cordial-mbt/cordial/explorer/zone"
	"github.com/cordial-mbt/cordial/model/automaton"
)

// unfoldPart is what a worker made of a run of new states. Its numbers are answers of lookUp.
type unfoldPart struct {
	missing     keys
	nodes       []unfolded
	edges       []digested
	key         []byte
	hashes      []uint64
	warmth      uint64
	from, first zone.Zone
	_           [64]byte
}

type digested struct{ shapeRef, to int32 }

type unfolded struct{ stay, edges int32 }

const unfoldPartSize = 32

// unfold stores the edges of the states that this batch has reached first.
func (s *timedSearch) unfold(fresh []int32) {
	n := partsOf(len(fresh), unfoldPartSize)
	for len(s.unfolding) < n {
		s.unfolding = append(s.unfolding, new(unfoldPart))
	}
	s.parallel(n, func(worker, i int) {
		p := s.unfolding[i]
		p.missing.reset()
		p.nodes, p.edges = p.nodes[:0], p.edges[:0]
		for j := i * unfoldPartSize; j < min(len(fresh), (i+1)*unfoldPartSize); j++ {
			n := s.forks[worker].Unfold(s.stateKey(int(fresh[j])), automaton.Query{})
			s.digest(p, n, j < len(s.firsts) && s.glimpse(p, n, s.firsts[j]))
		}
	})
	for _, p := range s.unfolding[:n] {
		p.warmth += s.keys.warm(p.missing.hashes)
		edges := p.edges
		for _, node := range p.nodes {
			s.keep(fresh[0], &p.missing, node.stay, edges[:node.edges])
			fresh, edges = fresh[1:], edges[node.edges:]
		}
	}
}

// glimpse sets the part's zone to about the first that reaches a node, if that may rule out an edge.
func (s *timedSearch) glimpse(p *unfoldPart, n *automaton.Node, by job) bool {
	doubtful := false
	for i := 0; i < len(n.Edges) && !doubtful; i++ {
		doubtful = slices.ContainsFunc(n.Edges[i].Guard, func(c automaton.Constraint) bool { return !c.Op.Upper() })
	}
	if !doubtful || len(n.Deadline) == 0 {
		return false
	}
	from := s.nodes.at(by.node)
	s.matrices.Load(&p.from, s.stayAt(from.state).clocks, from.matrix)
	if p.first.SetMap(p.from, s.shapes[s.edges.at(by.edge).shape()].clocks); s.unit > 1 {
		p.first.Scale(s.unit)
	}
	p.first.UpTo(n.Deadline)
	return true
}

// digest numbers what it can of a node. Many edges are never taken, so the target of one that the
// first zone misses is left unknown.
func (s *timedSearch) digest(p *unfoldPart, n *automaton.Node, glimpsed bool) {
	p.hashes = p.hashes[:0]
	for i := range n.Edges {
		var hash uint64
		if e := &n.Edges[i]; e.Fault == nil && !e.Outside && (!glimpsed || !p.first.Misses(e.Guard...)) {
			hash = hashOf(e.Next)
		}
		p.hashes = append(p.hashes, hash)
	}
	p.warmth += s.keys.warm(p.hashes)
	p.key = appendStay(p.key[:0], n, s.sig.Timing(n))
	p.nodes = append(p.nodes, unfolded{p.missing.lookUp(s.stayKeys, p.key, hashOf(p.key)), int32(len(n.Edges))})
	for i := range n.Edges {
		e := &n.Edges[i]
		p.key = appendShape(p.key[:0], e, i-n.Lead(i))
		stored := digested{p.missing.lookUp(s.shapeKeys, p.key, hashOf(p.key)), unknown}
		if p.hashes[i] != 0 {
			stored.to = p.missing.lookUp(s.keys, e.Next, p.hashes[i])
		}
		p.edges = append(p.edges, stored)
	}
}

func (s *timedSearch) keep(id int32, missing *keys, stayRef int32, edges []digested) {
	st := s.states.at(id)
	st.stay, st.firstEdge, st.edges = s.stayOf(missing, stayRef), s.edges.len, int32(len(edges))
	for _, e := range edges {
		var fresh bool
		if e.to, fresh = missing.resolve(s.keys, e.to); fresh {
			s.numbers.push(none)
		}
		s.edges.push(edge{id, none, e.to, uint32(s.shapeOf(missing, e.shapeRef)) << flagBits})
	}
	st.limits = s.ownLimits(st)
	s.checkLimit(len(s.keys.key(st.key)), s.stays[st.stay].clocks, s.stateKey)
}

// unknown stands for the target of an edge while there has been no need of it.
const unknown = math.MaxInt32

// learnTargets unfolds a state again, for the targets that were left unknown.
func (s *timedSearch) learnTargets(id int32) {
	st, n := s.states.at(id), s.a.Unfold(s.stateKey(int(id)), automaton.Query{})
	for i := range min(len(n.Edges), int(st.edges)) {
		if e, stored := &n.Edges[i], s.edges.at(st.firstEdge+int32(i)); stored.to == unknown && e.Fault == nil && !e.Outside {
			var fresh bool
			if stored.to, fresh = s.keys.add(e.Next, hashOf(e.Next)); fresh {
				s.numbers.push(none)
			}
		}
	}
}

func (s *timedSearch) stateKey(id int) []byte { return s.keys.key(s.states.at(int32(id)).key) }
