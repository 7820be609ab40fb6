package main

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/tools/go/ast/astutil"
	"golang.org/x/tools/go/packages"
)

// mutant is one small change to a library. All are compiled in at once, each behind a switch.
type mutant struct {
	id          int
	place, what string
}

const switches = `package mutant

import ("os"; "strconv")

var Active, _ = strconv.Atoi(os.Getenv("MUTANT"))

var Reached [1 << 12]bool

func On(id int) bool {
	if !Reached[id] {
		Reached[id] = true
	}
	return Active == id
}

func Pick[T any](id int, original, changed func() T) T {
	if On(id) {
		return changed()
	}
	return original()
}
`

var swaps = map[token.Token][]token.Token{
	token.LSS: {token.LEQ, token.GEQ}, token.LEQ: {token.LSS, token.GTR}, token.GTR: {token.GEQ, token.LEQ}, token.GEQ: {token.GTR, token.LSS},
	token.EQL: {token.NEQ}, token.NEQ: {token.EQL}, token.LAND: {token.LOR}, token.LOR: {token.LAND},
	token.ADD: {token.SUB}, token.SUB: {token.ADD}, token.MUL: {token.QUO}, token.QUO: {token.MUL}, token.REM: {token.MUL}, token.SHL: {token.SHR},
}

type mutator struct {
	pkg     *packages.Package
	mutants []mutant
	changes map[ast.Node][]change
}

// change gives the other form of an expression. A statement's other form is nothing.
type change struct {
	id    int
	other func(ast.Expr) ast.Expr
	typed string
}

// instrument puts every mutant into the library in a folder.
func instrument(dir, module string) ([]mutant, error) {
	mode := packages.NeedName | packages.NeedImports | packages.NeedTypes | packages.NeedSyntax | packages.NeedTypesInfo
	loaded, err := packages.Load(&packages.Config{Dir: dir, Mode: mode, BuildFlags: []string{"-mod=mod"}}, ".")
	if err != nil || len(loaded[0].Errors) > 0 {
		return nil, fmt.Errorf("loading %s: %w %v", module, err, loaded)
	}
	m := &mutator{pkg: loaded[0], changes: map[ast.Node][]change{}}
	for _, file := range m.pkg.Syntax {
		before := len(m.mutants)
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok && f.Body != nil {
				ast.Inspect(f.Body, m.find)
				astutil.Apply(f.Body, nil, m.rewrite)
			}
		}
		if len(m.mutants) == before {
			continue
		}
		file.Comments = nil
		astutil.AddImport(m.pkg.Fset, file, module+"/mutant")
		var text bytes.Buffer
		if err := format.Node(&text, token.NewFileSet(), file); err != nil {
			return nil, err
		}
		if err := os.WriteFile(m.pkg.Fset.Position(file.Package).Filename, text.Bytes(), 0o666); err != nil {
			return nil, err
		}
	}
	if err := os.Mkdir(filepath.Join(dir, "mutant"), 0o777); err != nil {
		return nil, err
	}
	return m.mutants, os.WriteFile(filepath.Join(dir, "mutant", "mutant.go"), []byte(switches), 0o666)
}

func (m *mutator) add(n ast.Node, what string, other func(ast.Expr) ast.Expr) {
	c := change{id: len(m.mutants) + 1, other: other}
	if e, ok := n.(ast.Expr); ok {
		c.typed = types.TypeString(types.Default(m.pkg.TypesInfo.TypeOf(e)), func(p *types.Package) string {
			if p == m.pkg.Types {
				return ""
			}
			return p.Name()
		})
	}
	var text bytes.Buffer
	_ = format.Node(&text, token.NewFileSet(), n)
	pos := m.pkg.Fset.Position(n.Pos())
	m.mutants = append(m.mutants, mutant{c.id, fmt.Sprintf("%s:%d", filepath.Base(pos.Filename), pos.Line), fmt.Sprintf("`%.70s` %s", strings.Join(strings.Fields(text.String()), " "), what)})
	m.changes[n] = append(m.changes[n], c)
}

