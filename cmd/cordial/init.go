package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cordial-mbt/cordial/internal/scaffold"
)

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "init [DIR]",
		Short:   "Write a small working spec, with a system to test",
		Long:    "Init writes a Cord file, a model, a system and an adapter into DIR, which is spec by default.",
		Example: "  cordial init && go generate ./... && go test ./...",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			paths, err := scaffold.Write(append(args, "spec")[0])
			for _, path := range paths {
				fmt.Fprintln(cmd.OutOrStdout(), "wrote", path)
			}
			if err == nil {
				fmt.Fprintln(cmd.OutOrStdout(), "next: go generate ./... && go test ./...")
			}
			return err
		},
	}
}
