// Package script holds planned tests as plain data, and writes them as tables and as Go.
//
// A table has one step a line. A step may end in a mark, such as @1, that later ones count from;
// @0 is the start.
//
//	test Acquire_b_just_before_30s
//		Acquire("a") / true @1
//		wait @1+29.999999999s
//		Acquire("b") / false
//		await Expired("a") @1+30s
package script

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/value"
)

// Test is a plan. The monitor, not the plan, says whether a system passes.
type Test struct {
	Name string
	Ops  []Op
}

// Kind says what an Op does.
type Kind uint8

// The kinds.
const (
	Call     Kind = iota // make the call of Label, and expect its results unless AnyResults is set
	Wait                 // until From after Mark
	Await                // the event of Label, which is due between From and To after Mark
	Unforced             // the rest happens only if the system chooses so
)

// Start is the Mark of a test's beginning. Any other is the index of an Op, and the time of its end.
const Start = -1

// Op is a step of a test.
type Op struct {
	Kind       Kind
	AnyResults bool
	Label      automaton.Label
	Mark       int
	From, To   time.Duration
}

// marks numbers the ops that later ones count from.
func (t *Test) marks() map[int]int {
	var marked []int
	for _, op := range t.Ops {
		if (op.Kind == Wait || op.Kind == Await) && op.Mark != Start {
			marked = append(marked, op.Mark)
		}
	}
	slices.Sort(marked)
	numbers := map[int]int{Start: 0}
	for i, index := range slices.Compact(marked) {
		numbers[index] = i + 1
	}
	return numbers
}

// Calls counts the calls of a test.
func (t *Test) Calls() (n int) {
	for _, op := range t.Ops {
		if op.Kind == Call {
			n++
		}
	}
	return n
}

// Table writes tests as a table.
func Table(sig *automaton.Signature, tests []Test) string {
	var b strings.Builder
	texts := map[string]string{}
	label := func(op Op) string {
		key := op.Label.Key()
		if op.Kind == Call && !op.AnyResults {
			key += "/" + string(op.Label.Results)
		}
		if _, ok := texts[key]; !ok && op.Kind == Call && !op.AnyResults {
			texts[key] = sig.Text(op.Label)
		} else if !ok {
			texts[key] = sig.CallText(op.Label)
		}
		return texts[key]
	}
	for _, t := range tests {
		b.WriteString("\ntest " + t.Name + "\n")
		marks := t.marks()
		for i, op := range t.Ops {
			switch b.WriteByte('\t'); op.Kind {
			case Call:
				b.WriteString(label(op))
			case Unforced:
				b.WriteString("unforced")
			case Wait:
				b.WriteString("wait @" + strconv.Itoa(marks[op.Mark]) + "+" + value.FormatDuration(op.From))
			case Await:
				if b.WriteString("await " + label(op) + " @" + strconv.Itoa(marks[op.Mark]) + "+" + value.FormatDuration(op.From)); op.To != op.From {
					b.WriteString(".." + value.FormatDuration(op.To))
				}
			}
			if number, ok := marks[i]; ok {
				b.WriteString(" @" + strconv.Itoa(number))
			}
			b.WriteByte('\n')
		}
	}
	return b.String()
}

// Parse reads a table. file is for errors.
func Parse(sig *automaton.Signature, file, table string) ([]Test, error) {
	var tests []Test
	var marks []int
	known := map[string]parsedLine{}
	pos := diag.Pos{File: file}
	for line := range strings.Lines(strings.TrimPrefix(table, "\ufeff")) {
		pos.Line++
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		if name, ok := strings.CutPrefix(line, "test "); ok {
			tests, marks = append(tests, Test{Name: name}), append(marks[:0], Start)
			continue
		}
		parsed, ok := known[line]
		var err error
		if !ok {
			parsed, err = parseLine(sig, line)
			known[line] = parsed
		}
		switch {
		case err != nil:
		case len(tests) == 0:
			err = errors.New(`expected "test" and a name`)
		case parsed.op.Mark >= len(marks) || parsed.sets != 0 && parsed.sets != len(marks):
			err = errors.New("marks are numbered from @1 in order, and set before they are used")
		}
		if err != nil {
			return nil, diag.Diagnostic{Pos: pos, Message: err.Error()}
		}
		t := &tests[len(tests)-1]
		if parsed.op.Mark = marks[parsed.op.Mark]; parsed.sets != 0 {
			marks = append(marks, len(t.Ops))
		}
		t.Ops = append(t.Ops, parsed.op)
	}
	return tests, nil
}

// parsedLine is an op whose Mark is still a number, and the number of the mark that it sets.
type parsedLine struct {
	op   Op
	sets int
}

func parseLine(sig *automaton.Signature, line string) (p parsedLine, err error) {
	op := &p.op
	word, rest, _ := strings.Cut(line, " ")
	want := automaton.Call
	switch word {
	case "unforced":
		op.Kind = Unforced
	case "wait":
		op.Kind = Wait
		rest, err = parseWindow(op, rest)
	case "await":
		op.Kind, want = Await, automaton.Event
		if op.Label, rest, err = sig.ParseCall(rest); err == nil {
			rest, err = parseWindow(op, rest)
		}
	default:
		op.Label, rest, err = sig.ParseCall(line)
		if results, ok := strings.CutPrefix(rest, "/"); ok {
			op.Label.Results, rest, err = sig.ParseResults(op.Label.Action, results)
		} else if err == nil {
			op.AnyResults = len(sig.Actions[op.Label.Action].Results) > 0
		}
	}
	if err == nil && (op.Kind == Call || op.Kind == Await) && sig.Actions[op.Label.Action].Kind != want {
		err = fmt.Errorf("%s is no %s", sig.Actions[op.Label.Action].Name, want)
	}
	if err == nil && rest != "" {
		if p.sets, err = strconv.Atoi(strings.TrimPrefix(rest, "@")); err != nil || p.sets < 1 {
			err = fmt.Errorf("unexpected %q", rest)
		}
	}
	return p, err
}

func parseWindow(op *Op, text string) (rest string, err error) {
	window, rest, _ := strings.Cut(text, " ")
	mark, times, _ := strings.Cut(strings.TrimPrefix(window, "@"), "+")
	from, to, isRange := strings.Cut(times, "..")
	if !isRange {
		to = from
	}
	var errs [3]error
	op.Mark, errs[0] = strconv.Atoi(mark)
	op.From, errs[1] = time.ParseDuration(from)
	if op.To, errs[2] = time.ParseDuration(to); errors.Join(errs[:]...) != nil || op.Mark < 0 {
		return "", fmt.Errorf("expected a time such as @1+30s, found %q", window)
	}
	return rest, nil
}
