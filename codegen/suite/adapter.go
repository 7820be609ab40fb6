// Package suite writes the Go that tests a system: the adapter's interface, the event sink, the
// typed calls, and the tests of each machine.
package suite

import (
	"embed"
	"fmt"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"text/template"

	"github.com/cordial-mbt/cordial/codegen/binding"
	"github.com/cordial-mbt/cordial/codegen/gosource"
	"github.com/cordial-mbt/cordial/explorer/script"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/value"
)

//go:embed *.tmpl
var files embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{"comment": gosource.Comment}).ParseFS(files, "*.tmpl"))

func render(m *binding.Model, head, name string, data any) ([]byte, error) {
	var body strings.Builder
	if err := templates.ExecuteTemplate(&body, name, data); err != nil {
		return nil, err
	}
	imports := m.AllImports()
	imports["tester"], imports["testing"], imports["context"], imports["time"] = gosource.Module+"/tester", "testing", "context", "time"
	if name == "tests.go.tmpl" {
		imports["_"], imports["online"] = "embed", gosource.Module+"/tester/online"
	}
	return gosource.File(head+"package "+m.Package, imports, body.String())
}

// Adapter writes what all the machines of a model share.
func Adapter(m *binding.Model) ([]byte, error) {
	return render(m, "// "+gosource.Mark+"\n\n", "adapter.go.tmpl", newAPI(m))
}

// Stub writes an adapter for the user to fill in.
func Stub(m *binding.Model) ([]byte, error) { return render(m, "", "stub.go.tmpl", newAPI(m)) }

// Declared lists the names that generated code declares for the user.
func Declared(m *binding.Model) []string {
	names := []string{"Adapter", "Events", "Calls"}
	for _, object := range newAPI(m).Owners[1:] {
		names = append(names, object.Interface, object.Handle)
	}
	return names
}

// api is a model's actions, as the templates need them.
type api struct {
	Owners  []*owner // the system, and then each type of object
	Actions []*action
	Init    *action
}

// owner is the system, or a type of object.
type owner struct {
	Name, Interface, Handle, Stub string
	Methods                       []*action // that the adapter has
}

type action struct {
	*automaton.Action
	Index int
	Owner *owner
	// Args leaves out the receiver. Returns holds what the adapter's method, or the sink's, returns.
	Args, Returns []value.Field
	SinkName      string
	model         *binding.Model
	codec         *binding.Codec
}

func newAPI(m *binding.Model) *api {
	p, codec := &api{Owners: []*owner{{Interface: "Adapter", Handle: "Calls", Stub: "adapter"}}}, binding.NewCodec(m)
	ownerOf := func(t *value.Type) *owner {
		i := slices.IndexFunc(p.Owners, func(o *owner) bool { return o.Name == t.Name })
		if i < 0 {
			i, p.Owners = len(p.Owners), append(p.Owners, &owner{t.Name, t.Name + "Adapter", t.Name + "Handle", gosource.Unexported(t.Name) + "Stub", nil})
		}
		return p.Owners[i]
	}
	all := m.Signature.Actions
	for i := range all {
		a := &action{Action: &all[i], Index: i, Owner: p.Owners[0], Args: all[i].Params, Returns: all[i].Results, SinkName: all[i].Name, model: m, codec: codec}
		for _, f := range slices.Concat(a.Params, a.Results) {
			if f.Type.Kind == value.Object {
				ownerOf(f.Type)
			}
		}
		if a.Method {
			a.Owner, a.Args = ownerOf(a.Params[0].Type), a.Params[1:]
		}
		if a.Role == automaton.Async || a.Role == automaton.Callback {
			a.Returns = all[i+1].Params[len(a.Params)-len(a.Args):]
		}
		if slices.ContainsFunc(all, func(other automaton.Action) bool { return other.Name == a.Name && other.FullName() != a.FullName() }) {
			a.SinkName = a.Owner.Name + a.Name
		}
		if p.Actions = append(p.Actions, a); a.Role == automaton.Init {
			p.Init = a
		} else if a.IsCall() && a.Role != automaton.Reply {
			a.Owner.Methods = append(a.Owner.Methods, a)
		}
	}
	return p
}

func (a *action) IsCall() bool        { return a.Kind == automaton.Call }
func (a *action) IsEvent() bool       { return a.Kind == automaton.Event }
func (a *action) IsAsync() bool       { return a.Role == automaton.Async }
func (a *action) IsCallback() bool    { return a.Role == automaton.Callback }
func (a *action) IsRaised() bool      { return a.IsEvent() && a.Role != automaton.Return }
func (a *action) ReturnsHandle() bool { return script.ReturnsHandle(a.Action) }

var locals = []string{"b", "c", "sut", "events", "ctx", "t", "returned", "tester", "time", "context", "testing"}

// names makes the names of fields fit for Go parameters.
func (a *action) names(fields []value.Field) (names []string) {
	for _, f := range fields {
		name := f.Name
		for token.IsKeyword(name) || types.Universe.Lookup(name) != nil || a.model.Imports[name] != "" || slices.Contains(locals, name) || slices.Contains(names, name) || name == "_" {
			name += "_"
		}
		names = append(names, name)
	}
	return names
}

