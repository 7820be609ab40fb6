package explorer

import (
	"slices"

	"github.com/cordial-mbt/cordial/explorer/zone"
	"github.com/cordial-mbt/cordial/model/automaton"
)

// timedSearch is the search over zones.
type timedSearch struct {
	*search
	catalog
	keys     *store        // the states
	numbers  vector[int32] // by key: the number of the state, or none while no zone has reached it
	states   vector[state]
	edges    vector[edge]
	nodes    vector[node]
	matrices zone.Store

	// Nodes are expanded in the order in which they were made, but for those in ahead: each has
	// replaced a node that was already expanded, and must catch up with what came of that one.
	// Otherwise breadth-first search does exponentially much work in vain on a token ring.
	next    int32
	ahead   []int32
	again   []job
	doubted []int32

	byDepth        bool // a zone covers only those that are no nearer the start
	jobs           []job
	firsts, others []job // those that wait for new states
	parts          []*expandPart
	unfolding      []*unfoldPart
	linked         []int32
	fresh          []int32
	scratch        zone.Limits
	grown          []int32
}

// state is a discrete state that a zone has reached.
type state struct {
	key, stay, limits int32
	firstEdge, edges  int32
	firstIn           int32 // the list of edges that have led here
	zones             int32 // the list of its nodes, the newest first
	lossy             bool  // a zone was dropped that is only simulated
	replaced          bool  // such a zone had been stored, so any edge may have brought it
	doubted           bool
}

type edge struct {
	from, nextIn int32
	to           int32  // a key until the edge is taken; then a state
	flags        uint32 // below the number of its shape
}

const flagBits = 4

func (e *edge) shape() int32 { return int32(e.flags >> flagBits) }

const (
	taken     = 1 << iota
	counted   // on the first edge of a step
	cutOff    // by a bound
	lossyEdge // it brought a zone that was dropped, though only simulated
)

// node is a zone of a state, and the way in which it was reached. It outlives its matrix.
type node struct {
	state, matrix, next int32
	parent, edge        int32
	depth               int32
	expanded            bool
	closed              bool // its zone holds all that time leads to from any part of it
}

// job asks for the successors of a node by one edge, or by all if that is none.
type job struct{ node, edge int32 }

// arrival is a successor that a worker could not dismiss.
type arrival struct {
	job
	zone    int32 // in the part's zones; none if it is covered, and only the edge needs marking
	elapsed bool
	lossy   bool
	waits   bool // for its state to be unfolded
}

type expandPart struct {
	arrivals      []arrival
	zones         []zone.Zone
	used          int32
	loaded        int32 // the node whose zone is in from
	from, guarded zone.Zone
	_             [64]byte
}

const (
	batchSize      = 512
	expandPartSize = 32
)

func newTimedSearch(base *search) *timedSearch {
	s := &timedSearch{search: base, keys: newStore(), byDepth: base.opt.ForTests || base.opt.PathDepthBound > 0}
	s.catalog = catalog{shapeKeys: newStore(), stayKeys: newStore(), limitKeys: newStore(), rescaled: s.rescale}
	return s
}

func (s *timedSearch) rescale(factor int64) {
	for i := range s.nodes.len {
		if n := s.nodes.at(i); n.matrix != none {
			s.matrices.Scale(s.stayAt(n.state).clocks, n.matrix, factor)
		}
	}
	for _, p := range s.parts {
		for _, z := range p.zones[:p.used] {
			z.Scale(factor)
		}
	}
}

func (s *timedSearch) stayAt(id int32) *stay { return &s.stays[s.states.at(id).stay] }

func (s *timedSearch) run() {
	initial := s.a.Initial()
	key, _ := s.keys.add(initial, hashOf(initial))
	s.numbers.push(none)
	s.discover(key, job{none, none})
	s.unfold(s.fresh)
	s.seed()
	s.drain()
	if !s.opt.NoChecks && !s.stopped {
		s.findStuck()
	}
	if s.opt.Keep {
		s.Graph = &Graph{s, s.a}
	}
}

func (s *timedSearch) seed() {
	s.arrive(0, job{none, none}, zone.Zero(s.stayAt(0).clocks))
}

