// Package binding writes the code that joins a Go model to package program: its canonical
// encoding, and the calls of its rules. It uses no reflection.
package binding

import (
	_ "embed"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"github.com/cordial-mbt/cordial/codegen/gosource"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/value"
)

// Model describes a checked Go model.
type Model struct {
	Package        string
	Imports        gosource.Imports
	Signature      *automaton.Signature
	Rules          []Rule   // by action
	Errors         []string // the sentinels
	Hooks          []string // as Type.Method
	RangesOverMaps bool
	Self           *value.Type          // *Model, if the state holds one
	PointedTo      map[*value.Type]bool // the types of which the state holds pointers
	Changed        map[*value.Type]bool // the slices and maps whose elements rules change in place
	Snippets       []Snippet
}

// Rule describes the methods of an action.
type Rule struct {
	TakesStep, HasGuard bool
	// Args holds, if there is an XArgs method, how to get each argument from one of its elements:
	// "" or a field, such as ".Key".
	Args []string
}

// Snippet is code from a Cord file. It sees its parameters, and the model as m.
type Snippet struct {
	Params []value.Field
	Code   string
	Kind   SnippetKind
}

// SnippetKind says what a snippet's code is.
type SnippetKind uint8

// The kinds of snippet.
const (
	Condition SnippetKind = iota
	Expression
	Statements
)

//go:embed binding.go.tmpl
var text string

var tmpl = template.Must(template.New("binding").Parse(text))

// AllImports returns the model's imports, and those that generated code adds.
func (m *Model) AllImports() gosource.Imports {
	imports := gosource.Imports{
		"cordialprogram": gosource.Module + "/model/program", "cordialvalue": gosource.Module + "/model/value",
		"cordialautomaton": gosource.Module + "/model/automaton",
	}
	maps.Copy(imports, m.Imports)
	return imports
}

// Generate writes the binding. For a driver it is exported, and has the Cord file's positions.
func Generate(m *Model, forDriver bool) ([]byte, error) {
	g := &generator{Model: m, Codec: NewCodec(m), ForDriver: forDriver}
	var body strings.Builder
	if err := tmpl.Execute(&body, g); err != nil {
		return nil, err
	}
	head := "// " + gosource.Mark + "\n\n// If this file does not compile, the model has changed: run go generate.\n\npackage " + m.Package
	return gosource.File(head, m.AllImports(), body.String())
}

// generator gives the template its parts.
type generator struct {
	*Model
	*Codec
	ForDriver bool
}

func (g *generator) Methods() []method { return g.methods() }

func (g *generator) Has(hook string) bool { return slices.Contains(g.Hooks, "Model."+hook) }

func (g *generator) HasPlainInit() bool {
	return g.Has("Init") && !slices.ContainsFunc(g.Signature.Actions, func(a automaton.Action) bool { return a.Role == automaton.Init })
}

// Flat reports whether an assignment copies all of a Model.
func (g *generator) Flat() bool {
	return !g.Signature.State.Contains(value.Slice, value.Map, value.Pointer, value.Object)
}

func (g *generator) StateIndex() int { return g.index[g.Signature.State] }

func (g *generator) Descriptions() []string {
	texts := make([]string, len(g.types))
	for i, t := range g.types {
		texts[i] = g.description(t)
	}
	return texts
}

func (g *generator) Action(a automaton.Action) string {
	text := fmt.Sprintf("Name: %q", a.Name)
	for _, part := range []struct {
		present bool
		text    string
	}{
		{a.Kind != automaton.Call, "Kind: cordialautomaton." + []string{"Call", "Event", "Internal"}[a.Kind]},
		{a.Role != automaton.Plain, "Role: cordialautomaton." + []string{"Plain", "Init", "Constructor", "Async", "Return", "Callback", "Reply"}[a.Role]},
		{a.Optional, "Optional: true"},
		{a.Method, "Method: true"},
		{len(a.Params) > 0, "Params: " + g.fields(a.Params)},
		{len(a.Results) > 0, "Results: " + g.fields(a.Results)},
		{g.ForDriver, fmt.Sprintf("Pos: cordialautomaton.Pos{File: %q, Line: %d, Col: %d}", filepath.ToSlash(a.Pos.File), a.Pos.Line, a.Pos.Col)},
	} {
		if part.present {
			text += ", " + part.text
		}
	}
	return "{" + text + "}"
}