// The ways in which code holds an object: as the system's own, or by its number.
const (
	adapters = "Adapter"
	handles  = "Handle"
)

func goType(t *value.Type, objects string) string {
	switch t.Kind {
	case value.Object:
		return t.Name + objects
	case value.Span:
		return "time.Duration"
	default:
		return t.Name
	}
}

// Declare writes fields as parameters.
func (a *action) Declare(fields []value.Field, objects string) string {
	list := a.names(fields)
	for i, f := range fields {
		list[i] += " " + goType(f.Type, objects)
	}
	return strings.Join(list, ", ")
}

// ReturnTypes writes the results of the adapter's method, or the sink's.
func (a *action) ReturnTypes() string {
	var list []string
	for _, f := range a.Returns {
		list = append(list, goType(f.Type, adapters))
	}
	if len(list) == 0 {
		return ""
	}
	return "(" + strings.Join(list, ", ") + ")"
}

// Signature writes the adapter's method.
func (a *action) Signature() string {
	params := a.Declare(a.Args, adapters)
	if a.IsAsync() {
		params = strings.TrimSuffix("ctx context.Context, "+params, ", ")
	}
	return a.Name + "(" + params + ") " + a.ReturnTypes()
}

var usesCodec = strings.NewReplacer("= c.", "", "c.Pointers", "")

// write returns statements that append places to b. asObject is a format for one that is an object.
func (a *action) write(fields []value.Field, places []string, asObject string) string {
	text := binding.Restart(fields)
	for i, f := range fields {
		switch f.Type.Kind {
		case value.Object:
			text += "b = " + fmt.Sprintf(asObject, places[i]) + "\n"
		case value.Span:
			text += "b = tester.AppendSpan(b, " + places[i] + ")\n"
		default:
			text += a.codec.Write(f.Type, places[i]) + "\n"
		}
	}
	return text
}

func withCodec(sink, statements string) string {
	if usesCodec.Replace(statements) != statements {
		statements = "c := cordialCodecOf(" + sink + ", nil)\n" + statements
	}
	return "var b []byte\n" + statements
}

const byNumber = "cordialprogram.AppendUint(b, uint64(%s.number))"

// WriteArgs encodes the arguments of a test's call, and WriteWanted the results that it expects.
func (a *action) WriteArgs() string {
	places := a.names(a.Args)
	if a.Method {
		places = slices.Insert(places, 0, "sut")
	}
	return withCodec("sut.session.Sink()", a.write(a.Params, places, byNumber))
}

func (a *action) WriteWanted() string {
	return withCodec("returned.Sink()", a.write(a.Results, a.names(a.Results), byNumber))
}

// WriteRaised encodes the arguments of an event.
func (a *action) WriteRaised() string {
	return withCodec("events.sink", a.write(a.Params, a.names(a.Params), "tester.AppendObject(events.sink, b, %s)"))
}

func (a *action) read(fields []value.Field, prefix, sink string) (text string, names []string) {
	text = binding.Restart(fields)
	for i, f := range fields {
		if names = append(names, fmt.Sprint(prefix, i)); f.Type.Kind == value.Object {
			text += fmt.Sprintf("%s := tester.ReadObject[%s](%s, c.Codec)\n", names[i], goType(f.Type, adapters), sink)
		} else {
			text += a.codec.Declare(f.Type, names[i]) + "\n"
		}
	}
	return text, names
}

// ReadReply decodes the reply to a callback, and returns it.
func (a *action) ReadReply() string {
	text, names := a.read(a.Returns, "cordial", "events.sink")
	return text + "return " + strings.Join(names, ", ")
}

// Zeros writes what a callback returns once its test is over.
func (a *action) Zeros() string {
	var list []string
	for _, f := range a.Returns {
		list = append(list, "*new("+goType(f.Type, adapters)+")")
	}
	return strings.Join(list, ", ")
}

// Dispatch decodes a call, makes it, and encodes its results.
func (a *action) Dispatch() string {
	text, args := a.read(a.Params, "a", "cordialSink")
	receiver := "sut"
	if a.Method {
		receiver, args = args[0], args[1:]
	}
	if a.IsAsync() {
		args = slices.Insert(args, 0, "ctx")
	}
	var results []string
	for i := range a.Returns {
		results = append(results, fmt.Sprint("r", i))
	}
	if len(results) > 0 {
		text += strings.Join(results, ", ") + " := "
	}
	text += fmt.Sprintf("%s.%s(%s)\n", receiver, a.Name, strings.Join(args, ", "))
	return strings.TrimSpace(text + a.write(a.Returns, results, "tester.AppendResult(cordialSink, b, %s)"))
}

// Construct makes the adapter, with zero values for a machine that has no Init.
func (a *action) Construct() string {
	var declare, read string
	args := []string{"t", "Events{cordialSink}"}
	for i, f := range a.Params {
		name := fmt.Sprint("a", i)
		declare, read, args = declare+"var "+name+" "+f.Type.Name+"\n", read+a.codec.Read(f.Type, name)+"\n", append(args, name)
	}
	if read != "" {
		declare += "if c := cordialCodecOf(cordialSink, cordialSettings); len(cordialSettings) > 0 {\n" + read + "}\n"
	}
	return declare + "sut := newAdapter(" + strings.Join(args, ", ") + ")"
}
