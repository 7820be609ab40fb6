package coverage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cordial-mbt/cordial/explorer/monitor"
	"github.com/cordial-mbt/cordial/explorer/trace"
	"github.com/cordial-mbt/cordial/internal/diag"
)

// Report sets what a machine's tests have exercised beside what they could.
type Report struct {
	Machine      string        `json:"machine"`
	Verdict      trace.Verdict `json:"verdict"`
	Steps        Tally         `json:"steps"`
	Bounds       Tally         `json:"bounds"`
	Requirements Tally         `json:"requirements"`
	Tests        []Test        `json:"tests"`
	Goals        []Goal        `json:"goals"`
}

// Tally counts goals of one kind.
type Tally struct {
	Covered int `json:"covered"`
	Total   int `json:"total"`
}

// Goal is something to exercise.
type Goal struct {
	ID      monitor.Goal `json:"id,string"`
	Kind    string       `json:"kind"` // step, bound or requirement
	Text    string       `json:"text"`
	Covered bool         `json:"covered"`
	// Why says why it was not covered.
	Why string `json:"why,omitempty"`
	// Test names the test that was made for it.
	Test string `json:"test,omitempty"`
}

// Add takes in a run, or another shard of it.
func (r *Report) Add(run *Run) {
	covered := map[monitor.Goal]bool{}
	for _, id := range run.Covered {
		covered[id] = true
	}
	r.Tests = append(r.Tests, run.Tests...)
	slices.SortStableFunc(r.Tests, func(a, b Test) int { return strings.Compare(a.Name, b.Name) })
	tests := map[string]Test{}
	for _, t := range r.Tests {
		tests[t.Name[strings.LastIndex(t.Name, "/")+1:]] = t
	}
	r.Verdict, r.Steps, r.Bounds, r.Requirements = trace.Pass, Tally{}, Tally{}, Tally{}
	tallies := map[string]*Tally{"step": &r.Steps, "bound": &r.Bounds, "requirement": &r.Requirements}
	for i := range r.Goals {
		g := &r.Goals[i]
		tally, test := tallies[g.Kind], tests[g.Test]
		if tally == nil {
			continue
		}
		tally.Total++
		switch g.Covered = g.Covered || covered[g.ID]; {
		case g.Covered:
			tally.Covered++
			g.Why = ""
		case g.Test == "":
			g.Why = cmp.Or(g.Why, "no test that was run took it")
		case test.Name == "":
			g.Why = "its test was not run"
		case test.Verdict == trace.Pass && test.Reason == "":
			g.Why = "the system's own choices hid it, or led elsewhere"
		case test.Verdict == trace.Pass:
			g.Why = "the system legally went another way: " + test.Reason
		default:
			if g.Why = test.Reason; test.Verdict == trace.Inconclusive {
				r.Verdict = trace.Inconclusive
			}
		}
	}
	if r.count(trace.Inconclusive) > 0 && r.count(trace.Pass) == 0 {
		r.Verdict = trace.Inconclusive
	}
	if r.count(trace.Fail) > 0 {
		r.Verdict = trace.Fail
	}
}

// Run returns what the report has taken in.
func (r *Report) Run() *Run {
	run := &Run{Machine: r.Machine, Tests: r.Tests}
	for _, g := range r.Goals {
		if g.Covered {
			run.Covered = append(run.Covered, g.ID)
		}
	}
	return run
}

func (r *Report) count(v trace.Verdict) (n int) {
	for _, t := range r.Tests {
		if t.Verdict == v {
			n++
		}
	}
	return n
}

// shownGoals is the most goals that a summary lists.
const shownGoals = 10

// String writes the summary.
func (r *Report) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s: %s; of %s, %d passed, %d failed, %d inconclusive\n  covered %d of %d steps", r.Machine, r.Verdict,
		diag.Count(len(r.Tests), "test"), r.count(trace.Pass), r.count(trace.Fail), r.count(trace.Inconclusive), r.Steps.Covered, r.Steps.Total)
	if r.Bounds.Total > 0 {
		fmt.Fprintf(&b, ", %d of %d bounds", r.Bounds.Covered, r.Bounds.Total)
	}
	if r.Requirements.Total > 0 {
		fmt.Fprintf(&b, ", %d of %d requirements", r.Requirements.Covered, r.Requirements.Total)
	}
	b.WriteString("\n")
	if r.Verdict != trace.Fail {
		b.WriteString(List("not covered", slices.DeleteFunc(slices.Clone(r.Goals), func(g Goal) bool { return g.Covered }), shownGoals))
	}
	return b.String()
}

// List writes up to so many goals with their reasons, requirements first.
func List(heading string, goals []Goal, most int) string {
	goals = slices.SortedStableFunc(slices.Values(goals), func(a, b Goal) int {
		rank := []string{"requirement", "step", "bound"}
		return slices.Index(rank, a.Kind) - slices.Index(rank, b.Kind)
	})
	var b strings.Builder
	for _, g := range goals[:min(len(goals), most)] {
		why, _, _ := strings.Cut(g.Why, "\n")
		fmt.Fprintf(&b, "  %s: %s %s\n    %s\n", heading, g.Kind, g.Text, why)
	}
	if len(goals) > most {
		fmt.Fprintf(&b, "  %s: %d more\n", heading, len(goals)-most)
	}
	return b.String()
}
