package load

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cordial-mbt/cordial/codegen/binding"
	"github.com/cordial-mbt/cordial/grammar/cord"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/internal/lists"
	"github.com/cordial-mbt/cordial/internal/spell"
	"github.com/cordial-mbt/cordial/model/program"
	"github.com/cordial-mbt/cordial/model/value"
)

// constraints is what a where says of some parameters or variables.
type constraints struct {
	*lowering
	program.Where
	vars    []value.Field
	columns [][]value.Value // nil where it names no values
	fields  map[slot][]value.Value
	hints   []hint
	pending []func()
}

// hint is what the conditions say of a number: enough, perhaps, to list its values.
type hint struct{ from, to, among *cord.Value }

// constrain lowers a where. If open is set, the variables that code reads take their values from it
// when they have none, and the others are left out of the code's sight.
func (l *lowering) constrain(vars []value.Field, where []cord.Constraint, e *env, open func(int) []value.Value) *constraints {
	c := &constraints{
		lowering: l, vars: slices.Clone(vars), columns: make([][]value.Value, len(vars)),
		fields: map[slot][]value.Value{}, hints: make([]hint, len(vars)),
	}
	var codes []*code
	for _, part := range where {
		if part.Code == nil {
			c.narrow(c.indexOf(part.Name.Text), part.Values, e)
		} else if parsed := l.parse(part.Code, e); parsed != nil {
			codes = append(codes, parsed)
			for _, s := range parsed.body.List {
				c.statement(parsed, s)
			}
		}
	}
	for i, v := range vars {
		c.complete(i, e)
		if c.columns[i] != nil || open == nil {
			continue
		}
		if j := slices.IndexFunc(codes, func(k *code) bool { return mentions(k.body, v.Name) }); j < 0 {
			c.vars[i].Type = nil
		} else if c.columns[i] = open(i); c.columns[i] == nil {
			l.diags.Errorf(codes[j].Pos, "this code reads %s, which has no values; give it some with %[1]s in {...}", v.Name)
		}
	}
	for _, compile := range c.pending {
		compile()
	}
	return c
}

func (c *constraints) indexOf(name string) int {
	return slices.IndexFunc(c.vars, func(f value.Field) bool { return f.Name == name })
}

func (c *constraints) narrow(i int, set *cord.Value, e *env) {
	if i < 0 {
		return // it belongs to the other action of a pair
	}
	t, errors := c.vars[i].Type, len(c.diags)
	if v, _ := e.follow(set); isWildcard(v) || v.Kind == cord.Instances {
		return
	}
	values := append([]value.Value{}, c.values(set, t, e)...)
	if c.columns[i] != nil {
		values = slices.DeleteFunc(values, func(v value.Value) bool { return !slices.ContainsFunc(c.columns[i], v.Admits) })
	}
	seen := map[string]bool{}
	c.columns[i] = slices.DeleteFunc(values, func(v value.Value) bool {
		key := string(value.Encode(v))
		was := seen[key]
		seen[key] = true
		return was
	})
	if len(values) == 0 && len(c.diags) == errors && set.Pos.Line > 0 {
		c.diags.Errorf(set.Pos, "%s has no values: its domain is empty", c.vars[i].Name)
	}
}

// complete gives a variable with no values those that its fields or the conditions imply.
func (c *constraints) complete(i int, e *env) {
	t, h := c.vars[i].Type, c.hints[i]
	switch {
	case c.columns[i] != nil:
	case slices.ContainsFunc(slices.Collect(maps.Keys(c.fields)), func(s slot) bool { return s.action == i }):
		columns := make([][]value.Value, len(t.Fields))
		for j, f := range t.Fields {
			if columns[j] = c.fields[slot{i, j}]; columns[j] == nil {
				columns[j] = c.natural(f.Type)
			}
			if columns[j] == nil {
				columns[j] = []value.Value{value.Zero(f.Type)}
			}
		}
		c.columns[i], _ = product(t, columns)
	case h.among != nil:
		c.guess(i, h.among, e)
	case h.from != nil && h.to != nil:
		c.guess(i, &cord.Value{Kind: cord.Range, Elems: []*cord.Value{h.from, h.to}}, e)
	}
}

