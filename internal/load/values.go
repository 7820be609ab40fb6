package load

import (
	"cmp"
	"go/constant"
	"go/token"
	"slices"
	"strings"
	"time"

	"github.com/cordial-mbt/cordial/grammar/cord"
	"github.com/cordial-mbt/cordial/internal/lists"
	"github.com/cordial-mbt/cordial/internal/load/gomodel"
	"github.com/cordial-mbt/cordial/internal/spell"
	"github.com/cordial-mbt/cordial/model/value"
)

// maxValues is the most values in one set.
const maxValues = 100_000

// env holds the names that a behaviour sees, the innermost first.
type env struct {
	name  string
	outer *env
	// A parameter of a machine stands for what it was given, as its caller sees that.
	given    *cord.Value
	caller   *env
	declared *cord.Type
	// A variable of a let has a number, a type, and values unless it takes any.
	variable int
	of       *value.Type
	column   []value.Value
}

func (e *env) find(name string) *env {
	for e != nil && e.name != name {
		e = e.outer
	}
	return e
}

func (e *env) named(v *cord.Value) *env {
	if v.Kind != cord.Identifier {
		return nil
	}
	return e.find(v.Text)
}

// follow goes from the parameters of machines to their arguments.
func (e *env) follow(v *cord.Value) (*cord.Value, *env) {
	for param := e.named(v); param != nil && param.given != nil; param = e.named(v) {
		v, e = param.given, param.caller
	}
	return v, e
}

func (e *env) typeName() string {
	if e.declared != nil {
		return e.declared.Name.Last()
	}
	return e.of.Name
}

func (l *lowering) typeOf(t *cord.Type) *value.Type {
	if l.goModel == nil {
		return l.bare.typeOf(t)
	}
	return l.goModel.Resolve(t)
}

func encodeAll(values []value.Value) [][]byte {
	if values == nil {
		return nil
	}
	encoded, seen := [][]byte{}, map[string]bool{}
	for _, v := range values {
		if data := append([]byte{}, value.Encode(v)...); !seen[string(data)] {
			encoded, seen[string(data)] = append(encoded, data), true
		}
	}
	return encoded
}

func isComposite(t *value.Type) bool { return t.Kind >= value.Struct && t.Kind <= value.Map }

// isSet tells a set of values from one value in braces, such as {1, 2} for a slice.
func isSet(v *cord.Value, t *value.Type, e *env) bool {
	if v.Kind != cord.Set || !isComposite(t) {
		return v.Kind == cord.Set || v.Kind == cord.Union
	}
	return len(v.Elems) > 0 && !slices.ContainsFunc(v.Elems, func(elem *cord.Value) bool {
		key := elem.Key
		elem, _ = e.follow(elem)
		return key != nil || elem.Kind != cord.Set && elem.Kind != cord.Composite && elem.Kind != cord.Embedded && !isNil(elem)
	})
}

func isNil(v *cord.Value) bool {
	return v.Kind == cord.Identifier && (v.Text == "nil" || v.Text == "null")
}

// values lists the values of a type that v stands for.
func (l *lowering) values(v *cord.Value, t *value.Type, e *env) []value.Value {
	v, e = e.follow(v)
	switch variable := e.named(v); {
	case isWildcard(v) || v.Kind == cord.Instances:
		return l.natural(t)
	case variable != nil:
		l.checkVariable(v, variable, t)
		return variable.column
	case isSet(v, t, e):
		values := []value.Value{}
		for _, elem := range v.Elems {
			values = append(values, l.values(elem, t, e)...)
		}
		return values
	case v.Kind == cord.Range:
		return l.between(v, t, e)
	case v.Kind == cord.Embedded:
		return l.embedded(v.Code, t, e)
	case l.goModel == nil:
		if !fitsBuiltIn(v, t.Name) {
			l.diags.Errorf(v.Pos, "%s is not a value of type %s", bareText(v, e), t.Name)
			return nil
		}
		return []value.Value{{Type: t, Text: bareText(v, e)}}
	case isNil(v) && (t.Kind >= value.Slice && t.Kind <= value.Object || t.Kind == value.Error || t.Kind == value.String):
		return []value.Value{{Type: t}}
	case t.Kind == value.Pointer:
		return lists.Map(l.values(v, t.Elem, e), func(to value.Value) value.Value { return value.Value{Type: t, Ref: 1, Elems: []value.Value{to}} })
	case isComposite(t) && (v.Kind == cord.Composite || v.Kind == cord.Set):
		return l.composites(v, t, e)
	}
	if one, ok := l.scalar(v, t, e); ok {
		return []value.Value{one}
	}
	return nil
}

