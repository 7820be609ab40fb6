package load

import (
	"context"
	"os"
	"strings"

	"github.com/cordial-mbt/cordial/explorer"
	"github.com/cordial-mbt/cordial/explorer/driver"
	"github.com/cordial-mbt/cordial/grammar/tck"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/internal/lists"
	"github.com/cordial-mbt/cordial/model/network"
)

// Network reads a file in TChecker's format. The automaton is nil if the list has an error.
func Network(path string) (*network.Automaton, diag.List) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fileError(path, err)
	}
	file, diags := tck.Parse(path, data)
	if diags.Err() != nil {
		return nil, diags
	}
	a, err := network.New(lowerNetwork(file))
	if err != nil {
		diags.Errorf(diag.Pos{File: path}, "%v", err)
	}
	return a, diags
}

func lowerNetwork(f *tck.File) *network.Network {
	return &network.Network{
		Events:    f.Events,
		Variables: lists.Map(f.Variables, func(v tck.Variable) network.Variable { return network.Variable(v) }),
		Processes: lists.Map(f.Processes, lowerProcess),
		Syncs: lists.Map(f.Syncs, func(parties []tck.Party) []network.Party {
			return lists.Map(parties, func(p tck.Party) network.Party { return network.Party(p) })
		}),
	}
}

func lowerProcess(p tck.Process) network.Process {
	return network.Process{
		Name: p.Name,
		Locations: lists.Map(p.Locations, func(l tck.Location) network.Location {
			return network.Location{
				Name: l.Name, Initial: l.Initial, Urgent: l.Urgent, Committed: l.Committed,
				Labels: l.Labels, Invariant: lists.Map(l.Invariant, lowerTerm),
			}
		}),
		Edges: lists.Map(p.Edges, func(e tck.Edge) network.Edge {
			return network.Edge{From: e.From, To: e.To, Event: e.Event, Guard: lists.Map(e.Guard, lowerTerm), Do: lists.Map(e.Do, lowerTerm)}
		}),
	}
}

func lowerTerm(e *tck.Expr) *network.Expr {
	return &network.Expr{Op: e.Op, Value: e.Value, Args: lists.Map(e.Args, lowerTerm), Pos: e.Pos}
}

// RunNetwork does a job on a .tck file. With labels, the search ends at a state that has them all.
func RunNetwork(ctx context.Context, path string, job driver.Job, labels []string, o Observer) (*driver.Answer, error) {
	a, diags := Network(path)
	if a == nil {
		return nil, diags.Err()
	}
	opt := job.Options(o.Progress)
	if labels != nil {
		var err error
		if opt.Goal, err = a.Goal(lists.Map(labels, strings.TrimSpace)); err != nil {
			return nil, diag.Diagnostic{Pos: diag.Pos{File: path}, Message: err.Error()}
		}
	}
	result, err := explorer.Explore(ctx, a, opt)
	if err != nil {
		return nil, err
	}
	return job.Finish(ctx, result)
}
