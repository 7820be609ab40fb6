package program

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/cordial-mbt/cordial/model"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/internal/symbolic"
	"github.com/cordial-mbt/cordial/model/value"
)

// Codec is what generated code reads and writes the encoding of package value with.
type Codec struct {
	in  []byte
	pos int
	run symbolic.Run

	errors   []Sentinel
	observed bool // it handles a system's values, not a model's
	backward bool // it fills maps in reverse, to shake their order
	epoch    uint32
	strings  map[string]string

	clocksRead   int32
	pointersRead []any
	objectsRead  []any
	objectTypes  []int

	sources    []automaton.Source
	pointers   []any
	objects    []any
	held       []any
	careful    bool             // while a state is written with care
	owned      map[uintptr]bool // its maps and slices so far
	newObjects []any            // that the label names, though the state did not have them

	rows    [][]byte
	rowRoom []byte
	sifted  []sifted
}

// NewCodec returns a codec for the arguments and results of a system, which reads data. Such an
// error is written as the names of all the sentinels that it is.
func (b *Binding) NewCodec(data []byte) *Codec {
	return &Codec{in: data, errors: b.Errors, observed: true}
}

// Byte reads a Byte.
func (c *Codec) Byte() byte {
	c.pos++
	return c.in[c.pos-1]
}

// Bool reads a Bool.
func (c *Codec) Bool() bool { return c.Byte() != 0 }

// Uint reads a Uint, or a length.
func (c *Codec) Uint() uint64 {
	if u := c.in[c.pos]; u < 0x80 {
		c.pos++
		return uint64(u)
	}
	return c.longUint()
}

//go:noinline
func (c *Codec) longUint() uint64 {
	u, n := binary.Uvarint(c.in[c.pos:])
	c.pos += n
	return u
}

// Int reads an Int or a Duration.
func (c *Codec) Int() int64 {
	u := uint64(c.in[c.pos])
	if u < 0x80 {
		c.pos++
	} else {
		u = c.longUint()
	}
	return int64(u>>1) ^ -int64(u&1)
}

// Float reads a Float.
func (c *Codec) Float() float64 { return value.FloatFrom(c.Uint()) }

// Bytes reads n Bytes.
func (c *Codec) Bytes(n int) []byte {
	c.pos += n
	return c.in[c.pos-n : c.pos]
}

// Text reads a String.
func (c *Codec) Text() string {
	b := c.Bytes(int(c.Uint()))
	if len(b) < 2 || c.strings == nil {
		return string(b)
	}
	s, ok := c.strings[string(b)]
	if !ok {
		if s = string(b); len(c.strings) < 1<<12 {
			c.strings[s] = s
		}
	}
	return s
}

// AppendBool writes a Bool.
func AppendBool(b []byte, v bool) []byte {
	var x byte
	if v {
		x = 1
	}
	return append(b, x)
}

// AppendInt writes an Int or a Duration.
func AppendInt(b []byte, v int64) []byte { return binary.AppendUvarint(b, uint64(v<<1^v>>63)) }

// AppendUint writes a Uint, or a length.
func AppendUint(b []byte, v uint64) []byte { return binary.AppendUvarint(b, v) }

// Err reads an Error.
func (c *Codec) Err() error {
	text := c.Text()
	if text == "" {
		return nil
	}
	var errs []error
	for _, name := range value.ErrorNames(text) {
		if i := slices.IndexFunc(c.errors, func(s Sentinel) bool { return s.Name == name }); i >= 0 {
			errs = append(errs, c.errors[i].Err)
		}
	}
	switch len(errs) {
	case 0:
		return errors.New(text[1:])
	case 1:
		return errs[0]
	}
	return errors.Join(errs...)
}