// guess takes a set as a variable's values if it is one of constants.
func (c *constraints) guess(i int, set *cord.Value, e *env) {
	errors := len(c.diags)
	if c.narrow(i, set, e); len(c.diags) > errors {
		c.diags, c.columns[i] = c.diags[:errors], nil
	}
}

var builtIns = []string{
	"Condition.In", "Condition.IsTrue", "Condition.IsFalse", "Condition.IsNull", "Condition.IsNotNull", "Condition.IfThen",
	"Combination.In", "Combination.Expand", "Combination.Pairwise", "Combination.NWise", "Combination.Interaction",
	"Combination.Isolated", "Combination.Seeded",
}

func (c *constraints) statement(k *code, s ast.Stmt) {
	var expr ast.Expr
	switch s := s.(type) {
	case *ast.ExprStmt:
		expr = s.X
	case *ast.ReturnStmt:
		if len(s.Results) == 1 {
			expr = s.Results[0]
		}
	}
	if expr == nil {
		c.diags.Errorf(k.pos(s.Pos()), "expected a condition, or a call such as Condition.In or Combination.Pairwise")
		return
	}
	if call, ok := expr.(*ast.CallExpr); ok {
		if f, ok := call.Fun.(*ast.SelectorExpr); ok && slices.Contains([]string{"Condition", "Combination"}, types.ExprString(f.X)) {
			c.builtIn(k, types.ExprString(f), call)
			return
		}
	}
	c.condition(k, expr)
}

func (c *constraints) condition(k *code, expr ast.Expr) {
	c.noteHints(k, expr)
	c.compile(k, expr, binding.Condition, &c.Conditions)
}

func (c *constraints) compile(k *code, expr ast.Expr, kind binding.SnippetKind, list *[]program.Term) {
	c.pending = append(c.pending, func() {
		if t, ok := c.term(k, expr, c.vars, kind); ok {
			*list = append(*list, t)
		}
	})
}

// rewritten compiles a condition that is made of the given parts. Its errors point at the first.
func (c *constraints) rewritten(k *code, list *[]program.Term, join func(parts []string) string, parts ...ast.Expr) {
	pos := k.pos(parts[0].Pos())
	text := join(lists.Map(parts, func(part ast.Expr) string { return "(" + k.part(part).Text + "\n)" }))
	if joined := c.parse(&cord.Code{Text: text, Pos: diag.Pos{File: pos.File, Line: pos.Line, Col: max(1, pos.Col-1)}}, k.env); joined != nil {
		c.compile(joined, joined.expression(), binding.Condition, list)
	}
}

func (c *constraints) builtIn(k *code, name string, call *ast.CallExpr) {
	args, pos := call.Args, k.pos(call.Pos())
	least := map[string]int{"Condition.In": 2, "Combination.In": 2, "Condition.IfThen": 2, "Combination.NWise": 2}[name]
	if !slices.Contains(builtIns, name) {
		c.diags.Errorf(pos, "there is no %s%s", name, spell.Hint(name, slices.Values(builtIns)))
		return
	}
	if least = max(least, 1); len(args) < least {
		c.diags.Errorf(pos, "%s takes at least %s", name, diag.Count(least, "argument"))
		return
	}
	around := func(before, after string) {
		c.rewritten(k, &c.Conditions, func(parts []string) string { return before + parts[0] + after }, args[0])
	}
	switch name {
	case "Condition.In", "Combination.In":
		c.in(k, args[0], args[1:])
	case "Condition.IsTrue":
		c.condition(k, args[0]) // any further argument is a description
	case "Condition.IsFalse":
		around("!", "")
	case "Condition.IsNull":
		around("", " == nil")
	case "Condition.IsNotNull":
		around("", " != nil")
	case "Condition.IfThen":
		c.rewritten(k, &c.Conditions, func(parts []string) string { return "!" + parts[0] + " || " + parts[1] }, args[:2]...)
	case "Combination.Isolated":
		c.compile(k, args[0], binding.Condition, &c.Isolated)
	case "Combination.Seeded":
		c.rewritten(k, &c.Seeded, func(parts []string) string { return strings.Join(parts, " && ") }, args...)
	case "Combination.Pairwise":
		c.group(k, 2, args)
	case "Combination.Interaction":
		c.group(k, len(args), args)
	case "Combination.NWise":
		strength, err := strconv.Atoi(types.ExprString(args[0]))
		if err != nil || strength < 1 {
			c.diags.Errorf(k.pos(args[0].Pos()), "NWise takes a whole number above zero first")
			return
		}
		c.group(k, strength, args[1:])
	}
}

