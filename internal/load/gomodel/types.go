package gomodel

import (
	"cmp"
	"fmt"
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"github.com/cordial-mbt/cordial/codegen/gosource"
	"github.com/cordial-mbt/cordial/grammar/cord"
	"github.com/cordial-mbt/cordial/model/value"
)

type knownType struct {
	goType types.Type
	*value.Type
}

func isNamed(t types.Type, path, name string) bool {
	named, ok := types.Unalias(t).(*types.Named)
	return ok && named.Obj().Name() == name && named.Obj().Pkg() != nil && named.Obj().Pkg().Path() == path
}

func isOurs(t types.Type, name string) bool { return isNamed(t, gosource.Module+"/model", name) }

func isPointerToOurs(t types.Type, name string) bool {
	pointer, ok := types.Unalias(t).(*types.Pointer)
	return ok && isOurs(pointer.Elem(), name)
}

// GoType returns the type that a description came from.
func (p *Package) GoType(t *value.Type) types.Type {
	return p.types[slices.IndexFunc(p.types, func(k knownType) bool { return k.Type == t })].goType
}

// describe returns the description of a type. what and at say where it is used, for errors.
func (p *Package) describe(t types.Type, what string, at token.Pos) *value.Type {
	t = types.Unalias(t)
	if i := slices.IndexFunc(p.types, func(k knownType) bool { return types.Identical(k.goType, t) }); i >= 0 {
		return p.types[i].Type
	}
	d := &value.Type{Name: types.TypeString(t, p.Qualifier)}
	p.types = append(p.types, knownType{t, d})
	if advice := p.fill(d, t, what, at); advice != "" {
		p.diags.Errorf(p.pos(at), "%s has type %s, which cannot be compared by value: %s", what, p.plain(t), advice)
		p.types = slices.DeleteFunc(p.types, func(k knownType) bool { return k.Type == d })
		*d = value.Type{Name: d.Name}
	}
	return d
}

// fill describes a type, or returns advice on what to use in its place.
func (p *Package) fill(d *value.Type, t types.Type, what string, at token.Pos) (advice string) {
	switch {
	case isOurs(t, "Clock"):
		d.Kind = value.Clock
		return ""
	case isOurs(t, "Span"):
		d.Kind = value.Span
		return ""
	case isNamed(t, "time", "Duration"):
		d.Kind = value.Duration
		return ""
	case isNamed(t, "time", "Time"):
		return "use a model.Clock, and start it at that time"
	case types.Identical(t, errorType):
		d.Kind, p.Errors = value.Error, p.sentinels()
		for _, name := range p.Errors {
			d.Consts = append(d.Consts, value.Const{Name: name, Encoded: string(value.AppendString(nil, name))})
		}
		return ""
	}
	switch u := t.Underlying().(type) {
	case *types.Basic:
		return p.fillBasic(d, t, u)
	case *types.Struct:
		return p.fillStruct(d, u)
	case *types.Array:
		d.Kind, d.Len, d.Elem = value.Array, int(u.Len()), p.describe(u.Elem(), "an element of "+what, at)
	case *types.Slice:
		d.Kind = value.Slice
		d.Elem = p.describe(u.Elem(), "an element of "+what, at)
	case *types.Map:
		d.Kind = value.Map
		d.Key, d.Elem = p.describe(u.Key(), "a key of "+what, at), p.describe(u.Elem(), "an element of "+what, at)
		if d.Key.Contains(value.Pointer, value.Object) || d.Key == p.Self {
			return "pointers have no order; key the map by a name or a number, or use a slice"
		}
	case *types.Pointer:
		p.fillPointer(d, u.Elem(), what, at)
	case *types.Chan:
		return "use a slice as a queue"
	case *types.Signature:
		return "store a constant that says which function is meant"
	default:
		return "use a struct with a field that says which kind it is"
	}
	return ""
}

func (p *Package) fillBasic(d *value.Type, t types.Type, basic *types.Basic) (advice string) {
	switch info := basic.Info(); {
	case info&types.IsBoolean != 0:
		d.Kind = value.Bool
	case basic.Kind() == types.Uint8:
		d.Kind = value.Byte
	case info&types.IsUnsigned != 0:
		d.Kind = value.Uint
	case info&types.IsInteger != 0:
		d.Kind = value.Int
	case info&types.IsFloat != 0:
		d.Kind = value.Float
	case info&types.IsString != 0:
		d.Kind = value.String
	default:
		return "use integers, floats or strings"
	}
	named, ok := t.(*types.Named)
	if !ok {
		return ""
	}
	var consts []*types.Const
	for _, home := range slices.Compact([]*types.Package{named.Obj().Pkg(), p.pkg.Types}) {
		for _, name := range home.Scope().Names() {
			if c, ok := home.Scope().Lookup(name).(*types.Const); ok && types.Identical(c.Type(), t) && (c.Exported() || home == p.pkg.Types) {
				consts = append(consts, c)
			}
		}
	}
	slices.SortStableFunc(consts, func(a, b *types.Const) int {
		x, y := p.pkg.Fset.Position(a.Pos()), p.pkg.Fset.Position(b.Pos())
		own := func(c *types.Const) string { return fmt.Sprint(c.Pkg() != named.Obj().Pkg()) }
		return cmp.Or(cmp.Compare(own(a), own(b)), cmp.Compare(x.Filename, y.Filename), cmp.Compare(x.Line, y.Line))
	})
	for _, c := range consts {
		v, _ := FromConstant(c.Val(), d, basic)
		d.Consts = append(d.Consts, value.Const{Name: p.qualified(c), Encoded: string(value.Encode(v))})
	}
	return ""
}

