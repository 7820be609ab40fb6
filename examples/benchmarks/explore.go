package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The caps on each run of a peer.
const (
	peerTime   = time.Minute
	peerMemory = "--as=8000000000"
)

// cost is the wall time and the peak memory of a whole process.
type cost struct {
	time   time.Duration
	memory int // KiB
	output string
}

func (c cost) String() string { return fmt.Sprintf("%.2f s, %d MiB", c.time.Seconds(), c.memory>>10) }

func (c cost) over(other cost) float64 { return c.time.Seconds() / other.time.Seconds() }

// measure returns the fastest of some runs. GNU time gives the memory, which the system would
// otherwise round up to this process's own.
func measure(n int, limit time.Duration, args ...string) (best cost, err error) {
	for range n {
		ctx, cancel := context.WithTimeout(context.Background(), limit+time.Second)
		capped := []string{"-f", "\n%M", "timeout", fmt.Sprint(limit.Seconds()), "prlimit", peerMemory}
		cmd := exec.CommandContext(ctx, "time", append(capped, args...)...)
		var stderr strings.Builder
		cmd.Stderr = &stderr
		start := time.Now()
		out, err := cmd.Output()
		c := cost{time: time.Since(start), output: string(out)}
		if cancel(); err != nil && !strings.Contains(c.output, `"findings"`) { // CSMA/CD has a time lock
			return best, fmt.Errorf("%s: %w: %s", strings.Join(args, " "), err, &stderr)
		}
		words := strings.Fields(stderr.String())
		if c.memory, _ = strconv.Atoi(words[len(words)-1]); best.time == 0 || c.time < best.time {
			best = c
		}
	}
	return best, nil
}

// fastest tries each setting of a peer once, none for longer than the best so far, and then
// measures the best.
func fastest(settings [][]string) (best cost, setting []string, err error) {
	limit := peerTime
	for _, args := range settings {
		if c, failure := measure(1, limit, args...); failure == nil {
			limit, setting = c.time, args
		} else {
			err = failure
		}
	}
	if setting == nil {
		return best, nil, err
	}
	best, err = measure(*runs, peerTime, setting...)
	return best, setting, err
}

type explorers struct{ temp, cordial string }

func newExplorers() (e explorers, err error) {
	if e.temp, err = os.MkdirTemp("", "cordial-benchmark"); err == nil {
		e.cordial = filepath.Join(e.temp, "cordial")
		_, err = goCommand(".", "build", "-o", e.cordial, "github.com/cordial-mbt/cordial/cmd/cordial")
	}
	return e, err
}

func explore(dirs []string) error {
	e, err := newExplorers()
	defer os.RemoveAll(e.temp)
	if err != nil {
		return err
	}
	files := map[string]string{} // by name
	for _, dir := range dirs {
		err = errors.Join(err, filepath.WalkDir(dir, func(path string, d fs.DirEntry, err error) error {
			if err == nil {
				files[d.Name()], err = filepath.Abs(path)
			}
			return err
		}))
	}
	return errors.Join(err, e.timed(files), e.asGoModels(files), e.untimed(files))
}

// both measures Cordial on one thread, and on all.
func (e explorers) both(args ...string) (one, all cost, size string, err error) {
	args = append([]string{e.cordial, "explore", "--json"}, args...)
	if one, err = measure(*runs, peerTime, append(args, "--threads=1")...); err != nil {
		return one, all, "", err
	}
	if all, err = measure(*runs, peerTime, args...); err == nil && all.output != one.output {
		err = errors.New("the output depends on the threads")
	}
	var found counts
	err = errors.Join(err, json.Unmarshal([]byte(all.output), &found))
	return one, all, fmt.Sprintf("%d, %d", found.States, found.Steps), err
}

var numbered = regexp.MustCompile(`^(.+)-(\d+)\.tck$`)

