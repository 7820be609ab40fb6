package binding

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cordial-mbt/cordial/model/value"
)

// Codec writes the code that reads and writes values. That code has a *cordialCodec in c, and
// appends to b.
type Codec struct {
	model *Model
	types []*value.Type
	index map[*value.Type]int
}

// NewCodec numbers the types of a model.
func NewCodec(m *Model) *Codec {
	c := &Codec{model: m, index: map[*value.Type]int{}}
	for _, a := range m.Signature.Actions {
		for _, f := range slices.Concat(a.Params, a.Results) {
			c.add(f.Type)
		}
	}
	c.add(m.Signature.State)
	for _, s := range m.Snippets {
		for _, f := range s.Params {
			c.add(f.Type)
		}
	}
	return c
}

func (c *Codec) add(t *value.Type) {
	if _, seen := c.index[t]; seen || t == nil {
		return
	}
	c.index[t], c.types = len(c.types), append(c.types, t)
	c.add(t.Key)
	c.add(t.Elem)
	for _, f := range t.Fields {
		c.add(f.Type)
	}
}

// GoType spells a type as the model does.
func GoType(t *value.Type) string {
	if t.Kind == value.Object {
		return "*" + t.Name
	}
	return t.Name
}

var scalars = map[value.Kind]struct{ base, read, write string }{
	value.Bool:     {"bool", "c.Bool()", "cordialprogram.AppendBool(b, %s)"},
	value.Byte:     {"byte", "c.Byte()", "append(b, %s)"},
	value.Int:      {"int64", "c.Int()", "cordialprogram.AppendInt(b, %s)"},
	value.Duration: {"int64", "c.Int()", "cordialprogram.AppendInt(b, %s)"},
	value.Uint:     {"uint64", "c.Uint()", "cordialprogram.AppendUint(b, %s)"},
	value.Float:    {"float64", "c.Float()", "cordialvalue.AppendFloat(b, %s)"},
	value.String:   {"string", "c.Text()", "cordialvalue.AppendString(b, %s)"},
	value.Error:    {"error", "c.Err()", "c.AppendErr(b, %s)"},
}

func converted(expr, from, to string) string {
	if from == to {
		return expr
	}
	return to + "(" + expr + ")"
}

func address(place string) string {
	if place == "*v" {
		return "v"
	}
	return "&" + place
}

// Read returns a statement that reads a value of a state, or a part of an argument, into a place.
func (c *Codec) Read(t *value.Type, place string) string {
	switch scalar, ok := scalars[t.Kind]; {
	case t == c.model.Self:
		return fmt.Sprintf("if %s = nil; c.Bool() {\n%[1]s = c.root\n}", place)
	case ok:
		return place + " = " + converted(scalar.read, scalar.base, t.Name)
	case t.Kind == value.Clock:
		return place + " = c.Clock()"
	}
	return fmt.Sprintf("c.read%d(%s)", c.index[t], address(place))
}

// Write returns a statement that writes such a value.
func (c *Codec) Write(t *value.Type, place string) string {
	switch scalar, ok := scalars[t.Kind]; {
	case t == c.model.Self:
		return fmt.Sprintf("b = cordialprogram.AppendRoot(b, %s, c.root)", place)
	case ok:
		return "b = " + fmt.Sprintf(scalar.write, converted(place, t.Name, scalar.base))
	case t.Kind == value.Clock:
		return fmt.Sprintf("b = c.AppendClock(b, %s)", address(place))
	case t.Kind == value.Span:
		return fmt.Sprintf("b = cordialprogram.AppendSpan(b, %s)", place)
	}
	return fmt.Sprintf("b = c.write%d(b, %s)", c.index[t], address(place))
}

// Declare returns statements that read an argument that is no object into a new variable.
func (c *Codec) Declare(t *value.Type, name string) string {
	if scalar, ok := scalars[t.Kind]; ok {
		return name + " := " + converted(scalar.read, scalar.base, t.Name)
	}
	return fmt.Sprintf("var %s %s\n%s", name, t.Name, c.Read(t, name))
}

// Restart returns the statement, if one is needed, that starts a list of arguments or results.
func Restart(fields []value.Field) string {
	if slices.ContainsFunc(fields, func(f value.Field) bool { return f.Type.Contains(value.Pointer) }) {
		return "c.Pointers()\n"
	}
	return ""
}

// part writes a value that lies within another.
func (c *Codec) part(t *value.Type, place string) string {
	if c.model.PointedTo[t] {
		return fmt.Sprintf("cordialprogram.Hold(c.Codec, &%s)\n%s", place, c.Write(t, place))
	}
	return c.Write(t, place)
}

