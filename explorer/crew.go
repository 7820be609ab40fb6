package explorer

import (
	"runtime"
	"sync/atomic"
)

// crew shares the parts of a phase among goroutines. A phase is often over in less time than waking
// a thread takes, so a worker looks for the next one a while before it sleeps.
type crew struct {
	phase   atomic.Pointer[phase]
	wake    chan struct{}
	workers int
}

type phase struct {
	work       func(worker, part int)
	parts      int32
	next, done atomic.Int32
}

// patience is how often an idle worker looks.
const patience = 500_000

func (p *phase) join(worker int) {
	for part := p.next.Add(1) - 1; part < p.parts; part = p.next.Add(1) - 1 {
		p.work(worker, int(part))
		p.done.Add(1)
	}
}

func (c *crew) serve(worker int, wake <-chan struct{}) {
	var last *phase
	for range wake {
		for idle := 0; idle < patience; idle++ {
			if p := c.phase.Load(); p != last {
				p.join(worker)
				last, idle = p, 0
			}
			pause(idle)
		}
	}
}

// pause lets other goroutines, the collector's among them, run now and then.
func pause(idle int) {
	if idle%1024 == 1023 {
		runtime.Gosched()
	}
}

func (c *crew) dismiss() {
	if c.wake != nil {
		close(c.wake)
	}
}

// parallel calls work once for each part, from as many goroutines as are of use.
func (s *search) parallel(parts int, work func(worker, part int)) {
	c, p := &s.crew, &phase{work: work, parts: int32(parts)}
	if helpers := min(len(s.forks), parts) - 1; helpers > 0 {
		if c.wake == nil {
			c.wake = make(chan struct{}, len(s.forks))
		}
		for c.phase.Store(p); c.workers < helpers; {
			c.workers++
			s.forks[c.workers] = s.a.Fork()
			go c.serve(c.workers, c.wake)
		}
		for len(c.wake) < helpers {
			c.wake <- struct{}{}
			helpers--
		}
	}
	p.join(0)
	for idle := 0; p.done.Load() < p.parts; idle++ {
		pause(idle)
	}
}
