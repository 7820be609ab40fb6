// Package program makes an automaton of a Go model, through its generated binding.
package program

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/cordial-mbt/cordial/model"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/value"
)

// Binding joins a model's code to Cordial. Only generated code makes one.
type Binding struct {
	Signature *automaton.Signature
	Errors    []Sentinel
	// Model is the model's type, and Hooks the guards and other optional methods that it had.
	Model reflect.Type
	Hooks []string
	// RangesOverMaps says that the rules' results may depend on the order of a map.
	RangesOverMaps bool
	// New returns the code of a model of its own, which reads and writes through c.
	New func(c *Codec) Code
	// Watch, if set, is given a counter of the states that each new automaton unfolds.
	Watch func(pulse *atomic.Uint32)
}

// Sentinel is an error that a rule may return.
type Sentinel struct {
	Name string
	Err  error
}

// Code is the code of a model. A function that the model lacks is nil.
type Code struct {
	Zero    func()
	Read    func()
	Restore func() // undoes all changes since Read, faster than Read does
	Write   func(b []byte) []byte

	Init      func() // if it is no action
	Deadline  func(d *model.Deadline)
	Invariant func() bool
	Accepting func() bool
	Rules     []Rule // by action

	// Snippets holds the code in the Cord file. Each reads its parameters; an expression returns
	// its value as Text.
	Snippets []func() string
}

// Deadline saves generated code an import.
type Deadline = model.Deadline

// Text writes the value of a snippet.
func Text[T any](v T) string { return fmt.Sprint(v) }

// TypeOf returns the type for Binding.Model.
func TypeOf[T any]() reflect.Type { return reflect.TypeFor[T]() }

// True is the result of a snippet that holds.
const True = "true"

// Rule is the code of an action. Each function reads its receiver and arguments first.
type Rule struct {
	Enabled func() bool
	Run     func(results []byte) []byte
	Args    func() // calls Codec.Row for each
	// Sift, which a guard of plain values has, decodes rows of arguments once. The function that it
	// returns calls Codec.Sift for each that the guard does not rule out.
	Sift func(rows [][]byte) func()
}

// IsHook reports whether a method's name gives it a meaning, though it is no rule.
func IsHook(name string) bool {
	return strings.HasSuffix(name, "Enabled") || strings.HasSuffix(name, "Args") ||
		slices.Contains([]string{"Init", "Deadline", "Invariant", "Accepting"}, name)
}

// Check returns an error if the model has changed in a way that the binding would miss.
func (b *Binding) Check() error {
	c := shapeCheck{hooks: b.Hooks, seen: map[*value.Type]bool{}}
	c.methods(b.Model)
	if c.compare(b.Model, b.Signature.State); c.change != "" {
		return fmt.Errorf("the model has changed (%s) since its tests were generated: run go generate", c.change)
	}
	return nil
}

type shapeCheck struct {
	hooks  []string
	seen   map[*value.Type]bool
	change string
}

func (c *shapeCheck) methods(t reflect.Type) {
	for method := range reflect.PointerTo(t).Methods() {
		if name := t.Name() + "." + method.Name; IsHook(method.Name) && !slices.Contains(c.hooks, name) {
			c.change = name + " is new"
		}
	}
}

func (c *shapeCheck) compare(t reflect.Type, was *value.Type) {
	if c.seen[was] {
		return
	}
	c.seen[was] = true
	switch kind := t.Kind(); {
	case was.Kind == value.Struct && kind == reflect.Struct:
		fields := was.Fields
		for f := range t.Fields() {
			switch {
			case f.Name == "_":
			case len(fields) == 0 || fields[0].Name != f.Name:
				c.change = "the field " + f.Name
			default:
				c.compare(f.Type, fields[0].Type)
				fields = fields[1:]
			}
		}
	case was.Kind == value.Array && kind == reflect.Array && t.Len() != was.Len:
		c.change = "the length of " + was.Name
	case was.Elem != nil && slices.Contains([]reflect.Kind{reflect.Array, reflect.Slice, reflect.Map, reflect.Pointer}, kind):
		if was.Kind == value.Object {
			c.methods(t.Elem())
		}
		if c.compare(t.Elem(), was.Elem); was.Key != nil && kind == reflect.Map {
			c.compare(t.Key(), was.Key)
		}
	}
}
