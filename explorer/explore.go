// Package explorer searches the states of a timed automaton.
//
// It unfolds each discrete state once, when a zone first reaches it, and then works on the stored
// edges. Zones stay exact. One is dropped when another of its state simulates it (aLU), under
// limits that are learnt from the edges and carried backwards; where limits grow after they let a
// zone be dropped, the steps into that state are taken again. An automaton without clocks gets a
// plain breadth-first search that stores no edges.
//
// Work goes in batches of a fixed size. Goroutines only read the stores, and what they find is
// added in the order of the batch, so the result does not depend on their number.
package explorer

import (
	"cmp"
	"context"
	"runtime"
	"time"

	"github.com/cordial-mbt/cordial/model/automaton"
)

// Explore searches all that a can reach. A search that is cut short, by ctx too, returns a Result
// that says so, and no error.
func Explore(ctx context.Context, a automaton.Automaton, opt Options) (*Result, error) {
	s := &search{
		ctx: ctx, opt: opt, a: a, sig: a.Signature(),
		forks: make([]automaton.Automaton, cmp.Or(opt.Threads, runtime.GOMAXPROCS(0))),
		fired: make([]bool, len(a.Signature().Actions)),
		last:  time.Now(),
	}
	s.forks[0] = a
	defer s.crew.dismiss()
	s.opt.NoChecks = opt.NoChecks || s.sig.MayStop
	if !s.sig.Untimed || opt.Keep {
		newTimedSearch(s).run()
	} else if (&plainSearch{search: s}).run(); s.pastBound() {
		opt.Keep = true // only stored edges can be cut one by one
		result, err := Explore(ctx, a, opt)
		if err == nil {
			result.Graph = nil
		}
		return result, err
	}
	if s.err != nil {
		return nil, s.err
	}
	for i, fired := range s.fired {
		if !fired {
			s.NeverFired = append(s.NeverFired, s.sig.Actions[i].FullName())
		}
	}
	if s.sig.ChoosesStart {
		starts := len(a.Unfold(a.Initial(), automaton.Query{}).Edges)
		s.States, s.Zones, s.Steps = s.States-1, max(0, s.Zones-1), max(0, s.Steps-starts)
	}
	s.Complete = len(s.Cuts) == 0
	return &s.Result, nil
}

// search is what the two searches share.
type search struct {
	Result
	ctx     context.Context
	opt     Options
	a       automaton.Automaton
	sig     *automaton.Signature
	forks   []automaton.Automaton // one for each goroutine, made when first needed
	crew    crew
	fired   []bool    // by action
	last    time.Time // of the last look at memory and progress
	stopped bool
	err     error
}

func (s *search) pastBound() bool {
	return s.opt.StepBound > 0 && s.Steps > s.opt.StepBound || s.opt.StateBound > 0 && s.States > s.opt.StateBound
}

func (s *search) stop(why Cut) {
	s.cut(why)
	s.stopped = true
}

// goOn reports whether to start another batch.
func (s *search) goOn(waiting int) bool {
	switch {
	case s.stopped:
	case s.ctx.Err() != nil:
		s.stop(CutInterrupt)
	case s.opt.ZoneBound > 0 && s.Zones >= s.opt.ZoneBound:
		s.stop(CutZoneBound)
	case time.Since(s.last) > 50*time.Millisecond:
		s.last = time.Now()
		if s.opt.Progress != nil {
			s.opt.Progress(Progress{s.States, s.Steps, s.Zones, waiting})
		}
		if s.opt.MemoryBudget == 0 {
			s.opt.MemoryBudget = DefaultMemoryBudget()
		}
		if MemoryInUse() > s.opt.MemoryBudget {
			s.stop(CutMemory)
		}
	}
	return !s.stopped
}

// maxEntries keeps 32-bit indexes from overflowing.
const maxEntries = 2_000_000_000

func partsOf(n, size int) int { return (n + size - 1) / size }
