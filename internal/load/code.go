package load

import (
	"cmp"
	"errors"
	"go/ast"
	"go/format"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"github.com/cordial-mbt/cordial/codegen/binding"
	"github.com/cordial-mbt/cordial/grammar/cord"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/internal/lists"
	"github.com/cordial-mbt/cordial/internal/load/gomodel"
	"github.com/cordial-mbt/cordial/model/program"
	"github.com/cordial-mbt/cordial/model/value"
)

// code is embedded code that has been parsed.
type code struct {
	*cord.Code
	fset *token.FileSet
	body *ast.BlockStmt
	env  *env
}

const codePrefix = "package p;func _(){"

var typeArguments = regexp.MustCompile(`(?:Condition|Combination)\.\w+\s*(<[\w.<>, ]+>)\s*\(`)

// asGo blanks what C# allows and Go does not: type arguments, and line ends within parentheses.
// Every other byte keeps its place.
func asGo(c *cord.Code) []byte {
	text := []byte(c.Text)
	blank := func(from, to int) { copy(text[from:to], strings.Repeat(" ", to-from)) }
	for _, m := range typeArguments.FindAllStringSubmatchIndex(c.Text, -1) {
		blank(m[2], m[3])
	}
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(text))
	s.Init(file, slices.Clone(text), nil, 0)
	open, end := []bool{!c.Block}, 0 // whether each open bracket is a parenthesis
	for {
		pos, tok, literal := s.Scan()
		if tok == token.SEMICOLON && literal == "\n" {
			continue
		}
		if at := file.Offset(pos); open[len(open)-1] && end < at {
			blank(end, at)
		}
		end = file.Offset(pos) + len(cmp.Or(literal, tok.String()))
		switch tok {
		case token.EOF:
			return text
		case token.LPAREN, token.LBRACE:
			open = append(open, tok == token.LPAREN)
		case token.RPAREN, token.RBRACE:
			open = open[:max(1, len(open)-1)]
		default:
		}
	}
}

func (l *lowering) parse(c *cord.Code, e *env) *code {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", codePrefix+string(asGo(c))+"\n}", parser.SkipObjectResolution)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		l.diags.Errorf(c.PosAt(list[0].Pos.Offset-len(codePrefix)), "embedded code is Go: %s", list[0].Msg)
		return nil
	}
	parsed := &code{c, fset, file.Decls[0].(*ast.FuncDecl).Body, e}
	parsed.body.List = slices.DeleteFunc(parsed.body.List, func(s ast.Stmt) bool { _, empty := s.(*ast.EmptyStmt); return empty })
	if len(file.Decls) > 1 || !c.Block && parsed.expression() == nil {
		l.diags.Errorf(c.Pos, "expected one expression in (. .), or statements in {. .}")
		return nil
	}
	return parsed
}

// expression returns the code if it is one expression, or nil.
func (c *code) expression() ast.Expr {
	if len(c.body.List) == 1 {
		if s, ok := c.body.List[0].(*ast.ExprStmt); ok {
			return s.X
		}
	}
	return nil
}

func (c *code) offset(pos token.Pos) int { return c.fset.Position(pos).Offset - len(codePrefix) }

func (c *code) pos(pos token.Pos) diag.Pos { return c.PosAt(c.offset(pos)) }

// part returns an expression as code of its own.
func (c *code) part(n ast.Node) *cord.Code {
	return &cord.Code{Text: c.Text[c.offset(n.Pos()):c.offset(n.End())], Pos: c.pos(n.Pos())}
}

// valueOf reads an expression as a Cord value, as far as it has that form.
func (c *code) valueOf(expr ast.Expr) *cord.Value {
	v := &cord.Value{Kind: cord.Embedded, Pos: c.pos(expr.Pos()), Code: c.part(expr)}
	switch n := ast.Unparen(expr).(type) {
	case *ast.Ident, *ast.SelectorExpr:
		v.Kind, v.Text = cord.Identifier, types.ExprString(n)
	case *ast.KeyValueExpr:
		v = c.valueOf(n.Value)
		v.Key = c.valueOf(n.Key)
	case *ast.CompositeLit:
		v.Kind, v.Elems = cord.Composite, lists.Map(n.Elts, c.valueOf)
	case *ast.UnaryExpr:
		if n.Op == token.AND {
			return c.valueOf(n.X)
		}
	}
	return v
}

// embedded gives the values of (. expression .).
func (l *lowering) embedded(source *cord.Code, t *value.Type, e *env) []value.Value {
	c := l.parse(source, e)
	if c == nil {
		return nil
	}
	if v := c.valueOf(c.expression()); v.Kind != cord.Embedded {
		return l.values(v, t, e)
	}
	return l.constant(source, t, e)
}

func (l *lowering) constant(source *cord.Code, t *value.Type, e *env) []value.Value {
	c := l.parse(source, e)
	if c == nil {
		return nil
	}
	if l.goModel == nil {
		return []value.Value{{Type: t, Text: l.bareValue(c)}}
	}
	expr, info := l.check(c, c.expression(), nil)
	if expr == nil {
		return nil
	}
	result := info.Types[expr].Value
	if result == nil {
		l.diags.Errorf(source.Pos, "%s is not a constant; give values that depend on the state with an Args method", strings.TrimSpace(source.Text))
		return nil
	}
	v, ok := gomodel.FromConstant(result, t, l.goModel.Basic(t))
	if !ok {
		l.diags.Errorf(source.Pos, "%s is not a value of type %s", strings.TrimSpace(source.Text), t.Name)
		return nil
	}
	return []value.Value{v}
}