// drain goes on until every successor of every stored zone is covered.
func (s *timedSearch) drain() {
	for s.goOn(int(s.nodes.len-s.next) + len(s.ahead) + len(s.again)) {
		if s.nodes.len > maxEntries || s.edges.len > maxEntries || s.keys.full() || len(s.shapes) > maxEntries>>flagBits {
			s.stop(CutMemory)
		}
		switch s.takeJobs(); {
		case len(s.jobs) > 0:
			s.batch()
		case len(s.doubted) > 0:
			s.revisit()
		default:
			return
		}
	}
}

func (s *timedSearch) takeJobs() {
	s.jobs = s.jobs[:0]
	take := func(id int32) {
		if n := s.nodes.at(id); n.matrix != none && !n.expanded {
			n.expanded = true
			s.jobs = append(s.jobs, job{id, none})
		}
	}
	for ; len(s.ahead) > 0 && len(s.jobs) < batchSize; s.ahead = s.ahead[1:] {
		take(s.ahead[0])
	}
	if len(s.jobs) > 0 {
		return
	}
	for ; s.next < s.nodes.len && len(s.jobs) < batchSize; s.next++ {
		take(s.next)
	}
	if len(s.jobs) > 0 {
		return
	}
	for ; len(s.again) > 0 && len(s.jobs) < 4*batchSize; s.again = s.again[1:] {
		if s.nodes.at(s.again[0].node).matrix != none {
			s.jobs = append(s.jobs, s.again[0])
		}
	}
}

// batch does the jobs. Steps into a new state wait until it is unfolded; then the first goes ahead
// of the others, since its zone mostly covers theirs.
func (s *timedSearch) batch() {
	parts := s.expandAll(s.jobs)
	s.fresh, s.linked, s.firsts, s.others = s.fresh[:0], s.linked[:0], s.firsts[:0], s.others[:0]
	s.takeAll(parts)
	s.unfold(s.fresh)
	for _, id := range s.linked {
		s.carryBack(s.edges.at(id))
	}
	s.insertAll(parts)
	for _, jobs := range [][]job{s.firsts, s.others} {
		parts = s.expandAll(jobs)
		s.takeAll(parts)
		s.insertAll(parts)
	}
}

func (s *timedSearch) expandAll(jobs []job) []*expandPart {
	n := partsOf(len(jobs), expandPartSize)
	for len(s.parts) < n {
		s.parts = append(s.parts, new(expandPart))
	}
	s.parallel(n, func(_, i int) {
		s.parts[i].loaded = none
		for _, j := range jobs[i*expandPartSize : min(len(jobs), (i+1)*expandPartSize)] {
			s.expand(s.parts[i], j)
		}
	})
	return s.parts[:n]
}

func (s *timedSearch) takeAll(parts []*expandPart) {
	for _, p := range parts {
		for _, a := range p.arrivals {
			known := len(s.fresh)
			switch s.take(a); {
			case !a.waits || s.edges.at(a.edge).flags&taken == 0:
			case len(s.fresh) > known:
				s.firsts = append(s.firsts, a.job)
			default:
				s.others = append(s.others, a.job)
			}
		}
	}
}

func (s *timedSearch) insertAll(parts []*expandPart) {
	firstNew := s.nodes.len
	for _, p := range parts {
		for _, a := range p.arrivals {
			switch e := s.edges.at(a.edge); {
			case a.zone == none || e.flags&taken == 0:
			case a.elapsed:
				s.insert(e.to, a.job, p.zones[a.zone], firstNew, true)
			default:
				s.arrive(e.to, a.job, p.zones[a.zone])
			}
		}
		p.arrivals, p.used = p.arrivals[:0], 0
	}
}

