package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// bug is a fault that a library's makers have mended. Its symptom tells its report from the others.
type bug struct {
	library
	faulty, fixed, report, symptom string
}

var knownBugs = []bug{
	{libraries[1], "v3.4.0", "v3.4.1", "issue 204", `timeout: Evicted`},
	{libraries[1], "v3.2.0", "v3.3.0", "issue 123", `(unexpected event|too early): .*Evicted`},
	{libraries[1], "v3.2.0", "v3.3.0", "issue 147", `wrong result: Has\(.*\) returned true`},
	{libraries[2], "v1.0.1", "v1.0.2", "issue 30", `wrong result`},
	{libraries[3], "v4.6.1", "v4.7.0", "issue 127", `timeout: Attempt`},
	{libraries[3], "v4.6.1", "v4.7.0", "pull 129", `timeout: DoReturn`},
}

func bugs([]string) (err error) {
	header("Library", "Report", "Faulty", "Failure", "Shrunk", "Its trace on the fixed version")
	for _, b := range knownBugs {
		err = errors.Join(err, b.show())
	}
	return err
}

var (
	shrunk = regexp.MustCompile(`Shrunk from \d+ calls to (\d+)`)
	saved  = regexp.MustCompile(`Saved as \S+/(\w+)\.jsonl`)
)

func (b bug) show() error {
	dir, err := workspace(b.example)
	defer os.RemoveAll(dir)
	if err != nil {
		return err
	}
	test := func(version string, flags ...string) (string, error) {
		if _, err := goCommand(dir, "get", b.module+"@"+version); err != nil {
			return "", err
		}
		env := []string{"GOFLAGS=-mod=mod", "CORDIAL_NO_SAVE="}
		return command(filepath.Join(dir, b.example), 10*time.Minute, env, append([]string{"go", "test"}, flags...)...)
	}
	out, err := test(b.faulty)
	for _, failure := range strings.Split(out, "--- FAIL") {
		symptom, trace := regexp.MustCompile(b.symptom+".*").FindString(failure), saved.FindStringSubmatch(failure)
		if symptom == "" || trace == nil {
			continue
		}
		out, err := test(b.fixed, "-v", "-run", "TestSuite/saved_"+trace[1])
		if err != nil || !strings.Contains(out, "--- PASS: TestSuite/saved_") {
			return fmt.Errorf("the trace of %s does not pass on %s: %w", b.report, b.fixed, err)
		}
		calls := "already short"
		if m := shrunk.FindStringSubmatch(failure); m != nil {
			calls = m[1] + " calls"
		}
		row(b.example, b.report, b.faulty, "`"+symptom+"`", calls, "passes on "+b.fixed)
		return nil
	}
	return fmt.Errorf("the suite does not show %s of %s: %w", b.report, b.module, err)
}
