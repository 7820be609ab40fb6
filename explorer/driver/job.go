// Package driver does the work that needs a model's code: exploring a machine, and selecting its
// tests. For a Go model it runs in a process of its own, which [Main] serves. It is importable only
// so that the main package of that process can be built inside the user's module.
package driver

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/cordial-mbt/cordial/explorer"
	"github.com/cordial-mbt/cordial/explorer/construct"
	"github.com/cordial-mbt/cordial/explorer/coverage"
	"github.com/cordial-mbt/cordial/explorer/graph"
	"github.com/cordial-mbt/cordial/explorer/monitor"
	"github.com/cordial-mbt/cordial/explorer/plan"
	"github.com/cordial-mbt/cordial/explorer/script"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/program"
	"github.com/cordial-mbt/cordial/model/scenario"
)

// Machine is a Cord machine as plain data.
type Machine struct {
	Name       string
	Config     program.Config
	Scenario   *scenario.Scenario // nil for a whole model program
	Root       int
	Constructs []construct.Construct
	// Product is where the behaviour joins two others, if it does and must have an accepting path.
	Product diag.Pos

	StateBound, StepBound, PathDepthBound, StateLimit int
	MaxFindings                                       int
	Plan                                              plan.Options
}

// Task says what is wanted beside the counts and findings.
type Task uint8

// The tasks.
const (
	Explore Task = iota
	Draw
	Export
	Tests // and an overview of the graph
)

// Job is a task for a machine.
type Job struct {
	Machine
	Task    Task
	Threads int
	Memory  int64
}

// Answer is the result of a job. What the task asks for is missing if the search was interrupted or,
// for tests, if the model has errors.
type Answer struct {
	explorer.Result
	Picture *graph.Graph
	TCK     string
	Suite   *Suite
}

// Suite is the tests of a machine, ready to write.
type Suite struct {
	Named        []Test
	Table        string
	Tests, Calls int
	Goals        []plan.Goal
	Aims         map[string][]monitor.Goal
	Idle         time.Duration
}

// Test is a test as Go statements.
type Test struct {
	Name       string
	Statements []string
}

// Run does a job on a model.
func Run(ctx context.Context, b *program.Binding, job Job, progress func(explorer.Progress)) (*Answer, error) {
	model, opt := program.New(b, job.Config), job.Options(progress)
	builder := construct.Builder{Model: model, Scenario: job.Scenario, Options: opt}
	for _, c := range job.Constructs {
		if err := builder.Apply(ctx, c); err != nil {
			return nil, err
		}
	}
	var a automaton.Automaton = model
	ends := new(atomic.Bool)
	if job.Scenario != nil {
		slice, err := scenario.New(model, job.Scenario, job.Root, model.Initial())
		if err != nil {
			return nil, err
		}
		a = endSpotter{slice, ends}
	}
	result, err := explorer.Explore(ctx, a, opt)
	if err != nil {
		return nil, err
	}
	result.Add(&builder.Found)
	if job.MaxFindings > 0 {
		result.Findings = result.Findings[:min(len(result.Findings), job.MaxFindings)]
	}
	result.NeverFired = slices.DeleteFunc(result.NeverFired, func(name string) bool {
		return !slices.ContainsFunc(job.Config.Domains, func(d program.Domain) bool { return b.Signature.Actions[d.Action].FullName() == name })
	})
	if job.Product.Line > 0 && !ends.Load() && result.Complete && len(result.Findings) == 0 {
		return nil, diag.Diagnostic{Pos: job.Product, Message: "the product is empty: no sequence of steps that both sides allow ends where both accept"}
	}
	return job.Finish(ctx, result)
}

// Options returns those of the job's search.
func (job Job) Options(progress func(explorer.Progress)) explorer.Options {
	return explorer.Options{
		StateBound: job.StateBound, StepBound: job.StepBound, PathDepthBound: job.PathDepthBound, StateLimit: job.StateLimit,
		Threads: job.Threads, MemoryBudget: job.Memory, Keep: job.Task != Explore, Progress: progress,
	}
}

// Finish does the job's task with the result of its search.
func (job Job) Finish(ctx context.Context, result *explorer.Result) (answer *Answer, err error) {
	answer = &Answer{Result: *result}
	switch {
	case result.Aborted():
	case job.Task == Draw:
		answer.Picture = graph.Build(result)
	case job.Task == Export:
		answer.TCK, err = graph.TCK(result, job.Name)
	case job.Task == Tests && len(result.Findings) == 0:
		var drawing sync.WaitGroup
		forked := *result
		forked.Graph = result.Graph.Fork()
		drawing.Go(func() { answer.Picture = graph.Overview(graph.Build(&forked)) })
		answer.Suite, err = selectTests(ctx, result, job.Plan)
		drawing.Wait()
	}
	if answer.Picture != nil {
		answer.Picture.Name = job.Name
	}
	if errors.Is(err, context.Canceled) {
		answer.Add(&explorer.Result{Cuts: []explorer.Cut{explorer.CutInterrupt}})
		return answer, nil
	}
	return answer, err
}

func selectTests(ctx context.Context, result *explorer.Result, opt plan.Options) (*Suite, error) {
	planned, err := plan.Select(ctx, result, opt)
	if err != nil {
		return nil, err
	}
	sig := result.Graph.Automaton().Signature()
	s := &Suite{Table: script.Table(sig, slices.Concat(planned.Tours, planned.Rest)), Goals: planned.Goals, Aims: planned.Aims, Idle: planned.Idle}
	for _, t := range planned.Named {
		statements, _ := t.Go(sig)
		s.Named = append(s.Named, Test{t.Name, statements})
	}
	for _, t := range slices.Concat(planned.Tours, planned.Named, planned.Rest) {
		s.Tests, s.Calls = s.Tests+1, s.Calls+t.Calls()
	}
	return s, nil
}

// endSpotter notes whether any state that it unfolds is one in which a test may end.
type endSpotter struct {
	automaton.Slice
	ends *atomic.Bool
}

func (s endSpotter) Fork() automaton.Automaton {
	return endSpotter{s.Slice.Fork().(automaton.Slice), s.ends}
}

func (s endSpotter) Unfold(state []byte, q automaton.Query) *automaton.Node {
	n := s.Slice.Unfold(state, q)
	if n.Final() && !s.ends.Load() {
		s.ends.Store(true)
	}
	return n
}

// Report returns the suite's goals, with none of them covered yet.
func (s *Suite) Report(machine string) *coverage.Report {
	tests := map[monitor.Goal]string{}
	for name, aims := range s.Aims {
		for _, id := range aims {
			tests[id] = max(tests[id], name)
		}
	}
	r := &coverage.Report{Machine: machine, Tests: []coverage.Test{}}
	for _, g := range s.Goals {
		r.Goals = append(r.Goals, coverage.Goal{ID: g.ID, Kind: g.Kind, Text: g.Text, Why: g.Why, Test: tests[g.ID]})
	}
	return r
}