// expand finds the successors of a job. It only reads the search.
func (s *timedSearch) expand(p *expandPart, j job) {
	n := s.nodes.at(j.node)
	st := s.states.at(n.state)
	if n.matrix == none {
		return // the node that has replaced it will take its steps
	}
	if p.loaded != j.node {
		p.loaded = j.node
		s.matrices.Load(&p.from, s.stays[st.stay].clocks, n.matrix)
	}
	first, end := st.firstEdge, st.firstEdge+st.edges
	if j.edge != none {
		first, end = j.edge, j.edge+1
	}
	for id := first; id < end; id++ {
		e := s.edges.at(id)
		sh, from := &s.shapes[e.shape()], p.from
		if sh.kind == outsideEdge || e.flags&cutOff != 0 || from.Misses(sh.guard...) {
			continue
		}
		if !from.Within(sh.guard...) {
			if p.guarded.Set(from); !p.guarded.Constrain(sh.guard...) {
				continue
			}
			from = p.guarded
		}
		a := arrival{job: job{j.node, id}, zone: none}
		if sh.kind == stepEdge && !s.tooDeep(n) && !s.follow(p, &a, from, n.depth+1) {
			continue
		}
		p.arrivals = append(p.arrivals, a)
	}
}

func (s *timedSearch) tooDeep(n *node) bool {
	return s.opt.PathDepthBound > 0 && int(n.depth) >= s.opt.PathDepthBound
}

// follow takes a step from a zone that meets its guard, and reports whether that brings any news.
func (s *timedSearch) follow(p *expandPart, a *arrival, from zone.Zone, depth int32) bool {
	e := s.edges.at(a.edge)
	to, sources := e.to, s.shapes[e.shape()].clocks
	if to == unknown {
		to = none
	} else if e.flags&taken == 0 {
		to = *s.numbers.at(to)
	}
	if a.waits = to == none; a.waits {
		return true
	}
	st := s.states.at(to)
	stay := &s.stays[st.stay]
	if st.zones != none {
		if n := s.nodes.at(st.zones); n.closed && (!s.byDepth || n.depth <= depth) && s.matrices.HoldsImage(n.matrix, from, sources) {
			return e.flags&taken == 0
		}
	}
	if int(p.used) == len(p.zones) {
		p.zones = append(p.zones, zone.Zone{})
	}
	z := &p.zones[p.used]
	z.SetMap(from, sources)
	if a.elapsed = elapseInPlace(*z, stay); a.elapsed {
		if cover := s.cover(st, *z, depth, 0); cover != zone.Uncovered {
			a.lossy = cover == zone.Simulated
			return e.flags&taken == 0 || a.lossy && e.flags&lossyEdge == 0
		}
	}
	a.zone = p.used
	p.used++
	return true
}

// elapseInPlace lets time pass in z, if one zone is sure to hold the result.
func elapseInPlace(z zone.Zone, st *stay) bool {
	if !st.Urgent {
		if len(st.Windows) > 0 || !z.Within(st.Deadline...) {
			return false
		}
		z.UpTo(st.Deadline)
	}
	return true
}

// cover says how the nodes of a state, from the given one on, cover z.
func (s *timedSearch) cover(st *state, z zone.Zone, depth, from int32) zone.Cover {
	limits := s.limits[st.limits]
	for id := st.zones; id >= from; {
		n := s.nodes.at(id)
		if !s.byDepth || n.depth <= depth {
			if cover := s.matrices.Covers(n.matrix, z, limits); cover != zone.Uncovered {
				return cover
			}
		}
		id = n.next
	}
	return zone.Uncovered
}

// take records that an edge can be taken, unless a bound forbids it.
func (s *timedSearch) take(a arrival) {
	e := s.edges.at(a.edge)
	sh := &s.shapes[e.shape()]
	switch tooDeep := s.tooDeep(s.nodes.at(a.node)); {
	case e.flags&cutOff != 0 || s.stopped && e.flags&taken == 0:
		return
	case tooDeep && sh.action != automaton.NoAction:
		s.cut(CutPathDepthBound)
		return
	case sh.kind == faultEdge:
		e.flags |= cutOff
		key := s.stateKey(int(e.from))
		fault := &s.a.Unfold(key, automaton.Query{}).Clone().Edges[a.edge-s.states.at(e.from).firstEdge]
		s.reportFault(key, fault, func() []Hop { return s.pathTo(a.node) })
		return
	case e.flags&taken == 0 && !s.link(a, e):
		e.flags |= cutOff
		return
	}
	if a.lossy {
		e.flags |= lossyEdge
		s.states.at(e.to).lossy = true
	}
}

