package script

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/value"
)

// Go writes the body of a test, one statement a line, for a *tester.Session in s and the generated
// calls in sut. It reports false if a value has no literal.
func (t *Test) Go(sig *automaton.Signature) (statements []string, ok bool) {
	w := &goWriter{sig: sig, marks: t.marks(), ok: true, uses: map[int]int{}, declared: map[int]bool{}}
	for _, op := range t.Ops {
		if op.Kind == Call || op.Kind == Await {
			label := op.Label
			if op.AnyResults {
				label.Results = nil
			}
			sig.Rename(label, func(object int) int { w.uses[object]++; return object })
		}
	}
	for i, op := range t.Ops {
		statement := w.statement(op)
		w.lines = append(w.lines, statement)
		if _, marked := w.marks[i]; marked {
			w.lines = append(w.lines, w.mark(i)+" := s.Now()")
		}
	}
	return w.lines, w.ok
}

type goWriter struct {
	sig      *automaton.Signature
	marks    map[int]int
	uses     map[int]int // by object
	declared map[int]bool
	lines    []string
	ok       bool
}

func (w *goWriter) mark(index int) string {
	if index == Start {
		return "tester.Start"
	}
	return fmt.Sprint("t", w.marks[index])
}

func (w *goWriter) statement(op Op) string {
	from, to := value.GoDuration(op.From), value.GoDuration(op.To)
	switch {
	case op.Kind == Unforced:
		return "s.Unforced() // the rest depends on the system's own choices"
	case op.Kind == Wait:
		return fmt.Sprintf("s.WaitUntil(%s, %s)", w.mark(op.Mark), from)
	case op.Kind == Await && op.From == op.To:
		return fmt.Sprintf("s.Await(%s, %s.Plus(%s))", w.call(op.Label), w.mark(op.Mark), from)
	case op.Kind == Await:
		return fmt.Sprintf("s.Await(%s, %s.Between(%s, %s))", w.call(op.Label), w.mark(op.Mark), from, to)
	}
	a, call := &w.sig.Actions[op.Label.Action], w.call(op.Label)
	if op.AnyResults || len(a.Results) == 0 {
		return call
	}
	results := value.Decode(a.Results, op.Label.Results)
	if !ReturnsHandle(a) {
		return call + ".Want(" + w.list(results) + ")"
	}
	if object := results[0]; object.Ref != 0 && w.uses[object.Ref] > 1 && !w.declared[object.Ref] {
		w.declared[object.Ref] = true
		return variable(object) + " := " + call
	}
	return call
}

// ReturnsHandle reports whether the generated call of an action gives its object at once.
func ReturnsHandle(a *automaton.Action) bool {
	return a.Role == automaton.Constructor && len(a.Results) == 1
}

func (w *goWriter) call(l automaton.Label) string {
	a := &w.sig.Actions[l.Action]
	args, receiver := value.Decode(a.Params, l.Args), "sut"
	if a.Method {
		receiver, args = w.list(args[:1]), args[1:]
	}
	return receiver + "." + a.Name + "(" + w.list(args) + ")"
}

func variable(object value.Value) string {
	name := []rune(object.Type.Name)
	name[0] = unicode.ToLower(name[0])
	if len(name) == 1 {
		name = append(name, '_') // t1 is a mark
	}
	return fmt.Sprint(string(name), object.Ref)
}

func (w *goWriter) list(values []value.Value) string {
	texts := make([]string, len(values))
	for i, v := range values {
		text, ok := v.Go()
		if v.Type.Kind == value.Object {
			text, ok = w.object(v), true
		}
		texts[i], w.ok = text, w.ok && ok
	}
	return strings.Join(texts, ", ")
}

func (w *goWriter) object(v value.Value) string {
	numbered := fmt.Sprintf("sut.%sNumber(%d)", v.Type.Name, v.Ref)
	if v.Ref == 0 {
		return numbered
	}
	if !w.declared[v.Ref] {
		w.declared[v.Ref], w.lines = true, append(w.lines, variable(v)+" := "+numbered)
	}
	return variable(v)
}