func not(e ast.Expr) ast.Expr { return &ast.UnaryExpr{Op: token.NOT, X: &ast.ParenExpr{X: e}} }

func (m *mutator) is(e ast.Expr, kind types.BasicInfo) bool {
	basic, ok := m.pkg.TypesInfo.TypeOf(e).Underlying().(*types.Basic)
	return ok && basic.Info()&kind != 0
}

// find notes the mutants of a node, and reports whether to look inside it.
func (m *mutator) find(n ast.Node) bool {
	if e, ok := n.(ast.Expr); ok && m.pkg.TypesInfo.Types[e].Value != nil {
		if m.is(e, types.IsBoolean) {
			m.add(e, "negated", not)
		} else if m.is(e, types.IsInteger) && !m.is(e, types.IsUntyped) && len(m.pkg.TypesInfo.Types[e].Value.String()) < 18 {
			m.add(e, "plus one", func(e ast.Expr) ast.Expr {
				return &ast.BinaryExpr{X: &ast.ParenExpr{X: e}, Op: token.ADD, Y: ast.NewIdent("1")}
			})
		}
		return false
	}
	switch n := n.(type) {
	case *ast.GenDecl:
		return n.Tok == token.VAR
	case *ast.BinaryExpr:
		for _, op := range swaps[n.Op] {
			if !m.is(n, types.IsString) {
				m.add(n, "with "+op.String(), func(e ast.Expr) ast.Expr {
					return &ast.BinaryExpr{X: &ast.ParenExpr{X: e.(*ast.BinaryExpr).X}, Op: op, Y: &ast.ParenExpr{X: e.(*ast.BinaryExpr).Y}}
				})
			}
		}
	case *ast.IfStmt:
		if _, compares := n.Cond.(*ast.BinaryExpr); !compares {
			m.add(n.Cond, "negated", not)
		}
	case *ast.CallExpr:
		if f, ok := n.Fun.(*ast.SelectorExpr); ok && f.Sel.Name == "Before" {
			m.add(n, "or equal", func(ast.Expr) ast.Expr {
				return not(&ast.CallExpr{Fun: &ast.SelectorExpr{X: f.X, Sel: ast.NewIdent("After")}, Args: n.Args})
			})
		}
	case *ast.BlockStmt:
		m.findDroppable(n.List)
	case *ast.CaseClause:
		m.findDroppable(n.Body)
	case *ast.CommClause:
		m.findDroppable(n.Body)
	}
	return true
}

// findDroppable leaves locks alone, since the tests make one call at a time.
func (m *mutator) findDroppable(list []ast.Stmt) {
	for _, s := range list {
		switch s := s.(type) {
		case *ast.AssignStmt:
			if s.Tok != token.DEFINE {
				m.add(s, "dropped", nil)
			}
		case *ast.IncDecStmt, *ast.SendStmt:
			m.add(s, "dropped", nil)
		case *ast.ExprStmt:
			if text := types.ExprString(s.X); !strings.HasPrefix(text, "panic(") && !strings.HasSuffix(strings.ToLower(text), "lock()") {
				m.add(s, "dropped", nil)
			}
		}
	}
}

func (m *mutator) rewrite(c *astutil.Cursor) bool {
	result := c.Node()
	for _, change := range m.changes[c.Node()] {
		if s, ok := result.(ast.Stmt); ok {
			on, _ := parser.ParseExpr(fmt.Sprintf("!mutant.On(%d)", change.id))
			result = &ast.IfStmt{Cond: on, Body: &ast.BlockStmt{List: []ast.Stmt{s}}}
			continue
		}
		pick, _ := parser.ParseExpr(fmt.Sprintf("mutant.Pick(%d, func() %s { return 0 }, func() %[2]s { return 0 })", change.id, change.typed))
		for i, e := range []ast.Expr{result.(ast.Expr), change.other(c.Node().(ast.Expr))} {
			pick.(*ast.CallExpr).Args[i+1].(*ast.FuncLit).Body.List[0].(*ast.ReturnStmt).Results[0] = e
		}
		result = pick
	}
	if result != c.Node() {
		c.Replace(result)
	}
	return true
}