// timed takes the largest model of each family, such as fischer-9.tck.
func (e explorers) timed(files map[string]string) error {
	if _, err := exec.LookPath("tck-reach"); err != nil {
		fmt.Println("\nThere is no tck-reach on PATH, so TChecker is left out.")
		return nil
	}
	largest := map[string]int{}
	for name := range files {
		if m := numbered.FindStringSubmatch(name); m != nil {
			n, _ := strconv.Atoi(m[2])
			largest[m[1]] = max(largest[m[1]], n)
		}
	}
	header("Model", "States, steps", "TChecker's best", "One thread", "All threads", "Ratios")
	var ones, alls []float64
	for _, family := range slices.Sorted(maps.Keys(largest)) {
		name := fmt.Sprintf("%s-%d", family, largest[family])
		var settings [][]string
		for _, order := range []string{"bfs", "dfs"} {
			for _, algorithm := range []string{"covreach", "aLU-covreach"} {
				settings = append(settings, []string{"tck-reach", "-a", algorithm, "-s", order, files[name+".tck"]})
			}
		}
		peer, setting, err := fastest(settings)
		if err != nil {
			return err
		}
		one, all, size, err := e.both(files[name+".tck"])
		if err != nil {
			return err
		}
		ratios := fmt.Sprintf("%.1f×, %.1f×", peer.over(one), peer.over(all))
		if peer.time > time.Second {
			ones, alls = append(ones, peer.over(one)), append(alls, peer.over(all))
		} else {
			ratios += ", not counted"
		}
		row(name, size, fmt.Sprintf("%v (%s, %s)", peer, setting[2], setting[4]), one.String(), all.String(), ratios)
	}
	fmt.Printf("\nGeometric mean: %.1f times on one thread, %.1f on all.\n", geometricMean(ones), geometricMean(alls))
	return nil
}

// goModel measures a model in benchmarks/models. Its costs leave out the time that a search of one
// state takes, which is that of checking and building the model.
func (e explorers) goModel(name string) (one, all, start cost, size string, err error) {
	dir := filepath.Join("benchmarks", "models", name)
	if start, err = measure(*runs+1, peerTime, e.cordial, "explore", dir, "--machine=Start"); err == nil {
		one, all, size, err = e.both(dir, "--machine=Whole")
	}
	one.time, all.time = one.time-start.time, all.time-start.time
	return one, all, start, size, err
}

func (e explorers) asGoModels(files map[string]string) error {
	header("Model", "States, steps", "As a .tck file", "As a Go model", "Its build check")
	for _, name := range []string{"fischer-9", "csmacd-10"} {
		if files[name+".tck"] == "" {
			continue
		}
		_, network, want, err := e.both(files[name+".tck"])
		if err != nil {
			return err
		}
		_, all, start, size, err := e.goModel(strings.Split(name, "-")[0])
		if err != nil || size != want {
			return fmt.Errorf("%s has %s as a Go model, and %s as a network: %w", name, size, want, err)
		}
		row(name, size, fmt.Sprintf("%.2f s", network.time.Seconds()), fmt.Sprintf("%.2f s", all.time.Seconds()), fmt.Sprintf("%.2f s", start.time.Seconds()))
	}
	return nil
}

func (e explorers) untimed(files map[string]string) error {
	if _, err := exec.LookPath("spin"); err != nil {
		fmt.Println("\nThere is no spin on PATH, so Spin is left out.")
		return nil
	}
	header("Model", "States, steps", "Spin's best", "One thread", "All threads", "Ratios")
	for _, pair := range [][2]string{{"philosophers-16", "philosophers"}, {"pubsub-3", "queues"}} {
		if files[pair[0]+".pml"] == "" {
			continue
		}
		settings, err := e.verifiers(files[pair[0]+".pml"])
		if err != nil {
			return err
		}
		peer, setting, err := fastest(settings)
		if err != nil {
			return err
		}
		one, all, _, size, err := e.goModel(pair[1])
		if states, _, _ := strings.Cut(size, ","); err != nil || !strings.Contains(peer.output, " "+states+" states, stored") {
			return fmt.Errorf("%s: Spin does not find %s states: %w\n%s", pair[0], states, err, peer.output)
		}
		row(pair[0], size, fmt.Sprintf("%v (%s %s)", peer, filepath.Base(setting[0]), setting[1]), one.String(), all.String(), fmt.Sprintf("%.1f×, %.1f×", peer.over(one), peer.over(all)))
	}
	return nil
}

// verifiers builds Spin's, with no reduction, since test generation needs every step.
func (e explorers) verifiers(path string) (settings [][]string, err error) {
	if _, err := command(e.temp, time.Minute, nil, "spin", "-a", path); err != nil {
		return nil, err
	}
	for _, order := range []string{"BFS", "DFS"} {
		if _, err := command(e.temp, time.Minute, nil, "gcc", "-O2", "-DSAFETY", "-DNOREDUCE", "-DNOFAIR", "-DNOBOUNDCHECK", "-D"+order, "-o", order, "pan.c"); err != nil {
			return nil, err
		}
		for _, table := range []string{"-w24", "-w22"} {
			settings = append(settings, []string{filepath.Join(e.temp, order), table, "-E", "-m10000000"})
		}
	}
	return settings, nil
}
