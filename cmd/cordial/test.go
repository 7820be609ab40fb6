package main

import (
	"errors"
	"os"
	"os/exec"

	"github.com/spf13/cobra"

	"github.com/cordial-mbt/cordial/explorer/coverage"
)

func testCommand() *cobra.Command {
	g := generation{describe: true}
	var shard, file string
	cmd := &cobra.Command{
		Use:   "test [PATH] [-- FLAGS]",
		Short: "Generate, run go test, and report what was covered",
		Long: `Test generates the tests, runs "go test" with FLAGS, and sums up the steps, bounds and
requirements that the run really exercised. It exits with 3 if a test was inconclusive and no other
covered its goals.`,
		Example: "  cordial test spec\n  cordial test spec --coverage part1.json --shard 1/4 -- -race",
		RunE: func(cmd *cobra.Command, args []string) error {
			var flags []string
			if dash := cmd.ArgsLenAtDash(); dash >= 0 {
				args, flags = args[:dash], args[dash:]
			}
			if err := cobra.MaximumNArgs(1)(cmd, args); err != nil {
				return err
			}
			dir, reports, err := g.run(cmd, pathOf(args))
			if err != nil {
				return err
			}
			runs, err := os.MkdirTemp("", "cordial")
			if err != nil {
				return err
			}
			defer os.RemoveAll(runs)
			test := exec.CommandContext(cmd.Context(), "go", append([]string{"test", "."}, flags...)...)
			test.Dir, test.Stdout, test.Stderr = dir, cmd.OutOrStdout(), cmd.ErrOrStderr()
			if test.Env = append(test.Environ(), coverage.DirVariable+"="+runs); shard != "" {
				test.Env = append(test.Env, coverage.ShardVariable+"="+shard)
			}
			testErr := test.Run()
			if _, ran := errors.AsType[*exec.ExitError](testErr); testErr != nil && !ran || cmd.Context().Err() != nil {
				return errors.Join(cmd.Context().Err(), testErr)
			}
			for _, r := range reports {
				run, err := coverage.Load(runs, r.Machine)
				if err != nil {
					return err
				}
				r.Add(run)
			}
			return conclude(cmd, reports, file, testErr != nil)
		},
	}
	g.addLimits(cmd)
	cmd.Flags().StringVar(&shard, "shard", "", "run only part `i/n` of the tests, counted from 1")
	cmd.Flags().StringVar(&file, "coverage", "", "write the coverage to this `file`, as JSON")
	return cmd
}