func (l *lowering) ends(v *cord.Value, t *value.Type, e *env) (from, to int64, ok bool) {
	if l.goModel != nil && (t.Kind < value.Byte || t.Kind > value.Uint && t.Kind != value.Duration) {
		l.diags.Errorf(v.Pos, "a range takes whole numbers, not values of type %s", t.Name)
		return 0, 0, false
	}
	var ends [2]int64
	for i := range ends {
		values := l.values(v.Elems[i], t, e)
		if ok = len(values) == 1; ok && l.goModel == nil {
			values[0].Int, ok = constant.Int64Val(constant.ToInt(bareConstant(values[0].Text)))
		}
		if !ok {
			if values != nil {
				l.diags.Errorf(v.Elems[i].Pos, "the end of a range must be one whole number")
			}
			return 0, 0, false
		}
		ends[i] = values[0].Int
	}
	if ends[0] > ends[1] {
		l.diags.Errorf(v.Pos, "the range is empty")
	}
	return ends[0], ends[1], ends[0] <= ends[1]
}

func (l *lowering) between(v *cord.Value, t *value.Type, e *env) (values []value.Value) {
	from, to, ok := l.ends(v, t, e)
	if ok && uint64(to-from) >= maxValues {
		l.diags.Errorf(v.Pos, "the range has more values than the limit of %d; list those that matter", maxValues)
		return nil
	}
	for i := int64(0); ok && i <= to-from; i++ {
		if l.goModel == nil {
			values = append(values, value.Value{Type: t, Text: constant.MakeInt64(from + i).String()})
		} else {
			values = append(values, value.Value{Type: t, Int: from + i})
		}
	}
	return values
}

// parts gives what a literal says of each part of a value, with the part's type. A part may be nil.
func (l *lowering) parts(v *cord.Value, t *value.Type) (parts []*cord.Value, types []*value.Type) {
	switch t.Kind {
	case value.Struct:
		parts, types = make([]*cord.Value, len(t.Fields)), lists.Map(t.Fields, func(f value.Field) *value.Type { return f.Type })
		names := lists.Map(t.Fields, func(f value.Field) string { return f.Name })
		for i, elem := range v.Elems {
			if elem.Key != nil {
				if i = slices.Index(names, elem.Key.Text); i < 0 {
					i = slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, elem.Key.Text) })
				}
			}
			switch {
			case i < 0:
				l.diags.Errorf(elem.Key.Pos, "%s has no field %s%s", t.Name, elem.Key.Text, spell.Hint(elem.Key.Text, slices.Values(names)))
			case i >= len(parts):
				l.diags.Errorf(elem.Pos, "%s has only %d fields", t.Name, len(parts))
			default:
				parts[i] = elem
			}
		}
	case value.Map:
		for _, elem := range v.Elems {
			key := elem.Key
			if key == nil && t.Elem.Kind == value.Bool { // a set
				key, elem = elem, &cord.Value{Kind: cord.Identifier, Text: "true"}
			} else if key == nil {
				key, elem = elem, nil
			}
			parts, types = append(parts, key, elem), append(types, t.Key, t.Elem)
		}
	default:
		if parts = v.Elems; t.Kind == value.Array && len(parts) != t.Len {
			l.diags.Errorf(v.Pos, "a value of type %s has %d elements, not %d", t.Name, t.Len, len(parts))
			parts = make([]*cord.Value, t.Len)
		}
		types = slices.Repeat([]*value.Type{t.Elem}, len(parts))
	}
	return parts, types
}

func (l *lowering) composites(v *cord.Value, t *value.Type, e *env) []value.Value {
	parts, types := l.parts(v, t)
	columns := make([][]value.Value, len(parts))
	for i, part := range parts {
		if columns[i] = []value.Value{value.Zero(types[i])}; part != nil {
			columns[i] = l.values(part, types[i], e)
		}
		if columns[i] == nil && isWildcard(part) {
			columns[i] = []value.Value{value.Zero(types[i])}
		}
	}
	values, ok := product(t, columns)
	if !ok {
		l.diags.Errorf(v.Pos, "this stands for more values than the limit of %d", maxValues)
	}
	return values
}

func product(t *value.Type, columns [][]value.Value) ([]value.Value, bool) {
	values := []value.Value{{Type: t}}
	for _, column := range columns {
		if len(values)*len(column) > maxValues {
			return nil, false
		}
		var longer []value.Value
		for _, v := range values {
			for i, part := range column {
				if i > 0 {
					v.Elems = slices.Clone(v.Elems)
				}
				longer = append(longer, value.Value{Type: t, Elems: append(v.Elems, part)})
			}
		}
		values = longer
	}
	for i := 0; t.Kind == value.Map && i < len(values); i++ {
		values[i].SortEntries()
	}
	return values, true
}

