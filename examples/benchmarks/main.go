// Benchmarks measures Cordial against its peers, and prints the tables of docs/performance.md.
//
// Run it in the examples module:
//
//	go run ./benchmarks mutants [EXAMPLE...]   mutants of the libraries, beside rapid and their own tests
//	go run ./benchmarks bugs                   real bugs in older versions of the libraries
//	go run ./benchmarks explore DIR...         the .tck and .pml files below, beside TChecker and Spin
//	go run ./benchmarks agree                  counts beside TChecker's, on random networks
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"strings"
	"time"
)

var (
	seeds    = flag.Int("seeds", 20, "seeds for each setting of rapid")
	steps    = flag.Int("steps", 1_000_000, "random steps beside the original, for each survivor")
	ownTests = flag.Bool("own", true, "also run each library's own tests on its mutants")
	networks = flag.Int("networks", 1000, "random networks to compare with TChecker")
	runs     = flag.Int("runs", 3, "runs of each explorer, of which the fastest counts")
)

func main() {
	flag.Parse()
	err := errors.New("name a benchmark: mutants, bugs, explore or agree")
	if run := map[string]func([]string) error{"mutants": mutants, "bugs": bugs, "explore": explore, "agree": agree}[flag.Arg(0)]; run != nil {
		err = run(flag.Args()[1:])
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "benchmarks:", err)
		os.Exit(1)
	}
}

// command runs a program in a folder for at most so long, and returns all that it printed.
func command(dir string, limit time.Duration, env []string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Dir, cmd.WaitDelay = dir, time.Second
	cmd.Env = append(cmd.Environ(), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("%s: %w\n%.2000s", strings.Join(args, " "), err, out)
	}
	return string(out), err
}

func goCommand(dir string, args ...string) (string, error) {
	return command(dir, 10*time.Minute, []string{"GOFLAGS=-mod=mod"}, append([]string{"go"}, args...)...)
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func header(cells ...string) {
	fmt.Println()
	row(cells...)
	fmt.Println(strings.Repeat("|---", len(cells)) + "|")
}

func geometricMean(values []float64) float64 {
	sum := 0.0
	for _, v := range values {
		sum += math.Log(v)
	}
	return math.Exp(sum / float64(len(values)))
}
