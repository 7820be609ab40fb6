package network

import (
	"fmt"
	"strings"

	"github.com/cordial-mbt/cordial/model/automaton"
)

// MaxIterations is the most rounds that the loops of one step may take.
const MaxIterations = 1_000_000

// env is what expressions work on.
type env struct {
	ints     []int64
	sources  []automaton.Source // by clock: its value, in terms of the state being unfolded
	oldInts  []saved[int64]
	oldClock []saved[automaton.Source]
	rounds   int
	illegal  bool // an integer left its range
	fault    *automaton.Fault
}

type saved[T any] struct {
	cell  int
	value T
}

// undo takes back every assignment.
func (v *env) undo() {
	for i := len(v.oldInts) - 1; i >= 0; i-- {
		v.ints[v.oldInts[i].cell] = v.oldInts[i].value
	}
	for i := len(v.oldClock) - 1; i >= 0; i-- {
		v.sources[v.oldClock[i].cell] = v.oldClock[i].value
	}
	v.oldInts, v.oldClock, v.rounds, v.illegal = v.oldInts[:0], v.oldClock[:0], 0, false
}

func (v *env) fail(e *Expr, format string, args ...any) int64 {
	if v.fault == nil && !v.illegal {
		v.fault = &automaton.Fault{Kind: automaton.Misuse, Message: fmt.Sprintf(format, args...), Pos: e.Pos}
	}
	return 0
}

// term is a compiled expression: a constant, the integer in a cell, or else a function.
type term struct {
	f    func(*env) int64
	cell int // plus one
	k    int64
}

func (t *term) eval(v *env) int64 {
	if t.f != nil {
		return t.f(v)
	}
	if t.cell > 0 {
		return v.ints[t.cell-1]
	}
	return t.k
}

func (t *term) constant() bool { return t.f == nil && t.cell == 0 }

// test is a compiled conjunct. Either it compares a clock, or value must be from least to most.
type test struct {
	value, clock term
	onClock      bool
	op           automaton.Op
	least, most  int64
	expr         *Expr
}

type compiler struct {
	*Network
	first []int // by variable: its first cell among the integers, or among the clocks
}

var clockOps = map[string][]automaton.Op{
	"<": {automaton.Below}, "<=": {automaton.AtMost}, ">": {automaton.Above}, ">=": {automaton.AtLeast},
	"==": {automaton.AtLeast, automaton.AtMost},
}

func (c *compiler) tests(conjuncts []*Expr) []test {
	var tests []test
	for _, e := range conjuncts {
		switch op, onClock := strings.CutPrefix(e.Op, "clock"); {
		case onClock:
			for _, op := range clockOps[op] {
				tests = append(tests, test{value: c.term(e.Args[1]), clock: c.cell(e.Args[0]), onClock: true, op: op, expr: e})
			}
		case op == "&&":
			tests = append(tests, c.tests(e.Args)...)
		default:
			tests = append(tests, c.rangeTest(e))
		}
	}
	return tests
}

// rangeTest makes a comparison with a constant, the usual conjunct, need no call.
func (c *compiler) rangeTest(e *Expr) test {
	t := test{least: -1 << 63, most: 1<<63 - 1}
	if len(clockOps[e.Op]) > 0 {
		if bound := c.term(e.Args[1]); bound.constant() {
			for _, op := range clockOps[e.Op] {
				if whole := (automaton.Constraint{Op: op, Bound: bound.k}).Whole(); op.Upper() {
					t.most = whole.Bound
				} else {
					t.least = whole.Bound
				}
			}
			t.value = c.term(e.Args[0])
			return t
		}
	}
	return test{value: c.term(&Expr{Op: "!", Args: []*Expr{e}})}
}

// cell compiles the place of a variable.
func (c *compiler) cell(e *Expr) term {
	variable, first := c.Variables[e.Value], int64(c.first[e.Value])
	if len(e.Args) == 0 {
		return term{k: first}
	}
	index := c.term(e.Args[0])
	if index.constant() && index.k >= 0 && index.k < int64(variable.Size) {
		return term{k: first + index.k}
	}
	return term{f: func(v *env) int64 {
		i := index.eval(v)
		if i < 0 || i >= int64(variable.Size) {
			i = v.fail(e, "index %d is outside %s, which has %d elements", i, variable.Name, variable.Size)
		}
		return first + i
	}}
}

