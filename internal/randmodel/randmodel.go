// Package randmodel makes small random models for Cordial's own property tests. A model is a table,
// which its binding interprets through package model as a user's rules would, and which an oracle can
// read with plain numbers for clocks.
package randmodel

import (
	"math/rand/v2"
	"time"

	"github.com/cordial-mbt/cordial/model"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/program"
	"github.com/cordial-mbt/cordial/model/value"
)

// Every bound is a whole number of Units, up to MaxBound.
const (
	Unit     = 6 * time.Millisecond
	MaxBound = 4
	Clocks   = 2
)

// The actions. A call returns a byte.
const (
	CallA = iota
	CallB
	Owed
	OtherOwed
	Optional
	Internal
	Actions
)

// Table is a timed automaton. Its clocks always run.
type Table []Location

// Location is a discrete state.
type Location struct {
	Deadline          []Test
	Urgent, Accepting bool
	Edges             []Edge
}

// Test compares a clock with so many Units.
type Test struct {
	Clock int
	Op    automaton.Op
	Bound int
}

// Edge is a step.
type Edge struct {
	Action, To int
	Result     byte
	Guard      []Test
	Restart    [Clocks]bool
}

// Values holds the time on each clock.
type Values [Clocks]time.Duration

// After returns the values a while later.
func (v Values) After(d time.Duration) Values {
	for i := range v {
		v[i] += d
	}
	return v
}

// Take returns the values after an edge.
func (v Values) Take(e Edge) Values {
	for i := range v {
		if e.Restart[i] {
			v[i] = 0
		}
	}
	return v
}

// Meet reports whether all the tests hold.
func (v Values) Meet(tests []Test) bool {
	for _, t := range tests {
		x, bound := v[t.Clock], time.Duration(t.Bound)*Unit
		if ![]bool{automaton.AtLeast: x >= bound, automaton.Above: x > bound, automaton.Below: x < bound, automaton.AtMost: x <= bound}[t.Op] {
			return false
		}
	}
	return true
}

// Enables reports whether an action has an edge that can be taken.
func (l Location) Enables(action int, v Values) bool {
	for _, e := range l.Edges {
		if e.Action == action && v.Meet(e.Guard) {
			return true
		}
	}
	return false
}

// Passes reports whether time may go on from v by d, which must cross no more than one bound.
func (l Location) Passes(v Values, d time.Duration) bool {
	for _, owed := range []int{Owed, OtherOwed, Internal} {
		if l.Enables(owed, v) && !l.Enables(owed, v.After(d)) {
			return false
		}
	}
	return !l.Urgent && v.After(d).Meet(l.Deadline)
}

// New makes a table with every feature. Unless strict is set, no upper bound is strict.
func New(r *rand.Rand, strict bool) Table {
	test := func(upper bool) Test {
		t := Test{r.IntN(Clocks), automaton.Op(r.IntN(2)), r.IntN(MaxBound + 1)}
		if upper {
			if t.Op = automaton.AtMost; strict && t.Bound > 0 && r.IntN(2) == 0 {
				t.Op = automaton.Below
			}
		}
		return t
	}
	table := make(Table, 2+r.IntN(4))
	for i := range table {
		l := &table[i]
		if l.Accepting, l.Urgent = r.IntN(5) > 0, i > 0 && r.IntN(10) == 0; r.IntN(3) == 0 {
			l.Deadline = []Test{test(true)}
		}
		for range 1 + r.IntN(4) {
			e := Edge{Action: max(r.IntN(Actions+1)-1, 0), To: r.IntN(len(table)), Restart: [Clocks]bool{r.IntN(2) == 0, r.IntN(3) == 0}}
			for range r.IntN(3) {
				e.Guard = append(e.Guard, test(r.IntN(3) == 0))
			}
			if e.Action <= CallB {
				e.Result = byte(r.IntN(2))
			}
			l.Edges = append(l.Edges, e)
		}
	}
	return table
}