// natural returns all the values of a type that has few, or nil.
func (l *lowering) natural(t *value.Type) (values []value.Value) {
	switch {
	case l.goModel == nil && t.Name == "bool":
		return []value.Value{{Type: t, Text: "false"}, {Type: t, Text: "true"}}
	case l.goModel == nil:
		return nil
	case t.Kind == value.Bool:
		return []value.Value{{Type: t}, {Type: t, Int: 1}}
	case t.Kind == value.Struct:
		values, _ = product(t, lists.Map(t.Fields, func(f value.Field) []value.Value { return l.natural(f.Type) }))
		return values
	case t.Kind == value.Error:
		values = []value.Value{{Type: t}}
	}
	for _, c := range t.Consts {
		values = append(values, t.ValueOf(c))
	}
	return values
}

func (l *lowering) scalar(v *cord.Value, t *value.Type, e *env) (value.Value, bool) {
	var c constant.Value
	switch v.Kind {
	case cord.Identifier:
		return l.identified(v, t)
	case cord.Flags:
		all := value.Value{Type: t}
		for _, elem := range v.Elems {
			for _, flag := range l.values(elem, t, e) {
				all.Int |= flag.Int
			}
		}
		if t.Kind >= value.Byte && t.Kind <= value.Uint {
			return all, true
		}
	case cord.String:
		c = constant.MakeString(v.Text)
	case cord.Character:
		if c = constant.MakeString(v.Text); t.Kind != value.String {
			c = constant.MakeInt64(int64([]rune(v.Text)[0]))
		}
	case cord.Number:
		if c = number(v.Text); t.Kind == value.Duration {
			d, err := time.ParseDuration(v.Text)
			if err != nil {
				l.diags.Errorf(v.Pos, "%s is not a duration; write one with its unit, such as 5s or 250ms", v.Text)
			}
			return value.Value{Type: t, Int: int64(d)}, err == nil
		}
	case cord.Composite: // a conversion
		if len(v.Elems) == 1 && v.Text != "" {
			return l.scalar(v.Elems[0], t, e)
		}
	default:
	}
	if c != nil {
		if one, ok := gomodel.FromConstant(c, t, l.goModel.Basic(t)); ok {
			return one, true
		}
	}
	l.diags.Errorf(v.Pos, "%s is not a value of type %s", bareText(v, e), t.Name)
	return value.Value{}, false
}

// number reads a literal of Go's or C#'s. The result is unknown if it is neither.
func number(text string) constant.Value {
	digits, negative := strings.CutPrefix(text, "-")
	suffixes := "uUlLfFdD"
	if strings.HasPrefix(strings.ToLower(digits), "0x") {
		suffixes = "uUlL"
	}
	digits = strings.TrimRight(digits, suffixes)
	if whole := strings.TrimLeft(digits, "0"); whole != "" && whole[0] >= '1' && whole[0] <= '9' {
		digits = whole // a leading zero does not make it octal
	}
	c := constant.MakeFromLiteral(digits, token.INT, 0)
	if c.Kind() == constant.Unknown {
		c = constant.MakeFromLiteral(digits, token.FLOAT, 0)
	}
	if negative {
		return constant.UnaryOp(token.SUB, c, 0)
	}
	return c
}

// identified finds a constant of the type, under Go's name or C#'s, or else any of the package.
func (l *lowering) identified(v *cord.Value, t *value.Type) (value.Value, bool) {
	qualifier, last := cord.Name{Text: v.Text}.Split()
	short := func(name string) string { return cord.Name{Text: name}.Last() }
	names := lists.Map(t.Consts, func(c value.Const) string { return short(c.Name) })
	if i := slices.IndexFunc(t.Consts, func(c value.Const) bool { return c.Name == v.Text }); i >= 0 {
		return t.ValueOf(t.Consts[i]), true
	}
	for _, name := range []string{qualifier + last, last, short(t.Name) + last} {
		if i := slices.Index(names, name); i >= 0 {
			return t.ValueOf(t.Consts[i]), true
		}
	}
	before := len(l.diags)
	if values := l.constant(&cord.Code{Text: v.Text, Pos: v.Pos}, t, nil); len(values) == 1 {
		return values[0], true
	}
	if len(l.diags) > before && strings.Contains(l.diags[before].Message, "undefined") {
		hint := cmp.Or(spell.Hint(last, slices.Values(names)), spell.Hint(last, slices.Values(l.goModel.Names())))
		if hint == "" && t.Kind == value.String {
			hint = "; a string needs quotes"
		}
		l.diags[before].Message = "unknown value " + v.Text + " of type " + t.Name + hint
	}
	return value.Value{}, false
}
