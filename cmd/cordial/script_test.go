package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/cordial-mbt/cordial/codegen/gosource"
)

var update = flag.Bool("update", false, "rewrite the golden files in the scripts")

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"cordial": main}) }

// TestScripts runs each script in a module of its own, which requires this checkout.
func TestScripts(t *testing.T) {
	root, err := filepath.Abs(filepath.Join("..", ".."))
	if err != nil {
		t.Fatal(err)
	}
	names := []string{"GOCACHE", "GOMODCACHE", "GOPROXY", "GONOSUMDB", "GOSUMDB"}
	values, err := exec.Command("go", append([]string{"env"}, names...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join(root, "testdata", "script"), UpdateScripts: *update, RequireExplicitExec: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "edit": edit},
		Setup: func(env *testscript.Env) error {
			for i, value := range strings.Split(string(values), "\n")[:len(names)] {
				env.Setenv(names[i], value)
			}
			env.Setenv("TMPDIR", os.TempDir()) // where Graphviz keeps its compiled form
			mod, modErr := os.ReadFile(filepath.Join(root, "go.mod"))
			sum, sumErr := os.ReadFile(filepath.Join(root, "go.sum"))
			text := strings.Replace(string(mod), gosource.Module, "example.com/user", 1) +
				fmt.Sprintf("require %s v0.0.0\nreplace %[1]s => %q\ntool %[1]s/cmd/cordial\n", gosource.Module, root)
			return errors.Join(modErr, sumErr,
				os.WriteFile(filepath.Join(env.WorkDir, "go.mod"), []byte(text), 0o666), os.WriteFile(filepath.Join(env.WorkDir, "go.sum"), sum, 0o666))
		},
	})
}

// exits runs a program, and checks its status: exits 2 cordial check.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	got, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, not %s", got, args[0])
	}
}

// edit replaces a text in a file: edit FILE OLD NEW.
func edit(ts *testscript.TestScript, _ bool, args []string) {
	text := ts.ReadFile(args[0])
	if !strings.Contains(text, args[1]) {
		ts.Fatalf("%s does not have %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.Replace(text, args[1], args[2], 1)), 0o666))
}