// AppendErr writes an Error.
func (c *Codec) AppendErr(b []byte, err error) []byte {
	if err == nil {
		return append(b, 0)
	}
	var names []string
	for _, s := range c.errors {
		if !errors.Is(err, s.Err) {
			continue
		}
		if !c.observed && errors.Is(s.Err, err) {
			return value.AppendString(b, s.Name)
		}
		names = append(names, s.Name)
	}
	switch {
	case len(names) > 0:
		return value.AppendString(b, strings.Join(names, "|"))
	case c.observed:
		return value.AppendString(b, "?"+err.Error())
	}
	panic(symbolic.Misuse(fmt.Sprintf("gives the error %q, which is no sentinel; declare one with var ErrX = errors.New(...)", err)))
}

// Clock reads a Clock.
func (c *Codec) Clock() model.Clock {
	if !c.Bool() {
		return model.Clock{}
	}
	c.clocksRead++
	return model.Clock(c.run.Clock(c.clocksRead))
}

// AppendClock writes a Clock.
func (c *Codec) AppendClock(b []byte, clock *model.Clock) []byte {
	number := symbolic.Clock(*clock).Number()
	if number == symbolic.Stopped {
		return append(b, 0)
	}
	c.sources = append(c.sources, automaton.Source{From: max(number, 0)})
	return append(b, 1)
}

// AppendSpan writes a Span.
func AppendSpan(b []byte, s model.Span) []byte { return symbolic.Span(s).AppendTo(b) }

// Step returns the first parameter of a rule that has one.
func (c *Codec) Step() *model.Step { return (*model.Step)(&c.run) }

// StartRow returns room for the arguments of a call.
func (c *Codec) StartRow() []byte {
	if cap(c.rowRoom) < 64 {
		c.rowRoom = make([]byte, 0, 4096)
	}
	return c.rowRoom
}

// Row adds the arguments of one call to those of an action.
func (c *Codec) Row(args []byte) {
	c.rows, c.rowRoom = append(c.rows, slices.Clip(args)), args[len(args):]
}

// Decided reports whether a guard has compared a clock, so that its answer is one of several.
func (c *Codec) Decided() bool { return c.run.Decided() }

// Sift notes a row that its guard allows, at least at some times.
func (c *Codec) Sift(row int) {
	c.sifted = append(c.sifted, sifted{int32(row), c.run.Decided()})
	if c.run.Decided() {
		c.run.Begin()
	}
}

type sifted struct {
	row     int32
	depends bool // on the clocks
}

// Start has the codec read other data.
func (c *Codec) Start(data []byte) { c.in, c.pos = data, 0 }

// Rest reads all that is left.
func (c *Codec) Rest() []byte { return c.Bytes(len(c.in) - c.pos) }

// Slab gives out slices that live until the codec reads its next state.
type Slab[T any] struct {
	free, all []T
	epoch     uint32
}

// Make returns a slice of n elements that the caller must set, with room to append one.
func (s *Slab[T]) Make(c *Codec, n int) []T {
	if n == 0 {
		return nil
	}
	if c.observed {
		return make([]T, n)
	}
	if s.epoch != c.epoch {
		s.free, s.epoch = s.all, c.epoch
	}
	if len(s.free) <= n {
		s.all = make([]T, 2*len(s.all)+n+16)
		s.free = s.all
	}
	made := s.free[: n : n+1]
	s.free = s.free[n+1:]
	return made
}

// ReadMap reads a Map.
func ReadMap[K comparable, V any](c *Codec, readKey func(*K), readElem func(*V)) map[K]V {
	n := int(c.Uint())
	m := make(map[K]V, n)
	entries := make([]mapEntry[K, V], n)
	for i := range entries {
		readKey(&entries[i].key)
		readElem(&entries[i].elem)
	}
	if c.backward {
		slices.Reverse(entries)
	}
	for i := range entries {
		m[entries[i].key] = entries[i].elem
	}
	return m
}

type mapEntry[K, V any] struct {
	key     K
	elem    V
	encoded []byte
}

