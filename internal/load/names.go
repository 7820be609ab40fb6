package load

import (
	"go/ast"
	"go/parser"
	"go/token"
	"reflect"

	"golang.org/x/tools/go/ast/astutil"
)

// replaceNames puts what f returns, unless that is nil, in place of each name that is not a field's.
func replaceNames[N ast.Node](root N, f func(*ast.Ident) ast.Expr) N {
	return astutil.Apply(root, func(c *astutil.Cursor) bool {
		if name, ok := c.Node().(*ast.Ident); ok && c.Name() != "Sel" && c.Name() != "Names" {
			if better := f(name); better != nil {
				c.Replace(better)
			}
		}
		return true
	}, nil).(N)
}

func mentions(root ast.Node, name string) (found bool) {
	replaceNames(root, func(n *ast.Ident) ast.Expr {
		found = found || n.Name == name
		return nil
	})
	return found
}

// literalAt parses a literal that Cordial has written, with all its parts at one position.
func literalAt(text string, pos token.Pos) ast.Expr {
	expr, _ := parser.ParseExpr("(" + text + ")")
	for n := range ast.Preorder(expr) {
		for _, field := range reflect.ValueOf(n).Elem().Fields() {
			if field.Type() == reflect.TypeFor[token.Pos]() && field.Int() != 0 {
				field.SetInt(int64(pos))
			}
		}
	}
	return expr
}
