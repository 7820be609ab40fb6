package explorer

import (
	"math/bits"
	"slices"

	"github.com/cordial-mbt/cordial/model/automaton"
)

// findStuck reports deadlocks and time locks. Simulation hides both, so it works out from the edges
// which clock values of each state are stuck and, only where there are some, adds their bounds to
// the limits, finishes the search under those, and looks for them in the zones.
func (s *timedSearch) findStuck() {
	locks := newLockFinder(s)
	locks.clearEasy()
	if id, at, ok := locks.outright(); ok {
		s.reportStuck(TimeLock, s.stateKey(int(id)), at, func() []Hop { return s.pathTo(s.meeting(id, at)[0]) })
		clear(locks.locked)
	}
	locks.solve()
	type suspect struct {
		id     int32
		kind   FindingKind
		region automaton.Region
	}
	var suspects []suspect
	for id := range s.states.len {
		if r := locks.regions[locks.locked[id]]; len(r) > 0 {
			suspects = append(suspects, suspect{id, TimeLock, r})
		}
		if g, ok := s.deadEnd(id); ok {
			suspects = append(suspects, suspect{id, Deadlock, automaton.Region{g}})
		}
	}
	found := map[FindingKind]bool{}
	look := func() {
		for _, sus := range suspects {
			for i := 0; i < len(sus.region) && !found[sus.kind]; i++ {
				if nodes := s.meeting(sus.id, sus.region[i]); len(nodes) > 0 {
					found[sus.kind] = true
					s.reportStuck(sus.kind, s.stateKey(int(sus.id)), sus.region[i], func() []Hop { return s.pathTo(nodes[0]) })
				}
			}
		}
		suspects = slices.DeleteFunc(suspects, func(sus suspect) bool { return found[sus.kind] })
	}
	look()
	for _, sus := range suspects {
		old := s.limits[s.states.at(sus.id).limits]
		l := slices.Clone(old)
		for _, g := range sus.region {
			raise(l, s.roundedOut(g), false)
		}
		if !slices.Equal(l, old) {
			s.setLimits(sus.id, l)
			s.spread(sus.id)
		}
	}
	s.drain()
	look()
}

// roundedOut gives the bounds of a guard on whole values in the search's unit, rounded up.
func (s *timedSearch) roundedOut(g automaton.Guard) automaton.Guard {
	return g.Rescaled(func(t int64) int64 {
		if s.toTime(1) > 2 && t%s.unit == 1 {
			t-- // it was a strict bound
		}
		return s.toUnits(t + s.toTime(1) - 1)
	})
}

// deadEnd returns the clock values at which a state that is not accepting has outlasted its steps.
// Under a deadline, such values lead to a time lock instead.
func (s *timedSearch) deadEnd(id int32) (automaton.Guard, bool) {
	st, stay := s.states.at(id), s.stayAt(id)
	if stay.accepting || stay.Urgent || len(stay.Deadline) > 0 {
		return nil, false
	}
	var late automaton.Guard
	for i := range st.edges {
		guard := s.shapes[s.edges.at(st.firstEdge+i).shape()].guard
		if !slices.ContainsFunc(guard, func(c automaton.Constraint) bool { return c.Op.Upper() }) {
			return nil, false
		}
		for _, c := range guard.Rescaled(s.toTime) {
			if c.Op.Upper() {
				late, _ = late.Add(c.Not().Whole())
			}
		}
	}
	return late, true
}

// lockFinder works out the whole clock values of each state at which time is blocked, and stays so
// after any steps. States and edges are much alike, so it numbers regions and remembers its sums.
type lockFinder struct {
	*timedSearch
	regions    []automaton.Region // 0 is the empty one
	regionKeys *store
	locked     []int32 // by state
	sums       map[[3]int32]int32
}

func newLockFinder(s *timedSearch) *lockFinder {
	f := &lockFinder{timedSearch: s, regionKeys: newStore(), locked: make([]int32, s.states.len), sums: map[[3]int32]int32{}}
	f.number(nil)
	late := s.lateStates()
	type kind struct {
		stay int32
		late bool
	}
	blocked := map[kind]int32{}
	for id := range s.states.len {
		k := kind{s.states.at(id).stay, late[id]}
		if _, ok := blocked[k]; !ok {
			timing := s.stayAt(id).Rescaled(s.toTime)
			r := timing.Blocked()
			if deadline, ok := timing.Deadline.Whole(); ok && !k.late {
				r = r.And(deadline)
			}
			blocked[k] = f.number(r)
		}
		f.locked[id] = blocked[k]
	}
	return f
}

// lateStates marks every state at which a step may arrive past the deadline.
func (s *timedSearch) lateStates() []bool {
	late := make([]bool, s.states.len)
	var queue []int32
	check := func(id int32) {
		st, before := s.states.at(id), s.stayAt(id).Deadline
		if late[id] {
			before = nil
		}
		for i := range st.edges {
			if e := s.edges.at(st.firstEdge + i); e.flags&taken != 0 && !late[e.to] && !s.keepsDeadline(e, before) {
				late[e.to], queue = true, append(queue, e.to)
			}
		}
	}
	for id := range s.states.len {
		check(id)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		check(queue[0])
	}
	return late
}

