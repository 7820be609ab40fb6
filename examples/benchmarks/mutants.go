package main

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/cordial-mbt/cordial/examples/benchmarks/drive"
	"github.com/cordial-mbt/cordial/explorer/coverage"
	"github.com/cordial-mbt/cordial/explorer/trace"
)

// library is an example's library, with the bounds of its settings, which rapid is told.
type library struct {
	example, module string
	bounds          []time.Duration
}

const ms = time.Millisecond

var libraries = []library{
	{"breaker", "github.com/sony/gobreaker/v2", []time.Duration{4 * time.Second, 10 * time.Second, time.Minute}},
	{"ttlcache", "github.com/jellydator/ttlcache/v3", []time.Duration{time.Microsecond, 4 * time.Second, 10 * time.Second}},
	{"ratelimit", "github.com/juju/ratelimit", []time.Duration{500 * ms, time.Second, 2 * time.Second}},
	{"retry", "github.com/avast/retry-go/v4", []time.Duration{ms, 70 * ms, 140 * ms, 200 * ms, 250 * ms, 400 * ms, time.Second, 2 * time.Second}},
}

//go:embed harness.txt
var harness string

// fate is what became of a mutant. A count of calls is zero if it lived, and crashed if it took the
// process down.
type fate struct {
	mutant
	reached bool
	calls   int
	beside  string           // same, differs or fails
	rapid   map[string][]int // by way of waiting, and seed
	own     bool             // the library's tests killed it
}

const crashed = -1

// trial is the mutants of one library.
type trial struct {
	library
	dir    string
	budget int
	fates  []*fate
}

func mutants(examples []string) error {
	var trials []*trial
	for _, l := range libraries {
		if len(examples) > 0 && !slices.Contains(examples, l.example) {
			continue
		}
		t := &trial{library: l}
		err := t.run()
		if os.RemoveAll(t.dir); err != nil {
			return err
		}
		trials = append(trials, t)
	}
	reportMutants(trials)
	return nil
}

func (t *trial) run() error {
	if err := t.build(); err != nil {
		return err
	}
	out, err := t.test(0, "TestOriginal", time.Hour, "STEPS="+strconv.Itoa(*steps))
	if err != nil {
		return err
	}
	if calls, total := t.suite(0); calls == 0 {
		t.budget = total
	} else {
		return errors.New("the suite fails on the original " + t.example)
	}
	for _, id := range numbers(out, "reached") {
		t.fates[id-1].reached = true
	}
	t.each(runtime.NumCPU(), func(f *fate) {
		if f.calls, _ = t.suite(f.id); f.calls == 0 && f.reached {
			out, _ := t.test(f.id, "TestBeside", time.Hour, "STEPS="+strconv.Itoa(*steps))
			_, outcome, _ := strings.Cut(out, "outcome ")
			f.beside = append(strings.Fields(outcome), "fails")[0]
		}
		for _, way := range drive.Waits {
			if f.faulty() {
				f.rapid[way] = t.rapid(f.id, way)
			}
		}
	})
	if *ownTests {
		return t.runOwnTests()
	}
	return nil
}

// faulty reports whether the mutant is known to break the model.
func (f *fate) faulty() bool { return f.calls != 0 || f.beside == "fails" }

func (t *trial) each(parallel int, work func(*fate)) {
	var g errgroup.Group
	g.SetLimit(parallel)
	for _, f := range t.fates {
		g.Go(func() error { work(f); return nil })
	}
	_ = g.Wait()
}

func (t *trial) build() (err error) {
	if t.dir, err = workspace(t.example); err != nil {
		return err
	}
	source, err := goCommand(t.dir, "list", "-f", "{{.Dir}}", t.module)
	if err != nil {
		return err
	}
	lines := strings.Fields(source)
	copied := filepath.Join(t.dir, "_library")
	if err := os.CopyFS(copied, os.DirFS(lines[len(lines)-1])); err != nil {
		return err
	}
	_, _ = goCommand(copied, "mod", "init", t.module) // most have a go.mod already
	if _, err := goCommand(copied, "mod", "edit", "-go=1.24"); err != nil {
		return err
	}
	found, err := instrument(copied, t.module)
	if err != nil {
		return err
	}
	for _, m := range found {
		t.fates = append(t.fates, &fate{mutant: m, rapid: map[string][]int{}})
	}
	text := fmt.Sprintf(harness, t.example, t.module, t.bounds)
	if err := os.WriteFile(filepath.Join(t.dir, t.example, "harness_test.go"), []byte(text), 0o666); err != nil {
		return err
	}
	if _, err := goCommand(t.dir, "mod", "edit", "-replace", t.module+"=./_library"); err != nil {
		return err
	}
	_, err = goCommand(t.dir, "test", "-c", "-vet=off", "-o", "example.test", "./"+t.example)
	return err
}

// test runs one test function on a mutant. Without PATH, a failure does not stop to survey the module.
func (t *trial) test(id int, name string, limit time.Duration, env ...string) (string, error) {
	prlimit, _ := exec.LookPath("prlimit")
	env = append(env, "MUTANT="+strconv.Itoa(id), "GODEBUG=randseednop=0", "GOMAXPROCS=1", "GOGC=400", "PATH=", "CORDIAL_NO_SAVE=1")
	return command(t.dir, limit, env, prlimit, peerMemory, "./example.test", "-test.run=^"+name+"$", "-test.failfast")
}