func (c *constraints) group(k *code, strength int, args []ast.Expr) {
	g := &program.Group{Strength: min(strength, len(args))}
	for _, arg := range args {
		c.compile(k, arg, binding.Expression, &g.Terms)
	}
	c.pending = append(c.pending, func() { c.Groups = append(c.Groups, *g) })
}

// in gives values to a variable or to a field of one. Of any other expression it makes a condition.
func (c *constraints) in(k *code, subject ast.Expr, choices []ast.Expr) {
	set := &cord.Value{Kind: cord.Union, Pos: k.pos(choices[0].Pos()), Elems: lists.Map(choices, k.valueOf)}
	if i := c.indexOf(types.ExprString(subject)); i >= 0 {
		if list := set.Elems[0]; len(choices) == 1 && list.Kind == cord.Composite && !isComposite(c.vars[i].Type) {
			set.Elems = list.Elems
		}
		c.narrow(i, set, k.env)
		return
	}
	if field, ok := subject.(*ast.SelectorExpr); ok && c.indexOf(types.ExprString(field.X)) >= 0 {
		i := c.indexOf(types.ExprString(field.X))
		fields := c.vars[i].Type.Fields
		if j := slices.IndexFunc(fields, func(f value.Field) bool { return f.Name == field.Sel.Name }); j >= 0 {
			c.fields[slot{i, j}] = c.values(set, fields[j].Type, k.env)
		}
	}
	c.rewritten(k, &c.Conditions, func(parts []string) string {
		return strings.Join(lists.Map(parts[1:], func(choice string) string { return parts[0] + " == " + choice }), " || ")
	}, append([]ast.Expr{subject}, choices...)...)
}

// noteHints looks among the conjuncts of a condition for x >= a, x < b and x == a || x == b.
func (c *constraints) noteHints(k *code, expr ast.Expr) {
	n, ok := ast.Unparen(expr).(*ast.BinaryExpr)
	if !ok {
		return
	}
	switch i, bound, op := c.compared(k, n); {
	case n.Op == token.LAND:
		c.noteHints(k, n.X)
		c.noteHints(k, n.Y)
	case n.Op == token.LOR || op == token.EQL:
		if i, among := c.alternatives(k, n); i >= 0 {
			c.hints[i].among = &cord.Value{Kind: cord.Union, Elems: among}
		}
	case op == token.GTR || op == token.GEQ:
		c.hints[i].from = bound
	case op == token.LSS || op == token.LEQ:
		c.hints[i].to = bound
	}
}

// compared reads a comparison with its variable on the left. op is ILLEGAL if it has none.
func (c *constraints) compared(k *code, n *ast.BinaryExpr) (variable int, other *cord.Value, op token.Token) {
	if i := c.indexOf(types.ExprString(n.X)); i >= 0 {
		return i, k.valueOf(n.Y), n.Op
	}
	if i := c.indexOf(types.ExprString(n.Y)); i >= 0 {
		mirror := map[token.Token]token.Token{token.EQL: token.EQL, token.LSS: token.GTR, token.LEQ: token.GEQ, token.GTR: token.LSS, token.GEQ: token.LEQ}
		return i, k.valueOf(n.X), mirror[n.Op]
	}
	return -1, nil, token.ILLEGAL
}

func (c *constraints) alternatives(k *code, expr ast.Expr) (variable int, among []*cord.Value) {
	n, ok := ast.Unparen(expr).(*ast.BinaryExpr)
	if !ok {
		return -1, nil
	}
	if i, other, op := c.compared(k, n); op == token.EQL {
		return i, []*cord.Value{other}
	}
	if n.Op == token.LOR {
		i, left := c.alternatives(k, n.X)
		if j, right := c.alternatives(k, n.Y); i == j {
			return i, append(left, right...)
		}
	}
	return -1, nil
}
