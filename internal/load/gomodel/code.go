package gomodel

import (
	"cmp"
	"go/ast"
	"go/importer"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ast/astutil"

	"github.com/cordial-mbt/cordial/model/value"
)

// standard lists the packages that embedded code may use though the model does not import them.
var standard = []string{"bytes", "errors", "maps", "math", "slices", "strconv", "strings", "time", "unicode"}

// ModelName is what embedded code calls the model.
const ModelName = "m"

// CheckCode type-checks an expression from a Cord file, which sees vars, the model as m, and the
// package. It returns the expression as the binding must spell it, with the forms of C# made Go.
func (p *Package) CheckCode(fset *token.FileSet, code ast.Expr, vars []value.Field) (ast.Expr, *types.Info, error) {
	c := &codeScope{p, types.NewPackage(p.Path, p.Package), fset}
	for _, v := range vars {
		c.own.Scope().Insert(types.NewVar(token.NoPos, c.own, v.Name, p.GoType(v.Type)))
	}
	c.own.Scope().Insert(types.NewVar(token.NoPos, c.own, ModelName, types.NewPointer(p.model)))
	for n := range ast.Preorder(code) { // what the code declares is not the model's
		if assign, ok := n.(*ast.AssignStmt); ok && assign.Tok == token.DEFINE {
			for _, place := range assign.Lhs {
				if name, ok := place.(*ast.Ident); ok {
					c.own.Scope().Insert(types.NewVar(token.NoPos, c.own, name.Name, types.Typ[types.Invalid]))
				}
			}
		}
	}
	code = astutil.Apply(code, c.translate, nil).(ast.Expr)
	info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Uses: map[*ast.Ident]types.Object{}}
	if err := types.CheckExpr(fset, c.own, token.NoPos, code, info); err != nil {
		return nil, nil, err
	}
	for name, object := range info.Uses {
		if imported, ok := object.(*types.PkgName); ok {
			name.Name = p.Qualifier(imported.Imported())
		}
	}
	for n := range ast.Preorder(code) {
		for _, place := range assigned(n) {
			if name, ok := place.(*ast.Ident); ok && info.Uses[name] != nil && info.Uses[name].Parent() == p.pkg.Types.Scope() {
				return nil, nil, types.Error{Fset: fset, Pos: name.Pos(), Msg: name.Name + " is no part of the state; make it a field of Model"}
			}
		}
	}
	return code, info, nil
}

type codeScope struct {
	*Package
	own  *types.Package
	fset *token.FileSet
}

// lookUp finds a name, and makes it known to the type checker.
func (c *codeScope) lookUp(name string) types.Object {
	if object := c.own.Scope().Lookup(name); object != nil {
		return object
	}
	object, imports := c.pkg.Types.Scope().Lookup(name), c.pkg.Types.Imports()
	if i := slices.IndexFunc(imports, func(other *types.Package) bool { return other.Name() == name }); object == nil && i >= 0 {
		object = types.NewPkgName(token.NoPos, c.own, name, imports[i])
	} else if object == nil && slices.Contains(standard, name) {
		if imported, err := importer.Default().Import(name); err == nil {
			object = types.NewPkgName(token.NoPos, c.own, name, imported)
		}
	}
	if object == nil {
		return types.Universe.Lookup(name)
	}
	c.own.Scope().Insert(object)
	return object
}

// member returns what a name stands for: something of the package, or of the model. It may be nil.
func (c *codeScope) member(name string, at token.Pos) ast.Expr {
	if c.lookUp(name) != nil {
		return &ast.Ident{NamePos: at, Name: name}
	}
	if field, _, _ := types.LookupFieldOrMethod(c.model, true, c.pkg.Types, name); field != nil {
		return &ast.SelectorExpr{X: &ast.Ident{NamePos: at, Name: ModelName}, Sel: &ast.Ident{NamePos: at, Name: name}}
	}
	return nil
}

func (c *codeScope) translate(cursor *astutil.Cursor) (descend bool) {
	var better ast.Expr
	switch n := cursor.Node().(type) {
	case *ast.Ident:
		if n.Name == "null" && c.lookUp(n.Name) == nil {
			n.Name = "nil"
		}
		if slices.Contains([]string{"Sel", "Key", "Names", "Label"}, cursor.Name()) {
			c.lookUp(n.Name)
		} else {
			better = c.member(n.Name, n.Pos())
		}
	case *ast.SelectorExpr:
		better = c.selector(n)
	case *ast.CallExpr:
		if f, ok := n.Fun.(*ast.SelectorExpr); ok && f.Sel.Name == "HasFlag" && len(n.Args) == 1 {
			flag := &ast.ParenExpr{Lparen: n.Lparen, X: astutil.Apply(n.Args[0], c.translate, nil).(ast.Expr)}
			masked := &ast.BinaryExpr{X: astutil.Apply(f.X, c.translate, nil).(ast.Expr), OpPos: n.Lparen, Op: token.AND, Y: flag}
			better = &ast.ParenExpr{Lparen: n.Pos(), X: &ast.BinaryExpr{X: masked, OpPos: n.Lparen, Op: token.EQL, Y: flag}}
		}
	}
	if better != nil {
		cursor.Replace(better)
	}
	return better == nil
}

// selector translates Enum.Member, Class.Field and list.Count. It returns nil for what is Go already.
func (c *codeScope) selector(n *ast.SelectorExpr) ast.Expr {
	if owner, ok := n.X.(*ast.Ident); ok {
		if _, isType := c.lookUp(owner.Name).(*types.TypeName); isType || c.member(owner.Name, owner.Pos()) == nil {
			return cmp.Or(c.member(owner.Name+n.Sel.Name, n.Pos()), c.member(n.Sel.Name, n.Pos()))
		}
	}
	if n.Sel.Name != "Count" && n.Sel.Name != "Length" {
		return nil
	}
	n.X = astutil.Apply(n.X, c.translate, nil).(ast.Expr)
	if types.CheckExpr(c.fset, c.own, token.NoPos, n, nil) == nil {
		return n
	}
	return &ast.CallExpr{Fun: &ast.Ident{NamePos: n.Pos(), Name: "len"}, Args: []ast.Expr{n.X}}
}

// Basic returns the basic type under a description's, or nil.
func (p *Package) Basic(t *value.Type) *types.Basic {
	basic, _ := p.GoType(t).Underlying().(*types.Basic)
	return basic
}

// Names lists what the package declares.
func (p *Package) Names() []string {
	return slices.DeleteFunc(p.pkg.Types.Scope().Names(), func(name string) bool { return strings.HasPrefix(name, "_") })
}
