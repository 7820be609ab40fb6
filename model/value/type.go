// Package value defines the canonical byte encoding of model states, arguments and results, and
// reads it back through a description of its type.
//
// Generated bindings write the encoding directly, and the explorer only hashes and compares it.
// Everything that must look inside (reports, diagrams, test literals, patterns) decodes it here.
//
// Equal values have equal encodings:
//
//	Bool      one byte, 0 or 1
//	Byte      the byte itself (uint8)
//	Int       binary.AppendVarint; so is Duration, in nanoseconds
//	Uint      binary.AppendUvarint
//	Float     binary.AppendUvarint of the float64's bits with their bytes reversed; -0 is 0
//	String    its length as a uvarint, then its bytes
//	Error     a String: empty for nil, else the names of the sentinels that it is, with "|" between
//	          them, or "?" and its text if it is none
//	Struct    its fields in order
//	Array     its elements in order
//	Slice     its length as a uvarint, then its elements; nil is empty
//	Map       its length, then key and element of each entry, in byte order of the encoded keys
//	Pointer   a uvarint: 0 for nil; 1 at the first visit, followed by what it points to; later,
//	          1 plus its number. Pointers are numbered from 1 in order of first visit
//	Object    in a state, as a Pointer, with a numbering of their own; in a label, that number alone
//	Clock     one byte, 1 if it runs. Running clocks are numbered from 1 in order of encoding
//	Span      a SpanKind byte, a clock number as a uvarint, and nanoseconds as a varint
package value

import "slices"

// Kind selects an encoding.
type Kind uint8

// The kinds, as in the package's table.
const (
	Bool Kind = iota
	Byte
	Int
	Uint
	Float
	Duration
	String
	Error
	Struct
	Array
	Slice
	Map
	Pointer
	Object
	Clock
	Span
)

// Type describes a Go type. Types that refer to themselves form cycles.
type Type struct {
	Kind Kind
	// Name is the type as the model's package writes it, such as "[]string" or "gobreaker.State".
	// For an Object it is the name of the struct, with no star.
	Name   string
	Len    int     // of an Array; of an Object, the index of its type among the model's object types
	Key    *Type   // of a Map
	Elem   *Type   // of an Array, Slice, Map, Pointer or Object
	Fields []Field // of a Struct
	Consts []Const // the type's named constants; for an Error, its sentinels
}

// Field is a struct field, or a parameter.
type Field struct {
	Name string
	Type *Type
}

// Const names a value, as the model's package writes it.
type Const struct {
	Name    string
	Encoded string
}

// Contains reports whether a value of type t can hold one of the given kinds. It does not look
// behind pointers and objects.
func (t *Type) Contains(kinds ...Kind) bool {
	return t.contains(kinds, nil)
}

func (t *Type) contains(kinds []Kind, open []*Type) bool {
	switch {
	case t == nil || slices.Contains(open, t):
		return false
	case slices.Contains(kinds, t.Kind):
		return true
	case t.Kind == Pointer || t.Kind == Object:
		return false
	}
	open = append(open, t)
	return t.Key.contains(kinds, open) || t.Elem.contains(kinds, open) ||
		slices.ContainsFunc(t.Fields, func(f Field) bool { return f.Type.contains(kinds, open) })
}

// SpanKind says how a Span depends on its clock.
type SpanKind uint8

// The span kinds. What a system returns is always Fixed.
const (
	Fixed   SpanKind = iota // the nanoseconds themselves
	Elapsed                 // the clock's value
	Until                   // the nanoseconds less the clock's value, or zero if that is negative
)