func (p *Package) fillStruct(d *value.Type, s *types.Struct) (advice string) {
	d.Kind = value.Struct
	for f := range s.Fields() {
		if f.Name() != "_" && !f.Exported() && f.Pkg() != p.pkg.Types {
			return "it has unexported fields; use plain values of the model's own"
		}
	}
	for f := range s.Fields() {
		if f.Name() != "_" {
			d.Fields = append(d.Fields, value.Field{Name: f.Name(), Type: p.describe(f.Type(), "field "+f.Name(), f.Pos())})
		}
	}
	return ""
}

func (p *Package) fillPointer(d *value.Type, elem types.Type, what string, at token.Pos) {
	if types.Identical(elem, p.model) {
		d.Kind, p.Self = value.Bool, d
		return
	}
	d.Kind = value.Pointer
	if i := slices.IndexFunc(p.objects, func(o *types.Named) bool { return types.Identical(o, elem) }); i >= 0 {
		d.Kind, d.Name, d.Len = value.Object, p.objects[i].Obj().Name(), i
	}
	d.Elem = p.describe(elem, "what "+what+" points to", at)
	p.PointedTo[d.Elem] = true
}

var basicBits = map[types.BasicKind]uint{types.Int8: 8, types.Int16: 16, types.Int32: 32, types.Uint8: 8, types.Uint16: 16, types.Uint32: 32}

// FromConstant converts a constant, and reports whether it fits the type. basic may be nil.
func FromConstant(c constant.Value, t *value.Type, basic *types.Basic) (v value.Value, ok bool) {
	v.Type = t
	bits := uint(64)
	if basic != nil {
		bits = cmp.Or(basicBits[basic.Kind()], 64)
	}
	switch whole := constant.ToInt(c); {
	case t.Kind == value.Bool && c.Kind() == constant.Bool:
		if constant.BoolVal(c) {
			v.Int = 1
		}
		return v, true
	case t.Kind == value.String && c.Kind() == constant.String:
		v.Text = constant.StringVal(c)
		return v, true
	case t.Kind == value.Float && constant.ToFloat(c).Kind() == constant.Float:
		if v.Float, _ = constant.Float64Val(c); basic != nil && basic.Kind() == types.Float32 {
			v.Float = float64(float32(v.Float))
		}
		return v, true
	case whole.Kind() != constant.Int:
	case t.Kind == value.Int || t.Kind == value.Duration:
		v.Int, ok = constant.Int64Val(whole)
		return v, ok && v.Int<<(64-bits)>>(64-bits) == v.Int
	case t.Kind == value.Uint || t.Kind == value.Byte:
		u, ok := constant.Uint64Val(whole)
		v.Int = int64(u)
		return v, ok && u>>(bits-1) <= 1 && (t.Kind == value.Uint || u < 256)
	}
	return v, false
}

// Spellings gives the Go types that a name in a Cord file may stand for.
var Spellings = map[string][]string{
	"int": {"int", "int32"}, "uint": {"uint", "uint32"}, "long": {"int64"}, "ulong": {"uint64"},
	"short": {"int16"}, "ushort": {"uint16"}, "sbyte": {"int8"}, "byte": {"uint8"}, "rune": {"int32"}, "char": {"int32"},
	"double": {"float64"}, "float": {"float32", "float64"}, "decimal": {"float64"}, "String": {"string"}, "Boolean": {"bool"},
	"Int16": {"int16"}, "Int32": {"int32", "int"}, "Int64": {"int64"}, "UInt16": {"uint16"}, "UInt32": {"uint32"}, "UInt64": {"uint64"},
	"Duration": {"Duration", "Span"}, "duration": {"Duration", "Span"}, "TimeSpan": {"Duration", "Span"}, "Exception": {"error"},
}

// fits reports whether a Cord type stands for a Go type.
func (p *Package) fits(c *cord.Type, t types.Type) bool {
	name := c.Name.Last()
	if alias, ok := p.pkg.Types.Scope().Lookup(name).(*types.TypeName); ok && types.Identical(alias.Type(), t) {
		return true
	}
	var own string
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		own = types.Typ[t.Kind()].Name()
	case *types.Named:
		if own = t.Obj().Name(); len(c.Args) > 0 && own != name {
			return p.fits(c, t.Underlying())
		}
	case *types.Pointer:
		if name == "*" {
			c = c.Args[0]
		}
		return p.fits(c, t.Elem())
	case *types.Slice:
		return len(c.Args) == 1 && name != "*" && (name == "[]" || name[0] != '[') && p.fits(c.Args[0], t.Elem())
	case *types.Array:
		return name == fmt.Sprintf("[%d]", t.Len()) && p.fits(c.Args[0], t.Elem())
	case *types.Map:
		if len(c.Args) == 1 && name == "Set" {
			return p.fits(c.Args[0], t.Key())
		}
		return len(c.Args) == 2 && p.fits(c.Args[0], t.Key()) && p.fits(c.Args[1], t.Elem())
	}
	return name == own || slices.Contains(Spellings[name], own)
}

// Resolve returns the type of a parameter or result that a Cord type stands for, or nil.
func (p *Package) Resolve(c *cord.Type) *value.Type {
	exact := func(k knownType) bool { return k.Name == c.String() && k.Kind != value.Struct }
	for _, test := range []func(knownType) bool{
		func(k knownType) bool { return k.Kind == value.Object && p.fits(c, k.goType) },
		exact,
		func(k knownType) bool { return p.fits(c, k.goType) && k.Kind != value.Span && k.Kind != value.Pointer },
	} {
		if i := slices.IndexFunc(p.types, test); i >= 0 {
			return p.types[i].Type
		}
	}
	return nil
}
