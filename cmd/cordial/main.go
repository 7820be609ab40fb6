// Cordial explores timed models, and writes Go tests from them.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/cordial-mbt/cordial/explorer"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/internal/load"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	os.Exit(int(run(ctx, os.Args[1:], os.Stdout, os.Stderr)))
}

// status is an exit status. As an error, it says that all has been reported.
type status int

const (
	fine status = iota
	failed
	badInput
	inconclusive
)

func (s status) Error() string { return fmt.Sprint("exit status ", int(s)) }

func (s status) err() error {
	if s == fine {
		return nil
	}
	return s
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) status {
	root := &cobra.Command{
		Use:   "cordial",
		Short: "Model-based tests for timed systems",
		Long: `Cordial explores a model of a timed system, and writes Go tests that drive the real code,
await its events and probe every time bound.

Exit status: 0 fine; 1 a failed verdict, a model error or drift; 2 bad input or usage;
3 inconclusive.`,
		Example:       "  cordial init && go generate ./... && go test ./...",
		SilenceErrors: true, SilenceUsage: true,
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		root.Version = info.Main.Version
	}
	root.AddCommand(initCommand(), checkCommand(), exploreCommand(), graphCommand(), generateCommand(), testCommand(), coverageCommand())
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	return report(stderr, root.ExecuteContext(ctx))
}

func report(stderr io.Writer, err error) status {
	if s, reported := errors.AsType[status](err); reported || err == nil {
		return s
	}
	if errors.Is(err, context.Canceled) {
		fmt.Fprintln(stderr, "cordial: interrupted")
		return inconclusive
	}
	_, isList := errors.AsType[diag.List](err)
	if one, _ := errors.AsType[diag.Diagnostic](err); !isList && one.Pos.File == "" {
		fmt.Fprint(stderr, "cordial: ")
	}
	fmt.Fprintln(stderr, err)
	_, inModel := errors.AsType[load.ModelError](err)
	if _, tooBig := errors.AsType[*explorer.LimitError](err); inModel || tooBig {
		return failed
	}
	return badInput
}

// specFiles completes the paths that commands take.
func specFiles(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return []string{"cord", "tck"}, cobra.ShellCompDirectiveFilterFileExt
}

// pathOf returns the path among a command's arguments, which may be left out.
func pathOf(args []string) string {
	if len(args) == 0 {
		return "."
	}
	return args[0]
}
