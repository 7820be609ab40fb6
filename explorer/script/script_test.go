package script

import (
	"testing"

	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/value"
)

func signature() *automaton.Signature {
	text, number := &value.Type{Kind: value.String, Name: "string"}, &value.Type{Kind: value.Int, Name: "int"}
	object := &value.Type{Kind: value.Object, Name: "File"}
	options := &value.Type{Kind: value.Struct, Name: "Options", Fields: []value.Field{
		{Name: "Sizes", Type: &value.Type{Kind: value.Slice, Name: "[]int", Elem: number}},
		{Name: "Waits", Type: &value.Type{Kind: value.Map, Name: "map[string]time.Duration", Key: text, Elem: &value.Type{Kind: value.Duration}}},
	}}
	failure := &value.Type{Kind: value.Error, Consts: []value.Const{{Name: "ErrFull", Encoded: "\x07ErrFull"}}}
	return &automaton.Signature{Actions: []automaton.Action{
		{Name: "Open", Params: []value.Field{{Type: text}, {Type: options}}, Results: []value.Field{{Type: object}, {Type: failure}}},
		{Name: "Closed", Kind: automaton.Event, Method: true, Params: []value.Field{{Type: object}, {Type: number}}},
	}}
}

const table = `
test first
	Open("a, \"b\")", {Sizes: [1, -2], Waits: {"k": 1.5s}}) / File#1, nil @1
	wait @1+29.999999999s
	Open("", {Sizes: [], Waits: {}}) / nil, ErrFull
	unforced
	await File#1.Closed(3) @0+1m..1m1s
`

func TestTableComesBack(t *testing.T) {
	tests, err := Parse(signature(), "t", table)
	if got := Table(signature(), tests); err != nil || got != table {
		t.Errorf("got %s, %v", got, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(table)
	f.Fuzz(func(t *testing.T, text string) {
		tests, err := Parse(signature(), "t", text)
		if err != nil {
			return
		}
		written := Table(signature(), tests)
		if again, err := Parse(signature(), "t", written); err != nil || Table(signature(), again) != written {
			t.Errorf("%s does not come back: %v", written, err)
		}
	})
}
