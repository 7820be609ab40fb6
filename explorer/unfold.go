package explorer

import "github.com/cordial-mbt/cordial/model/automaton"

// unfoldPart is what a worker made of a run of new states. Its numbers are answers of lookUp.
type unfoldPart struct {
	missing keys
	nodes   []unfolded
	edges   []edge
	key     []byte
	hashes  []uint64
	warmth  uint64
	_       [64]byte
}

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
		for _, id := range fresh[i*unfoldPartSize : min(len(fresh), (i+1)*unfoldPartSize)] {
			s.digest(p, s.forks[worker].Unfold(s.keys.key(s.states.at(id).key), automaton.Query{}))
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

func (s *timedSearch) digest(p *unfoldPart, n *automaton.Node) {
	p.hashes = p.hashes[:0]
	for i := range n.Edges {
		p.hashes = append(p.hashes, hashOf(n.Edges[i].Next))
	}
	p.warmth += s.keys.warm(p.hashes)
	p.key = appendStay(p.key[:0], n, s.sig.Timing(n))
	p.nodes = append(p.nodes, unfolded{p.missing.lookUp(s.stayKeys, p.key, hashOf(p.key)), int32(len(n.Edges))})
	for i := range n.Edges {
		e := &n.Edges[i]
		p.key = appendShape(p.key[:0], e)
		stored := edge{shape: p.missing.lookUp(s.shapeKeys, p.key, hashOf(p.key)), nextIn: none}
		if e.Fault == nil && !e.Outside {
			stored.to, stored.lead = p.missing.lookUp(s.keys, e.Next, p.hashes[i]), uint16(i-n.Lead(i))
		}
		p.edges = append(p.edges, stored)
	}
}

func (s *timedSearch) keep(id int32, missing *keys, stayRef int32, edges []edge) {
	st := s.states.at(id)
	st.stay, st.firstEdge, st.edges = s.stayOf(missing, stayRef), s.edges.len, int32(len(edges))
	for _, e := range edges {
		var fresh bool
		if e.to, fresh = missing.resolve(s.keys, e.to); fresh {
			s.numbers.push(none)
		}
		e.from, e.shape = id, s.shapeOf(missing, e.shape)
		s.edges.push(e)
	}
	st.limits = s.ownLimits(st)
	s.checkLimit(len(s.keys.key(st.key)), s.stays[st.stay].clocks, s.stateKey)
}

func (s *timedSearch) stateKey(id int) []byte { return s.keys.key(s.states.at(int32(id)).key) }