// check type-checks a copy of a part of the code, in which the parameters of machines are literals.
func (l *lowering) check(c *code, part ast.Node, vars []value.Field) (ast.Expr, *types.Info) {
	var expr ast.Expr
	if block, ok := part.(*ast.BlockStmt); ok {
		expr = &ast.FuncLit{Type: &ast.FuncType{Func: block.Pos(), Params: &ast.FieldList{}}, Body: block}
	} else if c = l.parse(c.part(part), c.env); c != nil {
		expr = c.expression()
	} else {
		return nil, nil
	}
	expr, ok := l.substitute(c, expr, vars)
	if !ok {
		return nil, nil
	}
	expr, info, err := l.goModel.CheckCode(c.fset, expr, vars)
	if failure, ok := errors.AsType[types.Error](err); ok {
		l.diags.Errorf(c.pos(failure.Pos), "%s", failure.Msg)
	}
	return expr, info
}

func (l *lowering) substitute(c *code, expr ast.Expr, vars []value.Field) (ast.Expr, bool) {
	ok := true
	expr = replaceNames(expr, func(name *ast.Ident) ast.Expr {
		param := c.env.find(name.Name)
		if param == nil || slices.ContainsFunc(vars, func(f value.Field) bool { return f.Name == name.Name }) {
			return nil
		}
		v, caller := c.env.follow(&cord.Value{Kind: cord.Identifier, Text: name.Name})
		if isWildcard(v) && v.Pos.Line == 0 {
			ok = false // the machine is being checked on its own
			return nil
		}
		var values []value.Value
		if param.declared != nil && caller.named(v) == nil && l.typeOf(param.declared) != nil {
			values = l.values(v, l.typeOf(param.declared), caller)
		}
		if len(values) == 1 {
			if text, isLiteral := values[0].Go(); isLiteral {
				return literalAt(text, name.Pos())
			}
		}
		ok = false
		l.diags.Errorf(c.pos(name.Pos()), "code can use %s only where it has one constant value; declare it in the same let", name.Name)
		return nil
	})
	return expr, ok
}

// term compiles a part of the code that reads vars: a bool if kind is a condition.
func (l *lowering) term(c *code, part ast.Node, vars []value.Field, kind binding.SnippetKind) (t program.Term, ok bool) {
	uses := func(name string) bool { return mentions(part, name) }
	snippet := binding.Snippet{Kind: kind}
	for i, v := range vars {
		switch {
		case v.Type == nil:
			continue
		case uses(v.Name):
			t.Params = append(t.Params, i)
		default:
			v.Name = "_"
		}
		snippet.Params = append(snippet.Params, v)
	}
	if name, isName := part.(*ast.Ident); isName && kind == binding.Expression && len(t.Params) == 1 && uses(name.Name) {
		t.Snippet = program.Parameter
		return t, true
	}
	if l.goModel == nil {
		t.Snippet = l.bare.snippet(part.(ast.Expr), snippet.Params, c.env)
		return t, true
	}
	expr, info := l.check(c, part, snippet.Params)
	if expr == nil {
		return t, false
	}
	if basic, isBasic := info.TypeOf(expr).Underlying().(*types.Basic); kind == binding.Condition && (!isBasic || basic.Info()&types.IsBoolean == 0) {
		l.diags.Errorf(c.pos(part.Pos()), "a condition must be a bool, not %s", info.TypeOf(expr))
		return t, false
	}
	var text strings.Builder
	_ = format.Node(&text, token.NewFileSet(), expr) // it has been type-checked
	if snippet.Code = text.String(); kind == binding.Statements {
		snippet.Code += "()"
	}
	t.ReadsSelf = mentions(expr, gomodel.ModelName) && !slices.ContainsFunc(vars, func(f value.Field) bool { return f.Name == gomodel.ModelName })
	t.Snippet = slices.IndexFunc(l.goModel.Snippets, func(s binding.Snippet) bool {
		return s.Code == snippet.Code && slices.Equal(s.Params, snippet.Params)
	})
	if t.Snippet < 0 {
		t.Snippet, l.goModel.Snippets = len(l.goModel.Snippets), append(l.goModel.Snippets, snippet)
	}
	return t, true
}

// setup compiles a preconstraint, and lowers its behaviour. Those within it may add to it.
func (b *behaviors) setup(n *cord.Behavior, at place) int {
	if c := b.parse(n.Code, at.env); c != nil && b.goModel != nil {
		t, ok := b.term(c, c.body, nil, binding.Statements)
		if setup := &b.out.Config.Setup; ok && !slices.Contains(*setup, t.Snippet) {
			if *setup = append(*setup, t.Snippet); b.setUp.Line > 0 {
				b.diags.Errorf(n.Pos, "a machine has one model, which %s already sets up; make two machines", b.setUp)
			}
		}
	}
	expr := b.lower(n.Args[0], at)
	b.setUp = n.Pos
	return expr
}

// stateTests compiles conditions on the model's state.
func (b *behaviors) stateTests(source *cord.Code, e *env) []int {
	if b.goModel == nil {
		b.diags.Errorf(source.Pos, "this code reads the model's state, but the machine constructs no model program")
		return nil
	}
	c := b.constrain(nil, []cord.Constraint{{Code: source}}, e, nil)
	return lists.Map(c.Conditions, func(t program.Term) int { return t.Snippet })
}
