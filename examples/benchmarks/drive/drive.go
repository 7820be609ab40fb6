// Package drive runs an example's adapter and oracle under random steps, for the mutation benchmark.
package drive

import (
	"cmp"
	"fmt"
	"hash/fnv"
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

// Walk takes so many random steps, in tests of forty, and gives visit a digest of each test. It
// ends when visit returns false, or a test fails.
func Walk[C any](t *testing.T, suite *tester.Suite[C], bounds []time.Duration, steps int, visit func(digest uint64) bool) (failed bool) {
	edges := append(near(bounds), 1)
	for test := int64(0); steps > 0; test++ {
		random, digest := rand.New(rand.NewSource(test)), fnv.New64a()
		rand.Seed(test) //nolint:staticcheck // a library's own jitter must be the same beside the original
		o := suite.Judge(t, func(s *tester.Session, _ C) {
			for i := range 40 {
				choices := s.Choices()
				switch steps--; {
				case i == 0 || len(choices) > 0 && random.Intn(3) > 0:
					l := choices[random.Intn(len(choices))]
					s.Call(l.Action, l.Args)
				case random.Intn(2) == 0:
					s.Sleep(edges[random.Intn(len(edges))])
				default:
					s.Sleep(time.Duration(random.Int63n(int64(bounds[random.Intn(len(bounds))]))))
				}
			}
			s.Sleep(3 * slices.Max(bounds))
			// The order of what happens at one instant is the scheduler's.
			for _, step := range slices.SortedFunc(slices.Values(s.Trace()), func(a, b trace.Step) int {
				return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.Msg, b.Msg), cmp.Compare(a.Result, b.Result))
			}) {
				fmt.Fprint(digest, int64(step.Time), step.Msg, step.Result)
			}
		})
		if o.Report.Verdict() == trace.Fail {
			return true
		}
		if !visit(digest.Sum64()) {
			break
		}
	}
	return false
}
