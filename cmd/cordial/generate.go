package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/cordial-mbt/cordial/explorer/coverage"
	"github.com/cordial-mbt/cordial/explorer/driver"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/internal/generate"
	"github.com/cordial-mbt/cordial/internal/load"
	"github.com/cordial-mbt/cordial/internal/survey"
)

// generation holds the flags of the commands that generate.
type generation struct {
	search
	check, verbose bool
	describe       bool // every goal needs its text
}

func generateCommand() *cobra.Command {
	var g generation
	cmd := &cobra.Command{
		Use:   "generate [PATH]",
		Short: "Write the tests and the diagram",
		Long: `Generate writes, beside the model, the tests and the diagram of each machine whose TestEnabled is
true, and the adapter's interface. The first run also writes an adapter for you to fill in. It
touches only the files that change, and none if there is an error.`,
		Example: "  //go:generate go tool cordial generate\n  cordial generate spec --check",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			_, _, err := g.run(cmd, pathOf(args))
			return err
		},
	}
	g.addLimits(cmd)
	cmd.Flags().BoolVar(&g.check, "check", false, "write nothing; print a diff and fail if the files are out of date")
	cmd.Flags().BoolVarP(&g.verbose, "verbose", "v", false, "list every goal that no test takes")
	return cmd
}

// run generates the tests of a folder, and returns it with a report to fill in for each machine.
func (g *generation) run(cmd *cobra.Command, path string) (dir string, reports []*coverage.Report, err error) {
	if info, err := os.Stat(path); err == nil && !info.IsDir() && load.HasExtension(path, ".cord") {
		path = filepath.Dir(path)
	}
	if load.HasExtension(path, ".tck") {
		return "", nil, errors.New("tests need a Go model and a Cord file; a .tck file can be checked, explored and drawn")
	}
	habits := make(chan survey.Findings, 1)
	go func() { habits <- survey.Package(path) }()
	program, err := load.ForTests(cmd.Context(), path)
	if err != nil {
		return "", nil, errors.Join(cmd.Context().Err(), err)
	}
	answers, err := g.selectTests(cmd, program)
	if err != nil {
		return "", nil, err
	}
	output, err := generate.Render(cmd.Context(), path, program, answers, <-habits)
	if err != nil {
		return "", nil, err
	}
	changes, err := output.Changes()
	if err != nil {
		return "", nil, err
	}
	for i, answer := range answers {
		reports = append(reports, answer.Suite.Report(program.Machines[i].Name))
		if len(changes) > 0 && !g.check || g.verbose {
			g.summarize(cmd, answer, reports[i])
		}
	}
	return path, reports, g.apply(cmd, changes)
}

func (g *generation) selectTests(cmd *cobra.Command, program *load.Program) ([]*driver.Answer, error) {
	var jobs []driver.Job
	for _, m := range program.Machines {
		m.Plan.Describe = g.describe
		jobs = append(jobs, g.job(m.Machine, driver.Tests))
	}
	observer, done := observe(cmd.ErrOrStderr())
	answers, err := program.Run(cmd.Context(), jobs, observer)
	done()
	for i, answer := range answers {
		m := program.Machines[i]
		if s := reportFindings(cmd.ErrOrStderr(), m.Pos, &answer.Result); s != fine {
			fmt.Fprint(cmd.ErrOrStderr(), partialText(&answer.Result))
			return nil, s
		}
		if answer.Suite.Tests == 0 {
			why := "it has no step that a test can take and then end in an accepting state"
			return nil, diag.Diagnostic{Pos: m.Pos, Message: fmt.Sprintf("machine %s gives no tests: %s", m.Name, why)}
		}
	}
	return answers, err
}

func (g *generation) summarize(cmd *cobra.Command, answer *driver.Answer, report *coverage.Report) {
	most := 5
	if g.verbose {
		most = math.MaxInt
	}
	unplanned := slices.DeleteFunc(slices.Clone(report.Goals), func(goal coverage.Goal) bool { return goal.Why == "" || goal.Test != "" })
	fmt.Fprintf(cmd.OutOrStdout(), "%s; %s of %s\n%s%s%s", summary(report.Machine, &answer.Result),
		diag.Count(answer.Suite.Tests, "test"), diag.Count(answer.Suite.Calls, "call"),
		partialText(&answer.Result), neverFiredText(&answer.Result), coverage.List("no test", unplanned, most))
}

func (g *generation) apply(cmd *cobra.Command, changes []generate.Change) error {
	for _, c := range changes {
		if g.check {
			fmt.Fprint(cmd.OutOrStdout(), c.Diff())
			continue
		}
		if err := c.Apply(); err != nil {
			return err
		}
		if c.New == nil {
			fmt.Fprintln(cmd.OutOrStdout(), "removed", c.Path)
		} else {
			fmt.Fprintln(cmd.OutOrStdout(), "wrote", c.Path)
		}
	}
	if g.check && len(changes) > 0 {
		fmt.Fprintf(cmd.ErrOrStderr(), "cordial: %s out of date; run go generate\n", diag.Count(len(changes), "file"))
		return failed
	}
	return nil
}
