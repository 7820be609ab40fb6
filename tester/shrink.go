package tester

import (
	"cmp"
	"slices"
	"testing"
	"time"

	"github.com/cordial-mbt/cordial/explorer/trace"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/value"
)

// stimulus is the tester's part in a trace: its calls, and how long it watches at least. The events
// and results are the system's, and are judged afresh in each replay.
type stimulus struct {
	calls []record
	until time.Duration
}

func (e *engine) stimulusOf(o Outcome) stimulus {
	calls := slices.DeleteFunc(slices.Clone(o.steps), func(r record) bool { return e.sig.Actions[r.label.Action].Kind != automaton.Call })
	if t := o.Report.Trace; len(t) > 0 {
		return stimulus{calls, t[len(t)-1].Time}
	}
	return stimulus{}
}

// replay makes each call at its time. A reply whose callback has yet to come waits for it, and puts
// off the rest; any other call that is not enabled is left out.
func (s *Session) replay(st stimulus) {
	var slip time.Duration
	objects := map[int]int{} // from the stimulus's numbers to this run's
	for _, call := range st.calls {
		a := &s.sig.Actions[call.label.Action]
		l := s.sig.Rename(automaton.Label{Action: call.label.Action, Args: call.label.Args}, func(o int) int { return cmp.Or(objects[o], o) })
		allowed := func() bool { return s.monitor.Allows(l) }
		if s.system != nil {
			s.rest(call.at+slip, nil)
		}
		if a.Role == automaton.Reply && s.system != nil && !allowed() {
			if s.rest(s.now+s.Idle+s.Quiescence, allowed); allowed() {
				slip = s.now - call.at
			}
		}
		if !allowed() {
			continue
		}
		got := s.Call(l.Action, l.Args).label
		if !call.unanswered {
			results := value.Decode(a.Results, got.Results)
			for i, v := range value.Decode(a.Results, call.label.Results) {
				if v.Type.Kind == value.Object {
					objects[v.Ref] = results[i].Ref
				}
			}
		}
	}
	if s.system != nil {
		s.rest(st.until+slip, nil)
	}
}

// rest is sleep for a replay, which ends at a deadline that only the tester could have met.
func (s *Session) rest(until time.Duration, enough func() bool) {
	r := s.sleep(until, enough)
	if r != nil && r.Cause == trace.Departed {
		s.end(nil)
	}
	s.must(r)
}

// maxShrinks is the most replays that one failure gets.
const maxShrinks = 3000

type shrinker struct {
	*engine
	t    *testing.T
	best Outcome
	stimulus
	left int
}

// shrink returns the failure with the fewest calls and the roundest times that it can find, and
// whether the failure came again at all.
func (e *engine) shrink(t *testing.T, o Outcome) (Outcome, bool) {
	k := &shrinker{engine: e, t: t, best: o, stimulus: e.stimulusOf(o), left: maxShrinks}
	repeats := false
	for i := 0; i < 10 && !repeats; i++ {
		repeats = k.try(k.stimulus)
	}
	for again := repeats; again; {
		again = k.dropCalls()
		again = k.roundTimes() || again
	}
	return k.best, repeats
}

func (k *shrinker) try(st stimulus) bool {
	if k.left--; k.left < 0 {
		return false
	}
	o := k.run(k.t, func(s *Session) { s.replay(st) })
	if o.Report.Verdict() != trace.Fail || o.Report.Cause == trace.BadTest {
		return false
	}
	if o.Report.Cause == trace.Hang {
		k.left = 0
		return false
	}
	k.best, k.stimulus = o, k.stimulusOf(o)
	return true
}

// shifted returns the stimulus with the calls from the i-th on made earlier.
func (st stimulus) shifted(i int, by time.Duration) stimulus {
	st.calls, st.until = slices.Clone(st.calls), st.until-by
	for ; i < len(st.calls); i++ {
		st.calls[i].at -= by
	}
	return st
}

func (st stimulus) timeBefore(i int) time.Duration {
	if i == 0 {
		return 0
	}
	return st.calls[i-1].at
}

// dropCalls takes out runs of calls, with the time that they took or without it.
func (k *shrinker) dropCalls() (progress bool) {
	for size := max(3, len(k.calls)/2); size > 0; size = max(size/2, min(size-1, 3)) {
		for i := len(k.calls) - size; i >= 0; i -= max(1, size/2) {
			if i+size > len(k.calls) {
				continue
			}
			without, count := k.stimulus, len(k.calls)
			took := k.calls[i+size-1].at - k.timeBefore(i)
			without.calls = slices.Delete(slices.Clone(k.calls), i, i+size)
			if took > 0 && k.try(without.shifted(i, took)) || k.try(without) {
				progress = progress || len(k.calls) < count
			}
		}
	}
	return progress
}

var roundUnits = []time.Duration{
	time.Hour, 10 * time.Minute, time.Minute, 10 * time.Second, time.Second, 100 * time.Millisecond,
	10 * time.Millisecond, time.Millisecond, 100 * time.Microsecond, 10 * time.Microsecond, time.Microsecond, 100, 10, 1,
}

// rounder lists the delays that read better than d, the best first.
func rounder(d time.Duration) []time.Duration {
	if d == 0 {
		return nil
	}
	list := []time.Duration{0}
	for _, unit := range roundUnits {
		if d%unit == 0 {
			return append(list, unit, (d / 2).Truncate(unit), d-unit)
		}
		list = append(list, d.Truncate(unit), d.Truncate(unit)+unit)
	}
	return list
}

// roundTimes makes each delay rounder or shorter, and moves the later calls with it or leaves them.
func (k *shrinker) roundTimes() (progress bool) {
	for i := 0; i < len(k.calls); i++ {
		old, delay := k.stimulus, k.calls[i].at-k.timeBefore(i)
		for _, better := range slices.Compact(rounder(delay)) {
			if better == delay {
				continue
			}
			alone := old.shifted(i, 0)
			alone.calls[i].at += better - delay
			if k.try(old.shifted(i, delay-better)) || better == 0 && k.try(alone) {
				progress = progress || i >= len(k.calls) || k.calls[i].at != old.calls[i].at
				break
			}
		}
	}
	return progress && k.left > 0
}
