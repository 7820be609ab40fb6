package value

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// Value is a decoded value. Its type's Kind says which fields are in use.
type Value struct {
	Type *Type
	// Int holds a Bool (0 or 1), Byte, Int, Uint (its bits), Duration, or a Span's nanoseconds.
	Int   int64
	Float float64
	Text  string // a String, or the name of an Error
	// Ref is the number of a Pointer or Object (0 for nil), or of the clock of a Clock (0 if it is
	// stopped) or Span.
	Ref  int
	Span SpanKind
	// Elems holds a Struct's fields, the elements of an Array or Slice, a Map's keys and elements
	// in turn, or what a Pointer or Object points to, at its first visit only.
	Elems []Value
}

// DecodeState decodes a model state. The data must be an encoding of type t.
func DecodeState(t *Type, data []byte) Value {
	d := decoder{data: data, state: true}
	return d.value(t)
}

// Decode decodes the arguments or results of a label. The data must be an encoding of the fields.
func Decode(fields []Field, data []byte) []Value {
	d := decoder{data: data}
	return d.fields(fields)
}

// Encode is the inverse of Decode.
func Encode(values ...Value) []byte {
	var data []byte
	for _, v := range values {
		data = v.appendTo(data, false)
	}
	return data
}

// EncodeState is the inverse of DecodeState.
func EncodeState(v Value) []byte { return v.appendTo(nil, true) }

// AppendFloat appends the encoding of a Float.
func AppendFloat(data []byte, f float64) []byte {
	switch {
	case f == 0:
		f = 0
	case math.IsNaN(f):
		f = math.NaN()
	}
	return binary.AppendUvarint(data, bits.ReverseBytes64(math.Float64bits(f)))
}

// FloatFrom returns the Float that is encoded as the uvarint u.
func FloatFrom(u uint64) float64 { return math.Float64frombits(bits.ReverseBytes64(u)) }

// AppendString appends the encoding of a String or Error.
func AppendString(data []byte, s string) []byte {
	return append(binary.AppendUvarint(data, uint64(len(s))), s...)
}

// AppendSpan appends the encoding of a Span.
func AppendSpan(data []byte, kind SpanKind, clock int, nanoseconds int64) []byte {
	return binary.AppendVarint(binary.AppendUvarint(append(data, byte(kind)), uint64(clock)), nanoseconds)
}

func (v Value) appendTo(data []byte, state bool) []byte {
	switch v.Type.Kind {
	case Bool, Byte:
		return append(data, byte(v.Int))
	case Int, Duration:
		return binary.AppendVarint(data, v.Int)
	case Uint:
		return binary.AppendUvarint(data, uint64(v.Int))
	case Float:
		return AppendFloat(data, v.Float)
	case String, Error:
		return AppendString(data, v.Text)
	case Clock:
		return append(data, byte(min(v.Ref, 1)))
	case Span:
		return AppendSpan(data, v.Span, v.Ref, v.Int)
	case Slice:
		data = binary.AppendUvarint(data, uint64(len(v.Elems)))
	case Map:
		data = binary.AppendUvarint(data, uint64(len(v.Elems)/2))
	case Pointer, Object:
		data = binary.AppendUvarint(data, v.pointerTag(state))
	case Struct, Array:
	}
	for _, e := range v.Elems {
		data = e.appendTo(data, state)
	}
	return data
}

func (v Value) pointerTag(state bool) uint64 {
	switch {
	case len(v.Elems) > 0:
		return 1
	case v.Ref == 0, v.Type.Kind == Object && !state:
		return uint64(v.Ref)
	}
	return uint64(v.Ref) + 1
}

type decoder struct {
	data                      []byte
	state                     bool
	clocks, pointers, objects int
}

func (d *decoder) value(t *Type) Value {
	v := Value{Type: t}
	switch t.Kind {
	case Bool, Byte:
		v.Int = int64(d.take(1)[0])
	case Int, Duration:
		v.Int = d.varint()
	case Uint:
		v.Int = int64(d.uvarint())
	case Float:
		v.Float = FloatFrom(d.uvarint())
	case String, Error:
		v.Text = string(d.take(int(d.uvarint())))
	case Struct:
		v.Elems = d.fields(t.Fields)
	case Array:
		v.Elems = d.repeat(t.Len, t.Elem)
	case Slice:
		v.Elems = d.repeat(int(d.uvarint()), t.Elem)
	case Map:
		v.Elems = d.repeat(int(d.uvarint()), t.Key, t.Elem)
	case Pointer:
		d.pointer(&v, &d.pointers)
	case Object:
		if d.state {
			d.pointer(&v, &d.objects)
		} else {
			v.Ref = int(d.uvarint())
		}
	case Clock:
		if d.take(1)[0] == 1 {
			d.clocks++
			v.Ref = d.clocks
		}
	case Span:
		v.Span = SpanKind(d.take(1)[0])
		v.Ref = int(d.uvarint())
		v.Int = d.varint()
	}
	return v
}

func (d *decoder) fields(fields []Field) []Value {
	values := make([]Value, len(fields))
	for i, f := range fields {
		values[i] = d.value(f.Type)
	}
	return values
}

func (d *decoder) repeat(n int, types ...*Type) []Value {
	values := make([]Value, 0, n*len(types))
	for range n {
		for _, t := range types {
			values = append(values, d.value(t))
		}
	}
	return values
}

func (d *decoder) pointer(v *Value, visited *int) {
	switch tag := int(d.uvarint()); tag {
	case 0:
	case 1:
		*visited++
		v.Ref = *visited
		v.Elems = []Value{d.value(v.Type.Elem)}
	default:
		v.Ref = tag - 1
	}
}

func (d *decoder) take(n int) []byte {
	taken := d.data[:n]
	d.data = d.data[n:]
	return taken
}

func (d *decoder) uvarint() uint64 {
	u, n := binary.Uvarint(d.data)
	d.take(n)
	return u
}

func (d *decoder) varint() int64 {
	i, n := binary.Varint(d.data)
	d.take(n)
	return i
}