func numbered(prefix string, n int) []string {
	names := make([]string, n)
	for i := range names {
		names[i] = fmt.Sprint(prefix, i)
	}
	return names
}

func (g *generator) readAll(fields []value.Field, names []string) string {
	text := Restart(fields)
	for i, f := range fields {
		if f.Type.Kind == value.Object {
			text += fmt.Sprintf("%s := cordialprogram.Object[%s](c.Codec)\n", names[i], f.Type.Name)
		} else {
			text += g.Declare(f.Type, names[i]) + "\n"
		}
	}
	return text
}

func (g *generator) writeAll(fields []value.Field, places []string) string {
	text := Restart(fields)
	for i, f := range fields {
		if f.Type.Kind == value.Object {
			text += fmt.Sprintf("b = cordialprogram.AppendObject(c.Codec, b, %s)\n", places[i])
		} else {
			text += g.Write(f.Type, places[i]) + "\n"
		}
	}
	return text
}

// ruleCode holds the bodies of a program.Rule's functions.
type ruleCode struct{ Name, Enabled, Run, Args, Sift string }

func (g *generator) RuleCodes() []ruleCode {
	codes := make([]ruleCode, len(g.Rules))
	for i, rule := range g.Rules {
		a := &g.Signature.Actions[i]
		names, results := numbered("a", len(a.Params)), numbered("r", len(a.Results))
		read, method, args := g.readAll(a.Params, names), "m."+a.Name, names
		if a.Method {
			method, args = "a0."+a.Name, names[1:]
		}
		code := ruleCode{Name: a.FullName()}
		if rule.HasGuard {
			code.Enabled = fmt.Sprintf("%sreturn %sEnabled(%s)", read, method, strings.Join(args, ", "))
		}
		if rule.HasGuard && len(a.Params) > 0 && !slices.ContainsFunc(a.Params, func(f value.Field) bool { return f.Type.Kind > value.Error }) {
			code.Sift = g.siftCode(a, method)
		}
		if rule.Args != nil {
			code.Args = g.argsCode(a, rule, method)
		}
		if rule.TakesStep {
			args = append([]string{"c.Step()"}, args...)
		}
		if len(results) > 0 {
			read += strings.Join(results, ", ") + " := "
		}
		code.Run = fmt.Sprintf("%s%s(%s)\n%sreturn b", read, method, strings.Join(args, ", "), g.writeAll(a.Results, results))
		codes[i] = code
	}
	return codes
}

func (g *generator) siftCode(a *automaton.Action, method string) string {
	var fields, reads, args []string
	for i, f := range a.Params {
		name := fmt.Sprint("a", i)
		fields, reads, args = append(fields, name+" "+f.Type.Name), append(reads, g.Read(f.Type, "cordialAll[i]."+name)), append(args, "cordialRow."+name)
	}
	return fmt.Sprintf(`cordialAll := make([]struct{ %s }, len(cordialRows))
		for i := range cordialAll {
			c.Start(cordialRows[i])
			%s
		}
		return func() {
			for i, cordialRow := range cordialAll {
				if %sEnabled(%s) || c.Decided() {
					c.Sift(i)
				}
			}
		}`, strings.Join(fields, "; "), strings.Join(reads, "\n"), method, strings.Join(args, ", "))
}

func (g *generator) argsCode(a *automaton.Action, rule Rule, method string) string {
	var read string
	var places []string
	if a.Method {
		read, places = g.readAll(a.Params[:1], []string{"a0"}), []string{"a0"}
	}
	for _, selector := range rule.Args {
		places = append(places, "cordialRow"+selector)
	}
	return fmt.Sprintf("%sfor _, cordialRow := range %sArgs() {\nb := c.StartRow()\n%sc.Row(b)\n}", read, method, g.writeAll(a.Params, places))
}

func (g *generator) Snippet(s Snippet) string {
	names := numbered("a", len(s.Params))
	params := make([]string, len(s.Params))
	for i, f := range s.Params {
		params[i] = f.Name + " " + GoType(f.Type)
	}
	code := "return cordialprogram.Text(" + s.Code + ")"
	if s.Kind == Statements {
		code = s.Code + "\nreturn \"\""
	}
	return fmt.Sprintf("%sreturn func(%s) string {\n%s\n}(%s)", g.readAll(s.Params, names), strings.Join(params, ", "), code, strings.Join(names, ", "))
}