func (c *Codec) reader(t *value.Type) string {
	return fmt.Sprintf("func(v *%s) {\n%s\n}", GoType(t), c.Read(t, "*v"))
}

func (c *Codec) writer(t *value.Type) string {
	return fmt.Sprintf("func(b []byte, v *%s) []byte {\n%s\nreturn b\n}", GoType(t), c.Write(t, "*v"))
}

// method is the code of a type that has parts.
type method struct {
	Index             int
	Type, Read, Write string
	Slab              string // the type of a slice's elements
}

func (c *Codec) methods() []method {
	var methods []method
	for i, t := range c.types {
		if t.Kind >= value.Struct && t.Kind <= value.Object {
			m := method{Index: i, Type: GoType(t)}
			if m.Read, m.Write = c.bodies(t); t.Kind == value.Slice {
				m.Slab = GoType(t.Elem)
			}
			if c.model.Changed[t] {
				m.Write = "cordialprogram.Own(c.Codec, v)\n" + m.Write
			}
			methods = append(methods, m)
		}
	}
	return methods
}

func (c *Codec) bodies(t *value.Type) (read, write string) {
	switch t.Kind {
	case value.Struct:
		for _, f := range t.Fields {
			read, write = read+c.Read(f.Type, "v."+f.Name)+"\n", write+c.part(f.Type, "v."+f.Name)+"\n"
		}
		return strings.TrimSpace(read), strings.TrimSpace(write)
	case value.Array, value.Slice:
		read = fmt.Sprintf("for i := range *v {\n%s\n}", c.Read(t.Elem, "(*v)[i]"))
		write = fmt.Sprintf("for i := range *v {\n%s\n}", c.part(t.Elem, "(*v)[i]"))
		if t.Elem.Kind == value.Byte && (t.Elem.Name == "byte" || t.Elem.Name == "uint8") && !c.model.PointedTo[t.Elem] {
			read, write = "copy((*v)[:], c.Bytes(len(*v)))", "b = append(b, (*v)[:]...)"
		}
		if t.Kind == value.Slice {
			read = fmt.Sprintf("*v = c.slab%d.Make(c.Codec, int(c.Uint()))\n%s", c.index[t], read)
			write = "b = cordialprogram.AppendUint(b, uint64(len(*v)))\n" + write
		}
		return read, write
	case value.Map:
		return fmt.Sprintf("*v = cordialprogram.ReadMap(c.Codec, %s, %s)", c.reader(t.Key), c.reader(t.Elem)),
			fmt.Sprintf("b = cordialprogram.AppendMap(b, *v, %s, %s)", c.writer(t.Key), c.writer(t.Elem))
	default:
		kind := "cordialprogram.Plain"
		if t.Kind == value.Object {
			kind = fmt.Sprint(t.Len)
		}
		return fmt.Sprintf("*v = cordialprogram.ReadPointer(c.Codec, %s, %s)", kind, c.reader(t.Elem)),
			fmt.Sprintf("b = cordialprogram.AppendPointer(c.Codec, b, %s, *v, %s)", kind, c.writer(t.Elem))
	}
}

var kindNames = []string{
	"Bool", "Byte", "Int", "Uint", "Float", "Duration", "String", "Error",
	"Struct", "Array", "Slice", "Map", "Pointer", "Object", "Clock", "Span",
}

func (c *Codec) fields(fields []value.Field) string {
	parts := make([]string, len(fields))
	for i, f := range fields {
		parts[i] = fmt.Sprintf("{Name: %q, Type: &t[%d]}", f.Name, c.index[f.Type])
	}
	return "[]cordialvalue.Field{" + strings.Join(parts, ", ") + "}"
}

// description writes a value.Type, whose parts are in the array t.
func (c *Codec) description(t *value.Type) string {
	text := fmt.Sprintf("Kind: cordialvalue.%s, Name: %q", kindNames[t.Kind], t.Name)
	if t.Len > 0 {
		text += fmt.Sprintf(", Len: %d", t.Len)
	}
	if t.Key != nil {
		text += fmt.Sprintf(", Key: &t[%d]", c.index[t.Key])
	}
	if t.Elem != nil {
		text += fmt.Sprintf(", Elem: &t[%d]", c.index[t.Elem])
	}
	if len(t.Fields) > 0 {
		text += ", Fields: " + c.fields(t.Fields)
	}
	if len(t.Consts) > 0 {
		text += ", Consts: []cordialvalue.Const{\n"
		for _, k := range t.Consts {
			text += fmt.Sprintf("{Name: %q, Encoded: %+q},\n", k.Name, k.Encoded)
		}
		text += "}"
	}
	return "cordialvalue.Type{" + text + "}"
}