// Punctual makes a table that leaves the system no choice: each call is always enabled and has one
// outcome, and each event has one instant.
func Punctual(r *rand.Rand) Table {
	table := make(Table, 2+r.IntN(3))
	edge := func(action int, guard ...Test) Edge {
		return Edge{action, r.IntN(len(table)), byte(r.IntN(3)), guard, [Clocks]bool{r.IntN(2) == 0, r.IntN(3) == 0}}
	}
	for i := range table {
		l, split := &table[i], Test{r.IntN(Clocks), automaton.Op(r.IntN(2)), 1 + r.IntN(MaxBound-1)}
		l.Accepting, l.Edges = true, []Edge{edge(CallA), edge(CallB, split), edge(CallB, Test{split.Clock, split.Op ^ 2, split.Bound})}
		if r.IntN(2) == 0 {
			due := Test{r.IntN(Clocks), automaton.AtLeast, 1 + r.IntN(MaxBound-1)}
			e := edge(Owed, due)
			e.Result, e.Restart = 0, [Clocks]bool{true, true}
			l.Deadline, l.Edges = []Test{{due.Clock, automaton.AtMost, due.Bound}}, append(l.Edges, e)
		}
	}
	return table
}

// Config gives every action.
func Config() (c program.Config) {
	for action := range Actions {
		c.Domains = append(c.Domains, program.Domain{Action: action, Choices: []program.Choice{{}}})
	}
	return c
}

// Program returns the table's automaton.
func (t Table) Program() *program.Program { return program.New(t.Binding(), Config()) }

type state struct {
	At   byte
	X, Y model.Clock
}

func (s *state) clock(i int) *model.Clock { return []*model.Clock{&s.X, &s.Y}[i] }

func (s *state) meets(tests []Test) bool {
	for _, t := range tests {
		c := s.clock(t.Clock)
		if ![]func(time.Duration) bool{c.AtLeast, c.Above, c.Below, c.AtMost}[t.Op](time.Duration(t.Bound) * Unit) {
			return false
		}
	}
	return true
}

// Binding returns the table as a Go model.
func (t Table) Binding() *program.Binding {
	number, clock := &value.Type{Kind: value.Byte, Name: "byte"}, &value.Type{Kind: value.Clock}
	result := []value.Field{{Name: "r", Type: number}}
	return &program.Binding{
		Model: program.TypeOf[state](), New: t.code,
		Signature: &automaton.Signature{
			State: &value.Type{Kind: value.Struct, Fields: []value.Field{{Name: "At", Type: number}, {Name: "X", Type: clock}, {Name: "Y", Type: clock}}},
			Actions: []automaton.Action{
				{Name: "A", Results: result}, {Name: "B", Results: result},
				{Name: "Owed", Kind: automaton.Event}, {Name: "OtherOwed", Kind: automaton.Event},
				{Name: "Optional", Kind: automaton.Event, Optional: true}, {Name: "Internal", Kind: automaton.Internal},
			},
		},
	}
}

func (t Table) code(c *program.Codec) program.Code {
	s := new(state)
	code := program.Code{
		Zero:      func() { *s = state{} },
		Init:      func() { s.X.Start(); s.Y.Start() },
		Read:      func() { s.At = c.Byte(); s.X = c.Clock(); s.Y = c.Clock() },
		Write:     func(b []byte) []byte { return c.AppendClock(c.AppendClock(append(b, s.At), &s.X), &s.Y) },
		Accepting: func() bool { return t[s.At].Accepting },
		Deadline: func(d *model.Deadline) {
			for _, test := range t[s.At].Deadline {
				[]func(model.Clock, time.Duration){automaton.Below: d.Below, automaton.AtMost: d.AtMost}[test.Op](*s.clock(test.Clock), time.Duration(test.Bound)*Unit)
			}
			if t[s.At].Urgent {
				d.Now()
			}
		},
	}
	for action := range Actions {
		enabled := func() (edges []Edge) {
			for _, e := range t[s.At].Edges {
				if e.Action == action && s.meets(e.Guard) {
					edges = append(edges, e)
				}
			}
			return edges
		}
		code.Rules = append(code.Rules, program.Rule{
			Enabled: func() bool { return len(enabled()) > 0 },
			Run: func(b []byte) []byte {
				edges := enabled()
				e := edges[c.Step().Choose(len(edges))]
				for i, restart := range e.Restart {
					if restart {
						s.clock(i).Start()
					}
				}
				if s.At = byte(e.To); action <= CallB {
					return append(b, e.Result)
				}
				return b
			},
		})
	}
	return code
}
