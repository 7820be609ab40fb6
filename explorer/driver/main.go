package driver

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"sync"

	"github.com/cordial-mbt/cordial/explorer"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/model/program"
)

// Marker comes before each message on the driver's standard output. The model may write there too.
const Marker = "\x00cordial "

// Message is one line from the driver. The first is empty, and says that it has started.
type Message struct {
	Progress *explorer.Progress `json:",omitempty"`
	Answer   *Answer            `json:",omitempty"`
	Failure  *Failure           `json:",omitempty"`
}

// Failure is an error that ends the driver.
type Failure struct {
	diag.Diagnostic
	InModel bool // the model is at fault, not the input's form
}

// FailureOf classifies an error of Run.
func FailureOf(err error) *Failure {
	f := &Failure{Diagnostic: diag.Diagnostic{Message: err.Error()}}
	errors.As(err, &f.Diagnostic)
	_, f.InModel = errors.AsType[*explorer.LimitError](err)
	return f
}

// maxStack makes endless recursion fail in a moment.
const maxStack = 64 << 20

// TuneCollector suits the collector of a process to its task, unless GOGC is set. A search holds few
// pointers, so collecting often costs it little. Selecting tests makes much garbage.
func TuneCollector(task Task) {
	switch {
	case os.Getenv("GOGC") != "":
	case task == Explore:
		debug.SetGCPercent(30)
	default:
		debug.SetGCPercent(300)
	}
}

// Main reads a list of jobs as JSON from standard input, and answers each. The end of that input
// interrupts them, so the driver never outlives its caller.
func Main(b *program.Binding) {
	var mu sync.Mutex
	out := os.Stdout
	send := func(m Message) {
		data, err := json.Marshal(m)
		mu.Lock()
		defer mu.Unlock()
		if _, failed := fmt.Fprintf(out, "%s%s\n", Marker, data); failed != nil || err != nil || m.Failure != nil {
			os.Exit(0)
		}
	}
	os.Stdout = os.Stderr
	debug.SetMaxStack(maxStack)
	signal.Ignore(os.Interrupt)
	send(Message{})
	var jobs []Job
	if err := json.NewDecoder(os.Stdin).Decode(&jobs); err != nil {
		send(Message{Failure: FailureOf(fmt.Errorf("the cordial command and the version of Cordial in go.mod do not agree: %w", err))})
	}
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		cancel()
	}()
	w := &watchdog{binding: b}
	b.Watch = w.add
	go func() { send(Message{Failure: w.watch(ctx)}) }()
	for _, job := range jobs {
		TuneCollector(job.Task)
		answer, err := Run(ctx, b, job, func(p explorer.Progress) { send(Message{Progress: &p}) })
		if err != nil {
			send(Message{Failure: FailureOf(err)})
		}
		send(Message{Answer: answer})
	}
}
