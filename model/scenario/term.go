package scenario

import (
	"cmp"
	"encoding/binary"
	"slices"
	"sync"

	"github.com/cordial-mbt/cordial/model/program"
)

// term is a behaviour part of the way through. Equal terms are the same pointer.
type term struct {
	op          Op
	expr        int // that it came from, if its fields matter
	args        []*term
	least, most int     // of a Repeat; of an at, least is the state
	bound       binding // of a with; the value is empty until a step gives it one
	id          uint32
	hasObjects  bool
}

// terms makes terms. Forks share it, and hold its lock while they use it.
type terms struct {
	sync.Mutex
	*Scenario
	all                []*term
	byKey              map[string]*term
	never, empty       *term
	compiled           map[int]*term
	tests              []int // the snippets of the state tests
	choosy             []int // the Model expressions that have Choices
	hasTables, canFail bool
}

func newTerms(s *Scenario) *terms {
	ts := &terms{Scenario: s, byKey: map[string]*term{}, compiled: map[int]*term{}}
	ts.never, ts.empty = ts.intern(term{op: Never}), ts.intern(term{op: Empty})
	return ts
}

func (ts *terms) intern(t term) *term {
	key := []byte{byte(t.op)}
	for _, n := range []int{t.expr, t.least, t.most, t.bound.variable, len(t.args)} {
		key = binary.AppendVarint(key, int64(n))
	}
	t.hasObjects = t.bound.object
	for _, arg := range t.args {
		key, t.hasObjects = binary.AppendUvarint(key, uint64(arg.id)), t.hasObjects || arg.hasObjects
	}
	key = append(key, t.bound.value...)
	if known := ts.byKey[string(key)]; known != nil {
		return known
	}
	t.id = uint32(len(ts.all))
	ts.byKey[string(key)], ts.all = &t, append(ts.all, &t)
	return &t
}

// make returns the simplest term that means the same as t.
func (ts *terms) make(t term) *term {
	byID := func(a, b *term) int { return cmp.Compare(a.id, b.id) }
	if t.op == Choice {
		var flat []*term
		for _, arg := range t.args {
			if arg.op == Choice {
				flat = append(flat, arg.args...)
			} else if arg != ts.never {
				flat = append(flat, arg)
			}
		}
		slices.SortFunc(flat, byID)
		if t.args = slices.Compact(flat); len(flat) == 0 {
			return ts.never
		}
	}
	if t.op == Permute {
		t.args = slices.SortedFunc(slices.Values(t.args), byID)
	}
	switch {
	case t.op == Repeat && (t.most == 0 || t.args[0] == ts.never && t.least == 0):
		return ts.empty
	case slices.Contains(t.args, ts.never):
		return ts.never
	case t.op == Repeat && t.least == 1 && t.most == 1,
		len(t.args) == 1 && (t.op == Choice || t.op == Sync || t.op == Permute),
		t.op == Sequence && t.args[1] == ts.empty,
		(t.op == Bind || t.op == with) && t.args[0] == ts.empty:
		return t.args[0]
	case t.op == Sequence && t.args[0] == ts.empty:
		return t.args[1]
	case t.op == Sequence && t.args[0].op == Sequence:
		return ts.sequence(t.args[0].args[0], ts.sequence(t.args[0].args[1], t.args[1]))
	}
	return ts.intern(t)
}

func (ts *terms) sequence(first, rest *term) *term {
	return ts.make(term{op: Sequence, args: []*term{first, rest}})
}

func (ts *terms) choice(args ...*term) *term { return ts.make(term{op: Choice, args: args}) }

// over returns t with other arguments.
func (ts *terms) over(t *term, args ...*term) *term {
	changed := *t
	changed.args = args
	return ts.make(changed)
}

func (ts *terms) compile(index int, p *program.Program) *term {
	if t := ts.compiled[index]; t != nil {
		return t
	}
	e := &ts.Exprs[index]
	t := term{op: e.Op, expr: index}
	for i := 0; i < len(e.Args) && e.Op != Table; i++ {
		t.args = append(t.args, ts.compile(e.Args[i], p))
	}
	switch e.Op {
	case Never, Empty, Choice, Sync, Permute:
		t.expr = 0
	case Repeat:
		t.expr, t.least, t.most = 0, e.Least, e.Most
	case Sequence:
		rest := ts.empty
		for _, arg := range slices.Backward(t.args) {
			rest = ts.sequence(arg, rest)
		}
		t = *rest
	case Let:
		t = *ts.let(e, t.args[0], p)
	case Table:
		t.op, ts.hasTables = at, true
	case Fail:
		ts.canFail = true
	case StateTest:
		ts.tests = append(ts.tests, e.Snippets...)
	case Model:
		if e.Choices != nil {
			ts.choosy = append(ts.choosy, index)
		}
	default:
	}
	ts.compiled[index] = ts.make(t)
	return ts.compiled[index]
}

func (ts *terms) let(e *Expr, body *term, p *program.Program) *term {
	columns := slices.Clone(e.Columns)
	for i := range columns {
		if columns[i] == nil {
			columns[i] = [][]byte{nil}
		}
	}
	var choices []*term
	for _, row := range p.Choose(columns, e.Where) {
		t := body
		for i, variable := range e.Variables {
			t = ts.make(term{op: with, args: []*term{t}, bound: binding{variable: variable, value: string(columns[i][row[i]])}})
		}
		choices = append(choices, t)
	}
	return ts.choice(choices...)
}

// gone is the value of a variable whose object is no longer in the model.
const gone = "\xff"

// renumber gives the objects in a term the numbers that they have after a step.
func (ts *terms) renumber(t *term, objects []int32) *term {
	if !t.hasObjects {
		return t
	}
	changed := *t
	changed.args = nil
	for _, arg := range t.args {
		changed.args = append(changed.args, ts.renumber(arg, objects))
	}
	if old, _ := binary.Uvarint([]byte(t.bound.value)); t.bound.object && old != 0 {
		changed.bound.value = gone
		if i := slices.Index(objects, int32(old)); i >= 0 {
			changed.bound.value = string(binary.AppendUvarint(nil, uint64(i+1)))
		}
	}
	return ts.make(changed)
}
