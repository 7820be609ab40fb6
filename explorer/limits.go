package explorer

import (
	"github.com/cordial-mbt/cordial/explorer/zone"
	"github.com/cordial-mbt/cordial/model/automaton"
)

// raise makes the limits cover a guard: each bound from its own side, or from both.
func raise(l zone.Limits, g automaton.Guard, both bool) {
	for _, c := range g {
		if (both || !c.Op.Upper()) && int64(l[2*c.Clock]) < c.Bound {
			l[2*c.Clock] = zone.LimitOf(c.Bound)
		}
		if (both || c.Op.Upper()) && int64(l[2*c.Clock+1]) < c.Bound {
			l[2*c.Clock+1] = zone.LimitOf(c.Bound)
		}
	}
}

// ownLimits returns the limits of the comparisons in the state itself.
func (s *timedSearch) ownLimits(st *state) int32 {
	stay := &s.stays[st.stay]
	l := append(s.scratch[:0], 0, 0)
	for range stay.clocks {
		l = append(l, zone.NoLimit, zone.NoLimit)
	}
	raise(l, stay.Deadline, s.opt.ForTests)
	for _, w := range stay.Windows {
		raise(l, w.Open, true)
		for _, g := range w.Closed {
			raise(l, g, true)
		}
	}
	for i := range st.edges {
		raise(l, s.shapes[s.edges.at(st.firstEdge+i).shape()].guard, s.opt.ForTests)
	}
	s.scratch = l
	return s.limitsOf(l)
}

// carryBack raises the limits of an edge's state to those of its target, and so on backwards.
func (s *timedSearch) carryBack(e *edge) {
	if s.carryOver(e) {
		s.spread(e.from)
	}
}

func (s *timedSearch) spread(id int32) {
	s.grown = append(s.grown[:0], id)
	for i := 0; i < len(s.grown); i++ {
		for in := s.states.at(s.grown[i]).firstIn; in != none; {
			e := s.edges.at(in)
			if s.carryOver(e) {
				s.grown = append(s.grown, e.from)
			}
			in = e.nextIn
		}
	}
}

func (s *timedSearch) carryOver(e *edge) (grew bool) {
	after, l := s.limits[s.states.at(e.to).limits][2:], s.limits[s.states.at(e.from).limits]
	for i, source := range s.shapes[e.shape()].clocks {
		lower, upper, at := after[2*i], after[2*i+1], 2*source.From
		if source.Offset != 0 {
			lower, upper = zone.LimitOf(int64(lower)-source.Offset), zone.LimitOf(int64(upper)-source.Offset)
		}
		if at == 0 || lower <= l[at] && upper <= l[at+1] {
			continue
		}
		if !grew {
			s.scratch = append(s.scratch[:0], l...)
			l, grew = s.scratch, true
		}
		l[at], l[at+1] = max(l[at], lower), max(l[at+1], upper)
	}
	if grew {
		s.setLimits(e.from, l)
	}
	return grew
}

// setLimits gives a state greater limits. If its old ones let a zone be dropped, it is in doubt.
func (s *timedSearch) setLimits(id int32, l zone.Limits) {
	st := s.states.at(id)
	st.limits = s.limitsOf(l)
	if st.lossy && !st.doubted {
		st.doubted = true
		s.doubted = append(s.doubted, id)
	}
}

// revisit queues again the steps that may have lost a zone in a state in doubt.
func (s *timedSearch) revisit() {
	for _, id := range s.doubted {
		st := s.states.at(id)
		for in := st.firstIn; in != none; in = s.edges.at(in).nextIn {
			e := s.edges.at(in)
			if e.flags&lossyEdge == 0 && !st.replaced {
				continue
			}
			e.flags &^= lossyEdge
			for z := s.states.at(e.from).zones; z != none; z = s.nodes.at(z).next {
				s.again = append(s.again, job{z, in})
			}
		}
		st.lossy, st.doubted, st.replaced = false, false, false
	}
	if s.doubted = s.doubted[:0]; !s.stopped {
		s.seed()
	}
}