func (s *timedSearch) link(a arrival, e *edge) bool {
	if e.to == unknown {
		s.learnTargets(e.from)
	}
	lead := s.edges.at(a.edge - s.shapes[e.shape()].lead)
	switch {
	case e.to == unknown:
		return false // the model is not deterministic
	case *s.numbers.at(e.to) == none && s.opt.StateBound > 0 && s.States >= s.opt.StateBound:
		s.cut(CutStateBound)
		return false
	case lead.flags&counted != 0:
	case s.opt.StepBound > 0 && s.Steps >= s.opt.StepBound:
		s.cut(CutStepBound)
		return false
	default:
		lead.flags |= counted
		s.Steps++
	}
	if *s.numbers.at(e.to) == none {
		s.discover(e.to, a.job)
	}
	e.to = *s.numbers.at(e.to)
	to := s.states.at(e.to)
	e.flags, e.nextIn, to.firstIn = e.flags|taken, to.firstIn, a.edge
	s.fired[s.shapes[e.shape()].action] = true
	s.linked = append(s.linked, a.edge)
	return true
}

func (s *timedSearch) discover(key int32, by job) {
	id := s.states.push(state{key: key, firstIn: none, zones: none})
	*s.numbers.at(key) = id
	s.fresh = append(s.fresh, id)
	s.States++
	if s.opt.Goal != nil && s.opt.Goal(s.keys.key(key)) {
		var path []Hop
		if by.node != none {
			path = append(s.pathTo(by.node), s.hop(by.edge))
		}
		s.reach(path, s.keys.key(key))
	}
}

// arrive lets time pass in a zone that has just come to a state, and stores the result.
func (s *timedSearch) arrive(id int32, by job, z zone.Zone) {
	if elapseInPlace(z, s.stayAt(id)) {
		s.insert(id, by, z, 0, true)
		return
	}
	for _, part := range z.Elapse(s.stayAt(id).Timing) {
		s.insert(id, by, part, 0, false)
	}
}

// insert stores a zone in place of those that it covers, unless a node from the given one on
// covers it.
func (s *timedSearch) insert(id int32, by job, z zone.Zone, from int32, closed bool) {
	st := s.states.at(id)
	depth := int32(0)
	if by.node != none {
		depth = s.nodes.at(by.node).depth + 1
	}
	if cover := s.cover(st, z, depth, from); cover != zone.Uncovered {
		if cover == zone.Simulated {
			if st.lossy = true; by.edge != none {
				s.edges.at(by.edge).flags |= lossyEdge
			}
		}
		return
	}
	late := false
	for link := &st.zones; *link != none; {
		n, cover := s.nodes.at(*link), zone.Uncovered
		if !s.byDepth || depth <= n.depth {
			cover = s.matrices.CoveredBy(n.matrix, z, s.limits[st.limits])
		}
		if cover == zone.Uncovered {
			link = &n.next
			continue
		}
		if cover == zone.Simulated {
			st.lossy, st.replaced = true, true
		}
		late = late || n.expanded
		s.matrices.Free(z.Clocks(), n.matrix)
		n.matrix, *link = none, n.next
		s.Zones--
	}
	st.zones = s.nodes.push(node{id, s.matrices.Put(z), st.zones, by.node, by.edge, depth, false, closed})
	s.Zones++
	if late && !s.byDepth {
		s.ahead = append(s.ahead, st.zones)
	}
}

func (s *timedSearch) hop(id int32) Hop {
	st := s.states.at(s.edges.at(id).from)
	return Hop{s.keys.key(st.key), int(id - st.firstEdge)}
}

func (s *timedSearch) pathTo(id int32) []Hop {
	var path []Hop
	for n := s.nodes.at(id); n.parent != none; n = s.nodes.at(n.parent) {
		path = append(path, s.hop(n.edge))
	}
	slices.Reverse(path)
	return path
}

// meeting returns the nodes of a state, the oldest first, that have a whole point in a guard.
func (s *timedSearch) meeting(id int32, g automaton.Guard) []int32 {
	var found []int32
	var z zone.Zone
	for n := s.states.at(id).zones; n != none; n = s.nodes.at(n).next {
		s.matrices.Load(&z, s.stayAt(id).clocks, s.nodes.at(n).matrix)
		if z.Scale(s.toTime(1)); z.Constrain(g...) && z.Whole() {
			found = append(found, n)
		}
	}
	slices.Reverse(found)
	return found
}
