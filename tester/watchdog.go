package tester

import (
	"regexp"
	"runtime"
	"strings"
	"time"

	"github.com/cordial-mbt/cordial/explorer/trace"
)

// Virtual time stands still while any goroutine of the system is busy, or waits for a lock or for
// the outside world. The watchdog, in real time, looks at the goroutines whenever a test has made no
// progress for a tick, and gives up after so many looks in a row.
const (
	watchTick    = 500 * time.Millisecond
	lockedLooks  = 3
	outsideLooks = 6
	busyLooks    = 20
)

var bubbleTag = regexp.MustCompile(`synctest bubble \d+\b`)

func bubbleName() string {
	var head [128]byte
	return string(bubbleTag.Find(head[:runtime.Stack(head[:], false)]))
}

// watch waits for a test to finish. It returns a report if it hangs instead.
func (s *Session) watch(finished <-chan struct{}, bubble <-chan string) *trace.Report {
	ticker := time.NewTicker(watchTick)
	defer ticker.Stop()
	name, seen, looks, last := "", int64(-1), 0, stall{}
	for {
		select {
		case <-finished:
			return nil
		case <-ticker.C:
		}
		if len(bubble) > 0 {
			name = <-bubble
		}
		if progress := s.progress.Load(); progress != seen || name == "" {
			seen, looks = progress, 0
			continue
		}
		now := diagnose(name)
		if looks++; now.patience != last.patience && now.patience < busyLooks {
			looks = 1
		}
		if last = now; looks >= now.patience {
			return &trace.Report{Cause: trace.Hang, Message: "virtual time cannot pass, because " + now.why + "\n" + topFrames(now.stack)}
		}
	}
}

type stall struct {
	why, stack string
	patience   int
}

var (
	locked = stall{
		why: "a goroutine waits for a lock. Either the system has deadlocked, or it holds the lock while it sleeps; " +
			"for the latter, set switch RealTime = true",
		patience: lockedLooks,
	}
	outside = stall{
		why: "a goroutine waits for something outside the test, such as a real socket; " +
			"use an in-memory connection (net.Pipe), or set switch RealTime = true",
		patience: outsideLooks,
	}
	busy = stall{
		why:      "a goroutine never rests. It spins, or sets a timer of no length again and again; make it wait for something",
		patience: busyLooks,
	}
)

// diagnose finds the goroutine of a bubble that keeps time from passing.
func diagnose(bubble string) stall {
	dump := make([]byte, 16<<20)
	worst := stall{}
	for goroutine := range strings.SplitSeq(string(dump[:runtime.Stack(dump, true)]), "\n\n") {
		head, stack, _ := strings.Cut(goroutine, "\n")
		head, _, _ = strings.Cut(head, "labels:")
		if bubbleTag.FindString(head) != bubble || strings.Contains(head, "(durable)") {
			continue
		}
		found := outside
		if strings.Contains(head, "Mutex") {
			found = locked
		} else if strings.Contains(head, "[runn") || strings.Contains(head, "[GC") {
			found = busy
		}
		if found.stack = stack; found.patience > worst.patience {
			worst = found
		}
	}
	if worst.patience == 0 {
		return busy
	}
	return worst
}
