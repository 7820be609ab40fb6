// Package gomodel reads the Go package of a model, and checks it against the actions of a Cord file.
package gomodel

import (
	"context"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/cordial-mbt/cordial/codegen/binding"
	"github.com/cordial-mbt/cordial/codegen/gosource"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/value"
)

// Package is a model's package. Its Model is filled in as actions are added.
type Package struct {
	binding.Model
	Path string // for importing
	Dir  string // as the go command sees it
	// Faults holds the errors of a model that fits its Cord file, but depends on more than its state.
	Faults diag.List

	pkg     *packages.Package
	userDir string
	model   *types.Named // nil if there is none
	objects []*types.Named
	types   []knownType
	used    []*types.Func // the rules and hooks
	diags   *diag.List
}

var compilerLine = regexp.MustCompile(`^(.+?):(\d+)(?::(\d+))?: (.*)$`)

// Load reads and type-checks the package in a folder. It returns nil if that fails. This and later
// errors go to diags.
func Load(ctx context.Context, dir string, diags *diag.List) *Package {
	mode := packages.NeedName | packages.NeedFiles | packages.NeedImports | packages.NeedTypes | packages.NeedSyntax | packages.NeedTypesInfo
	loaded, err := packages.Load(&packages.Config{Context: ctx, Dir: dir, Mode: mode}, ".")
	if err != nil || len(loaded) != 1 {
		diags.Errorf(diag.Pos{File: dir}, "cannot load the Go model, which must be in a module that requires %s: %v", gosource.Module, err)
		return nil
	}
	p := &Package{pkg: loaded[0], Path: loaded[0].PkgPath, Dir: loaded[0].Dir, userDir: dir, diags: diags}
	if p.reportErrors() {
		return nil
	}
	p.Package, p.Imports = p.pkg.Name, gosource.Imports{}
	p.Signature, p.PointedTo, p.Changed = &automaton.Signature{}, map[*value.Type]bool{}, map[*value.Type]bool{}
	if p.model = p.structNamed("Model"); p.model != nil && p.Package == "main" {
		diags.Errorf(p.pos(p.model.Obj().Pos()), "a model cannot be in package main; give it a package of its own")
		return nil
	}
	return p
}

// reportErrors prefers the type checker's errors, since the go command's repeat them.
func (p *Package) reportErrors() (found bool) {
	var listed, checked diag.List
	packages.Visit([]*packages.Package{p.pkg}, nil, func(pkg *packages.Package) {
		for _, e := range pkg.Errors {
			list := &checked
			if e.Kind == packages.ListError || pkg != p.pkg {
				list = &listed
			}
			d := diag.Diagnostic{Pos: diag.Pos{File: p.userDir}, Message: e.Msg}
			if m := compilerLine.FindStringSubmatch(e.Pos + ": ."); m != nil {
				d.Pos.File = p.UserPath(m[1])
				d.Pos.Line, _ = strconv.Atoi(m[2])
				d.Pos.Col, _ = strconv.Atoi(m[3])
			}
			*list = append(*list, d)
		}
	})
	if len(checked) == 0 || slices.ContainsFunc(checked, func(d diag.Diagnostic) bool { return strings.HasPrefix(d.Message, "could not import") }) {
		checked = append(listed, checked[:min(len(checked), 1-min(1, len(listed)))]...)
	}
	*p.diags = append(*p.diags, checked...)
	return len(checked) > 0
}

// UserPath spells a file of the package from where the user named its folder.
func (p *Package) UserPath(file string) string {
	if rel, err := filepath.Rel(p.Dir, file); err == nil && filepath.IsLocal(rel) {
		return filepath.Join(p.userDir, rel)
	}
	if !filepath.IsAbs(file) && filepath.Base(file) == file {
		return filepath.Join(p.userDir, file)
	}
	return file
}

func (p *Package) pos(pos token.Pos) diag.Pos {
	position := p.pkg.Fset.Position(pos)
	return diag.Pos{File: p.UserPath(position.Filename), Line: position.Line, Col: position.Column}
}

// HasModel reports whether the package declares the struct Model.
func (p *Package) HasModel() bool { return p.model != nil }

// Declares returns where the package declares a name, if it does.
func (p *Package) Declares(name string) (diag.Pos, bool) {
	if object := p.pkg.Types.Scope().Lookup(name); object != nil {
		return p.pos(object.Pos()), true
	}
	return diag.Pos{}, false
}

func (p *Package) structNamed(name string) *types.Named {
	if object, ok := p.pkg.Types.Scope().Lookup(name).(*types.TypeName); ok {
		if named, ok := types.Unalias(object.Type()).(*types.Named); ok && named.TypeParams() == nil {
			if _, ok := named.Underlying().(*types.Struct); ok {
				return named
			}
		}
	}
	return nil
}

// reserved holds the names that generated code uses for its own packages and variables.
var reserved = map[string]string{
	"tester": gosource.Module + "/tester", "testing": "testing", "context": "context", "time": "time",
	"b": "", "c": "", "m": "", "s": "", "t": "", "v": "", "i": "", "sut": "", "suite": "",
}

// Qualifier returns the name by which generated code knows a package.
func (p *Package) Qualifier(other *types.Package) string {
	if other.Path() == p.Path {
		return ""
	}
	for n := 1; ; n++ {
		name := other.Name()
		if n > 1 {
			name += fmt.Sprint(n)
		}
		owner, taken := p.Imports[name]
		if !taken {
			owner, taken = reserved[name]
		}
		if (!taken || owner == other.Path()) && p.pkg.Types.Scope().Lookup(name) == nil {
			p.Imports[name] = other.Path()
			return name
		}
	}
}

func (p *Package) qualified(object types.Object) string {
	return strings.TrimPrefix(p.Qualifier(object.Pkg())+"."+object.Name(), ".")
}

// plain spells a type for a message.
func (p *Package) plain(t types.Type) string {
	return types.TypeString(t, func(other *types.Package) string {
		if other == p.pkg.Types {
			return ""
		}
		return other.Name()
	})
}

// sentinels returns the error variables of the package, and those of others that it uses.
func (p *Package) sentinels() []string {
	found := map[types.Object]bool{}
	isSentinel := func(o types.Object) bool {
		v, ok := o.(*types.Var)
		return ok && v.Pkg() != nil && v.Parent() == v.Pkg().Scope() && v.Name() != "_" && types.Implements(v.Type(), errorType.Underlying().(*types.Interface))
	}
	for _, uses := range []map[*ast.Ident]types.Object{p.pkg.TypesInfo.Defs, p.pkg.TypesInfo.Uses} {
		for _, object := range uses {
			if object != nil && isSentinel(object) {
				found[object] = true
			}
		}
	}
	var names []string
	for _, object := range slices.SortedFunc(maps.Keys(found), func(a, b types.Object) int {
		key := func(o types.Object) string { return fmt.Sprint(o.Pkg() != p.pkg.Types, o.Pkg().Path(), " ", o.Name()) }
		return strings.Compare(key(a), key(b))
	}) {
		names = append(names, p.qualified(object))
	}
	return names
}

var errorType = types.Universe.Lookup("error").Type()
