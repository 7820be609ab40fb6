// Package drive runs an example's adapter and oracle under random steps, for the mutation benchmark.
package drive

import (
	"fmt"
	"hash/crc32"
	"math/rand"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/cordial-mbt/cordial/explorer/trace"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/tester"
)

// Waits names the ways in which rapid draws a wait.
var Waits = []string{"nanoseconds", "milliseconds", "seconds", "boundaries"}

// near returns each bound, and the instants beside it.
func near(bounds []time.Duration) (waits []time.Duration) {
	for _, b := range bounds {
		waits = append(waits, b-1, b, b+1)
	}
	return waits
}

func waits(way string, bounds []time.Duration) *rapid.Generator[time.Duration] {
	unit, ok := map[string]time.Duration{"nanoseconds": 1, "milliseconds": time.Millisecond, "seconds": time.Second}[way]
	if !ok {
		return rapid.SampledFrom(near(bounds))
	}
	return rapid.Map(rapid.Int64Range(0, int64(2*slices.Max(bounds)/unit)), func(n int64) time.Duration { return time.Duration(n) * unit })
}

// Rapid runs state machines until one fails or the calls are spent. It returns the calls up to the
// failure, or zero.
func Rapid[C any](t *testing.T, suite *tester.Suite[C], actions int, way string, bounds []time.Duration, seed, budget int) (calls int) {
	wait := waits(way, bounds)
	machine := rapid.Custom(func(r *rapid.T) tester.Outcome {
		return suite.Judge(t, func(s *tester.Session, _ C) {
			call := func(r *rapid.T, choices []automaton.Label) {
				l := rapid.SampledFrom(choices).Draw(r, "arguments")
				s.Call(l.Action, l.Args)
			}
			call(r, s.Choices()) // Init
			steps := map[string]func(*rapid.T){"wait": func(r *rapid.T) { s.Sleep(wait.Draw(r, "wait")) }}
			for action := 1; action < actions; action++ {
				steps[fmt.Sprint(action)] = func(r *rapid.T) {
					choices := slices.DeleteFunc(s.Choices(), func(l automaton.Label) bool { return l.Action != action })
					if len(choices) == 0 {
						r.SkipNow()
					}
					call(r, choices)
				}
			}
			r.Repeat(steps)
		})
	})
	for i := 0; calls < budget; i++ {
		o := machine.Example(seed<<24 + i)
		if calls += o.Calls; o.Report.Verdict() == trace.Fail && calls <= budget {
			return calls
		}
	}
	return 0
}

// Walk is a test of random steps, and a digest of what the original library did in it.
type Walk struct {
	Steps  []Step
	Digest uint64
}

// Step is a wait or, if that is zero, a call.
type Step struct {
	Wait time.Duration
	Call automaton.Label
}

const walkSteps = 40

// Record makes walks of so many steps in all.
func Record[C any](t *testing.T, suite *tester.Suite[C], bounds []time.Duration, steps int) []Walk {
	walks, random, edges := make([]Walk, (steps+walkSteps-1)/walkSteps), rand.New(rand.NewSource(1)), append(near(bounds), 1)
	for i := range walks {
		w := &walks[i]
		var failed bool
		w.Digest, failed = walk(t, suite, i, func(s *tester.Session, j int) (step Step) {
			switch choices := s.Choices(); {
			case j == 0 || len(choices) > 0 && random.Intn(3) > 0:
				step.Call = choices[random.Intn(len(choices))]
			case random.Intn(2) == 0:
				step.Wait = edges[random.Intn(len(edges))]
			default:
				step.Wait = 1 + time.Duration(random.Int63n(int64(bounds[random.Intn(len(bounds))])))
			}
			w.Steps = append(w.Steps, step)
			return step
		})
		if failed {
			t.Fatal("the original fails a random walk")
		}
	}
	return walks
}

// Compare takes the walks again. It says whether the library fails one, differs from the original in
// a way that the model allows, or does the same.
func Compare[C any](t *testing.T, suite *tester.Suite[C], walks []Walk) string {
	outcome := "same"
	for i, w := range walks {
		digest, failed := walk(t, suite, i, func(_ *tester.Session, j int) Step { return w.Steps[j] })
		if failed {
			return "fails"
		}
		if digest != w.Digest {
			outcome = "differs"
		}
	}
	return outcome
}

func walk[C any](t *testing.T, suite *tester.Suite[C], number int, next func(*tester.Session, int) Step) (digest uint64, failed bool) {
	rand.Seed(int64(number)) //nolint:staticcheck // a library's own jitter must be the same beside the original
	o := suite.Judge(t, func(s *tester.Session, _ C) {
		for j := range walkSteps {
			if step := next(s, j); step.Wait > 0 {
				s.Sleep(step.Wait)
			} else {
				s.Call(step.Call.Action, step.Call.Args)
			}
		}
		s.Sleep(0)
		// A sum, since the order of what happens at one instant is the scheduler's.
		for _, step := range s.Trace() {
			digest += uint64(crc32.ChecksumIEEE([]byte(step.Msg+step.Result))) * (2*uint64(step.Time) + 1)
		}
	})
	return digest, o.Report.Verdict() == trace.Fail
}