// suite runs the generated suite, and returns the calls up to its first failure, and in all.
func (t *trial) suite(id int) (calls, total int) {
	dir := filepath.Join(t.dir, "run"+strconv.Itoa(id))
	_, failure := t.test(id, "TestSuite", time.Minute, coverage.DirVariable+"="+dir)
	run, _ := coverage.Load(dir, "Suite")
	for _, test := range run.Tests {
		if total += test.Calls; test.Verdict == trace.Fail {
			return total, total
		}
	}
	if failure != nil {
		return crashed, total
	}
	return 0, total
}

// rapid stops at a crash or a hang, and counts the remaining seeds as kills.
func (t *trial) rapid(id int, way string) []int {
	out, _ := t.test(id, "TestRapid", time.Hour, "WAITS="+way, "SEEDS="+strconv.Itoa(*seeds), "BUDGET="+strconv.Itoa(t.budget))
	calls := numbers(out, "calls")
	return append(calls, slices.Repeat([]int{crashed}, *seeds-len(calls))...)
}

func numbers(text, word string) (list []int) {
	for _, m := range regexp.MustCompile(`(?m)^`+word+` (\d+)$`).FindAllStringSubmatch(text, -1) {
		n, _ := strconv.Atoi(m[1])
		list = append(list, n)
	}
	return list
}

// runOwnTests runs several at once, since such tests mostly sleep.
func (t *trial) runOwnTests() error {
	dir := filepath.Join(t.dir, "_library")
	if _, err := goCommand(dir, "test", "-c", "-vet=off", "-o", "own.test"); err != nil {
		return err
	}
	start := time.Now()
	if _, err := command(dir, 10*time.Minute, nil, "./own.test"); err != nil {
		return err
	}
	limit := 3*time.Since(start) + 5*time.Second
	t.each(4*runtime.NumCPU(), func(f *fate) {
		if f.faulty() {
			_, err := command(dir, limit, []string{"MUTANT=" + strconv.Itoa(f.id)}, "./own.test", "-test.failfast")
			f.own = err != nil
		}
	})
	return nil
}

// score is how one setting of rapid did: its mean kills, and its calls beside ours.
type score struct {
	way    string
	kills  float64
	ratios []float64
}

func (t *trial) scoreOf(way string) score {
	s := score{way: way}
	for _, f := range t.fates {
		var ratios []float64
		for _, calls := range f.rapid[way] {
			if calls != 0 {
				s.kills += 1 / float64(*seeds)
			}
			if calls > 0 && f.calls > 0 {
				ratios = append(ratios, float64(calls)/float64(f.calls))
			}
		}
		if len(ratios) > 0 {
			s.ratios = append(s.ratios, geometricMean(ratios))
		}
	}
	return s
}

func (t *trial) count(test func(*fate) bool) string {
	return strconv.Itoa(len(slices.DeleteFunc(slices.Clone(t.fates), func(f *fate) bool { return !test(f) })))
}

func reportMutants(trials []*trial) {
	header("Example", "Mutants", "Killed", "Missed", "Differ, but conform", "No difference", "Never run", "Killed by its own tests")
	for _, t := range trials {
		own := "not run"
		if *ownTests {
			own = t.count(func(f *fate) bool { return f.own })
		}
		beside := func(outcome string) string {
			return t.count(func(f *fate) bool { return f.calls == 0 && f.beside == outcome })
		}
		row(t.example, strconv.Itoa(len(t.fates)), t.count(func(f *fate) bool { return f.calls != 0 }), beside("fails"), beside("differs"), beside("same"), beside(""), own)
	}
	header(slices.Concat([]string{"Example", "Calls", "Cordial"}, drive.Waits, []string{"Calls of the best, over ours"})...)
	var all []float64
	for _, t := range trials {
		cells := []string{t.example, strconv.Itoa(t.budget), t.count(func(f *fate) bool { return f.calls != 0 })}
		var scores []score
		for i, way := range drive.Waits {
			scores = append(scores, t.scoreOf(way))
			cells = append(cells, fmt.Sprintf("%.1f (%.1f×)", scores[i].kills, geometricMean(scores[i].ratios)))
		}
		best := slices.MaxFunc(scores, func(a, b score) int {
			return cmp.Or(cmp.Compare(int(a.kills*100+0.5), int(b.kills*100+0.5)), cmp.Compare(geometricMean(b.ratios), geometricMean(a.ratios)))
		})
		all = append(all, best.ratios...)
		row(append(cells, fmt.Sprintf("%.1f×", geometricMean(best.ratios)))...)
	}
	fmt.Printf("\nOver all the mutants that both kill, rapid's best setting needs %.1f times our calls.\n", geometricMean(all))
	header("Survivor", "Change", "Beside the original")
	for _, t := range trials {
		for _, f := range t.fates {
			if f.calls == 0 && f.reached {
				row(t.example+" "+f.place, strings.ReplaceAll(f.what, "|", `\|`), f.beside)
			}
		}
	}
}
