package online

import (
	"math/rand/v2"
	"time"

	"github.com/cordial-mbt/cordial/explorer/monitor"
	"github.com/cordial-mbt/cordial/tester"
)

// walker chooses steps. It counts what it has tried in a table of fixed size, so that its memory
// stays flat; where two things share a counter, one is merely tried less.
type walker struct {
	*rand.Rand
	realTime   bool
	candidates int // how many choices it weighs for each step
	steps      int
	tried      [1 << 16]uint8
	view       monitor.View
	largest    time.Duration // of the delays to a bound so far
	last       monitor.Goal  // the kind of the last call
}

func newWalker(source rand.Source, realTime bool) *walker {
	return &walker{Rand: rand.New(source), realTime: realTime, candidates: 6}
}

// choice is a delay, and a call after it unless the offer is nil.
type choice struct {
	*monitor.Offer
	delay time.Duration
	when  int64 // the sort of the delay
}

// The sorts of delay. Those near a bound are its distance from it, -1, 0 or 1.
const (
	atOnce = iota + 2
	aMoment
	aWhile
	longIdle
)

func (w *walker) walk(s *tester.Session, steps int) {
	w.last = 0
	for end := w.steps + steps; w.steps < end; w.steps++ {
		started := s.Look(&w.view)
		best := w.draw(started)
		for range w.candidates - 1 {
			if other := w.draw(started); w.staleness(other) < w.staleness(best) {
				best = other
			}
		}
		if best.Offer == nil && (!started || w.view.Room == 0 || len(w.view.Offers)+len(w.view.Bounds) == 0 && !s.Owes()) {
			return
		}
		w.count(best)
		if best.delay > 0 && !s.Pause(best.delay) || best.Offer == nil {
			continue // an event has come, so the state is another
		}
		if s.Allows(best.Call) {
			s.Call(best.Call.Action, best.Call.Args)
			w.last = best.Kind
		}
	}
}

func (w *walker) draw(started bool) (c choice) {
	v, from, to := &w.view, time.Duration(0), w.view.Room
	if i := w.IntN(len(v.Offers) + len(v.Offers)/8 + 1); i < len(v.Offers) || !started && len(v.Offers) > 0 {
		c.Offer = &v.Offers[i%len(v.Offers)]
		from, to = c.From, min(to, c.To)
	}
	for _, bound := range v.Bounds {
		w.largest = max(w.largest, bound)
	}
	c.delay, c.when = from, atOnce
	switch sort := w.IntN(8); {
	case c.Offer != nil && (sort < 3 || w.realTime):
	case sort < 6 && len(v.Bounds) > 0 || w.realTime && len(v.Bounds) > 0:
		pick := w.IntN(3 * len(v.Bounds))
		c.when = int64(pick%3 - 1)
		c.delay = v.Bounds[pick/3] + time.Duration(c.when)
	case w.realTime:
		c.delay, c.when = 10*time.Millisecond, aWhile
	case sort == 6:
		c.delay, c.when = time.Duration(w.Int64N(int64(max(w.largest, time.Millisecond)))), aWhile
	case w.IntN(2) == 0:
		c.delay, c.when = 1, aMoment
	default:
		c.delay, c.when = 3*max(w.largest, time.Second)+w.largest/3, longIdle
	}
	if c.delay < from || c.delay > to {
		c.delay, c.when = min(from, to), atOnce
	}
	return c
}

// traits names what a choice would try, the broadest first.
func (w *walker) traits(c choice) [4]monitor.Goal {
	if c.Offer == nil {
		wait := w.last.With(c.when, -1)
		return [4]monitor.Goal{wait, wait + 1, wait + 2, wait + 3}
	}
	return [4]monitor.Goal{c.Kind, c.Kind.With(c.when, 0), c.Kind.With(int64(w.last), 1), c.Step.With(c.when, 2)}
}

func (w *walker) staleness(c choice) (sum int) {
	for i, trait := range w.traits(c) {
		if n := int(w.tried[uint16(trait>>48)^uint16(trait)]); n > 0 {
			sum += 64>>i + n>>(3-i)
		}
	}
	if c.Offer == nil || c.Still {
		sum += 6 // it leads nowhere new
	}
	return sum
}

func (w *walker) count(c choice) {
	for _, trait := range w.traits(c) {
		if n := &w.tried[uint16(trait>>48)^uint16(trait)]; *n < 255 {
			*n++
		}
	}
}