func truth(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

func (c *compiler) term(e *Expr) term {
	switch e.Op {
	case "number":
		return term{k: e.Value}
	case "variable":
		cell := c.cell(e)
		if cell.constant() {
			return term{cell: int(cell.k) + 1}
		}
		return term{f: func(v *env) int64 { return v.ints[cell.f(v)] }}
	case "=", "local", "reset":
		return term{f: c.assignment(e)}
	}
	args, constant := make([]term, len(e.Args)), e.Op != "while"
	for i, arg := range e.Args {
		args[i] = c.term(arg)
		constant = constant && args[i].constant()
	}
	f := operation(e, args)
	if v := new(env); constant {
		if k := f(v); v.fault == nil {
			return term{k: k}
		}
	}
	return term{f: f}
}

func operation(e *Expr, args []term) func(*env) int64 {
	switch e.Op {
	case "neg":
		return func(v *env) int64 { return -args[0].eval(v) }
	case "!":
		return func(v *env) int64 { return truth(args[0].eval(v) == 0) }
	case "if":
		return func(v *env) int64 { return args[1+truth(args[0].eval(v) == 0)].eval(v) }
	case "&&", "block":
		lazy := e.Op == "&&"
		return func(v *env) int64 {
			for i := range args {
				if args[i].eval(v) == 0 && lazy {
					return 0
				}
			}
			return 1
		}
	case "while":
		return func(v *env) int64 {
			for v.fault == nil && !v.illegal && args[0].eval(v) != 0 {
				if v.rounds++; v.rounds > MaxIterations {
					return v.fail(e, "the loop goes round more than the limit of %d times", MaxIterations)
				}
				args[1].eval(v)
			}
			return 0
		}
	}
	return binaryOperation(e, &args[0], &args[1])
}

func binaryOperation(e *Expr, a, b *term) func(*env) int64 {
	switch e.Op {
	case "+":
		return func(v *env) int64 { return a.eval(v) + b.eval(v) }
	case "-":
		return func(v *env) int64 { return a.eval(v) - b.eval(v) }
	case "*":
		return func(v *env) int64 {
			x, y := a.eval(v), b.eval(v)
			if x != 0 && x*y/x != y {
				return v.fail(e, "the product overflows 64 bits")
			}
			return x * y
		}
	case "/", "%":
		quotient := e.Op == "/"
		return func(v *env) int64 {
			switch x, y := a.eval(v), b.eval(v); {
			case y == 0:
				return v.fail(e, "division by zero")
			case quotient:
				return x / y
			default:
				return x % y
			}
		}
	case "==":
		return func(v *env) int64 { return truth(a.eval(v) == b.eval(v)) }
	case "!=":
		return func(v *env) int64 { return truth(a.eval(v) != b.eval(v)) }
	case "<":
		return func(v *env) int64 { return truth(a.eval(v) < b.eval(v)) }
	case "<=":
		return func(v *env) int64 { return truth(a.eval(v) <= b.eval(v)) }
	case ">":
		return func(v *env) int64 { return truth(a.eval(v) > b.eval(v)) }
	default:
		return func(v *env) int64 { return truth(a.eval(v) >= b.eval(v)) }
	}
}

func (c *compiler) assignment(e *Expr) func(*env) int64 {
	variable, target, value := c.Variables[e.Args[0].Value], c.cell(e.Args[0]), c.term(e.Args[1])
	if e.Op == "reset" {
		return c.reset(e, target, value)
	}
	cells := 1
	if e.Op == "local" {
		cells = variable.Size
	}
	return func(v *env) int64 {
		first, x := int(target.eval(v)), value.eval(v)
		if x < variable.Min || x > variable.Max {
			v.illegal = v.fault == nil
			return 0
		}
		for cell := first; cell < first+cells; cell++ {
			v.oldInts = append(v.oldInts, saved[int64]{cell, v.ints[cell]})
			v.ints[cell] = x
		}
		return 0
	}
}

func (c *compiler) reset(e *Expr, target, value term) func(*env) int64 {
	var added term
	if len(e.Args) > 2 {
		added = c.cell(e.Args[2])
	}
	return func(v *env) int64 {
		cell, source := int(target.eval(v)), automaton.Source{}
		if len(e.Args) > 2 {
			source = v.sources[added.eval(v)]
		}
		offset := value.eval(v)
		switch source.Offset += offset; {
		case offset < 0 && len(e.Args) > 2:
			return v.fail(e, "%d is subtracted from a clock, which Cordial cannot explore exactly", -offset)
		case offset < 0 || source.Offset > automaton.MaxBound:
			return v.fail(e, "a clock cannot be set to %d", source.Offset)
		}
		v.oldClock = append(v.oldClock, saved[automaton.Source]{cell, v.sources[cell]})
		v.sources[cell] = source
		return 0
	}
}

// holds runs tests, and narrows g by those on clocks.
func (v *env) holds(tests []test, g automaton.Guard) (automaton.Guard, bool) {
	for i := range tests {
		t := &tests[i]
		x := t.value.eval(v)
		if !t.onClock {
			if x < t.least || x > t.most {
				return g, false
			}
			continue
		}
		if x > automaton.MaxBound || x < -automaton.MaxBound {
			x = v.fail(t.expr, "the bound %d is beyond the limit of %d", x, automaton.MaxBound)
		}
		source := v.sources[t.clock.eval(v)]
		c := automaton.Constraint{Clock: source.From, Op: t.op, Bound: x - source.Offset}
		ok := c.Holds(0)
		if c.Clock != 0 {
			g, ok = g.Add(c)
		}
		if !ok {
			return g, false
		}
	}
	return g, true
}
