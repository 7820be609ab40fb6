package load

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/cordial-mbt/cordial/codegen/binding"
	"github.com/cordial-mbt/cordial/codegen/gosource"
	"github.com/cordial-mbt/cordial/explorer"
	"github.com/cordial-mbt/cordial/explorer/driver"
	"github.com/cordial-mbt/cordial/internal/diag"
)

// ModelError is an error in what a model does, as opposed to how it is written.
type ModelError struct{ error }

// Unwrap returns the diagnostics.
func (e ModelError) Unwrap() error { return e.error }

// Observer is told what happens while jobs run.
type Observer struct {
	Progress func(explorer.Progress) // may be nil
	Output   io.Writer               // for what the model prints
}

// Run does jobs on the program's machines. When ctx ends, it still returns what they have found.
func (p *Program) Run(ctx context.Context, jobs []driver.Job, o Observer) (answers []*driver.Answer, err error) {
	if p.Go == nil {
		for _, job := range jobs {
			answer, err := driver.Run(ctx, p.bare, job, o.Progress)
			if err != nil {
				return nil, err
			}
			answers = append(answers, answer)
		}
		return answers, nil
	}
	if err := p.Go.Faults.Err(); err != nil {
		return nil, ModelError{err}
	}
	temp, err := os.MkdirTemp("", "cordial")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(temp)
	overlay, err := p.writeOverlay(temp)
	if err != nil {
		return nil, err
	}
	cmd := exec.Command("go", "run", "-overlay", overlay, "./"+driverDir)
	cmd.Dir = p.Go.Dir
	return p.converse(ctx, cmd, jobs, o)
}

// driverDir is where the driver's main package seems to be, below the model.
const driverDir = "cordial_driver"

const driverMain = `package main

import (
	model %q
	%q
)

func main() { driver.Main(model.CordialBinding()) }
`

// writeOverlay has the go command see the binding and the driver in the user's module.
func (p *Program) writeOverlay(temp string) (path string, err error) {
	source, err := binding.Generate(&p.Go.Model, true)
	if err != nil {
		return "", err
	}
	replace := map[string]string{}
	for seen, data := range map[string][]byte{
		"cordial_model.go":                  source,
		filepath.Join(driverDir, "main.go"): fmt.Appendf(nil, driverMain, p.Go.Path, gosource.Module+"/explorer/driver"),
	} {
		backing := filepath.Join(temp, filepath.Base(seen))
		replace[filepath.Join(p.Go.Dir, seen)], err = backing, errors.Join(err, os.WriteFile(backing, data, 0o600))
	}
	data, _ := json.Marshal(map[string]map[string]string{"Replace": replace})
	path = filepath.Join(temp, "overlay.json")
	return path, errors.Join(err, os.WriteFile(path, data, 0o600))
}

// maxErrorText is the most that is kept of what the driver writes to standard error.
const maxErrorText = 1 << 20

type tail struct{ data []byte }

func (t *tail) Write(b []byte) (int, error) {
	if t.data = append(t.data, b...); len(t.data) > 2*maxErrorText {
		t.data = bytes.Clone(t.data[len(t.data)-maxErrorText:])
	}
	return len(b), nil
}

func (p *Program) converse(ctx context.Context, cmd *exec.Cmd, jobs []driver.Job, o Observer) (answers []*driver.Answer, err error) {
	var errorText tail
	cmd.Stderr = &errorText
	in, _ := cmd.StdinPipe() // these fail only on a command that has started
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = json.NewEncoder(in).Encode(jobs) // if the driver has ended, its output says why
		context.AfterFunc(ctx, func() { in.Close() })
	}()
	var failure *driver.Failure
	started := false
	for lines := bufio.NewReader(out); err == nil; {
		var line []byte
		line, err = lines.ReadBytes('\n')
		printed, text, found := bytes.Cut(line, []byte(driver.Marker))
		_, _ = o.Output.Write(printed)
		var m driver.Message
		if !found || json.Unmarshal(text, &m) != nil {
			continue
		}
		switch started = true; {
		case m.Progress != nil && o.Progress != nil:
			o.Progress(*m.Progress)
		case m.Answer != nil:
			answers = append(answers, m.Answer)
		case m.Failure != nil:
			failure = m.Failure
		}
	}
	err = cmd.Wait()
	if failure == nil && len(answers) < len(jobs) {
		return nil, p.crash(ctx, string(errorText.data), started, err)
	}
	if _, _ = o.Output.Write(errorText.data); failure != nil {
		if failure.Pos.File == "" {
			failure.Pos = p.Machines[len(answers)].Pos
		}
		if failure.Pos.File = p.userPath(failure.Pos.File); failure.InModel {
			return nil, ModelError{failure.Diagnostic}
		}
		return nil, failure.Diagnostic
	}
	for _, answer := range answers {
		for i := range answer.Findings {
			answer.Findings[i].Pos.File = p.userPath(answer.Findings[i].Pos.File)
		}
	}
	return answers, nil
}

func (p *Program) userPath(file string) string {
	if filepath.IsAbs(file) {
		return p.Go.UserPath(file)
	}
	return file
}

// crash explains a driver that ended without its answers.
func (p *Program) crash(ctx context.Context, text string, started bool, status error) error {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	name, pos := driver.Culprit(text, p.Go.Path)
	pos.File = p.userPath(pos.File)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case strings.Contains(text, "fatal error: stack overflow") && name != "":
		return ModelError{diag.Diagnostic{Pos: pos, Message: name + " never returns: its recursion has no end"}}
	case started || name != "":
		return ModelError{diag.Diagnostic{Pos: pos, Message: strings.TrimSpace(fmt.Sprintf("the model ended the process that explores it\n%s", strings.Join(lines[:min(len(lines), 12)], "\n")))}}
	case strings.Contains(text, gosource.Module) && (strings.Contains(text, "no required module") || strings.Contains(text, "missing go.sum")):
		return fmt.Errorf("the model's module must require %s, with its command as a tool; see the README\n%s", gosource.Module, strings.TrimSpace(text))
	}
	return fmt.Errorf("cannot build the model: %w\n%s", status, strings.TrimSpace(text))
}
