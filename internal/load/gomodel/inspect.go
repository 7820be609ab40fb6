package gomodel

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/cordial-mbt/cordial/codegen/gosource"
)

func (p *Package) declaration(f *types.Func) *ast.FuncDecl {
	for _, file := range p.pkg.Syntax {
		for _, decl := range file.Decls {
			if decl, ok := decl.(*ast.FuncDecl); ok && decl.Name.Pos() == f.Origin().Pos() && decl.Body != nil {
				return decl
			}
		}
	}
	return nil
}

func (p *Package) isCalled(f *types.Func) bool {
	for _, object := range p.pkg.TypesInfo.Uses {
		if object == f {
			return true
		}
	}
	return false
}

// assigned returns the places that a statement assigns to.
func assigned(n ast.Node) []ast.Expr {
	switch n := n.(type) {
	case *ast.AssignStmt:
		if n.Tok != token.DEFINE {
			return n.Lhs
		}
	case *ast.IncDecStmt:
		return []ast.Expr{n.X}
	}
	return nil
}

// holder returns the variable that a place is a field of, or an element too if deep is set.
func (p *Package) holder(place ast.Expr, deep bool) types.Object {
	switch place := ast.Unparen(place).(type) {
	case *ast.Ident:
		return p.pkg.TypesInfo.Uses[place]
	case *ast.SelectorExpr:
		if selection := p.pkg.TypesInfo.Selections[place]; selection != nil && (deep || !selection.Indirect()) {
			return p.holder(place.X, deep)
		}
	case *ast.IndexExpr:
		if deep {
			return p.holder(place.X, deep)
		}
	}
	return nil
}

func (p *Package) assignsToReceiver(f *types.Func) bool {
	decl := p.declaration(f)
	if decl == nil {
		return false
	}
	for n := range ast.Preorder(decl.Body) {
		if slices.ContainsFunc(assigned(n), func(place ast.Expr) bool { return p.holder(place, false) == f.Signature().Recv() }) {
			return true
		}
	}
	return false
}

// inspectCode reads the functions that rules can reach. It refuses what makes a model depend on
// more than its state, notes any ranging over maps, and collects the requirements.
func (p *Package) inspectCode() {
	info, harmless := p.pkg.TypesInfo, map[ast.Expr]bool{}
	for i := 0; i < len(p.used); i++ {
		decl := p.declaration(p.used[i])
		if decl == nil {
			continue
		}
		for n := range ast.Preorder(decl.Body) {
			switch n := n.(type) {
			case *ast.Ident:
				if f, ok := info.Uses[n].(*types.Func); ok && f.Pkg() != nil {
					p.inspectUse(decl.Name.Name, f, n.Pos())
				}
			case *ast.RangeStmt:
				if _, ok := info.TypeOf(n.X).Underlying().(*types.Map); ok {
					p.RangesOverMaps = true
				}
			case *ast.CallExpr:
				p.inspectCall(n)
			case *ast.IfStmt:
				harmless[n.Cond] = shieldsMap(n)
			case *ast.BinaryExpr:
				p.inspectComparison(n, harmless)
			}
			p.noteChanges(n)
			for _, place := range assigned(n) {
				if v := p.holder(place, true); v != nil && v.Parent() == p.pkg.Types.Scope() {
					p.Faults.Errorf(p.pos(place.Pos()), "%s is not deterministic: it changes the variable %s, which is no part of the state; make that a field of Model", decl.Name.Name, v.Name())
				}
			}
		}
	}
	slices.Sort(p.Signature.Requirements)
	p.Signature.Requirements = slices.Compact(p.Signature.Requirements)
}

func (p *Package) inspectUse(user string, f *types.Func, at token.Pos) {
	path, free := f.Pkg().Path(), f.Signature().Recv() == nil
	switch {
	case path == p.Path && !slices.Contains(p.used, f):
		p.used = append(p.used, f)
	case path == "maps" && slices.Contains([]string{"All", "Keys", "Values", "DeleteFunc", "EqualFunc"}, f.Name()):
		p.RangesOverMaps = true
	case path == "time" && free && slices.Contains([]string{"Now", "Since", "Until", "Sleep", "After", "AfterFunc", "Tick", "NewTimer", "NewTicker"}, f.Name()):
		p.Faults.Errorf(p.pos(at), "%s is not deterministic: it uses the real clock, through time.%s; use a model.Clock", user, f.Name())
	case (path == "math/rand" || path == "math/rand/v2" || path == "crypto/rand") && free && !slices.Contains([]string{"New", "NewSource", "NewPCG"}, f.Name()):
		p.Faults.Errorf(p.pos(at), "%s is not deterministic: it uses randomness, through rand.%s; let the system choose, with Step.Choose", user, f.Name())
	}
}

func (p *Package) inspectCall(call *ast.CallExpr) {
	f, ok := typeutil.Callee(p.pkg.TypesInfo, call).(*types.Func)
	if ok && f.FullName() == "(*"+gosource.Module+"/model.Step).Requirement" {
		if id := p.pkg.TypesInfo.Types[call.Args[len(call.Args)-1]].Value; id != nil {
			p.Signature.Requirements = append(p.Signature.Requirements, constant.StringVal(id))
		}
	}
}
