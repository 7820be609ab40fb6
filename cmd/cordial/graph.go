package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cordial-mbt/cordial/codegen/diagram"
	"github.com/cordial-mbt/cordial/codegen/diagram/svg"
	"github.com/cordial-mbt/cordial/explorer/driver"
	"github.com/cordial-mbt/cordial/explorer/graph"
)

var formats = []string{"dot", "svg", "mermaid", "json", "tck"}

func graphCommand() *cobra.Command {
	var s search
	var format string
	var by []string
	var overview bool
	cmd := &cobra.Command{
		Use:   "graph PATH",
		Short: "Print the explored graph",
		Long: `Graph prints every state and step of a machine or a .tck network. Calls are solid arrows and
events dashed ones; guards, restarts and deadlines are written as durations.`,
		Example: "  cordial graph spec --format svg > spec.svg\n  cordial graph spec --by State --format mermaid",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			task := driver.Draw
			switch format = strings.ToLower(format); {
			case !slices.Contains(formats, format):
				return fmt.Errorf("there is no format %q; choose one of %s", format, strings.Join(formats, ", "))
			case format == "tck" && (by != nil || overview):
				return fmt.Errorf("a grouped graph cannot be written as %s", format)
			case format == "tck":
				task = driver.Export
			}
			answer, _, pos, err := s.run(cmd, pathOf(args), task)
			if err != nil {
				return err
			}
			g := answer.Picture
			switch {
			case g == nil:
				_, err = io.WriteString(cmd.OutOrStdout(), answer.TCK)
			case overview:
				g = graph.Overview(g)
			case by != nil:
				g, err = graph.Group(g, by)
			}
			if g != nil {
				err = draw(cmd.Context(), cmd.OutOrStdout(), g, format)
			}
			if err != nil {
				return err
			}
			fmt.Fprint(cmd.ErrOrStderr(), partialText(&answer.Result))
			return reportFindings(cmd.ErrOrStderr(), pos, &answer.Result).err()
		},
	}
	s.addLimits(cmd)
	s.addMachine(cmd)
	cmd.Flags().StringVarP(&format, "format", "f", "dot", strings.Join(formats, ", "))
	cmd.Flags().StringSliceVar(&by, "by", nil, "join the states that agree in these `fields`")
	cmd.Flags().BoolVar(&overview, "overview", false, "join states until the graph fits a page")
	cmd.MarkFlagsMutuallyExclusive("by", "overview")
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func draw(ctx context.Context, w io.Writer, g *graph.Graph, format string) (err error) {
	var text []byte
	switch {
	case format == "json":
		return writeJSON(w, g)
	case format == "mermaid":
		text = []byte(diagram.Mermaid(g))
	case format == "dot":
		text = []byte(diagram.DOT(g))
	case len(g.States) > svg.MaxStates || len(g.Steps) > svg.MaxSteps:
		return fmt.Errorf("%d states and %d steps are too many to lay out; the limits are %d and %d. Join states with --overview or --by",
			len(g.States), len(g.Steps), svg.MaxStates, svg.MaxSteps)
	default:
		if text, err = svg.Render(ctx, diagram.DOT(g)); err != nil {
			return err
		}
	}
	_, err = w.Write(text)
	return err
}
