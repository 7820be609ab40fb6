package main

import (
	"bytes"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/cordial-mbt/cordial/explorer/coverage"
	"github.com/cordial-mbt/cordial/explorer/trace"
)

func coverageCommand() *cobra.Command {
	var file string
	cmd := &cobra.Command{
		Use:     "coverage FILE...",
		Short:   "Merge the coverage of shards",
		Long:    `Coverage joins files that "cordial test --coverage" wrote, and sums them up as one run.`,
		Example: "  cordial coverage part*.json -o all.json",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			reports, err := coverage.Merge(paths)
			if err != nil {
				return err
			}
			return conclude(cmd, reports, file, false)
		},
	}
	cmd.Flags().StringVarP(&file, "output", "o", "", "write the joined coverage to this `file`, as JSON")
	return cmd
}

// conclude sums reports up, saves them if a file is named, and returns their status.
func conclude(cmd *cobra.Command, reports []*coverage.Report, file string, testFailed bool) error {
	s := fine
	for _, r := range reports {
		if testFailed = testFailed || r.Verdict == trace.Fail; len(r.Tests) > 0 {
			fmt.Fprint(cmd.OutOrStdout(), r)
		}
		if r.Verdict == trace.Inconclusive {
			s = inconclusive
		}
	}
	if file != "" {
		var b bytes.Buffer
		if err := writeJSON(&b, reports); err != nil {
			return err
		}
		if info, err := os.Stat(file); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
			if _, err := coverage.Merge([]string{file}); err != nil {
				return fmt.Errorf("%s holds something other than coverage, and will not be overwritten", file)
			}
		}
		if err := os.WriteFile(file, b.Bytes(), 0o666); err != nil {
			return err
		}
	}
	if testFailed {
		return failed
	}
	return s.err()
}
