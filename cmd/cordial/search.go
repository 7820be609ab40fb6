package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/cordial-mbt/cordial/explorer"
	"github.com/cordial-mbt/cordial/explorer/driver"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/internal/load"
)

// search holds the flags of the commands that explore.
type search struct {
	machine string
	threads uint
	memory  size
	reach   []string
}

// size is a flag that counts bytes.
type size int64

func (s *size) Type() string { return "size" }

func (s *size) String() string {
	if *s == 0 {
		return ""
	}
	return humanize.IBytes(uint64(*s))
}

func (s *size) Set(text string) error {
	n, err := humanize.ParseBytes(text)
	if *s = size(n); err != nil || *s <= 0 {
		return errors.New("expected a size such as 512MiB or 4GB")
	}
	return nil
}

func (s *search) addLimits(cmd *cobra.Command) {
	cmd.ValidArgsFunction = specFiles
	cmd.Flags().UintVar(&s.threads, "threads", 0, "the most threads to search with (default all cores)")
	cmd.Flags().Var(&s.memory, "memory", "end the search at this much memory (default half of the machine's)")
}

func (s *search) addMachine(cmd *cobra.Command) {
	cmd.Flags().StringVarP(&s.machine, "machine", "m", "", "the Cord machine, if there are several")
	_ = cmd.RegisterFlagCompletionFunc("machine", func(_ *cobra.Command, args []string, _ string) (names []string, _ cobra.ShellCompDirective) {
		if spec, _ := load.Open(pathOf(args)); spec != nil {
			names = spec.MachineNames()
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	})
}

func (s *search) job(m driver.Machine, task driver.Task) driver.Job {
	return driver.Job{Machine: m, Task: task, Threads: int(min(s.threads, 1024)), Memory: int64(s.memory)}
}

// run does a task on the one machine, or network, that a path and the flags name.
func (s *search) run(cmd *cobra.Command, path string, task driver.Task) (answer *driver.Answer, name string, pos diag.Pos, err error) {
	observer, done := observe(cmd.ErrOrStderr())
	defer done()
	if load.HasExtension(path, ".tck") {
		name = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		if s.machine != "" {
			return nil, "", pos, errors.New("a .tck file has no machines to choose from")
		}
		driver.TuneCollector(task)
		answer, err = load.RunNetwork(cmd.Context(), path, s.job(driver.Machine{Name: name}, task), s.reach, observer)
		return answer, name, diag.Pos{File: path}, err
	}
	if s.reach != nil {
		return nil, "", pos, errors.New(`--reach takes the labels of a .tck file; in Cord, mark a behaviour with ": fail"`)
	}
	spec, diags := load.Open(path)
	if diags.Err() != nil {
		return nil, "", pos, diags.Err()
	}
	m, err := spec.Choose(s.machine)
	if err != nil {
		return nil, "", pos, err
	}
	program, diags := spec.Lower(cmd.Context(), m)
	if program == nil {
		return nil, "", pos, errors.Join(cmd.Context().Err(), diags.Err())
	}
	answers, err := program.Run(cmd.Context(), []driver.Job{s.job(program.Machines[0].Machine, task)}, observer)
	if err != nil {
		return nil, "", pos, err
	}
	return answers[0], m.Name.Text, m.Name.Pos, nil
}

// observe shows progress, if stderr is a terminal, until done is called.
func observe(stderr io.Writer) (o load.Observer, done func()) {
	o.Output = stderr
	if f, ok := stderr.(*os.File); !ok || !term.IsTerminal(int(f.Fd())) {
		return o, func() {}
	}
	var bar *progressbar.ProgressBar
	o.Progress = func(p explorer.Progress) {
		if bar == nil {
			bar = progressbar.NewOptions(1000, progressbar.OptionSetWriter(stderr), progressbar.OptionClearOnFinish(),
				progressbar.OptionSetPredictTime(false), progressbar.OptionSetWidth(20), progressbar.OptionThrottle(100*time.Millisecond))
		}
		bar.Describe(fmt.Sprintf("%d states, %d steps, %d waiting", p.States, p.Steps, p.Waiting))
		_ = bar.Set(max(0, 999*(p.Zones-p.Waiting)/max(p.Zones, 1)))
	}
	return o, func() {
		if bar != nil {
			_ = bar.Finish()
		}
	}
}

// partialText says why a search left something out, if it did.
func partialText(r *explorer.Result) string {
	var b strings.Builder
	for _, cut := range r.Cuts {
		switch cut {
		case explorer.CutGoal:
			b.WriteString("  partial: the search ended at its goal\n")
		case explorer.CutMemory:
			b.WriteString("  partial: the search reached its memory budget; raise --memory, or bound or slice the model\n")
		case explorer.CutInterrupt:
			b.WriteString("  partial: the search was interrupted\n")
		default:
			fmt.Fprintf(&b, "  partial: %s cut the search short\n", cut)
		}
	}
	return b.String()
}

func summary(name string, r *explorer.Result) string {
	text := fmt.Sprintf("%s: %s, %s", name, diag.Count(r.States, "state"), diag.Count(r.Steps, "step"))
	if r.Zones != r.States {
		text += ", " + diag.Count(r.Zones, "zone")
	}
	return text
}

func neverFiredText(r *explorer.Result) string {
	if len(r.NeverFired) == 0 || r.Aborted() || slices.Contains(r.Cuts, explorer.CutGoal) {
		return ""
	}
	return "  never fired: " + strings.Join(r.NeverFired, ", ") + "\n"
}

// reportFindings writes the model's errors, and returns the status of a search.
func reportFindings(stderr io.Writer, machine diag.Pos, r *explorer.Result) status {
	for _, f := range r.Findings {
		if f.Pos.File == "" {
			f.Pos = machine
		}
		fmt.Fprintf(stderr, "%s: %s\n%s", f.Pos, f.Message, f.Text())
	}
	switch {
	case len(r.Findings) > 0:
		return failed
	case r.Aborted():
		return inconclusive
	}
	return fine
}
