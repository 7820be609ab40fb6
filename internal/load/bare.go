package load

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cordial-mbt/cordial/grammar/cord"
	"github.com/cordial-mbt/cordial/internal/lists"
	"github.com/cordial-mbt/cordial/internal/load/gomodel"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/program"
	"github.com/cordial-mbt/cordial/model/value"
)

// bareModel stands in for the Go model of a machine that constructs none. It has one state, in which
// every step is possible. With no Go types to go by, a value is its own text, and one of which
// nothing is known is _.
type bareModel struct {
	sig      *automaton.Signature
	types    map[string]*value.Type
	named    map[value.Field]bool
	results  [][][][]byte // by action and result
	snippets []func(*program.Codec) string
}

func newBareModel(actions []gomodel.Action) *bareModel {
	m := &bareModel{
		sig:   &automaton.Signature{State: &value.Type{Kind: value.Struct}, Untimed: true, MayStop: true},
		types: map[string]*value.Type{}, named: map[value.Field]bool{}, results: make([][][][]byte, len(actions)),
	}
	field := func(p cord.Param) value.Field { return value.Field{Name: p.Name.Text, Type: m.typeOf(p.Type)} }
	for _, a := range actions {
		a.Action.Params, a.Action.Results = lists.Map(a.Params, field), lists.Map(a.Results, field)
		m.sig.Actions = append(m.sig.Actions, a.Action)
	}
	return m
}

func (m *bareModel) typeOf(t *cord.Type) *value.Type {
	name := t.String()
	if len(t.Args) == 0 {
		name = t.Name.Last()
	}
	if m.types[name] == nil {
		m.types[name] = &value.Type{Kind: value.String, Name: name}
	}
	return m.types[name]
}

// offer records the results of an action, and has its values written without quotes.
func (m *bareModel) offer(action int, choices []program.Choice, column func(int) [][]byte) {
	a := &m.sig.Actions[action]
	name := func(t *value.Type, values [][]byte) {
		for _, data := range values {
			if key := (value.Field{Name: string(data), Type: t}); !m.named[key] {
				m.named[key] = true
				t.Consts = append(t.Consts, value.Const{Name: value.Decode([]value.Field{key}, data)[0].Text, Encoded: key.Name})
			}
		}
	}
	for _, choice := range choices {
		for i, values := range choice.Values {
			name(a.Params[i].Type, values)
		}
	}
	m.results[action] = nil
	for i, result := range a.Results {
		values := column(len(a.Params) + i)
		if len(values) == 0 {
			values = [][]byte{value.AppendString(nil, "_")}
		}
		name(result.Type, values)
		m.results[action] = append(m.results[action], values)
	}
}

func (m *bareModel) binding() *program.Binding {
	return &program.Binding{Signature: m.sig, New: func(c *program.Codec) program.Code {
		code := program.Code{Zero: func() {}, Read: func() {}, Write: func(b []byte) []byte { return b }}
		for _, columns := range m.results {
			code.Rules = append(code.Rules, program.Rule{Run: func(b []byte) []byte {
				for _, values := range columns {
					b = append(b, values[c.Step().Choose(len(values))]...)
				}
				return b
			}})
		}
		for _, snippet := range m.snippets {
			code.Snippets = append(code.Snippets, func() string { return snippet(c) })
		}
		return code
	}}
}

func (m *bareModel) snippet(expr ast.Expr, params []value.Field, e *env) int {
	m.snippets = append(m.snippets, func(c *program.Codec) string {
		args := map[string]string{}
		for _, p := range params {
			args[p.Name] = c.Text()
		}
		return evaluate(expr, args, e).ExactString()
	})
	return len(m.snippets) - 1
}

// bareValue returns the text of a constant expression.
func (l *lowering) bareValue(c *code) (text string) {
	defer func() {
		if cause := recover(); cause != nil {
			l.diags.Errorf(c.Pos, "%v", cause)
		}
	}()
	result := evaluate(c.expression(), nil, c.env)
	if result.Kind() == constant.String {
		if name, ok := strings.CutPrefix(constant.StringVal(result), nameMark); ok {
			return name
		}
		return strconv.Quote(constant.StringVal(result))
	}
	return result.String()
}

