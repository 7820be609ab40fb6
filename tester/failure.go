package tester

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/cordial-mbt/cordial/explorer/script"
	"github.com/cordial-mbt/cordial/explorer/trace"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/internal/survey"
	"github.com/cordial-mbt/cordial/model/automaton"
)

// NoSaveVariable names the environment variable that, if set, keeps failures from being saved.
const NoSaveVariable = "CORDIAL_NO_SAVE"

const savedPrefix = "saved_"

func (e *engine) savedDir() string { return filepath.Join("testdata", "cordial", e.Name) }

// fail reports a failure: in full and shrunk if it is the first of its cause, else in a line.
func (e *engine) fail(t *testing.T, o Outcome) {
	t.Helper()
	text, first := e.explain(t, o)
	if first == t.Name() {
		e.lock.Lock()
		e.causes++
		e.lock.Unlock()
		t.Error(text)
		return
	}
	message, _, _ := strings.Cut(o.Report.Message, "\n")
	if text = fmt.Sprintf("%s: %s; see %s", o.Report.Cause, message, first); !e.repeated(first) {
		t.Skip("failed, and is counted at the end: " + text)
	}
	t.Error(text)
}

// explain returns the test that shows a failure of this cause and, if that is t, the text.
func (e *engine) explain(t *testing.T, o Outcome) (text, first string) {
	if first = e.firstWith(o.Report, t.Name()); first != t.Name() {
		return "", first
	}
	var notes []string
	small, cause := o, o.Report.Cause
	if !e.RealTime && cause != trace.Hang && cause != trace.Flood && cause != trace.BadTest {
		var repeats bool
		if small, repeats = e.shrink(t, o); !repeats {
			notes = append(notes, "It did not fail again in 10 replays, so it depends on chance or on an earlier test.")
		} else if first = e.firstWith(small.Report, t.Name()); first != t.Name() {
			e.alike(t.Name(), first)
			return "", first
		} else if small.Calls < o.Calls {
			notes = append(notes, fmt.Sprintf("Shrunk from %s to %d.", diag.Count(o.Calls, "call"), small.Calls))
		}
		if reader := survey.Package(".").RealClock; reader != "" {
			notes = append(notes, "Package "+reader+" reads the real clock through go:linkname, and cannot see virtual time. If the system uses that clock, set switch RealTime = true.")
		}
	}
	notes = append(notes, "To repeat: "+repeatCommand(t.Name()))
	if cause != trace.BadTest && small.Calls > 0 {
		notes = append(notes, e.save(t, small.Report.Trace)...)
		notes = append(notes, e.asGo(small)...)
	}
	return small.Report.String() + "\n" + strings.Join(notes, "\n"), first
}

func repeatCommand(name string) string {
	parts := strings.Split(name, "/")
	for i, part := range parts {
		parts[i] = "^" + regexp.QuoteMeta(part) + "$"
	}
	command := "go test -run '" + strings.Join(parts, "/") + "'"
	if path := survey.Package(".").Path; path != "" {
		command += " " + path
	}
	return command
}

func (e *engine) save(t *testing.T, failure trace.Trace) []string {
	if os.Getenv(NoSaveVariable) != "" || strings.Contains(t.Name(), "/"+savedPrefix) {
		return nil
	}
	var data bytes.Buffer
	_, err := failure.WriteTo(&data)
	path := filepath.Join(e.savedDir(), fmt.Sprintf("%.4x.jsonl", sha256.Sum256(data.Bytes())))
	if err = cmp.Or(err, os.MkdirAll(e.savedDir(), 0o777)); err == nil {
		err = os.WriteFile(path, data.Bytes(), 0o666)
	}
	if err != nil {
		return []string{"The trace could not be saved: " + err.Error()}
	}
	return []string{"Saved as " + filepath.ToSlash(path) + ", which every later run replays."}
}

// asGo writes a failure as a test to paste.
func (e *engine) asGo(o Outcome) []string {
	var test script.Test
	var at time.Duration
	mark := script.Start
	wait := func(until time.Duration) {
		if until > at {
			test.Ops = append(test.Ops, script.Op{Kind: script.Wait, Mark: mark, From: until - at})
		}
	}
	for i, step := range o.steps {
		switch a := &e.sig.Actions[step.label.Action]; {
		case a.Kind == automaton.Call:
			wait(step.at)
			test.Ops = append(test.Ops, script.Op{Label: step.label, AnyResults: step.unanswered || !script.ReturnsHandle(a)})
		case a.Role == automaton.Callback && i < len(o.steps)-1:
			test.Ops = append(test.Ops, script.Op{Kind: script.Await, Label: step.label, Mark: mark, To: step.at - at + e.Quiescence})
		default:
			continue
		}
		if step.at > at {
			at, mark = step.at, len(test.Ops)-1
		}
	}
	wait(e.stimulusOf(o).until)
	statements, ok := test.Go(e.sig)
	if !ok {
		return nil
	}
	return []string{fmt.Sprintf("As a test:\n\nfunc TestRegression(t *testing.T) {\n\t%s.Run(t, func(s *tester.Session, sut Calls) {\n\t\t%s\n\t})\n}",
		e.Variable, strings.Join(statements, "\n\t\t"))}
}

// replaySaved runs each trace file in the suite's folder.
func (e *engine) replaySaved(t *testing.T) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(e.savedDir(), "*.jsonl"))
	for _, path := range paths {
		t.Run(savedPrefix+strings.TrimSuffix(filepath.Base(path), ".jsonl"), func(t *testing.T) {
			t.Helper()
			st, err := e.readStimulus(path)
			if err != nil {
				t.Fatalf("%v\nIf the model has changed, mend the trace or delete it.", err)
			}
			e.test(t, func(s *Session) { s.replay(st) })
		})
	}
}

func (e *engine) readStimulus(path string) (st stimulus, err error) {
	f, err := os.Open(path)
	if err != nil {
		return st, err
	}
	defer f.Close()
	steps, lines, err := trace.Read(path, f)
	for i, step := range steps {
		if st.until = step.Time; step.Kind != trace.Call {
			continue
		}
		call := record{at: step.Time}
		var rest string
		if call.label, rest, err = e.sig.ParseCall(step.Msg); err == nil && (rest != "" || e.sig.Actions[call.label.Action].Kind != automaton.Call) {
			err = fmt.Errorf("%s is not a call", step.Msg)
		}
		if err != nil {
			return st, diag.Diagnostic{Pos: diag.Pos{File: path, Line: lines[i]}, Message: err.Error()}
		}
		// The results serve only to number objects, so a trace may leave them out.
		results, _, unreadable := e.sig.ParseResults(call.label.Action, step.Result)
		call.label.Results, call.unanswered = results, unreadable != nil
		st.calls = append(st.calls, call)
	}
	return st, err
}
