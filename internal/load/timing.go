package load

import (
	"maps"
	"slices"

	"github.com/cordial-mbt/cordial/grammar/cord"
	"github.com/cordial-mbt/cordial/internal/spell"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/scenario"
)

// mark is a name for the time of a step, and the clock that counts from it.
type mark struct {
	clock int32
	set   bool
	first cord.Name
}

// markOf returns the mark of a name. The empty name stands for the step before.
func (b *behaviors) markOf(name cord.Name) *mark {
	if b.marks[name.Text] == nil {
		s := &b.scenario
		m := &mark{clock: int32(len(s.Clocks) + 1), first: name}
		if s.Clocks, b.marks[name.Text] = append(s.Clocks, "since "+name.Text), m; name.Text == "" {
			s.Clocks[m.clock-1], s.Previous, m.set = "since the last step", m.clock, true
		}
	}
	return b.marks[name.Text]
}

func (b *behaviors) timing(step *cord.Invocation) (t scenario.Timing) {
	for _, name := range step.Marks {
		m := b.markOf(name)
		m.set, t.Restarts = true, append(t.Restarts, m.clock)
	}
	slices.Sort(t.Restarts)
	for _, timing := range step.Timings {
		d, ok := timing.Duration.Duration()
		if !ok {
			b.diags.Errorf(timing.Duration.Pos, "%s is not a duration of up to a year, such as 1.5s", timing.Duration.Text)
			continue
		}
		c := automaton.Constraint{Clock: b.markOf(timing.From).clock, Op: automaton.AtLeast, Bound: int64(d)}
		if timing.Within {
			c.Op = automaton.AtMost
		}
		if t.Guard, ok = t.Guard.Add(c); !ok {
			b.diags.Errorf(timing.Duration.Pos, "no time is both after the one duration and within the other")
		}
	}
	return t
}

func (b *behaviors) checkMarks() {
	for name, m := range b.marks {
		if !m.set {
			b.diags.Errorf(m.first.Pos, `no step is marked "as %s"%s`, name, spell.Hint(name, maps.Keys(b.marks)))
		}
	}
}