// AppendMap writes a Map.
func AppendMap[K comparable, V any](b []byte, m map[K]V, key func([]byte, *K) []byte, elem func([]byte, *V) []byte) []byte {
	if b = AppendUint(b, uint64(len(m))); len(m) == 0 {
		return b
	}
	entries, keys := make([]mapEntry[K, V], 0, len(m)), make([]byte, 0, 8*len(m))
	for k, v := range m {
		entries = append(entries, mapEntry[K, V]{key: k, elem: v})
		e, start := &entries[len(entries)-1], len(keys)
		keys = key(keys, &e.key)
		e.encoded = keys[start:]
	}
	slices.SortFunc(entries, func(x, y mapEntry[K, V]) int { return bytes.Compare(x.encoded, y.encoded) })
	for i := range entries {
		b = elem(append(b, entries[i].encoded...), &entries[i].elem)
	}
	return b
}

// Plain stands in place of an object's type for a pointer that is no object.
const Plain = -1

// ReadPointer reads a Pointer, or an Object of a state. objectType is the index of its type.
func ReadPointer[T any](c *Codec, objectType int, read func(*T)) *T {
	seen := &c.pointersRead
	if objectType != Plain {
		seen = &c.objectsRead
	}
	switch tag := c.Uint(); tag {
	case 0:
		return nil
	case 1:
		p := new(T)
		if *seen = append(*seen, p); objectType != Plain {
			c.objectTypes = append(c.objectTypes, objectType)
		}
		read(p)
		return p
	default:
		return (*seen)[tag-2].(*T)
	}
}

// AppendPointer writes a Pointer, or an Object of a state.
func AppendPointer[T any](c *Codec, b []byte, objectType int, p *T, write func([]byte, *T) []byte) []byte {
	if p == nil {
		return append(b, 0)
	}
	seen := &c.pointers
	if objectType != Plain {
		seen = &c.objects
	}
	if i := slices.Index(*seen, any(p)); i >= 0 {
		return AppendUint(b, uint64(i)+2)
	}
	*seen = append(*seen, p)
	return write(append(b, 1), p)
}

// Hold notes a value that is part of another. No pointer of the state may point to it.
func Hold[T any](c *Codec, p *T) { c.held = append(c.held, p) }

// Own notes a slice or a map that rules change in place. Its copies would not change together, so no
// other part of the state may share it.
func Own[T any](c *Codec, p *T) {
	if !c.careful {
		return
	}
	if v := reflect.ValueOf(p).Elem(); !v.IsNil() && (v.Kind() == reflect.Map || v.Len() > 0 && v.Type().Elem().Size() > 0) {
		if c.owned[v.Pointer()] {
			panic(symbolic.Misuse(fmt.Sprintf("leaves one %s in two places, and a rule changes its elements; clone it, or share a pointer to it", v.Type())))
		}
		c.owned[v.Pointer()] = true
	}
}

// AppendRoot writes a pointer to the model itself.
func AppendRoot[T any](b []byte, p, root *T) []byte {
	if p != nil && p != root {
		panic(symbolic.Misuse("stores a pointer to another Model"))
	}
	return AppendBool(b, p != nil)
}

// Object reads an Object of a label.
func Object[T any](c *Codec) *T {
	if n := c.Uint(); n > 0 {
		return c.objectsRead[n-1].(*T)
	}
	return nil
}

// AppendObject writes an Object of a label.
func AppendObject[T any](c *Codec, b []byte, p *T) []byte {
	if p == nil {
		return append(b, 0)
	}
	return AppendUint(b, uint64(c.objectNumber(p)))
}

func (c *Codec) objectNumber(p any) int32 {
	if i := slices.Index(c.objectsRead, p); i >= 0 {
		return int32(i + 1)
	}
	if !slices.Contains(c.newObjects, p) {
		c.newObjects = append(c.newObjects, p)
	}
	return int32(len(c.objectsRead) + slices.Index(c.newObjects, p) + 1)
}

// Pointers starts the arguments or results of a label, whose pointers are numbered by themselves.
func (c *Codec) Pointers() { c.pointers, c.pointersRead = c.pointers[:0], c.pointersRead[:0] }
