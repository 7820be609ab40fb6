package automaton

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cordial-mbt/cordial/model/value"
)

// ParseCall reads what CallText writes from the start of text, and returns the rest.
func (s *Signature) ParseCall(text string) (l Label, rest string, err error) {
	head, text, ok := strings.Cut(strings.TrimSpace(text), "(")
	if !ok {
		return l, "", fmt.Errorf("expected an action and its arguments, found %q", head)
	}
	name, receiver := strings.TrimSpace(head), ""
	if object, method, ok := strings.Cut(name, "."); ok {
		typeName, _, _ := strings.Cut(object, "#")
		name, receiver = typeName+"."+method, object
	}
	if l.Action = slices.IndexFunc(s.Actions, func(a Action) bool { return a.FullName() == name }); l.Action < 0 {
		return l, "", fmt.Errorf("the model has no action %s", name)
	}
	a := &s.Actions[l.Action]
	if a.Method && len(a.Params) > 1 {
		receiver += ","
	}
	args, rest, err := value.ParseList(a.Params, receiver+text)
	if err != nil {
		return l, "", fmt.Errorf("in the arguments of %s: %w", name, err)
	}
	if a.Method && args[0].Ref == 0 {
		return l, "", errors.New(name + " has no receiver")
	}
	if rest, ok = strings.CutPrefix(rest, ")"); !ok {
		return l, "", errors.New("too many arguments for " + name)
	}
	l.Args = value.Encode(args...)
	return l, strings.TrimSpace(rest), nil
}

// ParseResults reads what ResultText writes from the start of text, and returns the rest.
func (s *Signature) ParseResults(action int, text string) (results []byte, rest string, err error) {
	values, rest, err := value.ParseList(s.Actions[action].Results, text)
	if err != nil {
		return nil, "", fmt.Errorf("in the results of %s: %w", s.Actions[action].Name, err)
	}
	return value.Encode(values...), rest, nil
}

// Admits reports whether an observed label is the expected one, but for spans. It may name more
// sentinels for an error.
func (s *Signature) Admits(expected, observed Label) bool {
	if expected.Action != observed.Action || expected.Equal(observed) {
		return expected.Action == observed.Action
	}
	a := &s.Actions[expected.Action]
	same := func(fields []value.Field, want, got []byte) bool {
		return string(want) == string(got) ||
			slices.ContainsFunc(fields, func(f value.Field) bool { return f.Type.Contains(value.Error, value.Span) }) &&
				slices.EqualFunc(value.Decode(fields, want), value.Decode(fields, got), value.Value.Admits)
	}
	return same(a.Params, expected.Args, observed.Args) && same(a.Results, expected.Results, observed.Results)
}

// HasSpans reports whether a result of the action is a time.
func (a *Action) HasSpans() bool {
	return slices.ContainsFunc(a.Results, func(f value.Field) bool { return f.Type.Kind == value.Span })
}

// Key returns a string that is the same for the labels of the same call.
func (l Label) Key() string { return string(rune(l.Action+1)) + string(l.Args) }
