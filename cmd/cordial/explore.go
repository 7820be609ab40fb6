package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cordial-mbt/cordial/explorer"
	"github.com/cordial-mbt/cordial/explorer/driver"
)

func exploreCommand() *cobra.Command {
	var s search
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "explore PATH",
		Short: "Explore a model, and report its size and its errors",
		Long: `Explore searches all that a machine, or a .tck network, can reach. It reports broken invariants,
panics, deadlocks and time locks, each with a timed trace, and names the actions that never fire.`,
		Example: "  cordial explore spec\n  cordial explore spec --machine Sliced --json\n  cordial explore fischer.tck --reach cs1,cs2",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			answer, name, pos, err := s.run(cmd, pathOf(args), driver.Explore)
			if err != nil {
				return err
			}
			r, out := &answer.Result, cmd.OutOrStdout()
			var reachable *bool
			if s.reach != nil && (r.Reached != nil || r.Complete) {
				reachable = new(r.Reached != nil)
			}
			if asJSON {
				err = writeJSON(out, struct {
					*explorer.Result
					Reachable *bool `json:"reachable,omitempty"`
				}{r, reachable})
			} else {
				_, err = fmt.Fprint(out, summary(name, r), "\n", partialText(r), neverFiredText(r), reachText(s.reach, r))
			}
			if err != nil {
				return err
			}
			return reportFindings(cmd.ErrOrStderr(), pos, r).err()
		},
	}
	s.addLimits(cmd)
	s.addMachine(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "write the result as JSON")
	cmd.Flags().StringSliceVar(&s.reach, "reach", nil, "look for a state of a .tck file that has all these `labels`")
	return cmd
}

func reachText(labels []string, r *explorer.Result) string {
	switch goal := strings.Join(labels, ", "); {
	case labels == nil:
		return ""
	case r.Reached != nil:
		return "reachable: " + goal + "\n" + r.Reached.Text()
	case r.Complete:
		return "not reachable: " + goal + "\n"
	default:
		return "unknown, since the search is partial: " + goal + "\n"
	}
}

func writeJSON[T any](w io.Writer, v T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(v)
}
