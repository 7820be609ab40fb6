package gomodel

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/cordial-mbt/cordial/model/value"
)

// A rule gets a copy of its state, made from the state's encoding. This file finds the code that could
// tell the copy from the original.

func (p *Package) inspectComparison(n *ast.BinaryExpr, harmless map[ast.Expr]bool) {
	info := p.pkg.TypesInfo
	if n.Op == token.LAND || n.Op == token.LOR {
		harmless[n.X] = true // it only shields what follows
	}
	for _, sides := range [][2]ast.Expr{{n.X, n.Y}, {n.Y, n.X}} {
		x, isNil := ast.Unparen(sides[0]), info.Types[sides[1]].IsNil()
		if address, ok := x.(*ast.UnaryExpr); ok && address.Op == token.AND {
			x = address.X
		}
		_, isField := x.(*ast.SelectorExpr)
		switch info.TypeOf(sides[0]).Underlying().(type) {
		case *types.Map:
			if isNil && isField && !harmless[n] {
				p.diags.Errorf(p.pos(n.Pos()), "a nil map and an empty one are the same state; ask whether len(%s) is 0", types.ExprString(x))
			}
		case *types.Pointer:
			v := p.holder(x, true)
			if !isNil && v != nil && v.Parent() == p.pkg.Types.Scope() && !slices.Contains(p.Errors, v.Name()) {
				p.diags.Errorf(p.pos(n.Pos()), "the state holds a copy of what it points to, so it never equals %s; store a constant or an index instead", v.Name())
			}
		}
	}
}

// shieldsMap reports whether a statement, if it tests a map for nil, does the same for an empty one:
// it makes a map, returns at once, or works on a map that is there.
func shieldsMap(n *ast.IfStmt) bool {
	if test, ok := n.Cond.(*ast.BinaryExpr); ok && test.Op == token.NEQ {
		return n.Else == nil
	}
	return n.Else == nil && !slices.ContainsFunc(n.Body.List, func(s ast.Stmt) bool {
		if _, returns := s.(*ast.ReturnStmt); returns {
			return false
		}
		assign, ok := s.(*ast.AssignStmt)
		return !ok || slices.ContainsFunc(assign.Rhs, func(e ast.Expr) bool {
			literal, isLiteral := e.(*ast.CompositeLit)
			call, isCall := e.(*ast.CallExpr)
			return (!isLiteral || len(literal.Elts) > 0) && (!isCall || types.ExprString(call.Fun) != "make")
		})
	})
}

var changesFirstArgument = regexp.MustCompile(`^(delete|clear|copy|(slices|sort|maps)\.(Sort|Delete|Insert|Replace|Reverse|Compact|Copy|Slice|Ints|Strings).*)$`)

// noteChanges marks the slices and maps whose elements a node changes in place. Two parts of a state
// must not share one of those.
func (p *Package) noteChanges(n ast.Node) {
	mark := func(e ast.Expr) {
		for _, k := range p.types {
			if (k.Kind == value.Slice || k.Kind == value.Map) && types.Identical(k.goType, p.pkg.TypesInfo.TypeOf(e)) {
				p.Changed[k.Type] = true
			}
		}
	}
	if call, ok := n.(*ast.CallExpr); ok && len(call.Args) > 0 {
		if f := typeutil.Callee(p.pkg.TypesInfo, call); f != nil && changesFirstArgument.MatchString(types.ExprString(call.Fun)) {
			mark(call.Args[0])
		}
	}
	for _, place := range assigned(n) {
		for {
			field, ok := ast.Unparen(place).(*ast.SelectorExpr)
			if !ok {
				break
			}
			place = field.X
		}
		if element, ok := ast.Unparen(place).(*ast.IndexExpr); ok {
			mark(element.X)
		}
	}
}

var generatedLocal = regexp.MustCompile(`^([bcimstv]|[art]\d+|sut|ctx|events|returned)$`)

// checkNames refuses the names of types and constants that generated code would hide.
func (p *Package) checkNames() {
	for _, k := range p.types {
		for _, name := range append([]value.Const{{Name: k.Name}}, k.Consts...) {
			if pos, declared := p.Declares(name.Name); declared && generatedLocal.MatchString(name.Name) {
				p.diags.Errorf(pos, "generated code has a variable %s; give this a longer name", name.Name)
			}
		}
	}
}