func (s *timedSearch) keepsDeadline(e *edge, before automaton.Guard) bool {
	sh := &s.shapes[e.shape()]
	for _, c := range s.stayAt(e.to).Deadline {
		source := sh.clocks[c.Clock-1]
		c.Clock, c.Bound = source.From, c.Bound-source.Offset
		if c.Clock == 0 && !c.Holds(0) || c.Clock != 0 && !before.Implies(c) && !sh.guard.Implies(c) {
			return false
		}
	}
	return true
}

func (f *lockFinder) number(r automaton.Region) int32 {
	r = r.Absorbed()
	f.key = f.key[:0]
	for _, g := range r {
		f.key = appendGuard(f.key, g)
	}
	id, fresh := f.regionKeys.add(f.key, hashOf(f.key))
	if fresh {
		f.regions = append(f.regions, r)
	}
	return id
}

// clearEasy frees each state in which every box of blocked values has an edge, enabled in all of it,
// to a state that is free. That settles most models without any sums of regions.
func (f *lockFinder) clearEasy() {
	left, guards := make([]uint64, f.states.len), make([]automaton.Guard, len(f.shapes))
	for i, sh := range f.shapes {
		guards[i] = sh.guard.Rescaled(f.toTime)
	}
	var free []int32
	for id, region := range f.locked {
		if left[id] = 1<<len(f.regions[region]) - 1; region == 0 {
			free = append(free, int32(id))
		}
	}
	for i := 0; i < len(free); i++ {
		for in := f.states.at(free[i]).firstIn; in != none; {
			e := f.edges.at(in)
			in = e.nextIn
			boxes := f.regions[f.locked[e.from]]
			if len(boxes) == 0 || len(boxes) > 64 {
				continue
			}
			for rest := left[e.from]; rest != 0; rest &= rest - 1 {
				if j := bits.TrailingZeros64(rest); !slices.ContainsFunc(guards[e.shape()], func(c automaton.Constraint) bool { return !boxes[j].Implies(c) }) {
					left[e.from] &^= 1 << j
				}
			}
			if left[e.from] == 0 {
				f.locked[e.from], free = 0, append(free, e.from)
			}
		}
	}
}

// maxOutright is the most states in which to look for a lock that needs no steps to show.
const maxOutright = 500

// outright looks for reachable values at which time is blocked and there is no step at all.
func (f *lockFinder) outright() (id int32, at automaton.Guard, ok bool) {
	for tried := 0; id < f.states.len && tried < maxOutright; id++ {
		st, region := f.states.at(id), f.locked[id]
		if region != 0 {
			tried++
		}
		for i := int32(0); i < st.edges && region != 0; i++ {
			region = f.narrowed(region, f.edges.at(st.firstEdge+i).shape(), 0)
		}
		for _, g := range f.regions[region] {
			if len(f.meeting(id, g)) > 0 {
				return id, g, true
			}
		}
	}
	return 0, nil, false
}

// solve takes from each state's values those with a step to values that are not locked, until
// there are no more such.
func (f *lockFinder) solve() {
	queued := make([]bool, f.states.len)
	var queue []int32
	for id := f.states.len - 1; id >= 0; id-- {
		queue, queued[id] = append(queue, id), true
	}
	for ; len(queue) > 0; queue = queue[1:] {
		id := queue[0]
		st, old := f.states.at(id), f.locked[id]
		queued[id] = false
		for i := int32(0); i < st.edges && f.locked[id] != 0; i++ {
			e, after := f.edges.at(st.firstEdge+i), int32(0)
			if e.flags&taken != 0 {
				after = f.locked[e.to]
			}
			f.locked[id] = f.narrowed(f.locked[id], e.shape(), after)
		}
		for in := st.firstIn; in != none && f.locked[id] != old; in = f.edges.at(in).nextIn {
			if from := f.edges.at(in).from; !queued[from] && f.locked[from] != 0 {
				queue, queued[from] = append(queue, from), true
			}
		}
	}
}

// narrowed returns a region less the values that an edge leads out of the region after it.
func (f *lockFinder) narrowed(region, shapeID, after int32) int32 {
	key := [3]int32{region, shapeID, after}
	if result, ok := f.sums[key]; ok {
		return result
	}
	sh, result := f.shapes[shapeID].scaled(f.toTime), region
	if guard, ok := sh.guard.Whole(); ok {
		stays := f.regions[after].Map(func(g automaton.Guard) (automaton.Guard, bool) { return g.Before(sh.clocks) })
		old := f.regions[region]
		if escapes := old.And(guard).WholeMinus(stays); len(escapes) > 0 {
			rest := old.WholeMinus(automaton.Region{guard})
			for _, g := range stays {
				rest = append(rest, old.And(g)...)
			}
			result = f.number(rest)
		}
	}
	f.sums[key] = result
	return result
}
