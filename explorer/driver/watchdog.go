package driver

import (
	"context"
	"fmt"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/cordial-mbt/cordial/explorer"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/model/program"
)

// RuleTimeout is the longest that the rules may take in one state.
const RuleTimeout = 5 * time.Second

// ruleMemory is the most that they may add to the process's memory meanwhile.
const ruleMemory = 1 << 30

const tick = 100 * time.Millisecond

// watchdog finds a rule that never returns.
type watchdog struct {
	binding *program.Binding
	mu      sync.Mutex
	pulses  []*atomic.Uint32
}

func (w *watchdog) add(pulse *atomic.Uint32) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.pulses = append(w.pulses, pulse)
}

func (w *watchdog) pulse() (sum uint32) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, p := range w.pulses {
		sum += p.Load()
	}
	return sum
}

// watch counts ticks, not time, so that a process that was suspended is not blamed.
func (w *watchdog) watch(ctx context.Context) *Failure {
	var seen uint32
	var still time.Duration
	for memory := explorer.MemoryInUse(); ; still += tick {
		time.Sleep(tick)
		if pulse := w.pulse(); pulse != seen {
			seen, still, memory = pulse, 0, explorer.MemoryInUse()
		}
		why := fmt.Sprintf("has not returned after %v", RuleTimeout)
		switch {
		case explorer.MemoryInUse() > memory+ruleMemory:
			why = "does not return, and keeps taking memory"
		case ctx.Err() != nil && still >= 5*tick:
			why = "had not returned when it was interrupted"
		case still < RuleTimeout:
			continue
		}
		dump := make([]byte, 1<<20)
		if name, pos := Culprit(string(dump[:runtime.Stack(dump, true)]), w.binding.Model.PkgPath()); name != "" {
			return &Failure{diag.Diagnostic{Pos: pos, Message: name + " " + why + "; a rule must end at once, and never wait"}, true}
		}
		still, memory = 0, explorer.MemoryInUse()
	}
}

var frame = regexp.MustCompile(`(?m)^(\S+)\(.*\)\n\t(.+?):(\d+)(?: .*)?$`)

// Culprit returns the outermost function of the model's package in the first stack of a dump that
// has one, and the innermost line there.
func Culprit(dump, packagePath string) (name string, pos diag.Pos) {
	for stack := range strings.SplitSeq(dump, "\n\n") {
		for _, m := range frame.FindAllStringSubmatch(stack, -1) {
			if !program.Wrote(packagePath, m[1], m[2]) {
				continue
			}
			if name = m[1][strings.LastIndex(m[1], ".")+1:]; pos.Line == 0 {
				pos.File = m[2]
				pos.Line, _ = strconv.Atoi(m[3])
			}
		}
		if name != "" {
			break
		}
	}
	return name, pos
}
