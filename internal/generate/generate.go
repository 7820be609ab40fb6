// Package generate makes the files of a spec folder, and keeps the folder in step with them.
package generate

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/cordial-mbt/cordial/codegen/binding"
	"github.com/cordial-mbt/cordial/codegen/diagram"
	"github.com/cordial-mbt/cordial/codegen/diagram/svg"
	"github.com/cordial-mbt/cordial/codegen/gosource"
	"github.com/cordial-mbt/cordial/codegen/suite"
	"github.com/cordial-mbt/cordial/explorer/driver"
	"github.com/cordial-mbt/cordial/explorer/graph"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/internal/load"
	"github.com/cordial-mbt/cordial/internal/survey"
)

// Output is all that generation gives for a folder.
type Output struct {
	Dir   string
	Files []File
}

// File is a generated file, by its name in the folder.
type File struct {
	Name string
	Data []byte
	Stub bool // it belongs to the user once it is written
}

// Render makes the files of machines whose tests have been selected.
func Render(ctx context.Context, dir string, p *load.Program, answers []*driver.Answer, habits survey.Findings) (*Output, error) {
	model := &p.Go.Model
	var diags diag.List
	for _, name := range append(suite.Declared(model), "tester") {
		if pos, declared := p.Go.Declares(name); declared {
			diags.Errorf(pos, "generated tests declare %s; give this another name", name)
		}
	}
	out := &Output{Dir: dir}
	add := func(name string, pos diag.Pos, make func() ([]byte, error)) {
		data, err := make()
		if err != nil {
			diags.Errorf(pos, "writing %s: %v", name, err)
		}
		if slices.ContainsFunc(out.Files, func(f File) bool { return f.Name == name }) {
			diags.Errorf(pos, "two machines would be written to %s; rename one, or set GeneratedTestFile", name)
		}
		out.Files = append(out.Files, File{Name: name, Data: data})
	}
	here := diag.Pos{File: dir}
	add("cordial_model_test.go", here, func() ([]byte, error) { return binding.Generate(model, false) })
	add("cordial_adapter_test.go", here, func() ([]byte, error) { return suite.Adapter(model) })
	var functions []string
	for i, m := range p.Machines {
		base, answer := fileBase(m), answers[i]
		machine := suite.Machine{
			Machine: &m.Machine, Suite: answer.Suite, TableFile: base + ".tests", Remarks: remarks(m, answer, base),
			Function: functionOf(m), SkipUnforced: m.SkipUnforced,
			ClearPools: m.Switches.Is("ClearPools", "true") || m.Switches["ClearPools"] == nil && habits.PoolsTimer != "",
		}
		if !token.IsIdentifier(machine.Function) || slices.Contains(functions, machine.Function) {
			diags.Errorf(m.Pos, "the test function cannot be called %s; rename the machine, or set GeneratedTestClass", machine.Function)
			continue
		}
		functions, machine.Variable = append(functions, machine.Function), variableOf(p, machine.Function)
		add(base+"_cordial_test.go", m.Pos, func() ([]byte, error) { return suite.Tests(model, machine) })
		add(machine.TableFile, m.Pos, func() ([]byte, error) {
			return []byte("# " + markOf(machine.TableFile) + "\n" + answer.Suite.Table), nil
		})
		add(base+".svg", m.Pos, func() ([]byte, error) { return picture(ctx, dir, base+".svg", answer.Picture) })
	}
	if !hasAdapter(dir) {
		add("adapter_test.go", here, func() ([]byte, error) { return suite.Stub(model) })
		out.Files[len(out.Files)-1].Stub = true
	}
	return out, diags.Err()
}

// markOf names the file too, so that a copy which the user keeps is never taken for an orphan.
func markOf(name string) string { return gosource.Mark + " (" + name + ")" }

var (
	wordStart   = regexp.MustCompile(`([a-z0-9])([A-Z])`)
	notInAName  = regexp.MustCompile(`[^\pL\pN]+`)
	newsAdapter = regexp.MustCompile(`(?m)^(func|var) newAdapter\b`)
)

func fileBase(m *load.Machine) string {
	name := m.Switches.Text("GeneratedTestFile")
	name = name[strings.LastIndexAny(name, `/\`)+1:]
	name = strings.TrimSuffix(strings.TrimSuffix(name, filepath.Ext(name)), "_test")
	name = notInAName.ReplaceAllString(wordStart.ReplaceAllString(cmp.Or(name, m.Name), "${1}_$2"), "_")
	return cmp.Or(strings.ToLower(strings.Trim(name, "_")), "suite")
}

func functionOf(m *load.Machine) string {
	name := gosource.Exported(cmp.Or(m.Switches.Text("GeneratedTestClass"), m.Name))
	if rest, ok := strings.CutPrefix(name, "Test"); ok && token.IsExported(rest) {
		name = rest
	}
	if name == "Main" {
		name = "MainSuite" // TestMain is the go command's
	}
	return "Test" + name
}

func variableOf(p *load.Program, function string) string {
	name := strings.TrimPrefix(function, "Test")
	if !strings.HasSuffix(name, "Suite") {
		name += "Suite"
	}
	name = gosource.Unexported(name)
	for {
		_, taken := p.Go.Declares(name)
		if _, table := p.Go.Declares(name + "Table"); !taken && !table {
			return name
		}
		name += "_"
	}
}

func remarks(m *load.Machine, answer *driver.Answer, base string) []string {
	lines := []string{
		fmt.Sprintf("The tests of machine %s, in %s. One of each kind stands here; %s.tests has the rest.", m.Name, filepath.Base(m.Pos.File), base),
	}
	if description := m.Switches.Text("Description"); description != "" {
		lines = append(lines, description)
	}
	for _, cut := range answer.Cuts {
		lines = append(lines, fmt.Sprintf("%s cut the exploration short, so they cover only a part of the model.", cut))
	}
	return lines
}

// picture lays a diagram out, unless the file already shows it.
func picture(ctx context.Context, dir, name string, g *graph.Graph) ([]byte, error) {
	dot := diagram.DOT(g)
	head := fmt.Appendf(nil, "<!-- %s %.8x -->", markOf(name), sha256.Sum256([]byte(dot)))
	if old, err := os.ReadFile(filepath.Join(dir, name)); err == nil && bytes.HasPrefix(old, head) {
		return old, nil
	}
	drawn, err := svg.Render(ctx, dot)
	return slices.Concat(head, []byte("\n"), drawn), err
}

func hasAdapter(dir string) bool {
	paths, _ := load.FilesIn(dir, ".go")
	return slices.ContainsFunc(paths, func(path string) bool {
		text, _ := os.ReadFile(path)
		return filepath.Base(path) == "adapter_test.go" || newsAdapter.Match(text)
	})
}