// bareText writes a value so that equal values read alike.
func bareText(v *cord.Value, e *env) string {
	v, e = e.follow(v)
	parts := lists.Map(v.Elems, func(elem *cord.Value) string {
		if elem.Key != nil {
			return bareText(elem.Key, e) + ": " + bareText(elem, e)
		}
		return bareText(elem, e)
	})
	switch v.Kind {
	case cord.Number:
		if d, err := time.ParseDuration(v.Text); err == nil && v.Text != "0" {
			return value.FormatDuration(d)
		}
		if c := number(v.Text); c.Kind() == constant.Int {
			return c.ExactString()
		}
		return v.Text
	case cord.String, cord.Character:
		return strconv.Quote(v.Text)
	case cord.Identifier:
		return cord.Name{Text: v.Text}.Last()
	case cord.Embedded:
		return strings.TrimSpace(v.Code.Text)
	case cord.Flags:
		return strings.Join(slices.Sorted(slices.Values(parts)), "|")
	case cord.Range:
		return strings.Join(parts, "..")
	default:
		return cord.Name{Text: v.Text}.Last() + "{" + strings.Join(parts, ", ") + "}"
	}
}

// fitsBuiltIn reports false for a literal that a type of Go's or C#'s own cannot have.
func fitsBuiltIn(v *cord.Value, typeName string) bool {
	name := slices.Concat(gomodel.Spellings[typeName], []string{typeName})[0]
	builtIn, ok := types.Universe.Lookup(name).(*types.TypeName)
	if !ok || v.Kind != cord.Number && v.Kind != cord.String || types.IsInterface(builtIn.Type()) {
		return true
	}
	if name == "int" && v.Kind == cord.Number && strings.Trim(v.Text, "0123456789") == "" && len(v.Text) < 10 {
		return true // the usual case, without the type checker
	}
	literal := strconv.Quote(v.Text)
	if v.Kind == cord.Number {
		literal = number(v.Text).String()
	}
	_, err := types.Eval(token.NewFileSet(), nil, token.NoPos, "[]"+name+"{"+literal+"}")
	return err == nil
}

const nameMark = "\x00"

// bareConstant reads such a text. A name is a string that no literal equals.
func bareConstant(text string) constant.Value {
	if s, err := strconv.Unquote(text); err == nil {
		return constant.MakeString(s)
	}
	if c := number(text); c.Kind() != constant.Unknown {
		return c
	}
	if d, err := time.ParseDuration(text); err == nil {
		return constant.MakeInt64(int64(d))
	}
	if text == "true" || text == "false" {
		return constant.MakeBool(text == "true")
	}
	return constant.MakeString(nameMark + text)
}

var timeUnits = map[string]string{
	"time.Nanosecond": "1ns", "time.Microsecond": "1us", "time.Millisecond": "1ms", "time.Second": "1s", "time.Minute": "1m", "time.Hour": "1h",
}

// evaluate works out an expression of operators and constants. It panics at anything else.
func evaluate(expr ast.Expr, args map[string]string, e *env) constant.Value {
	switch n := ast.Unparen(expr).(type) {
	case *ast.BasicLit:
		return constant.MakeFromLiteral(n.Value, n.Kind, 0)
	case *ast.Ident, *ast.SelectorExpr:
		name := types.ExprString(n)
		return bareConstant(cmp.Or(args[name], timeUnits[name], bareText(&cord.Value{Kind: cord.Identifier, Text: name}, e)))
	case *ast.UnaryExpr:
		return constant.UnaryOp(n.Op, evaluate(n.X, args, e), 0)
	case *ast.BinaryExpr:
		x, y := evaluate(n.X, args, e), evaluate(n.Y, args, e)
		switch n.Op {
		case token.EQL, token.NEQ, token.LSS, token.LEQ, token.GTR, token.GEQ:
			if (x.Kind() == constant.String) == (y.Kind() == constant.String) {
				return constant.MakeBool(constant.Compare(x, n.Op, y))
			}
		case token.OR:
			if x.Kind() != constant.String || y.Kind() != constant.String {
				return constant.BinaryOp(x, n.Op, y)
			}
			flags := strings.Split(strings.ReplaceAll(constant.StringVal(x)+"|"+constant.StringVal(y), nameMark, ""), "|")
			return constant.MakeString(nameMark + strings.Join(slices.Compact(slices.Sorted(slices.Values(flags))), "|"))
		case token.SHL, token.SHR:
			count, _ := constant.Uint64Val(y)
			return constant.Shift(x, n.Op, uint(min(count, 64)))
		case token.QUO:
			if x.Kind() == constant.Int && y.Kind() == constant.Int {
				return constant.BinaryOp(x, token.QUO_ASSIGN, y)
			}
			fallthrough
		default:
			return constant.BinaryOp(x, n.Op, y)
		}
	}
	panic(fmt.Sprintf("%s cannot be worked out without a Go model", types.ExprString(expr)))
}
