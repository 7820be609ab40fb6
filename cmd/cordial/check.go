package main

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/internal/load"
)

func checkCommand() *cobra.Command {
	var syntax bool
	cmd := &cobra.Command{
		Use:   "check [--syntax] PATH...",
		Short: "Report every error in the inputs",
		Long: `Check reads spec folders, Cord files and .tck files, and checks each Cord file against its Go
model. It explores nothing; "cordial explore" finds the errors that need a search.`,
		Example:           "  cordial check spec\n  cordial check --syntax legacy/*.cord",
		ValidArgsFunction: specFiles,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				paths = []string{"."}
			}
			if os.Getenv("GOGC") == "" { // nearly all that parsing makes lives to its end
				debug.SetGCPercent(1500)
			}
			var all diag.List
			worst := fine
			for _, path := range paths {
				diags, inModel := check(cmd.Context(), path, syntax)
				if all = append(all, diags...); diags.Err() != nil && inModel {
					worst = max(worst, failed)
				} else if diags.Err() != nil {
					worst = badInput
				}
			}
			if len(all) > 0 {
				fmt.Fprintln(cmd.ErrOrStderr(), all.Sorted())
			}
			return worst.err()
		},
	}
	cmd.Flags().BoolVar(&syntax, "syntax", false, "check only the syntax of each file, which needs no Go code")
	return cmd
}

func check(ctx context.Context, path string, syntax bool) (diags diag.List, inModel bool) {
	switch {
	case load.HasExtension(path, ".tck"):
		_, diags = load.Network(path)
		return diags, false
	case syntax:
		_, diags = load.Parse(path)
		return diags, false
	}
	spec, diags := load.Open(path)
	if spec == nil {
		return diags, false
	}
	more, inModel := spec.Check(ctx)
	return append(diags, more...), inModel && diags.Err() == nil
}
